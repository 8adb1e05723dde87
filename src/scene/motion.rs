//! The picture catching up with the cursor.

use crate::mode::{Arrival, BoardFrame};
use crate::puzzle::{Disk, Move, Position};
use crate::settings::Speed;

/// One disk's way to another peg, or a whole pile's.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Hop {
    made: Move,
    is_pile: bool,
}

impl Hop {
    fn carries(self, disk: Disk) -> bool {
        disk == self.made.disk || self.is_pile && disk < self.made.disk
    }

    fn lands(self, position: Position) -> Position {
        match self.is_pile {
            true => position.with_tower(self.made.disk, self.made.to),
            false => position.after(self.made),
        }
    }

    fn reversed(self) -> Hop {
        Hop { made: self.made.reversed(), ..self }
    }
}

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
        Hop { made: self.made, is_pile: self.is_pile }.carries(disk)
    }
}

/// A seek of up to this many moves shows each of them.
const LONGEST_SEEK: usize = 4;
/// A longer one moves piles as blocks. If it takes more hops than this, all the disks fly at once.
const LONGEST_JOURNEY: usize = 6;
const LARGEST_FLOCK: u8 = 12;
/// No seek takes longer than this many flights do.
const JOURNEY_FLIGHTS: f32 = 2.6;
/// A picture this many moves behind gives up on them, and takes the direct way.
const LONGEST_QUEUE: usize = 16;
/// How much of a flight is over when a disk is above its peg.
const CARRIED: f32 = 0.7;
const STEP_MILLIS: f64 = 520.0;

/// How long a flight takes. `None` while play is too fast for flights.
pub fn flight_millis(playing_at: Option<Speed>) -> Option<f64> {
    let Some(beat) = playing_at.map(Speed::millis_per_step) else { return Some(STEP_MILLIS) };
    (beat >= 200.0).then(|| (beat * 0.75).min(1200.0))
}

/// The disks on their way from one position to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Motion {
    target: Position,
    landed: Position,
    /// The hops from `landed` to `target`. The first is in the air. With none between two
    /// positions that differ, all the disks fly at once.
    queue: Vec<Hop>,
    progress: f32,
    /// Hops to a flight's time, during one seek. Steps that pile up have none, and hurry.
    even_pace: Option<f32>,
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
            even_pace: None,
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
        self.queue.first().map(|&Hop { made, is_pile }| Flight {
            made,
            progress: self.progress,
            is_pile,
        })
    }

    /// How far they are, from 0 to 1, while all the disks fly at once.
    pub fn flock(&self) -> Option<f32> {
        (self.queue.is_empty() && self.landed != self.target).then_some(self.progress)
    }

    /// Whether more disks fly at once than an eye can follow, or a browser can draw within a frame.
    pub fn is_swarm(&self) -> bool {
        self.flock().is_some() && self.target.largest().number() > LARGEST_FLOCK
    }

    pub fn is_at_rest(&self) -> bool {
        self.queue.is_empty() && self.flock().is_none()
    }

    /// Whether `disk` may have yet to land where it belongs.
    pub fn is_under_way(&self, disk: Disk) -> bool {
        self.flock().is_some() || self.queue.iter().any(|hop| hop.carries(disk))
    }

    /// Sets out for a frame's position, in the way that its disks came there.
    pub fn follow(&mut self, frame: &BoardFrame) {
        match frame.arrival {
            _ if frame.position == self.target => {}
            _ if frame.position.largest() != self.target.largest() => {
                *self = Motion::at_rest(frame.position)
            }
            Arrival::OneByOne => self.aim(frame.position),
            Arrival::AsPile => self.travel(frame.position),
            Arrival::Dropped => self.drop_at(frame.position),
        }
    }

    /// Flies to `target`, which has as many disks: move by move if it is near.
    pub fn aim(&mut self, target: Position) {
        let mut reached = self.target;
        let moves = std::iter::from_fn(|| {
            let made = reached.first_move_towards(target)?;
            reached = reached.after(made);
            Some(made)
        });
        let moves: Vec<Move> = moves.take(LONGEST_SEEK + 1).collect();
        if moves.len() > LONGEST_SEEK || self.queue.len() >= LONGEST_QUEUE {
            return self.travel(target);
        }
        if self.flock().is_some() {
            *self = Motion::at_rest(self.target);
        }
        let was_at_rest = self.queue.is_empty();
        moves.into_iter().for_each(|made| self.enqueue(Hop { made, is_pile: false }));
        self.even_pace = was_at_rest.then(|| self.journey_pace());
    }

    /// Flies to `target` as the recursion does, with each whole pile as one block. What is in the air lands first.
    fn travel(&mut self, target: Position) {
        if self.flock().is_some() {
            *self = Motion::at_rest(self.target);
        }
        self.queue.truncate(1);
        self.target = self.queue.first().map_or(self.landed, |hop| hop.lands(self.landed));
        let mut hops = Vec::new();
        plan_journey(self.target, target, &mut hops);
        if hops.len() > LONGEST_JOURNEY {
            *self = Motion { target, even_pace: Some(0.6), ..Motion::at_rest(self.landed) };
        } else {
            hops.into_iter().for_each(|hop| self.enqueue(hop));
            self.even_pace = Some(self.journey_pace());
        }
    }

    fn journey_pace(&self) -> f32 {
        (self.queue.len() as f32 / JOURNEY_FLIGHTS).max(1.0)
    }

    /// Like `aim`, for a disk that a hand has already carried across.
    fn drop_at(&mut self, target: Position) {
        *self = Motion::at_rest(self.target);
        self.aim(target);
        self.advance(CARRIED);
    }

    fn enqueue(&mut self, hop: Hop) {
        match self.queue[..] {
            // The disk in the air turns back from where it is.
            [flying] if flying == hop.reversed() => {
                self.landed = self.target;
                self.queue[0] = hop;
                self.progress = 1.0 - self.progress;
            }
            [_, .., last] if last == hop.reversed() => drop(self.queue.pop()),
            _ => self.queue.push(hop),
        }
        self.target = hop.lands(self.target);
    }

    /// Like `advance`, in the ticks that a plan was made with.
    pub fn catch_up(&mut self, mut flights: f32) {
        while flights > 0.0 && !self.is_at_rest() {
            self.advance(flights.min(Motion::TICK));
            flights -= Motion::TICK;
        }
    }

    /// Lets `flights` flight times pass. The further the picture falls behind the steps, the faster it goes.
    pub fn advance(&mut self, flights: f32) {
        let (behind, is_flock) = (self.queue.len() as f32, self.flock().is_some());
        self.progress += flights * self.even_pace.unwrap_or(behind * behind.sqrt());
        while self.progress >= 1.0 && !self.queue.is_empty() {
            self.landed = self.queue.remove(0).lands(self.landed);
            self.progress -= 1.0;
        }
        if self.queue.is_empty() && (!is_flock || self.progress >= 1.0) {
            *self = Motion::at_rest(self.target);
        }
    }
}

/// Adds the hops from `position` to `target`, and stops once they are too many.
fn plan_journey(mut position: Position, target: Position, hops: &mut Vec<Hop>) {
    while hops.len() <= LONGEST_JOURNEY
        && let Some(disk) =
            target.largest().tower().rfind(|&disk| position.peg_of(disk) != target.peg_of(disk))
    {
        let made = Move { disk, from: position.peg_of(disk), to: target.peg_of(disk) };
        let is_whole = position.with_tower(disk, made.from) == position
            && target.with_tower(disk, made.to) == target;
        if let Some(smaller) = disk.smaller().filter(|_| !is_whole) {
            let cleared = position.with_tower(smaller, made.from.spare(made.to));
            plan_journey(position, cleared, hops);
            position = cleared;
        }
        let hop = Hop { made, is_pile: is_whole && disk != Disk::SMALLEST };
        hops.push(hop);
        position = hop.lands(position);
    }
}
