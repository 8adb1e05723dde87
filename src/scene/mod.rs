//! Geometry: where disks and nodes go, flights and folding. Each picture is a pure function that
//! gives `Markup`.

pub mod board;
pub mod cache_table;
pub mod counter;
pub mod diagram;
pub mod folding;
pub mod hand;
mod markup;
mod measure;
pub mod metronome;
pub mod motion;
pub mod navigation;
pub mod node;
pub mod outline;
pub mod race;
pub mod report;
mod rows;
pub mod timeline;
pub mod window;

pub use markup::{Markup, decimal, tag};
pub use measure::{Point, Size, ellipsized, text_width};
pub use rows::{chip, gutter, move_parts, step_row};

/// Disk colours repeat after the last of these.
const COLOURS: [&str; 8] = [
    "colour-1", "colour-2", "colour-3", "colour-4", "colour-5", "colour-6", "colour-7", "colour-8",
];

/// The class that gives a disk its colour, wherever it is shown.
pub fn colour_class(disk: crate::puzzle::Disk) -> &'static str {
    COLOURS[usize::from(disk.number() - 1) % COLOURS.len()]
}
