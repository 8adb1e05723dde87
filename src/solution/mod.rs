//! Call trees, stepping through them, and the three solvers.

mod arithmetic;
mod cache;
mod call;
mod call_tree;
pub mod countdown;
mod game;
pub mod iterative;
mod line;
pub mod memo;
mod moment;
mod question;
mod recorded;
pub mod recursive;
mod search;
mod tally;
mod tree;

pub use arithmetic::{Arithmetic, Script};
pub use cache::Cache;
pub use call::{Branch, Call};
pub use call_tree::{CallId, CallTree, Event, Node, Outcome, OwnMove, Part, Shape, Traced, Tree};
pub use countdown::Print;
pub use game::{Detour, Game};
pub use line::{Act, Base, Line};
pub use moment::{Cursor, Moment};
pub use question::{Grade, Predict, Question};
pub use recorded::{Recorded, Recorder};
pub use tally::{Stride, Tally};
pub use tree::Solution;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Solver {
    #[default]
    Recursive,
    Memo,
    Iterative,
}
