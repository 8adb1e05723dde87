use super::{Disk, Peg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disk: Disk,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    pub fn reversed(self) -> Move {
        Move { from: self.to, to: self.from, ..self }
    }
}

/// The rule that an attempted move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foul {
    EmptyPeg,
    SamePeg,
    OntoSmaller { disk: Disk, smaller: Disk },
}

/// A move that broke a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub from: Peg,
    pub to: Peg,
    pub foul: Foul,
}

/// Where the first of some moves starts. It panics if there are none.
pub fn first_source(moves: &[(Peg, Peg)]) -> Peg {
    let (from, _) = moves[0];
    from
}

/// Where the last of some moves ends. It panics if there are none.
pub fn last_target(moves: &[(Peg, Peg)]) -> Peg {
    let (_, to) = moves[moves.len() - 1];
    to
}
