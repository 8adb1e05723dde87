use crate::mode::{Command, Playhead};
use crate::scene::ruler;
use crate::text::controls;
use crate::ui::browser::paint;
use crate::ui::context::{say, write};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn TimelineSlider(playhead: Derived<Playhead>, on_command: Callback<Command>) -> impl IntoView {
    let progress = NodeRef::<Div>::new();
    paint(progress, move || {
        let playhead = playhead.read();
        let picked = playhead.picked().filter(|_| playhead.tree().is_some());
        vec![ruler::progress(
            playhead.timeline(),
            playhead.at(),
            picked.map(|call| playhead.span_of(&call)),
        )]
    });
    let spoken = write(move |words| playhead.read().progress(words));
    let notches = memo(move || {
        playhead.with(|playhead| {
            (playhead.timeline().notches(), playhead.timeline().notch_of(playhead.at()))
        })
    });
    let drag = move |event| {
        let notch = event_target_value(&event).parse::<u64>().unwrap_or(0);
        let step = playhead.read_untracked().timeline().step_at(notch.into());
        on_command.run(Command::GoTo(step));
    };
    let slider = NodeRef::<leptos::html::Input>::new();
    // The browser cuts the value to the maximum, so the two are set in order.
    effect(move || {
        if let (Some(slider), (most, notch)) = (slider.get(), notches.get()) {
            slider.set_max(&most.to_string());
            slider.set_value(&notch.to_string());
        }
    });
    view! {
        <div class="timeline">
            <div class="ruler" aria-hidden="true" node_ref=progress></div>
            <input type="range" aria-label=say(controls::TIMELINE) aria-valuetext=spoken node_ref=slider on:input=drag />
        </div>
    }
    .into_any()
}
