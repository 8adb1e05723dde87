//! What comes next, for a class to predict.

use super::{Call, Cursor, Line, Moment, Node, Solution, Stride, Tree};
use crate::puzzle::Peg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Predict {
    #[default]
    Off,
    Move,
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// Whether it asks for the call's arguments, and not only for its move.
    pub is_about_call: bool,
    pub answer: Call,
    pub parent: Option<Call>,
    /// Where a right answer leads.
    pub next: Cursor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// The pegs are right.
    WrongDisks,
    Wrong,
}

impl Question {
    /// `disks` counts only in a question about a call.
    pub fn grade(self, disks: u64, from: Peg, to: Peg) -> Grade {
        if (from, to) != (self.answer.from, self.answer.to) {
            Grade::Wrong
        } else if self.is_about_call && disks != u64::from(self.answer.disk.number()) {
            Grade::WrongDisks
        } else {
            Grade::Right
        }
    }

    /// The move after `step`. `None` at the end.
    pub fn next_move(solution: Solution, step: u64) -> Option<Question> {
        let answer = solution.call(step.checked_add(1)?)?;
        let (parent, next) = (solution.parent(answer), Cursor::at_move(answer.number));
        Some(Question { is_about_call: false, answer, parent, next })
    }

    /// The next call that another call makes, and that has disks to move.
    pub fn next_call(tree: &Tree, now: &Moment) -> Option<Question> {
        let steps = now.event.end[Stride::Call] + 1..=tree.total()[Stride::Call];
        let mut begun = (steps.map(|count| tree.moment(Stride::Call, count)))
            .filter(|moment| moment.event.line == Line::Enter);
        begun.find_map(|moment| {
            let (answer, parent) = (moment.running()?.job()?, moment.caller().map(Node::job)?);
            Some(Question { is_about_call: true, answer, parent, next: tree.cursor_at(&moment) })
        })
    }
}
