//! The tree from the top down, with x in move order.

mod card;
mod drawing;
mod layout;

pub use layout::{Diagram, Lens, Zoom};
