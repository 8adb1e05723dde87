use crate::mode::MapFrame;
use crate::scene::map::Map;
use crate::text::coach::{MAP, MAP_HINT};
use crate::ui::browser::{measure, paint};
use crate::ui::context::{say, use_words};
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn MapPanel(frame: Derived<MapFrame>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    let size = measure(node);
    let shape = memo(move || (frame.read().tower, size.get()));
    let graph = memo(move || shape.with(|&(tower, size)| Map::new(tower, size).graph()));
    paint(node, move || {
        let (tower, size) = shape.get();
        vec![Map::new(tower, size).draw(graph.get(), &frame.read(), &words.read(), size)]
    });
    view! {
        <div class="side-panel map-panel">
            <div class="panel-head">
                <p><strong>{say(MAP)}</strong> " " <span>{say(MAP_HINT)}</span></p>
            </div>
            <div class="fill" node_ref=node></div>
        </div>
    }
    .into_any()
}
