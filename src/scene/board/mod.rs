//! The pegs and the disks.

mod drawing;
mod layout;
mod pointers;
mod stand;

pub use drawing::Board;
pub use layout::BoardLayout;
