//! `<hanoi-tower>`: its attributes in, its event out.

use super::functions::{move_fields, object};
use super::handle::open_store;
use super::{Mounted, browser_lang, mount};
use crate::settings::{Choice, Key, Lang, Pairs, pairs_of_query};
use crate::ui::reactive::effect;
use crate::ui::{Store, Surface};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element};

/// `attributes` is a query string, and `page_lang` the language of the text around the element.
#[wasm_bindgen(js_name = mountElement)]
pub fn mount_element(
    root: &web_sys::ShadowRoot,
    attributes: &str,
    page_lang: &str,
    carried: Option<String>,
    on_lack: js_sys::Function,
) -> Mounted {
    let (host, written) = (root.host(), element_pairs(attributes));
    let lang = Lang::of_tag(page_lang).unwrap_or_else(browser_lang);
    mount(root, move || {
        let store = open_store(Surface::Element, &written, carried.as_deref(), lang, on_lack);
        let mut announced = store.step.get_untracked();
        effect(move || {
            if std::mem::replace(&mut announced, store.step.get()) != announced {
                untrack(|| announce(&host, store));
            }
        });
        store
    })
}

fn element_pairs(attributes: &str) -> Pairs {
    let mut pairs = pairs_of_query(attributes);
    pairs.retain(|(key, _)| *key != Key::Embed);
    pairs
}

fn announce(host: &Element, store: Store) {
    let [disk, from, to] = move_fields(store.made.get());
    let options = CustomEventInit::new();
    options.set_bubbles(true);
    options.set_composed(true);
    options.set_detail(&object(&[("step", store.step.get().into()), disk, from, to]));
    if let Ok(event) = CustomEvent::new_with_event_init_dict("hanoi-step", &options) {
        _ = host.dispatch_event(&event);
    }
}

#[wasm_bindgen]
impl Mounted {
    /// `names` lists the attributes that were set or removed, with commas between them.
    #[wasm_bindgen(js_name = attributesChanged)]
    pub fn attributes_changed(&self, before: &str, after: &str, names: &str) {
        let touched: Vec<Key> = names.split(',').filter_map(Key::read).collect();
        if touched.is_empty() {
            return;
        }
        let store = self.store;
        let (settings, notices) = untrack(|| store.snapshot()).revised(
            &element_pairs(before),
            &element_pairs(after),
            &touched,
        );
        if touched.contains(&Key::Autoplay) {
            store.playing.set(settings.autoplay);
        }
        store.change(|old| *old = settings);
        store.notices.set(notices);
    }
}
