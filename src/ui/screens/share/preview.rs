use crate::export::Preview;
use crate::scene::{Size, decimal};
use crate::text::share::PREVIEW;
use crate::ui::browser::{measure, svg_url};
use crate::ui::context::say;
use crate::ui::reactive::{Derived, memo_after};
use leptos::html::Div;
use leptos::prelude::*;

/// In less room than this, the preview is of a phone.
const NARROWEST_COLUMN_PREVIEW: f32 = 440.0;

/// The figure as a reader of the post will see it.
#[component]
pub fn PreviewPane(preview: Derived<Option<Preview>>) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let room = measure(node);
    let show = move |preview| match preview {
        Preview::Image(svg) => view! { <img alt=say(PREVIEW) src=svg_url(&svg) /> }.into_any(),
        Preview::Text(text) => view! { <pre tabindex="0">{text}</pre> }.into_any(),
        Preview::Page { address, size } => {
            let length = move |index: usize| move || shape(size, room.get())[index].clone();
            view! {
                <iframe src=address title=say(PREVIEW) style:width=length(0) style:height=length(1) style:scale=length(2)></iframe>
            }
            .into_any()
        }
    };
    // A frame's new address would add to the history, so each preview gets an element of its own.
    let numbered = memo_after(move |last: Option<&(u32, _)>| {
        (last.map_or(0, |last| last.0 + 1), preview.get())
    });
    view! {
        <div class="preview" node_ref=node>
            <For each=move || [numbered.get()] key=|numbered| numbered.0 children=move |(_, preview)| preview.map(show) />
        </div>
    }
    .into_any()
}

/// A frame has its real width and height, and a scale at which it fits the room.
fn shape(size: Size, room: Size) -> [String; 3] {
    let width = if room.width < NARROWEST_COLUMN_PREVIEW { room.width } else { size.width };
    let scale = (room.width / width).min(room.height / size.height).min(1.0);
    [decimal(width) + "px", decimal(size.height) + "px", decimal(scale * 100.0) + "%"]
}
