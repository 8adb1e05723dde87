//! Watching a solver.

mod drawers;
mod predict;
mod screen;
mod trailing;

pub use drawers::{Drawers, ProgramDrawer};
pub use predict::Predict;
pub use screen::WatchScreen;
