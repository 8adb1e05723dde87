use crate::mode::TreeFrame;
use crate::scene::silhouette::{Extent, Silhouette};
use crate::text::figure;
use crate::ui::browser::{local_point, measure, paint};
use crate::ui::context::say;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// The whole tree in a strip. Dragging it sets `peek`, and leaves the playhead where it is.
#[component]
pub fn SilhouetteStrip(
    frame: Memo<TreeFrame>,
    in_view: Memo<Option<Extent>>,
    peek: RwSignal<Option<u128>>,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let (size, tree) = (measure(node), Memo::new(move |_| frame.read().tree.clone()));
    let silhouette = Memo::new(move |_| Silhouette::new(&tree.read(), size.get().width));
    paint(node, move || vec![silhouette.read().draw(&frame.read().moment, in_view.get())]);
    let look = move |event: PointerEvent| {
        if let Some(strip) = node.get_untracked().filter(|_| event.buttons() == 1) {
            _ = strip.set_pointer_capture(event.pointer_id());
            peek.set(Some(silhouette.read_untracked().line_at(local_point(&event, &strip).x)));
        }
    };
    view! { <div class="overview" title=say(figure::SILHOUETTE) node_ref=node on:pointerdown=look on:pointermove=look></div> }
        .into_any()
}
