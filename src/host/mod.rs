//! The ways in: the page and its address bar.

mod address;
mod page;

pub use page::mount_page;

use crate::settings::Lang;
use crate::ui::{Store, Widget};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

pub fn report_panics() {
    if cfg!(debug_assertions) {
        std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    }
}

/// A widget on screen. Dropping it takes the widget down, with all its listeners and timers.
pub struct Mounted {
    pub store: Store,
    _view: Box<dyn std::any::Any>,
}

/// Mounts a widget. What `connect` starts lives as long as the widget.
pub fn mount(parent: &web_sys::Node, connect: impl FnOnce() -> Store + 'static) -> Mounted {
    let made = std::rc::Rc::new(std::cell::Cell::new(None));
    let slot = made.clone();
    let build: Box<dyn FnOnce() -> AnyView> = Box::new(move || {
        let store = connect();
        slot.set(Some(store));
        view! { <Widget store /> }.into_any()
    });
    let view = leptos::mount::mount_to(parent.clone().unchecked_into(), build);
    Mounted { store: made.get().unwrap_throw(), _view: Box::new(view) }
}

/// The first of the browser's languages that we speak.
fn browser_lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::of_tag(&tag.as_string()?)).unwrap_or(Lang::English)
}
