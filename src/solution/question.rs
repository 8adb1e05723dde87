//! What comes next, for a class to predict.

use super::{Call, Cursor, Line, Program, Solver, Stride};
use crate::puzzle::Peg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predict {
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

    /// `None` at the end. Once no call is left to ask for, it asks for the move.
    pub fn after(program: &Program, cursor: Cursor, predict: Predict) -> Option<Question> {
        let question = |is_about_call, answer, next| Question {
            is_about_call,
            answer,
            parent: program.solution.parent(answer),
            next,
        };
        let onwards = |&cursor: &Cursor| {
            Some(program.stride(cursor, Stride::Into)).filter(|next| *next != cursor)
        };
        if predict == Predict::Call && program.solver != Solver::Iterative {
            let mut ahead = std::iter::successors(onwards(&cursor), onwards)
                .filter_map(|next| Some((program.statement(next)?, next)));
            let entered = ahead.find(|(statement, _)| {
                statement.line == Line::Enter && Some(statement.call) != program.solution.root()
            });
            if let Some((statement, next)) = entered {
                return Some(question(true, statement.call, next));
            }
        }
        let step = cursor.step.checked_add(1)?;
        Some(question(false, program.solution.call(step)?, Cursor { step, line: 0 }))
    }
}
