use crate::export::{Host, Kind, Picture, Site, animated_svg, figure_height};
use crate::scene::decimal;
use crate::text::share::PREVIEW;
use crate::ui::browser::{measure, svg_url};
use crate::ui::context::{say, use_editor, use_words};
use leptos::html::Div;
use leptos::prelude::*;

const BLOG_COLUMN: f32 = 720.0;
/// In less room than this, the preview is of a phone.
const NARROWEST_COLUMN_PREVIEW: f32 = 440.0;

/// The figure as a reader of the post will see it.
#[component]
pub fn Preview(
    site: StoredValue<Site>,
    host: RwSignal<Host>,
    kind: RwSignal<Kind>,
    picture: Memo<Picture>,
) -> impl IntoView {
    let (node, draft, words) = (NodeRef::<Div>::new(), use_editor().settings, use_words());
    let room = measure(node);
    let image = Memo::new(move |_| picture_url(&picture.read(), kind.get()));
    let address = Memo::new(move |_| site.read_value().framed(&draft.read(), &words.read()));
    // The frame has its real size, and is scaled down to fit.
    let shape = Memo::new(move |_| {
        let (room, height) = (room.get(), figure_height(&draft.read()) as f32);
        let width = if room.width < NARROWEST_COLUMN_PREVIEW { room.width } else { BLOG_COLUMN };
        let scale = (room.width / width).min(room.height / height).min(1.0);
        [decimal(width) + "px", decimal(height) + "px", decimal(scale * 100.0) + "%"]
    });
    let length = move |index: usize| move || shape.read()[index].clone();
    // A frame's new address would add to the history, so each address gets a frame of its own.
    let frame = move || {
        view! {
            <For each=move || [address.get()] key=String::clone let:address>
                <iframe src=address title=say(PREVIEW) style:width=length(0) style:height=length(1) style:scale=length(2)></iframe>
            </For>
        }
    };
    view! {
        <div class="preview" node_ref=node>
            <Show when=move || host.get() == Host::Picture fallback=frame>
                <img alt=say(PREVIEW) src=move || image.get() />
            </Show>
        </div>
    }
    .into_any()
}

/// A GIF is previewed by the animated SVG, which is ready at once.
fn picture_url(picture: &Picture, kind: Kind) -> String {
    let animation = kind.is_animated().then(|| animated_svg::write(picture)).flatten();
    svg_url(&animation.unwrap_or_else(|| picture.svg(&picture.still())))
}
