//! The ways in: the page and its address bar, the custom element, and the exported functions.
//! The scripts in `shim` load the wasm and call these.

mod address;
mod element;
pub mod functions;
mod handle;
mod page;

pub use handle::{Mounted, mount};

use crate::settings::Lang;
use crate::ui::on_demand::BuildPart;
use leptos::prelude::window;
use std::sync::OnceLock;

static BUILD_PART: OnceLock<BuildPart> = OnceLock::new();

/// Called once by each build of the wasm, with the parts that it holds.
pub fn start(build_part: Option<BuildPart>) {
    if let Some(build_part) = build_part {
        BUILD_PART.get_or_init(|| build_part);
    }
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
}

/// The first of the browser's languages that we speak.
fn browser_lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::of_tag(&tag.as_string()?)).unwrap_or(Lang::English)
}
