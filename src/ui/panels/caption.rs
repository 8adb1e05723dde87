use crate::mode::{Frame, Playhead};
use crate::settings::Speed;
use crate::settings::figure::Subtitle;
use crate::solution::Stride;
use crate::text::narration::Caption;
use crate::ui::context::use_editor;
use crate::ui::parts::When;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// The sentence under the figure. Screen readers hear it, except while play is too fast to follow.
#[component]
pub fn CaptionLine(frame: Derived<Frame>, playhead: Derived<Playhead>) -> impl IntoView {
    let is_hurried = memo(move || playhead.read().pace() > Some(Speed::NORMAL));
    let figure = use_editor().figure;
    let caption = memo(move || frame.read().caption.clone().under(&figure.read().caption));
    view! {
        <When is=move || figure.read().caption != Subtitle::None>
            <p
                class="caption"
                class:detailed=move || playhead.read().playback().stride != Stride::Move
                class:authored=move || figure.read().caption != Subtitle::Narration
                aria-atomic="true"
                aria-live=move || if is_hurried.get() { "off" } else { "polite" }
            >
                <CaptionText caption />
            </p>
        </When>
    }
    .into_any()
}

/// A browser's translator replaces text nodes, so each change makes new ones. With a role of its
/// own, the lead would be spoken twice.
#[component]
pub fn CaptionText(caption: Derived<Caption>) -> impl IntoView {
    let rest = move || match caption.read().sentence.as_str() {
        "" => String::new(),
        sentence => [" ", sentence].concat(),
    };
    view! {
        <strong role="none" prop:textContent=move || caption.read().lead.clone()></strong>
        <span prop:textContent=rest></span>
    }
}
