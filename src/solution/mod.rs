//! The call tree as arithmetic, the cursor, and the three solvers.

mod cache;
mod call;
mod countdown;
mod game;
pub mod iterative;
pub mod memo;
mod program;
mod question;
pub mod recursive;
mod tree;

pub use cache::Cache;
pub use call::{Branch, Call};
pub use countdown::{Countdown, Print};
pub use game::{Detour, Game};
pub use program::{Cursor, Line, Program, StackFrame, Statement, Stride};
pub use question::{Grade, Predict, Question};
pub use tree::Solution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Recursive,
    Memo,
    Iterative,
}
