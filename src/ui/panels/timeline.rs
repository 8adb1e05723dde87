use crate::mode::Command;
use crate::scene::ruler;
use crate::text::controls;
use crate::ui::browser::paint;
use crate::ui::context::{say, use_editor, write};
use crate::ui::parts::{Notches, Slider};
use crate::ui::reactive::memo;
use leptos::html::Div;
use leptos::prelude::*;

/// A slider over all the steps, on a ruler that shows how far the playhead is.
#[component]
pub fn Timeline() -> AnyView {
    let (editor, progress) = (use_editor(), NodeRef::<Div>::new());
    let playhead = editor.playhead;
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
        let (timeline, at) = playhead.with(|playhead| (playhead.timeline(), playhead.at()));
        Notches { first: 0, last: timeline.notches() as u64, current: timeline.notch_of(at) as u64 }
    });
    let on_move = move |notch: u64| {
        let step = playhead.read_untracked().timeline().step_at(notch.into());
        editor.command(Command::GoTo(step));
    };
    view! {
        <div class="timeline">
            <div class="ruler" aria-hidden="true" node_ref=progress></div>
            <Slider label=say(controls::TIMELINE) spoken notches on_move />
        </div>
    }
    .into_any()
}
