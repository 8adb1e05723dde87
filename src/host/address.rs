//! Keeps the address equal to what is on screen.

use crate::ui::Store;
use crate::ui::dom::{Timer, now};
use crate::ui::reactive::{State, effect, keep};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Safari allows 100 history calls in 30 seconds. A burst of 20 and then one every 400 ms makes 95.
const BURST: f64 = 20.0;
const INTERVAL_MILLIS: f64 = 400.0;

/// A write makes the browser fetch and draw the icon again, which costs play a frame.
const PLAYING_INTERVAL_MILLIS: f64 = 2000.0;

/// Replaces the history entry and never adds one, so Back leaves the page.
pub fn follow(store: Store, was_just_opened: bool) {
    // When the allowance will be whole again.
    let refilled_at = State::new(0.0f64);

    // The link that was opened stays as it was written, so a reload shows its notices again.
    let (is_stale, mut is_first) = (State::new(false), was_just_opened);
    effect(move || {
        store.settings.track();
        store.cursor.track();
        is_stale.set(!std::mem::take(&mut is_first));
    });
    let write = move || {
        is_stale.set(false);
        refilled_at.set(refilled_at.get_untracked().max(now()) + INTERVAL_MILLIS);
        replace(&untrack(|| store.snapshot()).address());
    };
    effect(move || {
        if !is_stale.get() {
            return;
        }
        let wait = match store.playing.get() {
            true => PLAYING_INTERVAL_MILLIS,
            false => refilled_at.get_untracked() - now() - (BURST - 1.0) * INTERVAL_MILLIS,
        };
        if wait <= 0.0 { write() } else { keep(Timer::new(wait, Box::new(write))) }
    });
}

fn replace(address: &str) {
    let path = window().location().pathname().unwrap_or_default();
    let address = if address.is_empty() { &path } else { address };
    // A sandboxed frame refuses, and works on without an address.
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)));
}
