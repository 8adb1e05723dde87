//! The browser, wrapped so that whatever starts here ends with the component or effect that
//! started it.

mod animation;
pub mod editor;
mod events;
mod files;
mod observers;
mod painter;
mod raster;
pub mod services;
mod timing;

pub use animation::{Animation, animate};
pub use events::{
    announce, closest, data_number, data_number_under, focus, listen, local_point, scroll_into_view,
};
pub use files::{copy, copy_png, download, is_standalone};
pub use observers::{is_on_screen, measure, prefers_reduced_motion};
pub use painter::{Painter, paint};
pub use raster::{Raster, svg_url};
pub use timing::{after, every_frame, next_frame, now};

use leptos::prelude::StoredValue;
use std::any::Any;

/// Short enough to write on a blackboard.
pub fn fresh_seed() -> u64 {
    1000 + (js_sys::Math::random() * 9000.0) as u64
}

/// Drops `guard` when the running component or effect is cleaned up.
fn keep(guard: impl Any) {
    StoredValue::new_local(Box::new(guard) as Box<dyn Any>);
}
