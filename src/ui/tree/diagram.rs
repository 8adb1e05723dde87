use super::nodes::Nodes;
use crate::scene::diagram::{Diagram, Lens, Zoom};
use crate::scene::folding::Tree;
use crate::scene::{Markup, Point};
use crate::solution::Call;
use crate::text::Words;
use crate::ui::Store;
use crate::ui::dom::{measure, paint};
use crate::ui::reactive::{Derived, IntoBlock, State, derive, effect, handler};
use leptos::html::Div;
use leptos::prelude::*;
use std::cell::Cell;
use std::sync::Arc;
use web_sys::{PointerEvent, WheelEvent};

/// A press that travels less than this is a click.
const DRAG_THRESHOLD: f32 = 5.0;
/// How far a wheel or a pinch goes for one level of zoom.
const WHEEL_PER_ZOOM: f64 = 40.0;

#[component]
pub fn DiagramView(
    store: Store,
    tree: Derived<Tree>,
    zoom: State<Zoom>,
    pan: State<Point>,
    on_choose: fn(Store, Call),
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let size = measure(node);
    let focused = State::new(None);
    let diagram = derive(move || {
        let lens = Lens { zoom: zoom.get(), pan: pan.get(), focused: focused.get() };
        Diagram::new(&tree.read(), &store.words.read(), size.get(), lens)
    });
    let last = Cell::new(None::<(Arc<Words>, Arc<Diagram>, Markup)>);
    paint(node, move || {
        let (words, diagram) = (store.words.read(), diagram.read());
        let earlier = last.take().filter(|(earlier, ..)| *earlier == words);
        let drawing = diagram
            .redraw(&words, earlier.as_ref().map(|(_, diagram, drawing)| (&**diagram, drawing)));
        last.set(Some((words, diagram, drawing.clone())));
        vec![drawing]
    });
    let running = derive(move || tree.read().running);
    effect(move || {
        _ = (running.get(), zoom.get(), focused.get());
        pan.set(Point::default());
    });

    // Where the pointer would be if the pan were zero.
    let grip = State::new(None::<Point>);
    let offset = |event: &PointerEvent, from: Point| Point {
        x: event.client_x() as f32 - from.x,
        y: event.client_y() as f32 - from.y,
    };
    let press =
        move |event: PointerEvent| grip.set(Some(offset(&event, diagram.read_untracked().pan)));
    let drag = move |event: PointerEvent| {
        let (Some(grip), Some(frame)) = (grip.get_untracked(), node.get_untracked()) else {
            return;
        };
        let (wanted, now) = (offset(&event, grip), diagram.read_untracked().pan);
        let has_travelled = (wanted.x - now.x).abs() + (wanted.y - now.y).abs() > DRAG_THRESHOLD;
        if event.buttons() == 1 && (has_travelled || frame.has_pointer_capture(event.pointer_id()))
        {
            _ = frame.set_pointer_capture(event.pointer_id());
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
                zoom.update(|zoom| {
                    *zoom = if turned < 0.0 { zoom.closer() } else { zoom.further() }
                });
                turned = 0.0;
            }
        }
    };
    let viewport = view! {
        <div
            class="viewport"
            node_ref=node
            on:pointerdown=handler(press)
            on:pointermove=handler(drag)
            on:pointerup=handler(move |_| grip.set(None))
            on:wheel=handler(wheel)
        ></div>
    };
    let folding = derive(move || diagram.read().folding.clone());
    view! { <Nodes store folding focused on_choose content=viewport.into_block() /> }
}
