use super::Button;
use crate::text::{Phrase, output};
use crate::ui::Store;
use crate::ui::dom::{Timer, copy};
use crate::ui::reactive::{State, effect, keep};
use leptos::prelude::*;

const ANSWER_MILLIS: f64 = 2500.0;

/// Copies what `text` gives, if anything, and says for a moment how that went.
#[component]
pub fn CopyButton(
    store: Store,
    label: &'static Phrase,
    text: Box<dyn Fn() -> Option<String>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let copied = State::new(None);
    effect(move || {
        if copied.get().is_some() {
            keep(Timer::new(ANSWER_MILLIS, Box::new(move || copied.set(None))));
        }
    });
    let label = store.say_which(move || match copied.get() {
        None => label,
        Some(true) => output::COPIED,
        Some(false) => output::NOT_COPIED,
    });
    let on_press = move || {
        if let Some(text) = text() {
            wasm_bindgen_futures::spawn_local(async move { copied.set(Some(copy(&text).await)) });
        }
    };
    view! {
        <span aria-live="polite">
            <Button class label on_press />
        </span>
    }
}
