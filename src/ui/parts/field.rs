use super::Problem;
use crate::settings::Key;
use crate::text::Phrase;
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::reactive::effect;
use leptos::html::Input;
use leptos::prelude::*;

/// A setting to type. It is text and not `type="number"`, which is exact only to 2^53.
#[component]
pub fn Field(
    key: Key,
    label: Signal<String>,
    /// How many characters it has room for.
    #[prop(into)]
    width: Signal<usize>,
    /// In place of the setting as a link spells it.
    #[prop(optional_no_strip)]
    value: Option<Signal<String>>,
    #[prop(default = "numeric")] keyboard: &'static str,
) -> impl IntoView {
    let (editor, words, input) = (use_editor(), use_words(), NodeRef::<Input>::new());
    let value = value.unwrap_or_else(|| editor.value(key));
    // It says why a value was refused, until the reader types again or anything else changes.
    let problem = RwSignal::new(None);
    effect(move || {
        editor.settings.with(|_| problem.set(None));
    });
    let reset = move || {
        input.get_untracked().into_iter().for_each(|input| input.set_value(&value.get_untracked()))
    };
    let commit = move |event| {
        // A browser also fires this as a field is taken off the page, and it is then meant for no one.
        let Some(words) = problem.try_get_untracked().and(words.try_get_untracked()) else {
            return;
        };
        problem.set(editor.enter(key, &event_target_value(&event), &words).err());
        reset();
    };
    let begin = move |_| {
        // Play would overwrite what is being typed.
        editor.pause();
        input.get_untracked().into_iter().for_each(|input| input.select());
    };
    view! {
        <input
            type="text"
            inputmode=keyboard
            autocomplete="off"
            aria-label=label
            node_ref=input
            style:width=move || format!("calc({}ch + 18px)", width.get())
            prop:value=move || value.get()
            on:change=commit
            on:input=move |_| problem.set(None)
            on:focus=begin
            on:keydown=move |event| {
                if event.key() == "Escape" {
                    problem.set(None);
                    reset();
                }
            }
        />
        <Problem text=problem />
    }
    .into_any()
}

/// A field for text, with its name beside it.
#[component]
pub fn LabelledField(
    key: Key,
    label: &'static Phrase,
    width: usize,
    #[prop(optional)] value: Option<Signal<String>>,
) -> impl IntoView {
    view! {
        <label class="labelled">
            <span>{say(label)}</span>
            <Field key label=say(label) width value keyboard="text" />
        </label>
    }
    .into_any()
}
