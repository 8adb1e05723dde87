use crate::settings::Key;
use crate::ui::Store;
use crate::ui::reactive::{Derived, IntoBlock, derive, handler};
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, HtmlInputElement, KeyboardEvent};

/// A setting to type. It is text and not `type="number"`, which is exact only to 2^53.
#[component]
pub fn Field(
    store: Store,
    key: Key,
    label: Derived<String>,
    value: Derived<String>,
    /// How many characters it has room for.
    width: Derived<u64>,
    #[prop(default = "numeric")] keyboard: &'static str,
) -> impl IntoView {
    let commit = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        store.assign(key, &input.value());
        input.set_value(&value.get_untracked());
    };
    let begin = move |event: FocusEvent| {
        // Play would overwrite what is being typed.
        store.pause();
        event_target::<HtmlInputElement>(&event).select();
    };
    let cancel = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            event_target::<HtmlInputElement>(&event).set_value(&value.get_untracked());
        }
    };
    view! {
        <input
            type="text"
            inputmode=keyboard
            autocomplete="off"
            aria-label=label
            style:width=derive(move || format!("calc({}ch + 18px)", width.get())).live()
            prop:value=value.live()
            on:change=handler(commit)
            on:focus=handler(begin)
            on:keydown=handler(cancel)
        />
    }
    .into_block()
}
