//! The figure as a reader of the post will see it.

use crate::export::{PHONE_WIDTH, Preview};
use crate::scene::{Size, decimal};
use crate::settings::Settings;
use crate::text::share::{AS_ON_PHONE, PREVIEW};
use crate::ui::browser::{listen, measure, svg_url};
use crate::ui::context::say;
use crate::ui::parts::Button;
use crate::ui::reactive::{Derived, memo_after};
use js_sys::Reflect;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event};

/// A page in a frame of this name posts its address as that changes. `host/shim/messages.js` has it too.
const FRAME_NAME: &str = "hanoi-preview";

/// A preview, and a number that changes when it needs a new element.
#[derive(Clone, PartialEq)]
struct Numbered {
    number: u32,
    preview: Option<Preview>,
}

#[component]
pub fn PreviewPane(
    preview: Derived<Option<Preview>>,
    is_phone: RwSignal<bool>,
    /// Takes the settings of a live preview that the author has worked.
    on_seen: Callback<Settings>,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let room = measure(node);
    // The preview that the frame has become by itself, and need not be loaded as.
    let reached = StoredValue::new(None);
    listen(&window(), "message", move |event| {
        if let Some(seen) = node.get_untracked().and_then(|holder| posted_settings(event, &holder))
        {
            on_seen.run(seen);
            reached.set_value(Some(preview.get_untracked()));
        }
    });
    // A frame's new address would add to the history, so each preview gets an element of its own.
    let numbered = memo_after(move |last: Option<&Numbered>| {
        let preview = preview.get();
        let is_reached = reached.write_value().take().as_ref() == Some(&preview);
        Numbered { number: last.map_or(0, |last| last.number + u32::from(!is_reached)), preview }
    });
    let show = move |preview| match preview {
        Preview::Image(svg) => view! { <img alt=say(PREVIEW) src=svg_url(&svg) /> }.into_any(),
        Preview::Text(text) => view! { <pre tabindex="0">{text}</pre> }.into_any(),
        Preview::Page { address, size, phone_height } => {
            let length = move |index: usize| {
                move || {
                    let (room, phone) =
                        (room.get().width, Size { width: PHONE_WIDTH, height: phone_height });
                    shape(if is_phone.get() || room < PHONE_WIDTH { phone } else { size }, room)
                        [index]
                        .clone()
                }
            };
            view! {
                <iframe
                    src=address
                    name=FRAME_NAME
                    title=say(PREVIEW)
                    style:width=length(0)
                    style:height=length(1)
                    style:scale=length(2)
                    style:margin-bottom=length(3)
                ></iframe>
            }
            .into_any()
        }
    };
    view! {
        <div class="preview-side">
            <Button
                label=say(AS_ON_PHONE)
                pressed=move || is_phone.get()
                on_press=move || *is_phone.write() ^= true
            />
            <div class="preview" class:phone=move || is_phone.get() node_ref=node>
                <For
                    each=move || [numbered.get()]
                    key=|shown| shown.number
                    children=move |shown| shown.preview.map(show)
                />
            </div>
        </div>
    }
    .into_any()
}

/// `None` for any message but that of the frame in `holder`.
fn posted_settings(message: &Event, holder: &Element) -> Option<Settings> {
    let field = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let frame = holder.query_selector("iframe").ok()??;
    (field(message, "source")? == field(&frame, "contentWindow")?).then_some(())?;
    let address = field(&field(message, "data")?, "address")?.as_string()?;
    Some(Settings::of_query(&address[address.find(['?', '#']).unwrap_or(address.len())..]))
}

/// A frame's real width and height, a scale at which it fits the room, and the height that this frees.
fn shape(Size { width, height }: Size, room: f32) -> [String; 4] {
    let scale = (room / width).min(1.0);
    [
        decimal(width) + "px",
        decimal(height) + "px",
        decimal(scale * 100.0) + "%",
        decimal(height * (scale - 1.0)) + "px",
    ]
}
