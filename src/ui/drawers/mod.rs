//! The quieter panels under the figure.

mod code;
mod count;
mod output;
mod race;
mod shelf;
mod stack;

pub use code::{CodePanel, LanguageMenu, ListingView, NotationMenus};
pub use count::CountPanel;
pub use output::OutputPanel;
pub use race::RacePanel;
pub use shelf::Drawers;
pub use stack::{FrameList, StackPanel};
