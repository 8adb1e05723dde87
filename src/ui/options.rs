use super::Store;
use super::dom::paint;
use super::parts::{Choose, LabelledField, SettingMenu, icons};
use super::reactive::{IntoBlock, derive};
use crate::puzzle::Peg;
use crate::scene::tag;
use crate::settings::{Choice, Key, Theme};
use crate::solution::{Predict, Solver};
use crate::text::Phrase;
use crate::text::controls::*;
use leptos::html::Div;
use leptos::prelude::*;

const KEY_LIST: &[(&[&str], &Phrase)] = &[
    (&["←", "→"], KEYS_STEP),
    (&["Home", "End"], KEYS_ENDS),
    (&["Space"], KEYS_PLAY),
    (&["1", "2", "3"], KEYS_PEGS),
    (&["H"], KEYS_HINT),
    (&["Shift", "←", "→"], KEYS_LINE),
    (&["Shift", "↓", "↑"], KEYS_OVER_OUT),
    (&["↑", "↓"], KEYS_TREE_WALK),
    (&["←", "→"], KEYS_TREE_FOLD),
    (&["Enter"], KEYS_TREE_GO),
    (&["Esc"], KEYS_LEAVE),
];

#[component]
pub fn ThemeMenu(store: Store) -> impl IntoView {
    view! {
        <Choose
            store
            key=Key::Theme
            label=THEME
            words=Theme::WORDS
            names=&[THEME_AUTO, THEME_LIGHT, THEME_DARK]
        />
    }
}

/// The settings that a first visit does not need, and the list of keys.
#[component]
pub fn Options(store: Store) -> impl IntoView {
    let pegs = derive(move || {
        Peg::ALL
            .map(|peg| (peg.number().to_string(), store.words.read().pegs.of(peg).to_owned()))
            .to_vec()
    });

    let keys = NodeRef::<Div>::new();
    paint(keys, move || {
        let words = store.words.read();
        let rows = KEY_LIST.iter().flat_map(|(keys, meaning)| {
            let keys = keys.iter().map(|key| tag("kbd", "").text(key));
            [tag("dt", "").children(keys.collect()), tag("dd", "").text(words.say(meaning))]
        });
        vec![tag("h2", "").text(words.say(KEYS)), tag("dl", "").children(rows.collect())]
    });
    view! {
        <div class="options-head">
            <h2>{store.say(SETTINGS)}</h2>
            <button type="button" class="quiet" popovertarget="options" aria-label=store.say(CLOSE)>
                {icons::icon(icons::CLOSE.into())}
            </button>
        </div>
        <Choose store key=Key::Solver label=SOLVER words=Solver::WORDS names=SOLVER_NAMES />
        <Choose
            store
            key=Key::Predict
            label=PREDICT
            words=Predict::WORDS
            names=&[PREDICT_OFF, PREDICT_MOVE, PREDICT_CALL]
        />
        <SettingMenu store key=Key::From label=START_PEG options=pegs />
        <SettingMenu store key=Key::To label=GOAL_PEG options=pegs />
        <LabelledField store key=Key::Pegs label=PEG_NAMES width=16 />
        <ThemeMenu store />
        <div class="keys" node_ref=keys></div>
    }
    .into_block()
}
