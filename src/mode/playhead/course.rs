use crate::solution::{Cursor, Line, Moment, Stride, Tree};
use std::ops::RangeInclusive;

/// The run that a playhead moves over, and the moment that it is at.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub tree: Tree,
    pub moment: Moment,
    pub has_calls: bool,
}

impl Course {
    pub fn new(tree: Tree, has_calls: bool) -> Course {
        Course { moment: tree.moment(Stride::Move, 0), tree, has_calls }
    }

    /// The first and last tally of a stride that show these moves, and the returns that follow the last of them.
    pub fn tallies(&self, stride: Stride, moves: &RangeInclusive<u64>) -> [u128; 2] {
        let (first, last) = (u128::from(*moves.start()), u128::from(*moves.end()));
        if stride == Stride::Move {
            return [first, last];
        }
        let (tree, total) = (&self.tree, self.tree.total());
        let moved = tree.moment(Stride::Move, last).event.end;
        let later = moved[Stride::Call] + 1..=total[Stride::Call];
        let returns = (later.map(|count| tree.moment(Stride::Call, count).event))
            .take_while(|event| matches!(event.line, Line::Back(_)));
        let end = match *moves.end() == total.moves() {
            true => total,
            false => returns.last().map_or(moved, |event| event.end),
        };
        [tree.moment(Stride::Move, first).event.end[stride], end[stride]]
    }

    /// Gives the cursor that it reached: the move alone, if the run has no such line.
    pub fn seek(&mut self, cursor: Cursor) -> Cursor {
        let exact = self.tree.moment_at(cursor);
        let reached = if exact.is_some() { cursor } else { Cursor::at_move(cursor.step) };
        self.moment = exact.unwrap_or_else(|| self.tree.moment(Stride::Move, cursor.step.into()));
        reached
    }

    pub fn go_to(&mut self, stride: Stride, count: u128) -> Cursor {
        self.moment = self.tree.moment(stride, count);
        self.tree.cursor_at(&self.moment)
    }
}
