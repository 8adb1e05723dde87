//! The tree from the top down, with x in running order, over the row of its moves.

mod card;
mod drawing;
mod edges;
mod face;
mod layout;
mod move_row;
mod spine;
mod transition;

pub use face::Face;
pub use layout::{Diagram, Place, whole_size};
pub use transition::Glide;
