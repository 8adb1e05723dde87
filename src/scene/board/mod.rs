//! The pegs and the disks.

mod drawing;
mod films;
mod layout;
mod pointers;
mod stand;

pub use drawing::Board;
pub use films::{DISKS, ROLES};
pub use layout::{BoardLayout, RolePlace};
