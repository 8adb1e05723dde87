//! A first recursion, one line a step.

mod mode;
mod printed;

pub use mode::CountdownMode;
