//! Playing by hand.

mod actions;
mod board;
mod new_game;
mod review;
mod screen;

pub use screen::PlayScreen;
