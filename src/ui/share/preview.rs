use crate::export::{Host, Kind, Picture, Site, animated_svg, figure_height};
use crate::scene::{Markup, Size, decimal, tag};
use crate::text::share::PREVIEW;
use crate::ui::Store;
use crate::ui::dom::{measure, paint, svg_url};
use crate::ui::reactive::{Derived, State, derive};
use leptos::html::Div;
use leptos::prelude::*;

const BLOG_COLUMN: f32 = 720.0;
/// In less room than this, the preview is of a phone.
const NARROWEST_COLUMN_PREVIEW: f32 = 440.0;

/// The figure as a reader of the post will see it.
#[component]
pub fn Preview(
    draft: Store,
    site: State<Site>,
    host: State<Host>,
    kind: State<Kind>,
    picture: Derived<Picture>,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let room = measure(node);
    let source = derive(move || match host.get() {
        Host::Picture => picture_url(&picture.read(), kind.get()),
        _ => site.read().framed(&draft.snapshot(), &draft.words.read()),
    });
    paint(node, move || {
        let name = draft.words.read().say(PREVIEW);
        let preview = match host.get() {
            Host::Picture => tag("img", "").set("alt", name),
            _ => frame(room.get(), figure_height(&draft.settings.read()) as f32).set("title", name),
        };
        vec![preview.set("src", &source.read())]
    });
    view! { <div class="preview" node_ref=node></div> }
}

/// A frame of its real size, scaled down to fit `room`.
fn frame(room: Size, height: f32) -> Markup {
    let width = if room.width < NARROWEST_COLUMN_PREVIEW { room.width } else { BLOG_COLUMN };
    let scale = (room.width / width).min(room.height / height).min(1.0);
    let [width, height, percent] = [width, height, scale * 100.0].map(decimal);
    tag("iframe", "").set("style", &format!("width:{width}px;height:{height}px;scale:{percent}%"))
}

/// A GIF is previewed by the animated SVG, which is ready at once.
fn picture_url(picture: &Picture, kind: Kind) -> String {
    let animation = kind.is_animated().then(|| animated_svg::write(picture).ok()).flatten();
    svg_url(&animation.unwrap_or_else(|| picture.svg(picture.still())))
}
