use crate::mode::BoardFrame;
use crate::scene::board::Board;
use crate::scene::motion::{Motion, flight_millis};
use crate::ui::browser::{Animation, Painter, animate, measure, now, prefers_reduced_motion};
use crate::ui::context::use_words;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// As in layout.css. When steps come faster than this, the roles jump.
const ROLE_SLIDE_MILLIS: f64 = 400.0;

/// The disks that are in the air, as they were planned.
struct Flights {
    motion: Motion,
    planned_at: f64,
    millis: f64,
    animations: Vec<Animation>,
}

impl Flights {
    fn follow(&mut self, frame: &BoardFrame, board: Board, painter: &Painter) {
        self.animations.clear();
        let Some(millis) = flight_millis(frame.pace).filter(|_| !prefers_reduced_motion()) else {
            return self.motion = board.motion;
        };
        self.motion.catch_up(((now() - self.planned_at) / self.millis) as f32);
        self.motion.follow(frame);
        (self.planned_at, self.millis) = (now(), millis);
        let Some((_, elements)) = painter.layer("disks") else { return };
        for (disk, points) in (Board { motion: self.motion.clone(), ..board }).flight_plan() {
            let element = elements[elements.len() - usize::from(disk.number())];
            let duration = (points.len() - 1) as f64 * f64::from(Motion::TICK) * millis;
            self.animations.push(animate(element, &points, &[], duration, "linear"));
        }
    }
}

/// The pegs. They are drawn as the frame has them at once, and the disks then fly into their places.
#[component]
pub fn BoardPanel(frame: Derived<BoardFrame>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    let size = measure(node);
    let wanted = memo(move || (frame.get(), words.get(), size.get()));
    let (mut painter, motion) =
        (Painter::default(), Motion::at_rest(frame.get_untracked().position));
    let mut flights = Flights { motion, planned_at: 0.0, millis: 1.0, animations: Vec::new() };
    effect(move || {
        let (Some(panel), (frame, words, size)) = (node.get(), wanted.get()) else { return };
        let is_hurried = frame.pace.is_some_and(|pace| pace.millis_per_step() < ROLE_SLIDE_MILLIS);
        let board = Board::at_rest(&frame, &words, size);
        painter.show(&panel, &[board.draw().class_if(is_hurried, "hurried")]);
        flights.follow(&frame, board, &painter);
    });
    view! { <div class="board-panel" node_ref=node></div> }.into_any()
}
