//! What an author takes away: pictures drawn from the screen's geometry, and snippets.

pub mod animated_svg;
mod gif_writer;
mod picture;
mod snippet;
mod style;
mod text_drawing;
mod xml;

pub use gif_writer::GifWriter;
pub use picture::{Frame, Kind, MOST_MOVES, Picture};
pub use snippet::{Host, Site, figure_height};
