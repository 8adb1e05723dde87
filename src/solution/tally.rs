use super::Line;
use std::ops::{Add, Index, Mul};

/// What one step is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stride {
    #[default]
    Move,
    /// A call begins, moves or returns.
    Call,
    Line,
}

/// How many steps of each stride a stretch of a run takes. The lines of 64 disks overflow a `u64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally([u128; 3]);

impl Tally {
    /// One line that makes `moves` moves.
    pub fn of(line: Line, moves: u64) -> Tally {
        Tally([moves.into(), line.is_call_step().into(), (line != Line::Main).into()])
    }

    pub fn moves(self) -> u64 {
        self[Stride::Move] as u64
    }

    pub fn lines(self) -> u128 {
        self[Stride::Line]
    }
}

impl Index<Stride> for Tally {
    type Output = u128;

    fn index(&self, stride: Stride) -> &u128 {
        &self.0[stride as usize]
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, Tally([moves, calls, lines]): Tally) -> Tally {
        Tally([self.0[0] + moves, self.0[1] + calls, self.0[2] + lines])
    }
}

impl Mul<u64> for Tally {
    type Output = Tally;

    fn mul(self, times: u64) -> Tally {
        Tally(self.0.map(|count| count * u128::from(times)))
    }
}
