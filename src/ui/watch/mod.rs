//! Watching a solver: the figure, and each solver's side panel.

mod cache;
mod counter;
mod mode;
mod predict;

pub use cache::CachePanel;
pub use counter::CounterPanel;
pub use mode::Watch;
pub use predict::PredictPanel;
