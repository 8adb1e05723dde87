//! What a board points out, beside where its disks stand.

use super::BoardLight;
use crate::puzzle::{Disk, Move, Peg, Position, Refusal};
use crate::solution::{Call, Solution};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// What flies from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrow {
    Disk(Move),
    /// The disk and all the smaller ones.
    Pile(Move),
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
    pub arrow: Option<Arrow>,
    /// This disk and the smaller ones are drawn as one block.
    pub sealed: Option<Disk>,
    /// A call whose pile is marked, and outlined where it is going.
    pub call: Option<Call>,
    /// Whether the reader picked that call, so that the other disks fade.
    pub is_picked: bool,
    /// The disk in a player's hand, and where it is being dragged.
    pub held: Option<Disk>,
    pub dragged: Option<Point>,
    pub refused: Option<Refusal>,
    /// From where to where a wrong prediction went.
    pub missed: Option<(Peg, Peg)>,
    /// Whether play is too fast for anyone to read which disks are where.
    pub is_blurred: bool,
    pub light: BoardLight,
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
            arrow: picked.map(|call| Arrow::Pile(call.own_move())),
            is_picked: picked.is_some(),
            ..Marks::default()
        }
    }

    /// With a move that was just made, unless the reader has picked a call to look at.
    pub fn after(self, made: Option<Move>) -> Marks {
        Marks {
            moved: made.map(|made| made.disk),
            arrow: self.arrow.or(made.map(Arrow::Disk)),
            ..self
        }
    }
}
