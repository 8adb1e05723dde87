//! The call tree's panel, in either layout.

mod diagram;
mod nodes;
mod outline;
mod panel;

pub use panel::TreePanel;
