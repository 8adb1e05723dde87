use crate::puzzle::{Disk, Peg, Position, Refusal};
use crate::scene::Point;

use crate::solution::{Call, Solution};

/// What the board points out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    pub start: Option<Peg>,
    pub goal: Option<Peg>,
    /// The disk of the current move.
    pub moved: Option<Disk>,
    /// A call whose sub-tower is marked.
    pub call: Option<Call>,
    /// The disk in a player's hand, and where it is being dragged.
    pub held: Option<Disk>,
    pub dragged: Option<Point>,
    /// Whether the current move's disk was let go over its peg.
    pub was_dropped: bool,
    pub refused: Option<Refusal>,
    /// Whether play is too fast for anyone to read which disks are where.
    pub is_blurred: bool,
}

impl Marks {
    /// For a solution after `step` moves, with the reader pointing at a call.
    pub fn of(solution: Solution, step: u64, pointed: Option<Call>) -> Marks {
        let start = solution.start();
        let base = start.peg_of(start.largest());
        Marks {
            start: (start == Position::tower(start.largest(), base)).then_some(base),
            goal: Some(solution.goal()),
            moved: solution.call(step).map(|call| call.disk),
            call: pointed,
            ..Marks::default()
        }
    }
}
