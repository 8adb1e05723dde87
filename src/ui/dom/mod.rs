//! The browser, wrapped so that everything started here ends with the component that started it.

mod events;
mod files;
mod frames;
mod observers;
mod painter;
mod raster;

pub use events::{Listener, closest, data_number, focus, scroll_into_view};
pub use files::{BlobUrl, copy, decode, read_text};
pub use frames::{Timer, every_frame, now};
pub use observers::{measure, prefers_reduced_motion};
pub use painter::paint;
pub use raster::{Raster, svg_url};
