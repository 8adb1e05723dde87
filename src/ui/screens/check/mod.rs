//! Checking a program's output.

mod input;
mod job;
mod reading;
mod report;
mod screen;

pub use screen::CheckScreen;
