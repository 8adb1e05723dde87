use crate::puzzle::Peg;
use crate::settings::{Choice, Drawer, MODE, ModeName, Theme, layout, look, names, tower, watch};
use crate::solution::{Base, Predict, Solver};
use crate::text::controls::*;
use crate::text::{Phrase, build, moves, solvers};
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::parts::{Button, Icon, LabelledField, SettingMenu, When, icons, named, verbatim};

use crate::ui::reactive::memo;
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
    let editor = use_editor();
    let mode = memo(move || editor.settings.read().mode);
    let further = move |mode: ModeName, name: &'static Phrase| {
        let open = move |_| editor.choose(MODE, mode.word());
        view! { <button type="button" popovertarget="options" on:click=open>{say(name)}</button> }
    };
    let keys = KEY_LIST.iter().map(|(keys, meaning)| {
        let keys = keys.iter().map(|key| view! { <kbd>{*key}</kbd> }).collect_view();
        view! { <dt>{keys}</dt><dd>{say(meaning)}</dd> }
    });
    view! {
        <div class="options-head">
            <h2>{say(SETTINGS)}</h2>
            <button type="button" class="quiet" popovertarget="options" aria-label=say(CLOSE)>
                <Icon path=icons::CLOSE />
            </button>
        </div>
        <When is=move || mode.get() == ModeName::Watch>
            <SolverOptions />
        </When>
        <When is=move || matches!(mode.get(), ModeName::Watch | ModeName::Play | ModeName::Moves)>
            <PegOptions />
        </When>
        <SettingMenu key=layout::LABEL label=LABEL options=named(&["", "job", "call", "move"], &[LABEL_USUAL, LABEL_JOB, LABEL_CALL, LABEL_MOVE]) />
        <SettingMenu key=layout::TREE label=TREE_LAYOUT options=named(&["", "outline"], &[AS_DIAGRAM, AS_OUTLINE]) />
        <SettingMenu key=look::THEME label=THEME options=named(Theme::WORDS, THEME_NAMES) />
        <div class="further">
            {further(ModeName::Build, build::BUILD)}
            {further(ModeName::Moves, moves::OWN_MOVES)}
            {further(ModeName::Countdown, COUNTDOWN)}
        </div>
        <div class="keys">
            <h2>{say(KEYS)}</h2>
            <dl>{keys.collect_view()}</dl>
        </div>
    }
}

#[component]
fn SolverOptions() -> impl IntoView {
    let editor = use_editor();
    let open_race = move |_| {
        let open = editor.layout.get_untracked().open_drawers(true);
        if !open.has(Drawer::Race) {
            editor.choose(layout::OPEN, &open.toggled(Drawer::Race).words());
        }
    };
    view! {
        <SettingMenu key=watch::SOLVER label=SOLVER options=named(Solver::WORDS, SOLVER_NAMES) />
        <button type="button" class="option-action" popovertarget="options" on:click=open_race>
            {say(solvers::RACE_THEM)}
        </button>
        <SettingMenu key=watch::BASE label=BASE options=verbatim(Base::WORDS, &["n == 1", "n == 0"]) />
        <SettingMenu key=watch::PREDICT label=PREDICT options=named(Predict::WORDS, &[PREDICT_OFF, PREDICT_MOVE, PREDICT_CALL]) />
    }
    .into_any()
}

#[component]
fn PegOptions() -> impl IntoView {
    let (editor, words) = (use_editor(), use_words());
    let pegs = Signal::derive(move || {
        Peg::ALL
            .map(|peg| (peg.number().to_string(), words.read().pegs.of(peg).to_owned()))
            .to_vec()
    });
    let (from, to) = (editor.value(tower::FROM), editor.value(tower::TO));
    view! {
        <SettingMenu key=tower::FROM label=START_PEG options=pegs taken=to />
        <SettingMenu key=tower::TO label=GOAL_PEG options=pegs taken=from />
        <Button class="option-action" label=say(SWAP_PEGS) on_press=move || editor.choose(tower::FROM, &to.get_untracked()) />
        <LabelledField key=names::PEGS label=PEG_NAMES width=16 />
        <LabelledField key=names::DISK_NAMES label=DISK_NAMES width=16 />
    }
    .into_any()
}
