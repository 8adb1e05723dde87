//! The tree from the top down, with x in running order.

mod card;
mod drawing;
mod edges;
mod fit;
mod layout;

pub use fit::Fit;
pub use layout::{Diagram, Lens, Place};
