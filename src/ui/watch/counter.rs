use crate::scene::counter;
use crate::ui::Store;
use crate::ui::dom::paint;
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn CounterPanel(store: Store) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    paint(node, move || {
        let step = store.step.get();
        let number = store.running().map_or(step, |call| call.number);
        counter::draw(store.solution.get(), number, step, &store.words.read())
    });
    view! { <div class="side-panel counter-panel" tabindex="0" node_ref=node></div> }
}
