//! What an author takes away: pictures drawn from the screen's geometry, and snippets.

pub mod animated_svg;
pub mod first_frame;
mod formats;
mod gallery;
mod gif_writer;
mod offer;
mod palette;
mod picture;
pub mod slides;
mod snippet;
mod text_drawing;
mod xml;

pub use formats::{Kind, Platform, Quality};
pub use gallery::Cut;
pub use gif_writer::GifWriter;
pub use offer::{Breadth, File, Host, Offer, Preview, Wish};
pub use palette::Palette;
pub use picture::{Extent, MOST_PREVIEWED, MOST_STEPS, PHONE_WIDTH, Picture, Shot, WIDTH};
pub use snippet::{LONGEST_SENDABLE, Site};
