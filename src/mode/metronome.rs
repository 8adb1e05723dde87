use crate::settings::Speed;

/// Turns elapsed time into steps, so that the speed holds at any frame rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metronome {
    owed: f64,
    skips_none: bool,
}

/// A longer gap means that the tab was hidden, and is not made up for.
const LONGEST_FRAME_MILLIS: f64 = 250.0;

/// More changes a second than this are a flicker in which nothing can be read.
const MOST_CHANGES: u32 = 16;
const EACH_FRAME_HUNDREDTHS: u32 = 6000;

impl Metronome {
    /// Owes its first step after half a beat.
    pub fn resting() -> Metronome {
        Metronome { owed: 0.5, skips_none: false }
    }

    /// Owes its first step at once.
    pub fn started() -> Metronome {
        Metronome { owed: 1.0, skips_none: false }
    }

    /// Up to a step a frame, it then stops at every step.
    pub fn skipping_none(self, skips_none: bool) -> Metronome {
        Metronome { skips_none, ..self }
    }

    /// How many steps follow `step` now. Fast play stops only at the ends of calls of one height, so
    /// that their pile hops from peg to peg as a whole.
    pub fn steps_due(&mut self, elapsed_millis: f64, speed: Speed, step: u64) -> u64 {
        self.owed += elapsed_millis.min(LONGEST_FRAME_MILLIS) / speed.millis_per_step();
        let hop = match speed.hundredths() {
            ..=EACH_FRAME_HUNDREDTHS if self.skips_none => 1,
            speed => u64::from(speed.div_ceil(MOST_CHANGES * 100).next_power_of_two()),
        };
        let owed = self.owed as u64;
        let due = owed.saturating_sub(step.wrapping_add(owed + 1) % hop);
        self.owed -= due as f64;
        due
    }
}
