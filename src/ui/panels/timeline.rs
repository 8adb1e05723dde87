use crate::mode::{Command, Playhead};
use crate::scene::ruler;
use crate::solution::Stride;
use crate::text::{controls, narration};
use crate::ui::browser::paint;
use crate::ui::context::{say, write};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn TimelineSlider(playhead: Memo<Playhead>, on_command: Callback<Command>) -> impl IntoView {
    let (ticks, progress) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let scale = Memo::new(move |_| {
        playhead.with(|playhead| {
            (playhead.timeline(), playhead.tree().cloned(), playhead.playback().stride)
        })
    });
    paint(ticks, move || {
        let (timeline, tree, stride) = scale.get();
        tree.iter().map(|tree| ruler::ticks(timeline, tree, stride)).collect()
    });
    paint(progress, move || {
        let playhead = playhead.read();
        let (picked, stride) =
            (playhead.picked().filter(|_| playhead.tree().is_some()), playhead.playback().stride);
        let span = picked.map(|call| (call.start[stride], call.end[stride]));
        vec![ruler::progress(playhead.timeline(), playhead.at(), span)]
    });
    let spoken = write(move |words| {
        let playhead = playhead.read();
        match playhead.playback().stride {
            Stride::Move => narration::progress(words, playhead.step(), *playhead.moves().end()),
            _ => narration::step_of(words, playhead.at(), playhead.timeline().last),
        }
    });
    let notches = Memo::new(move |_| {
        playhead.with(|playhead| {
            (playhead.timeline().notches(), playhead.timeline().notch_of(playhead.at()))
        })
    });
    let drag = move |event| {
        let notch = event_target_value(&event).parse::<u64>().unwrap_or(0);
        on_command.run(Command::GoTo(scale.get_untracked().0.step_at(notch.into())));
    };
    let slider = NodeRef::<leptos::html::Input>::new();
    // The browser cuts the value to the maximum, so the two are set in order.
    Effect::new(move || {
        if let (Some(slider), (most, notch)) = (slider.get(), notches.get()) {
            slider.set_max(&most.to_string());
            slider.set_value(&notch.to_string());
        }
    });
    view! {
        <div class="timeline">
            <div class="ruler" aria-hidden="true" node_ref=progress></div>
            <div class="ruler" aria-hidden="true" node_ref=ticks></div>
            <input type="range" aria-label=say(controls::TIMELINE) aria-valuetext=spoken node_ref=slider on:input=drag />
        </div>
    }
    .into_any()
}
