use super::Store;
use super::dom::closest;
use crate::settings::Mode;
use crate::solution::Stride;
use web_sys::KeyboardEvent;

pub fn on_key(store: Store, event: &KeyboardEvent) {
    if !is_ours(event) {
        return;
    }
    let by_line = event.shift_key() && store.settings.read_untracked().mode == Mode::Watch;
    let on_slider = closest(event, "input").is_some();
    match event.key().as_str() {
        "ArrowRight" if by_line => store.stride(Stride::Into),
        "ArrowLeft" if by_line => store.stride(Stride::Back),
        "ArrowDown" if by_line => store.stride(Stride::Over),
        "ArrowUp" if by_line => store.stride(Stride::Out),
        "ArrowRight" => store.seek(store.next_step()),
        "ArrowLeft" => store.seek(store.previous_step()),
        "ArrowUp" if on_slider => store.seek(store.next_step()),
        "ArrowDown" if on_slider => store.seek(store.previous_step()),
        "Home" => store.seek(0),
        "End" => store.seek(u64::MAX),
        " " if closest(event, "button, summary").is_none() => store.toggle_play(),
        _ => return,
    }
    event.prevent_default();
}

/// False for a key that belongs to a field, a dialog or the browser, or that was handled already.
pub fn is_ours(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let is_typing =
        closest(event, "input:not([type=range]), select, textarea, dialog, [popover]").is_some();
    !(event.default_prevented() || is_shortcut || is_typing)
}
