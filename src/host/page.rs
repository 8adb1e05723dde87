use super::{address, browser_lang, mount};
use crate::settings::{Choice, Settings, pairs_of_query};
use crate::text::controls;
use crate::ui::reactive::effect;
use crate::ui::{Store, Surface};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Shows the page in `root`, with the settings of the address, for as long as the document lives.
#[wasm_bindgen(js_name = mountPage)]
pub fn mount_page(root: &web_sys::Node) {
    let query = window().location().search().unwrap_or_default();
    let (settings, notices) = Settings::read(&pairs_of_query(&query));
    let surface = if settings.embed { Surface::Frame } else { Surface::Page };
    std::mem::forget(mount(root, move || {
        let store = Store::new(surface, (settings, notices), browser_lang());
        address::follow(store);
        effect(move || dress_document(store));
        store
    }));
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
