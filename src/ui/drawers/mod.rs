//! The quieter panels under the figure.

mod code;
mod count;
mod output;
mod race;
mod sections;
mod shelf;
mod stack;

pub use code::{LanguageMenu, ListingView, NotationMenus};
pub use sections::Sections;
pub use shelf::{Drawers, has_open_drawer};
pub use stack::FrameList;
