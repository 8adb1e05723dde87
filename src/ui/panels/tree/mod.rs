//! The call tree's panel, in either layout.

mod depth;
mod diagram;
mod items;
mod outline;
mod panel;

pub use outline::OutlineView;
pub use panel::TreePanel;
