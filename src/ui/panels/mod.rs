//! Each panel draws one part of a frame, and sends the reader's wishes back as commands.

mod board;
mod cache;
mod caption;
mod code;
mod count;
mod map;
mod notices;
mod output;
mod program;
mod race;
mod solver;
mod stack;
mod timeline;
mod transport;
mod tree;

pub use board::BoardPanel;
pub use caption::{CaptionLine, CaptionText};
pub use code::CodePanel;
pub use count::CountPanel;
pub use map::MapPanel;
pub use notices::Notices;
pub use output::OutputPanel;
pub use program::ProgramPanels;
pub use race::RacePanel;
pub use solver::SolverPanels;
pub use transport::Transport;
pub use tree::{OutlineView, TreePanel};
