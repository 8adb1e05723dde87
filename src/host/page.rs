use super::handle::open_store;
use super::{Mounted, address, browser_lang, mount};
use crate::settings::{Choice, Settings, pairs_of_query};
use crate::text::controls;
use crate::ui::reactive::effect;
use crate::ui::{Store, Surface};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Shows the page in `root`, with the settings of the address.
#[wasm_bindgen(js_name = mountPage)]
pub fn mount_page(
    root: &web_sys::Node,
    carried: Option<String>,
    on_lack: js_sys::Function,
) -> Mounted {
    let location = window().location();
    let query = location.search().unwrap_or_default() + &location.hash().unwrap_or_default();
    let written = pairs_of_query(&query);
    let surface = if Settings::read(&written).0.embed { Surface::Frame } else { Surface::Page };
    mount(root, move || {
        let store = open_store(surface, &written, carried.as_deref(), browser_lang(), on_lack);
        address::follow(store, carried.is_none());
        effect(move || dress_document(store));
        store
    })
}

/// What lies outside the widget follows its language and theme.
fn dress_document(store: Store) {
    let words = store.words.read();
    document().set_title(words.say(controls::TITLE));
    if let Some(html) = document().document_element() {
        _ = html.set_attribute("lang", words.lang.word());
        _ = html.set_attribute("data-theme", store.settings.read().theme.word());
    }
}
