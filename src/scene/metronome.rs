use crate::settings::Speed;

/// Turns elapsed time into moves, so that the speed holds at any frame rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metronome {
    owed: f64,
}

/// A longer gap means that the tab was hidden, and is not made up for.
const LONGEST_FRAME_MILLIS: f64 = 250.0;

impl Metronome {
    /// Owes its first move after half a beat.
    pub fn resting() -> Metronome {
        Metronome { owed: 0.5 }
    }

    /// Owes its first move at once.
    pub fn started() -> Metronome {
        Metronome { owed: 1.0 }
    }

    pub fn moves_due(&mut self, elapsed_millis: f64, speed: Speed) -> u64 {
        self.owed += elapsed_millis.min(LONGEST_FRAME_MILLIS) / speed.millis_per_move();
        let due = self.owed as u64;
        self.owed -= due as f64;
        due
    }
}
