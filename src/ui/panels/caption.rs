use crate::mode::Frame;
use crate::scene::class_list;
use crate::settings::Speed;
use crate::settings::figure::Subtitle;
use crate::solution::Stride;
use crate::text::narration::Caption;
use crate::ui::context::{Editor, use_editor, write};
use crate::ui::parts::When;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// The sentence under the figure. Screen readers hear it, except while play is too fast to follow.
#[component]
pub fn CaptionLine(frame: Derived<Frame>) -> AnyView {
    let Editor { figure, playhead, .. } = use_editor();
    let class = write(move |_| {
        let is_detailed = playhead.read().playback().stride != Stride::Move;
        let is_authored = figure.read().caption != Subtitle::Narration;
        class_list("caption", &[(is_detailed, "detailed"), (is_authored, "authored")])
    });
    let liveness = write(move |_| {
        if playhead.read().pace() > Some(Speed::NORMAL) { "off" } else { "polite" }.into()
    });
    let caption = memo(move || frame.read().caption.clone().under(&figure.read().caption));
    view! {
        <When is=move || figure.read().caption != Subtitle::None>
            <p class=class aria-atomic="true" aria-live=liveness>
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
    let lead = write(move |_| caption.read().lead.clone());
    let rest = write(move |_| match caption.read().sentence.as_str() {
        "" => String::new(),
        sentence => [" ", sentence].concat(),
    });
    view! {
        <strong role="none" prop:textContent=lead></strong>
        <span prop:textContent=rest></span>
    }
}
