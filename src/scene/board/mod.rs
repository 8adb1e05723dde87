//! The pegs and the disks.

mod drawing;
mod layout;
mod marks;

pub use drawing::Board;
pub use layout::BoardLayout;
pub use marks::Marks;
