//! The picture catching up with the cursor.

use crate::puzzle::{Disk, Move, Position};
use crate::settings::Speed;

/// A disk in the air, `progress` of the way from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub made: Move,
    pub progress: f32,
}

/// A seek of more moves than this skips the flights.
const LONGEST_SEEK: usize = 4;
/// A picture this many moves behind gives up and skips ahead.
const LONGEST_QUEUE: usize = 16;
/// How much of a flight is over when a disk is above its peg.
const CARRIED: f32 = 0.7;
const STEP_MILLIS: f64 = 520.0;

/// How long a flight takes. `None` while play is too fast for flights.
pub fn flight_millis(playing_at: Option<Speed>) -> Option<f64> {
    let Some(beat) = playing_at.map(Speed::millis_per_move) else { return Some(STEP_MILLIS) };
    (beat >= 200.0).then(|| (beat * 0.75).min(1200.0))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    target: Position,
    landed: Position,
    /// The moves from `landed` to `target`. The first is in the air.
    queue: Vec<Move>,
    progress: f32,
}

impl Motion {
    pub fn at_rest(position: Position) -> Motion {
        Motion { target: position, landed: position, queue: Vec::new(), progress: 0.0 }
    }

    pub fn target(&self) -> Position {
        self.target
    }

    /// The position before the flight.
    pub fn landed(&self) -> Position {
        self.landed
    }

    pub fn flight(&self) -> Option<Flight> {
        self.queue.first().map(|&made| Flight { made, progress: self.progress })
    }

    /// Whether `disk` has yet to land where it belongs.
    pub fn is_under_way(&self, disk: Disk) -> bool {
        self.queue.iter().any(|made| made.disk == disk)
    }

    /// Flies to `target` if it is near, and otherwise is there at once.
    pub fn aim(&mut self, target: Position) {
        if target.largest() == self.target.largest() && self.queue.len() < LONGEST_QUEUE {
            for _ in 0..LONGEST_SEEK {
                let Some(made) = self.target.first_move_towards(target) else { break };
                self.enqueue(made);
            }
        }
        if self.target != target {
            *self = Motion::at_rest(target);
        }
    }

    /// Like `aim`, for a disk that a hand has already carried across.
    pub fn drop_at(&mut self, target: Position) {
        *self = Motion::at_rest(self.target);
        self.aim(target);
        self.advance(CARRIED);
    }

    fn enqueue(&mut self, made: Move) {
        match self.queue[..] {
            // The disk in the air turns back from where it is.
            [flying] if flying == made.reversed() => {
                self.landed = self.target;
                self.queue[0] = made;
                self.progress = 1.0 - self.progress;
            }
            [_, .., last] if last == made.reversed() => drop(self.queue.pop()),
            _ => self.queue.push(made),
        }
        self.target = self.target.after(made);
    }

    /// Lets `flights` flight times pass. The further behind the picture is, the faster it goes.
    pub fn advance(&mut self, flights: f32) {
        let behind = self.queue.len() as f32;
        self.progress += flights * behind * behind.sqrt();
        while self.progress >= 1.0 && !self.queue.is_empty() {
            self.landed = self.landed.after(self.queue.remove(0));
            self.progress -= 1.0;
        }
        if self.queue.is_empty() {
            self.progress = 0.0;
        }
    }
}

/// The height of the calls that last under half a second in play without flights. It is 0 while
/// only single moves do.
pub fn blur(playing_at: Option<Speed>) -> u8 {
    let height = playing_at
        .filter(|_| flight_millis(playing_at).is_none())
        .map_or(0, |speed| (speed.hundredths() / 200).max(1).ilog2() as u8);
    if height > 1 { height } else { 0 }
}
