use super::Store;
use super::reactive::{Derived, IntoBlock, derive};
use crate::settings::Speed;
use crate::text::narration::Caption;
use leptos::prelude::*;

/// The sentence under the figure. Screen readers hear it, except while play is too fast to follow.
#[component]
pub fn CaptionLine(store: Store, caption: Derived<Caption>) -> impl IntoView {
    let is_hurried = move || store.pace() > Some(Speed::NORMAL);
    let liveness = derive(move || String::from(if is_hurried() { "off" } else { "polite" }));
    view! {
        <p class="caption" aria-atomic="true" aria-live=liveness>
            <strong>{derive(move || caption.read().lead.clone())}</strong>
            " "
            {derive(move || caption.read().sentence.clone())}
        </p>
    }
    .into_block()
}
