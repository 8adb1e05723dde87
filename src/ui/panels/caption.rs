use crate::mode::{Frame, Playhead};
use crate::settings::Speed;
use crate::solution::Stride;
use leptos::prelude::*;

/// The sentence under the figure. Screen readers hear it, except while play is too fast to follow.
#[component]
pub fn CaptionLine(frame: Memo<Frame>, playhead: Memo<Playhead>) -> impl IntoView {
    let is_hurried = Memo::new(move |_| playhead.read().pace() > Some(Speed::NORMAL));
    view! {
        <p
            class="caption"
            class:detailed=move || playhead.read().playback().stride != Stride::Move
            aria-atomic="true"
            aria-live=move || if is_hurried.get() { "off" } else { "polite" }
        >
            <strong>{move || frame.read().caption.lead.clone()}</strong>
            " "
            {move || frame.read().caption.sentence.clone()}
        </p>
    }
    .into_any()
}
