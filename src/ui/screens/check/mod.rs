//! Checking a program's output.

mod desk;
mod job;
mod reading;
mod report;
mod samples;
mod screen;
mod trees;
mod verdict;

pub use job::Job;
pub use screen::CheckScreen;
pub use verdict::announce_verdicts;
