use crate::puzzle::{Disk, Peg, Position, Refusal};
use crate::solution::{Call, Solution};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// What the board points out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks {
    /// Of the whole tower. A shuffled one has no start.
    pub start: Option<Peg>,
    pub goal: Option<Peg>,
    /// The from, via and to of the running call, or else of the outermost one.
    pub roles: Option<[Peg; 3]>,
    /// Whether the roles stand under the pegs, as they do where calls are shown.
    pub shows_roles: bool,
    /// The disk of the current move.
    pub moved: Option<Disk>,
    /// A call whose pile is marked, with where it is going.
    pub call: Option<Call>,
    /// Whether the reader picked that call, so that the other disks fade.
    pub is_picked: bool,
    /// The disk in a player's hand, and where it is being dragged.
    pub held: Option<Disk>,
    pub dragged: Option<Point>,
    pub refused: Option<Refusal>,
    /// Whether play is too fast for anyone to read which disks are where.
    pub is_blurred: bool,
}

impl Marks {
    /// The start and the goal of a solution, and the pile of a call that the reader `picked`.
    pub fn of(solution: Solution, picked: Option<Call>) -> Marks {
        let start = solution.start();
        let base = start.peg_of(start.largest());
        Marks {
            start: (start == Position::tower(start.largest(), base)).then_some(base),
            goal: Some(solution.goal()),
            roles: solution.root().map(|root| [root.from, root.spare(), root.to]),
            call: picked,
            is_picked: picked.is_some(),
            ..Marks::default()
        }
    }
}
