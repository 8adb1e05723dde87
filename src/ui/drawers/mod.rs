//! The quieter panels under the figure.

mod code;
mod count;
mod output;
mod race;
mod shelf;
mod stack;

pub use code::{CodePanel, NotationMenus};
pub use count::CountPanel;
pub use output::OutputPanel;
pub use race::RacePanel;
pub use shelf::Drawers;
pub use stack::StackPanel;
