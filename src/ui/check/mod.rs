//! Checking a program's output.

mod corrections;
mod input;
mod mode;
mod replay;

pub use mode::Check;
