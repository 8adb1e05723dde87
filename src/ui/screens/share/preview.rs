use crate::export::{PHONE_WIDTH, Preview};
use crate::scene::{Size, decimal};
use crate::text::share::{AS_ON_PHONE, PREVIEW};
use crate::ui::browser::{measure, svg_url};
use crate::ui::context::say;
use crate::ui::parts::Button;
use crate::ui::reactive::{Derived, memo_after};
use leptos::html::Div;
use leptos::prelude::*;

/// The figure as a reader of the post will see it.
#[component]
pub fn PreviewPane(preview: Derived<Option<Preview>>, is_phone: RwSignal<bool>) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let room = measure(node);
    let show = move |preview| match preview {
        Preview::Image(svg) => view! { <img alt=say(PREVIEW) src=svg_url(&svg) /> }.into_any(),
        Preview::Text(text) => view! { <pre tabindex="0">{text}</pre> }.into_any(),
        Preview::Page { address, size } => {
            let length = move |index: usize| {
                move || shape(size, room.get().width, is_phone.get())[index].clone()
            };
            view! {
                <iframe src=address title=say(PREVIEW) style:width=length(0) style:height=length(1) style:scale=length(2) style:margin-bottom=length(3)></iframe>
            }
            .into_any()
        }
    };
    // A frame's new address would add to the history, so each preview gets an element of its own.
    let numbered = memo_after(move |last: Option<&(u32, _)>| {
        (last.map_or(0, |last| last.0 + 1), preview.get())
    });
    view! {
        <div class="preview-side">
            <Button label=say(AS_ON_PHONE) pressed=is_phone on_press=move || *is_phone.write() ^= true />
            <div class="preview" class:phone=move || is_phone.get() node_ref=node>
                <For each=move || [numbered.get()] key=|numbered| numbered.0 children=move |(_, preview)| preview.map(show) />
            </div>
        </div>
    }
    .into_any()
}

/// A frame's real width and height, a scale at which it fits the room, and the height that this frees.
fn shape(size: Size, room: f32, is_phone: bool) -> [String; 4] {
    let width = if is_phone || room < PHONE_WIDTH { PHONE_WIDTH } else { size.width };
    let scale = (room / width).min(1.0);
    [
        decimal(width) + "px",
        decimal(size.height) + "px",
        decimal(scale * 100.0) + "%",
        decimal(size.height * (scale - 1.0)) + "px",
    ]
}
