//! What an author takes away: pictures drawn from the screen's geometry, and snippets.

pub mod animated_svg;
pub mod first_frame;
mod gif_writer;
mod palette;
mod picture;
mod snippet;
mod text_drawing;
mod xml;

pub use gif_writer::GifWriter;
pub use palette::Palette;
pub use picture::{Kind, MOST_STEPS, Picture, Shot};
pub use snippet::{Host, Site, figure_height};
