use super::{Button, Options, Select};
use crate::settings::Key;
use crate::text::Phrase;
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::reactive::memo;
use leptos::prelude::*;

/// A menu whose values are those of a setting.
#[component]
pub fn SettingMenu(
    key: Key,
    label: &'static Phrase,
    options: Signal<Options>,
    #[prop(optional)] taken: Option<Signal<String>>,
) -> impl IntoView {
    let editor = use_editor();
    let on_pick = move |picked: String| editor.choose(key, &picked);
    view! { <Select label=say(label) options value=editor.value(key) on_pick taken /> }
}

/// A button that turns a setting on and off.
#[component]
pub fn SettingSwitch(key: Key, label: &'static Phrase) -> impl IntoView {
    let editor = use_editor();
    let is_on = memo(move || editor.settings.read().value(key) == "1");
    let toggle = move || editor.choose(key, if is_on.get_untracked() { "0" } else { "1" });
    view! { <Button label=say(label) pressed=is_on on_press=toggle /> }
}

/// A setting's values, each with a name in the reader's language.
pub fn named(
    values: &'static [&'static str],
    names: &'static [&'static Phrase],
) -> Signal<Options> {
    let words = use_words();
    Signal::derive(move || {
        let named = values.iter().zip(names);
        named.map(|(value, name)| (value.to_string(), words.read().say(name).to_owned())).collect()
    })
}

/// The same, with names that need no translation.
pub fn verbatim(values: &[&str], names: &[&str]) -> Signal<Options> {
    Signal::stored(
        values
            .iter()
            .zip(names)
            .map(|(value, name)| (value.to_string(), name.to_string()))
            .collect(),
    )
}
