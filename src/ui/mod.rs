//! Leptos components. They wire signals to the DOM, and leave the arithmetic to the layers below.

mod board;
mod caption;
mod check;
mod clock;
mod commands;
mod countdown;
pub mod dom;
mod drawers;
mod header;
mod keys;
mod notices;
pub mod on_demand;
mod options;
mod parts;
mod play;
pub mod reactive;
mod share;
mod store;
mod timeline;
mod transport;
mod tree;
mod watch;
mod widget;

pub use store::{Recording, Store, Surface};
pub use widget::Widget;
