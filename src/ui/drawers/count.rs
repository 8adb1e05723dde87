use crate::scene::tag;
use crate::text::controls;
use crate::text::solvers::*;
use crate::ui::Store;
use crate::ui::dom::paint;
use leptos::html::Div;
use leptos::prelude::*;

/// The recurrence, with the numbers of the call that the reader is looking at.
#[component]
pub fn CountPanel(store: Store) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    paint(node, move || {
        let (solution, words, speed) =
            (store.solution.get(), store.words.read(), store.settings.read().speed);
        let Some(call) = store.marked().or(store.running()).or(solution.root()) else {
            return Vec::new();
        };
        let [own, whole] =
            [call.move_count(), solution.total()].map(|moves| duration(&words, moves, speed));
        vec![
            tag("h2", "").text(words.say(controls::COUNT)),
            tag("p", "").text(words.say(RECURRENCE)),
            tag("p", "formula").text("T(n) = 2 × T(n − 1) + 1 = 2ⁿ − 1"),
            tag("p", "").text(&words.about(FOR_CALL, call, &[])),
            tag("p", "formula").text(&recurrence(call)),
            tag("p", "").text(
                &words.fill(
                    TAKES,
                    &[("speed", &speed.to_string()), ("call", &own), ("tower", &whole)],
                ),
            ),
        ]
    });
    view! { <div class="prose" tabindex="0" node_ref=node></div> }
}
