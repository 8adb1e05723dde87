//! What comes next, for a class to predict.

use super::{Call, Cursor, Moment, Node, Solution};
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
    /// Whether the answer is a whole call, as a sealed one is in a question about moves too.
    pub is_whole_call: bool,
    /// `None` for a call with no disks.
    pub answer: Option<Call>,
    pub pegs: (Peg, Peg),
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
        if (from, to) != self.pegs {
            Grade::Wrong
        } else if self.is_about_call
            && disks != self.answer.map_or(0, |call| call.disk.number().into())
        {
            Grade::WrongDisks
        } else {
            Grade::Right
        }
    }

    /// About the move that leads to `step`.
    pub fn of_move(solution: Solution, step: u64) -> Option<Question> {
        let call = solution.call(step)?;
        Some(Question {
            is_about_call: false,
            is_whole_call: false,
            answer: Some(call),
            pegs: (call.from, call.to),
            parent: solution.parent(call),
            next: Cursor::at_move(step),
        })
    }

    /// About the call that is running in the moment that `next` leads to.
    pub fn of_call(moment: &Moment, next: Cursor, is_about_call: bool) -> Option<Question> {
        let (call, parent) = (moment.running()?, moment.caller().and_then(Node::job));
        let [from, _, to] = call.pegs?;
        Some(Question {
            is_about_call,
            is_whole_call: true,
            answer: call.job(),
            pegs: (from, to),
            parent,
            next,
        })
    }
}
