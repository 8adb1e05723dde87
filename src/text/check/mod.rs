//! Checking a program's output.

pub mod causes;
pub mod form;
pub mod remarks;
pub mod verdict;
