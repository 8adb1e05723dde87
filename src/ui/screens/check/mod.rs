//! Checking a program's output.

mod desk;
mod job;
mod reading;
mod report;
mod samples;
mod screen;
mod trees;

pub use job::Job;
pub use screen::CheckScreen;
