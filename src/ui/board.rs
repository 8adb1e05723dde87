use super::Store;
use super::dom::{every_frame, measure, paint, prefers_reduced_motion};
use super::reactive::{Derived, State, derive, effect};
use crate::puzzle::Position;
use crate::scene::board::{Board, BoardLayout, Marks};
use crate::scene::motion::{Motion, flight_millis};
use leptos::html::Div;
use leptos::prelude::*;

/// The pegs. `position` changes at once, and the picture catches up.
#[component]
pub fn BoardPanel(
    store: Store,
    position: Derived<Position>,
    marks: Derived<Marks>,
) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    let size = measure(node);
    let motion = State::new(Motion::at_rest(position.get_untracked()));
    let duration = move || flight_millis(store.pace());

    effect(move || {
        let target = position.get();
        let flies =
            untrack(|| duration().is_some() && store.on_screen.get()) && !prefers_reduced_motion();
        motion.update(|motion| match flies {
            true if marks.read_untracked().was_dropped => motion.drop_at(target),
            true => motion.aim(target),
            false => *motion = Motion::at_rest(target),
        });
    });
    every_frame(
        derive(move || motion.read().flight().is_some()),
        Box::new(move |elapsed| {
            let flights = untrack(duration).map_or(f32::MAX, |millis| (elapsed / millis) as f32);
            motion.update(|motion| motion.advance(flights));
        }),
    );
    let board = move |motion: Motion| {
        let layout = BoardLayout::new(size.get(), motion.target().largest());
        Board { layout, words: store.words.get(), motion, marks: marks.get() }
    };
    let target = derive(move || motion.read().target());
    let seated = derive(move || board(Motion::at_rest(target.get())).draw_seated());
    paint(node, move || vec![board(motion.get()).lift(seated.get())]);
    view! { <div class="board-panel" node_ref=node></div> }
}
