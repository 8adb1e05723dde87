use crate::scene::counter;
use crate::settings::Tower;
use crate::ui::browser::paint;
use crate::ui::context::use_words;
use leptos::html::Div;
use leptos::prelude::*;

/// The iterative solver's picture. `counts` has the loop's counter, and the moves made.
#[component]
pub fn CounterPanel(tower: Memo<Tower>, counts: Memo<(u64, u64)>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    paint(node, move || {
        let (number, step) = counts.get();
        counter::draw(tower.get().solution(), number, step, &words.read())
    });
    view! { <div class="side-panel counter-panel" tabindex="0" node_ref=node></div> }
}
