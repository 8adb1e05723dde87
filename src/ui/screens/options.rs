use crate::control::header::OPTIONS_MENU;
use crate::control::{icons, options};
use crate::text::Phrase;
use crate::text::controls::*;
use crate::ui::context::{describe, say};
use crate::ui::parts::{ControlView, Controls};
use leptos::prelude::*;

const KEY_LIST: &[(&[&str], &Phrase)] = &[
    (&["←", "→"], KEYS_STEP),
    (&["Home", "End"], KEYS_ENDS),
    (&["Space"], KEYS_PLAY),
    (&["Shift", "←", "→"], KEYS_LINE),
    (&["Shift", "↓", "↑"], KEYS_OVER_OUT),
    (&["1", "2", "3"], KEYS_PEGS),
    (&["H"], KEYS_HINT),
    (&["A", "…", "F"], KEYS_ANSWER),
    (&["PgUp", "PgDn"], KEYS_CLICKER),
    (&["B"], KEYS_HIDE),
    (&["↑", "↓"], KEYS_TREE_WALK),
    (&["←", "→"], KEYS_TREE_FOLD),
    (&["Enter"], KEYS_TREE_GO),
    (&["Esc"], KEYS_LEAVE),
];

/// The settings that a first visit does not need, as far as the current tab has them, and the keys.
#[component]
pub fn Options() -> impl IntoView {
    let close = describe(|now| {
        now.button(CLOSE, None).icon(icons::CLOSE).class("quiet").toggling(OPTIONS_MENU)
    });
    let keys = KEY_LIST.iter().map(|(keys, meaning)| {
        let keys = keys.iter().map(|key| view! { <kbd>{*key}</kbd> }).collect_view();
        view! { <dt>{keys}</dt><dd>{say(meaning)}</dd> }
    });
    view! {
        <div class="options-head">
            <h2>{say(SETTINGS)}</h2>
            <ControlView control=close />
        </div>
        <Controls row=describe(options::all) />
        <div class="further"><Controls row=describe(options::further) /></div>
        <div class="keys">
            <h2>{say(KEYS)}</h2>
            <dl>{keys.collect_view()}</dl>
        </div>
    }
}
