use serde::{Deserialize, Serialize};

/// One of the three pegs, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Peg {
    First,
    Second,
    Third,
}

impl Peg {
    pub const ALL: [Peg; 3] = [Peg::First, Peg::Second, Peg::Third];

    /// `None` unless `number` is 1, 2 or 3.
    pub fn from_number(number: u64) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| u64::from(peg.number()) == number)
    }

    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// The peg that is neither of two different pegs.
    #[inline(always)]
    pub fn spare(self, other: Peg) -> Peg {
        match self as u8 + other as u8 {
            1 => Peg::Third,
            2 => Peg::Second,
            _ => Peg::First,
        }
    }
}
