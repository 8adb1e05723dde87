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
pub struct Tally {
    by_stride: [u128; 3],
}

impl Tally {
    /// One line that makes `moves` moves.
    pub fn of(line: Line, moves: u64) -> Tally {
        Tally { by_stride: [moves.into(), line.is_call_step().into(), (line != Line::Main).into()] }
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
        &self.by_stride[stride as usize]
    }
}

impl Add for Tally {
    type Output = Tally;

    fn add(self, Tally { by_stride: [moves, calls, lines] }: Tally) -> Tally {
        Tally {
            by_stride: [
                self.by_stride[0] + moves,
                self.by_stride[1] + calls,
                self.by_stride[2] + lines,
            ],
        }
    }
}

impl Mul<u64> for Tally {
    type Output = Tally;

    fn mul(self, times: u64) -> Tally {
        Tally { by_stride: self.by_stride.map(|count| count * u128::from(times)) }
    }
}
