use crate::mode::BoardFrame;
use crate::scene::board::Board;
use crate::scene::motion::{Motion, flight_millis};
use crate::ui::browser::{every_frame, measure, paint, prefers_reduced_motion};
use crate::ui::context::use_words;
use leptos::html::Div;
use leptos::prelude::*;

/// As in layout.css. When steps come faster than this, the roles jump.
const ROLE_SLIDE_MILLIS: f64 = 400.0;

/// The pegs. The frame's position changes at once, and the picture catches up.
#[component]
pub fn BoardPanel(frame: Memo<BoardFrame>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    let size = measure(node);
    let motion = RwSignal::new(Motion::at_rest(frame.get_untracked().position));
    Effect::new(move || {
        let frame = frame.get();
        match flight_millis(frame.pace).is_some() && !prefers_reduced_motion() {
            true => motion.write().follow(&frame),
            false => motion.set(Motion::at_rest(frame.position)),
        }
    });
    let is_flying = Memo::new(move |_| motion.read().flight().is_some());
    Effect::new(move || {
        if is_flying.get() {
            every_frame(move |elapsed| {
                let millis = flight_millis(frame.get_untracked().pace);
                motion.write().advance(millis.map_or(f32::MAX, |millis| (elapsed / millis) as f32));
            });
        }
    });
    let at_rest = move || Board::at_rest(&frame.get(), &words.read(), size.get());
    let seated = Memo::new(move |_| at_rest().draw_seated());
    paint(node, move || {
        let (board, motion) = (at_rest(), motion.get());
        // For a moment after a step, the motion has yet to hear of it.
        let is_current = motion.target() == board.motion.target();
        vec![if is_current { Board { motion, ..board } } else { board }.lift(seated.get())]
    });
    let is_hurried =
        move || frame.get().pace.is_some_and(|pace| pace.millis_per_step() < ROLE_SLIDE_MILLIS);
    view! { <div class="board-panel" class:hurried=is_hurried node_ref=node></div> }.into_any()
}
