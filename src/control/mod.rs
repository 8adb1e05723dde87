//! Buttons, links, menus and fields as plain data. One component draws them all.

mod description;
pub mod figure_form;
pub mod header;
pub mod icons;
pub mod options;
pub mod reading;
pub mod shelf;
mod situation;
pub mod transport;

pub use description::{Action, Control, Kind, Menu, MenuItem, Row};
pub use situation::{Situation, Surface};
