//! Building the function from pieces.

mod blanks;
mod lines;
mod screen;

pub use screen::BuildScreen;
