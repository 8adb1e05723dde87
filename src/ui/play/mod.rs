//! Playing by hand.

mod actions;
mod board;
mod mode;
mod review;
mod session;

pub use mode::Play;
