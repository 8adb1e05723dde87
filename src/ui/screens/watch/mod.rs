//! Watching a solver.

mod drawers;
mod predict;
mod screen;
mod shelf;
mod solver;
mod trailing;

pub use drawers::Drawers;
pub use predict::Predict;
pub use screen::WatchScreen;
pub use solver::SolverPanel;
