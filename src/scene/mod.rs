//! Geometry: where disks and calls go, flights and folding. Each picture is a pure function from
//! part of a frame to `Markup`.

pub mod board;
pub mod code;
pub mod counter;
pub mod diagram;
pub mod filmstrip;
pub mod folding;
pub mod heights;
pub mod item;
pub mod map;
mod markup;
mod measure;
pub mod motion;
pub mod navigation;
pub mod outline;
pub mod ruler;
pub mod sheet;
pub mod stack;
pub mod window;
pub mod worksheet;

pub use crate::mode::Point;
pub use markup::{Markup, class_list, decimal, layer, tag};
pub use measure::{Size, code_width, ellipsized, text_width};

/// Disk colours repeat after the last of these.
const COLOURS: [&str; 8] = [
    "colour-1", "colour-2", "colour-3", "colour-4", "colour-5", "colour-6", "colour-7", "colour-8",
];

/// The class that gives disk `n` its colour, wherever it is shown.
pub fn colour_class(n: impl Into<i32>) -> &'static str {
    usize::try_from(n.into() - 1).map_or("colour-none", |index| COLOURS[index % COLOURS.len()])
}
