use crate::scene::tag;
use crate::settings::{Choice, Key};
use crate::text::Phrase;
use crate::ui::Store;
use crate::ui::dom::paint;
use crate::ui::reactive::{Derived, IntoBlock, State, derive, handler};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Event;

/// Each is a value and its name.
pub type Options = Vec<(String, String)>;

/// A labelled menu.
#[component]
pub fn Select(
    label: Derived<String>,
    options: Derived<Options>,
    value: Derived<String>,
    on_pick: Box<dyn Fn(&str)>,
) -> impl IntoView {
    let menu = NodeRef::<Div>::new();
    // A pick that the owner does not take leaves the menu as it was.
    let picks = State::new(0u64);
    paint(menu, move || {
        picks.track();
        let options = options.read();
        let options =
            options.iter().map(|(value, name)| tag("option", "").set("value", value).text(name));
        let select = tag("select", "").set("aria-label", &label.read()).set("value", &value.read());
        let name = tag("span", "").text(&label.read());
        vec![tag("label", "labelled").child(name).child(select.children(options.collect()))]
    });
    let pick = move |event: Event| {
        on_pick(&event_target_value(&event));
        picks.update(|picks| *picks += 1);
    };
    view! { <div class="menu" node_ref=menu on:change=handler(pick)></div> }.into_block()
}

/// A menu whose values are those of a setting.
#[component]
pub fn SettingMenu(
    store: Store,
    key: Key,
    label: &'static Phrase,
    options: Derived<Options>,
) -> impl IntoView {
    let value = derive(move || store.settings.read().value(key));
    let on_pick = Box::new(move |picked: &str| store.assign(key, picked));
    view! { <Select label=store.say(label) options value on_pick /> }
}

/// A menu for a setting that is one of a few words, with a name for each of them.
#[component]
pub fn Choose(
    store: Store,
    key: Key,
    label: &'static Phrase,
    words: &'static [&'static str],
    names: &'static [&'static Phrase],
) -> impl IntoView {
    debug_assert_eq!(words.len(), names.len(), "{}", key.word());
    let options = derive(move || {
        let named = words.iter().zip(names);
        named
            .map(|(word, name)| (word.to_string(), store.words.read().say(name).to_owned()))
            .collect()
    });
    view! { <SettingMenu store key label options /> }
}
