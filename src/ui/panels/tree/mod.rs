//! The call tree's panel, in either layout.

mod diagram;
mod items;
mod outline;
mod panel;
mod silhouette;

pub use panel::TreePanel;
