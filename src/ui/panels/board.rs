use crate::mode::BoardFrame;
use crate::puzzle::{Peg, Role};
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
        let Some((layer, elements)) = painter.layer("disks") else { return };
        if self.motion.is_swarm() {
            self.motion = board.motion;
            return self.animations.push(animate(layer, &[], &[0.2, 1.0], millis, "ease-out"));
        }
        let mut longest = 0f64;
        for (disk, points) in (Board { motion: self.motion.clone(), ..board }).flight_plan() {
            let element = elements[elements.len() - usize::from(disk.number())];
            let duration = (points.len() - 1) as f64 * f64::from(Motion::TICK) * millis;
            self.animations.push(animate(element, &points, &[], duration, "linear"));
            longest = longest.max(duration);
        }
        // The arrow's label is where the disks cross, so it comes once they have.
        let label = painter
            .layer("pointers")
            .and_then(|(pointers, _)| pointers.query_selector(".pile-name").ok()?);
        self.animations.extend(
            label
                .filter(|_| longest > 0.0)
                .map(|label| animate(&label, &[], &[0.0, 0.0, 0.0, 0.0, 1.0], longest, "linear")),
        );
    }
}

/// Each role that has a new peg fades in the middle of its slide there, where it meets the others.
fn pass_unseen(earlier: [Peg; 3], now: [Peg; 3], painter: &Painter) -> Vec<Animation> {
    let tags = painter.layer("roles").map(|(_, tags)| tags).unwrap_or_default();
    let sliding =
        Role::ALL.into_iter().zip(tags).filter(|(role, _)| role.peg(earlier) != role.peg(now));
    sliding
        .map(|(_, tag)| {
            animate(tag, &[], &[1.0, 0.8, 0.0, 0.0, 0.0, 0.8, 1.0], ROLE_SLIDE_MILLIS, "linear")
        })
        .collect()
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
    let (mut roles, mut fades) = (None, Vec::new());
    effect(move || {
        let (Some(panel), (frame, words, size)) = (node.get(), wanted.get()) else { return };
        let is_hurried = frame.pace.is_some_and(|pace| pace.millis_per_step() < ROLE_SLIDE_MILLIS);
        let board = Board::at_rest(&frame, &words, size);
        painter.show(&panel, &[board.draw().class_if(is_hurried, "hurried")]);
        flights.follow(&frame, board, &painter);
        let swap = std::mem::replace(&mut roles, frame.marks.roles)
            .zip(roles)
            .filter(|(earlier, now)| earlier != now);
        if let Some((earlier, now)) = swap.filter(|_| !is_hurried && !prefers_reduced_motion()) {
            drop(std::mem::replace(&mut fades, pass_unseen(earlier, now, &painter)));
        }
    });
    view! { <div class="board-panel" translate="no" node_ref=node></div> }.into_any()
}
