//! The picture catching up with the cursor.

use crate::mode::{Arrival, BoardFrame};
use crate::puzzle::{Disk, Move, Position};
use crate::settings::Speed;

/// A disk in the air, `progress` of the way from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub made: Move,
    pub progress: f32,
    /// Whether all the smaller disks ride on it.
    pub is_pile: bool,
}

impl Flight {
    pub fn carries(self, disk: Disk) -> bool {
        disk == self.made.disk || self.is_pile && disk < self.made.disk
    }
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
    let Some(beat) = playing_at.map(Speed::millis_per_step) else { return Some(STEP_MILLIS) };
    (beat >= 200.0).then(|| (beat * 0.75).min(1200.0))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    target: Position,
    landed: Position,
    /// The moves from `landed` to `target`. The first is in the air.
    queue: Vec<Move>,
    progress: f32,
    /// Whether the one move in the queue is of a whole pile.
    is_pile: bool,
}

impl Motion {
    /// The part of a flight's time between two points of its plan.
    pub const TICK: f32 = 1.0 / 24.0;

    pub fn at_rest(position: Position) -> Motion {
        Motion {
            target: position,
            landed: position,
            queue: Vec::new(),
            progress: 0.0,
            is_pile: false,
        }
    }

    pub fn target(&self) -> Position {
        self.target
    }

    /// The position before the flight.
    pub fn landed(&self) -> Position {
        self.landed
    }

    pub fn flight(&self) -> Option<Flight> {
        self.queue.first().map(|&made| Flight {
            made,
            progress: self.progress,
            is_pile: self.is_pile,
        })
    }

    /// Whether `disk` has yet to land where it belongs.
    pub fn is_under_way(&self, disk: Disk) -> bool {
        self.queue.iter().any(|made| made.disk == disk || self.is_pile && disk < made.disk)
    }

    /// Sets out for a frame's position, in the way that its disks came there.
    pub fn follow(&mut self, frame: &BoardFrame) {
        match frame.arrival {
            _ if frame.position == self.target => {}
            Arrival::OneByOne => self.aim(frame.position),
            Arrival::AsPile => self.carry_pile(frame.position),
            Arrival::Dropped => self.drop_at(frame.position),
        }
    }

    /// Like `aim`, but if one whole pile has changed pegs it flies as one.
    fn carry_pile(&mut self, target: Position) {
        let from = self.target;
        let disk = target.largest().tower().rfind(|&disk| from.peg_of(disk) != target.peg_of(disk));
        let made = disk.map(|disk| Move { disk, from: from.peg_of(disk), to: target.peg_of(disk) });
        let is_pile = |made: &Move| {
            from.with_tower(made.disk, made.to) == target
                && target.with_tower(made.disk, made.from) == from
        };
        match made.filter(is_pile) {
            Some(made) => {
                *self = Motion { target, queue: vec![made], is_pile: true, ..Motion::at_rest(from) }
            }
            None => self.aim(target),
        }
    }

    /// Flies to `target` if it is near, and otherwise is there at once.
    pub fn aim(&mut self, target: Position) {
        if self.is_pile {
            *self = Motion::at_rest(self.target);
        }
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
    fn drop_at(&mut self, target: Position) {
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

    /// Like `advance`, in the ticks that a plan was made with.
    pub fn catch_up(&mut self, mut flights: f32) {
        while flights > 0.0 && self.flight().is_some() {
            self.advance(flights.min(Motion::TICK));
            flights -= Motion::TICK;
        }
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
            *self = Motion::at_rest(self.target);
        }
    }
}
