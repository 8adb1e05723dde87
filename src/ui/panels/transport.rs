use super::timeline::TimelineSlider;
use crate::mode::{Command, Playhead};
use crate::settings::figure::Controls;
use crate::settings::{Choice, Panel, playback};
use crate::solution::Stride;
use crate::text::Phrase;
use crate::text::controls::*;
use crate::ui::context::{Surface, say, say_which, shows, use_editor, use_words};
use crate::ui::parts::{Button, Field, Icon, Select, SettingMenu, When, icons, named};
use crate::ui::reactive::{Derived, memo, memo_after};
use leptos::prelude::*;

/// On a phone, a longer move number gets a row of its own.
const MOST_INLINE_DIGITS: usize = 5;

/// The controls that move the playhead. None of them is ever disabled.
#[component]
pub fn Transport(
    playhead: Derived<Playhead>,
    on_command: Callback<Command>,
    /// What the field counts.
    #[prop(default = MOVE)]
    unit: &'static Phrase,
) -> impl IntoView {
    let words = use_words();
    let stride = memo(move || playhead.read().playback().stride);
    // A sealed call is one step of many moves.
    let is_sealed = memo(move || playhead.read().playback().folds.depth.is_some());
    let is_playing = memo(move || playhead.read().is_playing());
    let speed = memo(move || playhead.read().playback().speed);
    let speeds = Signal::derive(move || {
        let speeds = speed.get().menu().into_iter().map(|speed| speed.to_string());
        speeds
            .map(|speed| (speed.clone(), words.read().fill(PER_SECOND, &[("speed", &speed)])))
            .collect()
    });
    let step = memo(move || playhead.read().step().to_string());
    let digits = memo(move || playhead.read().moves().end().to_string().len().max(2));
    let button = move |icon: &'static str, names: [&'static Phrase; 3], command| {
        let label = say_which(move || {
            names[if is_sealed.get() { stride.get().index().max(1) } else { stride.get().index() }]
        });
        view! { <Button icon label on_press=move || on_command.run(command) /> }
    };
    let has_strides = memo(move || playhead.read().tree().is_some());
    let has_moves = memo(move || words.read().recursion.is_none());
    let figure = use_editor().figure;
    let controls = memo(move || figure.read().controls);
    // What has played by itself can always be paused, and started again.
    let can_play = memo_after(move |could: Option<&bool>| {
        could == Some(&true)
            || playhead.with(|playhead| playhead.is_playing() || playhead.playback().autoplay)
    });
    let has_play = memo(move || controls.get() == Controls::Full || can_play.get());
    let has_steps = memo(move || controls.get() != Controls::None);
    let steps = move || {
        let play = move || {
            view! {
                <Button
                    class="primary play"
                    icon=Signal::derive(move || if is_playing.get() { icons::PAUSE } else { icons::PLAY })
                    label=say_which(move || if is_playing.get() { PAUSE } else { PLAY })
                    on_press=move || on_command.run(if is_playing.get_untracked() { Command::Pause } else { Command::Play })
                />
            }
        };
        view! {
            <div class="steps">
                <When is=move || has_steps.get()>
                    {button(icons::FIRST, [FIRST; 3], Command::First)}
                    {button(icons::PREVIOUS, [PREVIOUS, PREVIOUS_CALL, PREVIOUS_LINE], Command::Previous)}
                </When>
                <When is=move || has_play.get()>{play()}</When>
                <When is=move || has_steps.get()>
                    {button(icons::NEXT, [NEXT, NEXT_CALL, NEXT_LINE], Command::Next)}
                    {button(icons::LAST, [LAST, END, END], Command::Last)}
                </When>
            </div>
        }
        .into_any()
    };
    let rest = move || {
        view! {
            <div class="course">
                <When is=move || has_strides.get()>
                    <Strides stride on_command />
                </When>
                <TimelineSlider playhead on_command />
                <FullPageLink />
            </div>
            <SettingMenu key=playback::SPEED label=SPEED options=speeds />
            <label class="labelled move-field" hidden=move || !has_moves.get()>
                <span>{say(unit)}</span>
                <Field key=playback::STEP label=say(MOVE_NUMBER) value=Some(step.into()) width=digits />
            </label>
    }
    .into_any()
    };
    view! {
        <When is=move || has_steps.get() || has_play.get()>
            <div class="transport" class:long=move || { digits.get() > MOST_INLINE_DIGITS }>
                {steps()}
                {move || (controls.get() == Controls::Full).then(|| untrack(rest))}
            </div>
        </When>
    }
    .into_any()
}

/// The choice of stride. Stepping over and out are offered once calls or lines are on show.
#[component]
fn Strides(stride: Derived<Stride>, on_command: Callback<Command>) -> impl IntoView {
    let (has_code, words) = (shows(Panel::Code), use_words());
    let is_detailed = memo(move || {
        stride.get() != Stride::Move || has_code.get() || words.read().trace.is_some()
    });
    let (editor, all) = (use_editor(), named(Stride::WORDS, STRIDE_NAMES));
    // A recursion that is not the puzzle has no moves to step by.
    let options =
        Signal::derive(move || all.get().split_off(words.read().recursion.is_some().into()));
    let value = Signal::derive(move || stride.get().word().to_owned());
    let on_pick = move |picked: String| editor.choose(playback::BY, &picked);
    view! {
        <div class="strides">
            <Select label=say(STRIDE) options value on_pick />
            <When is=move || is_detailed.get()>
                <Button icon=icons::STEP_OVER label=say(STEP_OVER) on_press=move || on_command.run(Command::Over) />
                <Button icon=icons::STEP_OUT label=say(STEP_OUT) on_press=move || on_command.run(Command::Out) />
            </When>
        </div>
    }
    .into_any()
}

/// Only an iframe has it.
#[component]
pub fn FullPageLink() -> impl IntoView {
    let settings = use_editor().settings;
    let href = move || {
        let address = settings.read().as_page().address();
        if address.starts_with('?') { address } else { format!("?{address}") }
    };
    (expect_context::<Surface>() == Surface::Frame).then(|| view! {
        <a class="full-page" href=href target="_blank" aria-label=say(FULL_PAGE) title=say(FULL_PAGE)>
            <Icon path=icons::OUTSIDE />
        </a>
    }.into_any())
}
