use super::Store;
use super::Surface;
use super::dom::{Listener, closest, focus};
use super::reactive::{effect, handler, keep};
use crate::puzzle::Peg;
use crate::settings::typed;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

/// Offers keys to `handle`, which says whether it took one. The page hears them anywhere, and an
/// element only inside the widget that holds `node`.
pub fn listen(
    store: Store,
    node: NodeRef<Div>,
    handle: impl Fn(&KeyboardEvent) -> bool + Copy + 'static,
) {
    effect(move || {
        let target: Option<EventTarget> = match store.surface {
            Surface::Element => {
                node.get().and_then(|node| node.closest(".widget").ok()?).map(Into::into)
            }
            _ => Some(window().into()),
        };
        let on_key = move |event: Event| {
            if is_ours(event.unchecked_ref()) && handle(event.unchecked_ref()) {
                event.prevent_default();
            }
        };
        keep(target.map(|target| Listener::new(&target, "keydown", handler(on_key))));
    });
}

/// The keys that move the cursor.
pub fn step_by(store: Store, event: &KeyboardEvent) -> bool {
    let on_slider = closest(event, "input").is_some();
    match event.key().as_str() {
        _ if event.shift_key() => return false,
        "ArrowRight" => store.seek(store.next_step()),
        "ArrowLeft" => store.seek(store.previous_step()),
        "ArrowUp" if on_slider => store.seek(store.next_step()),
        "ArrowDown" if on_slider => store.seek(store.previous_step()),
        "Home" => store.seek(0),
        "End" => store.seek(u64::MAX),
        " " if closest(event, "button, summary").is_none() => store.toggle_play(),
        _ => return false,
    }
    true
}

/// The peg that a digit names.
pub fn peg_of(event: &KeyboardEvent) -> Option<Peg> {
    typed::number(&event.key()).and_then(Peg::from_number).filter(|_| !event.repeat())
}

/// Escape hands the keys back from a field, a menu or the tree. The focus goes to what holds it, so
/// that Tab goes on from there.
pub fn leave(event: &KeyboardEvent) {
    let control =
        closest(event, "input, select, textarea, .nodes").filter(|_| event.key() == "Escape");
    if let Some(holder) = control.and_then(|control| control.parent_element()) {
        _ = holder.set_attribute("tabindex", "-1");
        focus(&holder);
    }
}

/// False for a key that belongs to a field, a dialog or the browser, or that was handled already.
fn is_ours(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let owner = match event.key().as_str() {
        "Escape" => "dialog, [popover]",
        "1" | "2" | "3" | "h" => "input:not([type=range]), textarea, dialog, [popover]",
        _ => "input:not([type=range]), select, textarea, dialog, [popover]",
    };
    !(event.default_prevented()
        || event.is_composing()
        || is_shortcut
        || closest(event, owner).is_some())
}
