//! What an author takes away: pictures drawn from the screen's geometry, and snippets.

pub mod animated_svg;
mod commission;
pub mod draft;
mod footprint;
mod formats;
mod gallery;
mod gif_writer;
mod offer;
mod palette;
mod picture;
mod site;
pub mod slides;
mod snippet;
mod text_drawing;
mod xml;

pub use commission::{Commission, Drawn, Part};
pub use footprint::{Footprint, Screen};
pub use formats::{Kind, Platform, Quality};
pub use gallery::Cut;
pub use gif_writer::GifWriter;
pub use offer::{Breadth, File, Host, Offer, Preview, Wish};
pub use palette::Palette;
pub use picture::{Extent, MOST_PREVIEWED, MOST_STEPS, PHONE_WIDTH, Picture, Shot, WIDTH};
pub use site::{LONGEST_SENDABLE, Site, UNKNOWN_ADDRESS, public_address};

use crate::mode::Session;
use crate::settings::ModeName;
use crate::text::{Words, share};

fn title(session: &Session, words: &Words) -> String {
    let disks = match session.current() {
        ModeName::Check => session.mode().disks(),
        _ => Some(session.disks()),
    };
    share::title(words, disks, session.current())
}
