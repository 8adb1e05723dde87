use crate::mode::MapFrame;
use crate::puzzle::Position;
use crate::scene::map::Map;
use crate::text::coach::{MAP, MAP_HINT};
use crate::ui::browser::{local_point, measure, paint};
use crate::ui::context::{say, use_words};
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::PointerEvent;

#[component]
pub fn MapPanel(frame: Derived<MapFrame>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    let size = measure(node);
    let shape = memo(move || (frame.read().tower, size.get()));
    let graph = memo(move || shape.with(|&(tower, size)| Map::new(tower, size).graph()));
    let pointed = RwSignal::new(None::<Position>);
    let point = move |event: PointerEvent| {
        let ((tower, size), area) = (shape.get_untracked(), node.get_untracked());
        pointed.set(
            area.and_then(|area| Map::new(tower, size).position_at(local_point(&event, &area))),
        );
    };
    // A finger leaves as it lifts, and would take the position with it.
    let leave =
        move |event: PointerEvent| _ = (event.pointer_type() != "touch").then(|| pointed.set(None));
    paint(node, move || {
        let (tower, size) = shape.get();
        let map = Map::new(tower, size);
        let pointed = pointed
            .get()
            .filter(|position| position.largest() == tower.disks)
            .map(|position| map.pointed(position));
        vec![map.draw(graph.get(), &frame.read(), &words.read(), size).maybe(pointed)]
    });
    view! {
        <div class="side-panel map-panel">
            <div class="panel-head">
                <p><strong>{say(MAP)}</strong> " " <span>{say(MAP_HINT)}</span></p>
            </div>
            <div
                class="fill"
                translate="no"
                node_ref=node
                on:pointerdown=point
                on:pointermove=point
                on:pointerleave=leave
            ></div>
        </div>
    }
    .into_any()
}
