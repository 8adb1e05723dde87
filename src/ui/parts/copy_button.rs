use super::Button;
use crate::text::{Phrase, output};
use crate::ui::browser::{after, copy};
use crate::ui::context::say_which;
use crate::ui::reactive::effect;
use leptos::prelude::*;

const ANSWER_MILLIS: u32 = 2500;

/// Copies what `text` gives, if anything.
#[component]
pub fn CopyButton(
    label: &'static Phrase,
    #[prop(into)] text: Callback<(), Option<String>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! { <CopyingButton label class copy=move || text.run(()).map(copy) /> }.into_any()
}

/// Starts `copy`, and says for a moment how that went.
#[component]
pub fn CopyingButton<Copying: Future<Output = bool> + 'static>(
    label: &'static Phrase,
    copy: impl Fn() -> Option<Copying> + Send + Sync + 'static,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let was_copied = RwSignal::new(None);
    effect(move || {
        if was_copied.get().is_some() {
            after(ANSWER_MILLIS, move || was_copied.set(None));
        }
    });
    let label = say_which(move || match was_copied.get() {
        None => label,
        Some(true) => output::COPIED,
        Some(false) => output::NOT_COPIED,
    });
    let on_press = move || {
        if let Some(copying) = copy() {
            leptos::task::spawn_local(async move { _ = was_copied.try_set(Some(copying.await)) });
        }
    };
    view! {
        <span aria-live="polite">
            <Button class label on_press />
        </span>
    }
}
