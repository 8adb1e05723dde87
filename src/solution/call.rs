use crate::puzzle::{Disk, Move, Peg};

/// One node of the call tree: "bring `disk` and all smaller ones to `to`".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub disk: Disk,
    pub from: Peg,
    pub to: Peg,
    /// The number of the call's own move, which is also its in-order number.
    pub number: u64,
    /// The number of the first move in its subtree.
    pub first: u64,
}

/// Which of its parent's calls a call is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    First,
    Second,
    /// The right solution has none of these.
    Later,
}

impl Branch {
    /// The from, via and to that a right call with `pegs` in those roles passes on.
    pub fn hands_on(self, [from, via, to]: [Peg; 3]) -> [Peg; 3] {
        if self == Branch::First { [from, to, via] } else { [via, from, to] }
    }
}

impl Call {
    pub fn spare(self) -> Peg {
        self.from.spare(self.to)
    }

    /// The number of the last move in its subtree.
    pub fn last(self) -> u64 {
        self.number + self.disk.smaller_moves()
    }

    pub fn move_count(self) -> u64 {
        self.last() - self.first + 1
    }

    pub fn contains(self, number: u64) -> bool {
        self.first <= number && number <= self.last()
    }

    pub fn own_move(self) -> Move {
        Move { disk: self.disk, from: self.from, to: self.to }
    }

    pub fn branch_of(self, parent: Call) -> Branch {
        if self.number < parent.number { Branch::First } else { Branch::Second }
    }
}
