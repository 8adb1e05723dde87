//! Geometry: where disks and nodes go, flights and folding. Each picture is a pure function that
//! gives `Markup`.

pub mod board;
pub mod cache_table;
pub mod counter;
pub mod diagram;
pub mod folding;
mod markup;
mod measure;
pub mod metronome;
pub mod motion;
pub mod navigation;
pub mod outline;
pub mod race;
pub mod timeline;
pub mod window;

pub use markup::{Markup, decimal, tag};
pub use measure::{Point, Size, ellipsized, text_width};

/// Disk colours repeat after this many.
const COLOURS: u8 = 8;

/// The class that gives a disk its colour, wherever it is shown.
pub fn colour_class(disk: crate::puzzle::Disk) -> String {
    format!("colour-{}", (disk.number() - 1) % COLOURS + 1)
}

/// A disk's number on its colour, for a row of HTML.
pub fn chip(disk: crate::puzzle::Disk) -> Markup {
    tag("span", "chip").class(&colour_class(disk)).text(&disk.number().to_string())
}
