use super::Field;
use crate::settings::Key;
use crate::text::Phrase;
use crate::ui::Store;
use crate::ui::reactive::{IntoBlock, derive};
use leptos::prelude::*;

/// A setting to type, with its name beside it.
#[component]
pub fn LabelledField(store: Store, key: Key, label: &'static Phrase, width: u64) -> impl IntoView {
    let value = derive(move || store.snapshot().spelled_out(key));
    view! {
        <label class="labelled">
            <span>{store.say(label)}</span>
            <Field
                store
                key
                label=store.say(label)
                value
                width=derive(move || width)
                keyboard="text"
            />
        </label>
    }
    .into_block()
}
