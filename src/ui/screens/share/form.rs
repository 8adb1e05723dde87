use crate::export::{Host, Wish};
use crate::mode::{Command, Session};
use crate::settings::figure::{self, Controls};
use crate::settings::{Choice, ModeName, Panel, Set, Theme, check, layout, look, names, playback};
use crate::solution::{Cursor, Stride};
use crate::text::controls;
use crate::text::share::*;
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::parts::{Button, LabelledField, SettingMenu, SettingSwitch, When, named};
use crate::ui::reactive::{Derived, effect, memo, memo_after};
use leptos::prelude::*;

/// The settings that an author changes for a figure.
#[component]
pub fn FigureForm(draft: RwSignal<Session>, wish: Derived<Wish>) -> impl IntoView {
    let (editor, words, mode) = (use_editor(), use_words(), draft.read_untracked().current());
    let is_live = memo(move || wish.get().host != Host::Picture);
    let is_animation = memo(move || wish.get().is_animation());
    let playhead = memo(move || draft.read().mode().playhead().clone());
    let has_steps = memo(move || draft.read().has_steps());
    let has_step = memo(move || has_steps.get() && !is_animation.get());
    let has_range = memo(move || has_steps.get() && wish.get().has_range(mode));
    drop_hidden_range(has_range);
    let step = memo(move || playhead.read().step().to_string());
    let range = memo(move || {
        let moves = playhead.read().moves();
        format!("{}-{}", moves.start() + 1, moves.end())
    });

    let offered = memo(move || wish.get().panels(&draft.read(), &words.read()));
    let panel = move |panel: Panel| {
        let panels = move || editor.settings.read().figure_panels();
        let toggle = move || {
            let toggled = untrack(panels).toggled(panel).words();
            let keeps_one =
                |set: Set<Panel>| offered.read_untracked().iter().any(|&panel| set.has(panel));
            if Set::read(&toggled).is_some_and(keeps_one) {
                editor.choose(layout::PANELS, &toggled);
            }
        };
        let pressed = Signal::derive(move || panels().has(panel));
        view! { <Button label=say(PANEL_NAMES[panel.index()]) pressed on_press=toggle /> }
    };
    view! {
        <details>
            <summary>{say(controls::SETTINGS)}</summary>
            <div class="share-row" role="group" aria-label=say(SHOW)>
                <For each=move || offered.get() key=|panel| panel.index() children=panel />
                {(mode == ModeName::Check).then(|| view! { <SettingSwitch key=check::MARKS label=MARKS /> })}
            </div>
            <div class="share-row">
                <When is=move || has_step.get()>
                    <LabelledField key=playback::STEP label=controls::MOVE_NUMBER width=6 value=step.into() />
                </When>
                <When is=move || has_range.get()>
                    <LabelledField key=playback::RANGE label=MOVES width=8 value=range.into() />
                </When>
                <When is=move || playhead.read().tree().is_some()>
                    <SettingMenu key=playback::BY label=controls::STRIDE options=named(Stride::WORDS, controls::STRIDE_NAMES) />
                </When>
                <SettingMenu key=look::THEME label=controls::THEME options=named(&Theme::WORDS[..3], POST_THEME_NAMES) />
            </div>
            <When is=move || is_live.get() && !mode.is_exercise()>
                <div class="share-row">
                    <SettingMenu key=figure::CONTROLS label=CONTROLS options=named(Controls::WORDS, CONTROLS_NAMES) />
                    <SettingSwitch key=playback::AUTOPLAY label=AUTOPLAY />
                    <SettingSwitch key=playback::LOOP label=LOOP />
                    {(mode == ModeName::Check).then(|| view! { <SettingSwitch key=figure::BOX label=BOX /> })}
                </div>
            </When>
            <div class="share-row">
                <When is=move || !matches!(mode, ModeName::Check | ModeName::Countdown)>
                    <LabelledField key=names::PEGS label=controls::PEG_NAMES width=12 />
                </When>
                <When is=move || mode != ModeName::Countdown>
                    <LabelledField key=names::DISK_NAMES label=controls::DISK_NAMES width=8 />
                </When>
                <LabelledField key=figure::HIGHLIGHT label=HIGHLIGHT width=14 />
                <LabelledField key=figure::CAPTION label=CAPTION width=24 />
                <When is=move || has_step.get()>
                    <LabelledField key=figure::STRIP label=STRIP width=8 />
                    <LabelledField key=figure::CAPTIONS label=CAPTIONS width=24 />
                </When>
                <p class="hint">{say(MORE_HINT)}</p>
            </div>
        </details>
    }
    .into_any()
}

/// A range moves the playhead into itself. Once its field is gone, the step is what it was before.
fn drop_hidden_range(has_range: Derived<bool>) {
    let editor = use_editor();
    let cursor = memo_after(move |last: Option<&Option<Cursor>>| {
        let playback = &editor.settings.read().playback;
        let earlier = last.copied().flatten().filter(|_| playback.range.is_some());
        earlier.or(Some(playback.cursor))
    });
    let stale = memo(move || {
        cursor.get().filter(|_| !has_range.get() && editor.settings.read().playback.range.is_some())
    });
    effect(move || {
        if let Some(cursor) = stale.get() {
            editor.choose(playback::RANGE, "");
            editor.command(Command::Seek(cursor));
        }
    });
}
