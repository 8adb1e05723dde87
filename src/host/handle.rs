use super::BUILD_PART;
use crate::settings::{Key, Lang, Notice, Pairs, Settings, pairs_of_query, query_of_pairs};
use crate::ui::reactive::{Block, IntoBlock, effect};
use crate::ui::{Store, Surface, Widget};
use leptos::prelude::*;
use std::any::Any;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

const PLAYING: char = 'p';
const SHARING: char = 's';

/// A widget on screen. Dropping it takes the widget down, with all its listeners and timers.
#[wasm_bindgen]
pub struct Mounted {
    #[wasm_bindgen(skip)]
    pub store: Store,
    _view: Box<dyn Any>,
}

/// Mounts a widget. What `connect` starts lives as long as the widget.
pub fn mount(parent: &web_sys::Node, connect: impl FnOnce() -> Store + 'static) -> Mounted {
    let made = Rc::new(Cell::new(None));
    let slot = made.clone();
    let build: Box<dyn FnOnce() -> Block> = Box::new(move || {
        let store = connect();
        slot.set(Some(store));
        view! { <Widget store /> }.into_block()
    });
    let view = leptos::mount::mount_to(parent.clone().unchecked_into(), build);
    Mounted { store: made.get().unwrap_throw(), _view: Box::new(view) }
}

/// A store with the `written` settings, or else with the state that an earlier widget `carried` over.
/// It calls `on_lack` when it needs the whole build.
pub(super) fn open_store(
    surface: Surface,
    written: &Pairs,
    carried: Option<&str>,
    lang: Lang,
    on_lack: js_sys::Function,
) -> Store {
    let carried = carried.map(|carried| carried.split('\n').collect::<Vec<_>>());
    let (read, flags) = match carried.as_deref() {
        Some([query, notices, flags]) => {
            let notices =
                pairs_of_query(notices).into_iter().map(|(key, value)| Notice { key, value });
            ((Settings::read(&pairs_of_query(query)).0, notices.collect()), Some(*flags))
        }
        _ => (Settings::read(written), None),
    };
    let store = Store::new(surface, read, lang, BUILD_PART.get().copied());
    if let Some(flags) = flags {
        store.playing.set(flags.contains(PLAYING));
        store.sharing.set(flags.contains(SHARING));
    }
    // The shim says when it has been seen.
    store.on_screen.set(false);
    effect(move || {
        if store.lacks_part.get() {
            _ = on_lack.call0(&JsValue::NULL);
        }
    });
    store
}

#[wasm_bindgen]
impl Mounted {
    /// The state as text, for a widget that takes this one's place.
    pub fn carry(&self) -> String {
        let notices: Pairs = self
            .store
            .notices
            .get_untracked()
            .into_iter()
            .map(|notice| (notice.key, notice.value))
            .collect();
        let flags = [(PLAYING, self.store.playing), (SHARING, self.store.sharing)];
        let flags: String = flags
            .into_iter()
            .filter(|(_, is_on)| is_on.get_untracked())
            .map(|(flag, _)| flag)
            .collect();
        [untrack(|| self.store.snapshot()).query(), query_of_pairs(&notices), flags].join("\n")
    }

    pub fn step(&self) -> u64 {
        self.store.step.get_untracked()
    }

    pub fn seek(&self, step: &str) {
        self.store.pause();
        self.store.assign(Key::Step, step);
    }

    pub fn play(&self) {
        self.store.play();
    }

    pub fn pause(&self) {
        self.store.pause();
    }

    #[wasm_bindgen(js_name = setOnScreen)]
    pub fn set_on_screen(&self, on_screen: bool) {
        self.store.on_screen.set(on_screen);
    }

    #[wasm_bindgen(js_name = loadFailed)]
    pub fn load_failed(&self) {
        self.store.load_failed.set(true);
    }
}
