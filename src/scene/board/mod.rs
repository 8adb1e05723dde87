//! The pegs and the disks.

mod drawing;
mod layout;

pub use drawing::{Board, Marks};
pub use layout::BoardLayout;
