//! The call tree as arithmetic, and the solvers.

mod call;
mod recursive;
mod tree;

pub use call::{Branch, Call};
pub use recursive::solve;
pub use tree::Solution;
