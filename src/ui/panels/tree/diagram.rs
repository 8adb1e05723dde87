use super::items::Items;
use super::silhouette::SilhouetteStrip;
use crate::mode::{Command, TreeFrame};
use crate::scene::diagram::{Diagram, Fit, Lens};
use crate::scene::{Markup, Point};
use crate::settings::Zoom;
use crate::text::Words;
use crate::ui::browser::{local_point, measure, paint};
use crate::ui::context::use_words;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{PointerEvent, WheelEvent};

/// A press that travels less than this is a click.
const DRAG_THRESHOLD: f32 = 5.0;
/// How far a wheel or a pinch goes for one level of zoom.
const WHEEL_PER_ZOOM: f64 = 40.0;

#[component]
pub fn DiagramView(
    frame: Memo<TreeFrame>,
    fit: Memo<Fit>,
    pan: RwSignal<Point>,
    peek: RwSignal<Option<u128>>,
    #[prop(into)] on_zoom: Callback<fn(Zoom) -> Zoom>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let (node, words, held) = (NodeRef::<Div>::new(), use_words(), RwSignal::new(None));
    let size = measure(node);
    let diagram = Memo::new(move |_| {
        let lens = Lens { pan: pan.get(), held: held.get(), peek: peek.get() };
        Diagram::new(&frame.read(), &fit.read(), size.get(), lens)
    });
    let drawn = Memo::new(move |last: Option<&(Words, Diagram, Markup)>| {
        let (words, diagram) = (words.get(), diagram.get());
        let earlier =
            last.filter(|last| last.0 == words).map(|(_, diagram, drawing)| (diagram, drawing));
        let drawing = diagram.redraw(&words, earlier);
        (words, diagram, drawing)
    });
    paint(node, move || vec![drawn.read().2.clone()]);
    let moved_to = Memo::new(move |_| (held.get(), peek.get()));
    Effect::new(move || moved_to.with(|_| pan.set(Point::default())));

    // Where the pointer would be if the pan were zero.
    let grip = StoredValue::new(None::<Point>);
    let offset = move |event: &PointerEvent, from: Point| {
        let at = local_point(event, &node.get_untracked()?.into());
        Some(Point { x: at.x - from.x, y: at.y - from.y })
    };
    let drag = move |event: PointerEvent| {
        let wanted =
            grip.get_value().filter(|_| event.buttons() == 1).and_then(|grip| offset(&event, grip));
        let (Some(wanted), Some(viewport)) = (wanted, node.get_untracked()) else { return };
        let now = pan.get_untracked();
        let has_travelled = (wanted.x - now.x).abs() + (wanted.y - now.y).abs() > DRAG_THRESHOLD;
        if has_travelled || viewport.has_pointer_capture(event.pointer_id()) {
            _ = viewport.set_pointer_capture(event.pointer_id());
            pan.set(wanted);
            // The edges of the tree stop it.
            let stopped = diagram.read_untracked().pan;
            pan.set(stopped);
        }
    };
    // Only with Ctrl, which a trackpad's pinch also sends: a plain wheel scrolls the page.
    let mut turned = 0.0;
    let wheel = move |event: WheelEvent| {
        if event.ctrl_key() {
            event.prevent_default();
            turned += event.delta_y();
            if f64::abs(turned) >= WHEEL_PER_ZOOM {
                on_zoom.run(if turned < 0.0 { Zoom::closer } else { Zoom::further });
                turned = 0.0;
            }
        }
    };
    let is_zoomed = Memo::new(move |_| fit.read().is_magnified());
    let is_partial = Memo::new(move |_| !fit.read().is_whole || is_zoomed.get());
    let folding = Signal::derive(move || diagram.read().folding.clone());
    view! {
        <Items frame folding held on_command>
            <div
                class="viewport"
                class:zoomed=move || is_zoomed.get()
                node_ref=node
                on:pointerdown=move |event| grip.set_value(offset(&event, pan.get_untracked()))
                on:pointermove=drag
                on:pointerup=move |_| grip.set_value(None)
                on:wheel=wheel
            ></div>
        </Items>
        <Show when=move || is_partial.get()>
            <SilhouetteStrip frame in_view=Memo::new(move |_| diagram.read().extent()) peek />
        </Show>
    }
    .into_any()
}
