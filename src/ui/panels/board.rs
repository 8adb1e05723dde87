use crate::mode::BoardFrame;
use crate::puzzle::{Peg, Role};
use crate::scene::Point;
use crate::scene::board::{Board, DISKS, ROLES};
use crate::scene::motion::{Motion, flight_millis};
use crate::ui::browser::{Animation, Painter, animate, measure, now, prefers_reduced_motion};
use crate::ui::context::use_words;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// When steps come faster than this, the roles jump.
const ROLE_SLIDE_MILLIS: f64 = 400.0;

/// The disks that are in the air, as they were planned.
struct Flights {
    motion: Motion,
    planned_at: f64,
    millis: f64,
    animations: Vec<Animation>,
}

impl Flights {
    fn follow(&mut self, frame: &BoardFrame, board: &Board, painter: &Painter) {
        self.animations.clear();
        let Some(millis) = flight_millis(frame.pace).filter(|_| !prefers_reduced_motion()) else {
            return self.motion = board.motion.clone();
        };
        self.motion.catch_up(((now() - self.planned_at) / self.millis) as f32);
        self.motion.follow(frame);
        (self.planned_at, self.millis) = (now(), millis);
        let Some((layer, films)) = painter.layer(DISKS) else { return };
        if self.motion.is_swarm() {
            self.motion = board.motion.clone();
            return self.animations.push(animate(layer, &[], &[0.2, 1.0], millis, "ease-out"));
        }
        let mut longest = 0f64;
        let in_flight = Board { motion: self.motion.clone(), ..board.clone() };
        for (disk, mut points) in in_flight.flight_plan() {
            let (film, drawn) =
                (films[films.len() - usize::from(disk.number())], board.centre(disk));
            points.iter_mut().for_each(|point| *point = board.slide(drawn, *point));
            let duration = (points.len() - 1) as f64 * f64::from(Motion::TICK) * millis;
            self.animations.push(animate(film, &points, &[], duration, "linear"));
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

/// Each role that has a new peg slides there. It fades in the middle, where it meets the others.
fn swap_roles(
    board: &Board,
    earlier: [Peg; 3],
    now: [Peg; 3],
    painter: &Painter,
) -> Vec<Animation> {
    let films = painter.layer(ROLES).map(|(_, films)| films).unwrap_or_default();
    let sliding =
        Role::ALL.into_iter().zip(films).filter(|(role, _)| role.peg(earlier) != role.peg(now));
    let slide = |(role, film)| {
        let start = board.slide(board.role_place(role, now), board.role_place(role, earlier));
        let opacities = [1.0, 0.8, 0.0, 0.0, 0.0, 0.8, 1.0];
        animate(film, &[start, Point::default()], &opacities, ROLE_SLIDE_MILLIS, "ease-in-out")
    };
    sliding.map(slide).collect()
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
    let (mut roles, mut slides) = (None, Vec::new());
    effect(move || {
        let (Some(panel), (frame, words, size)) = (node.get(), wanted.get()) else { return };
        let is_hurried = frame.pace.is_some_and(|pace| pace.millis_per_step() < ROLE_SLIDE_MILLIS);
        let board = Board::at_rest(&frame, &words, size);
        painter.show(&panel, &[board.draw_on_films()]);
        flights.follow(&frame, &board, &painter);
        let swap = std::mem::replace(&mut roles, frame.marks.roles)
            .zip(roles)
            .filter(|(earlier, now)| earlier != now);
        if let Some((earlier, now)) = swap {
            slides.clear();
            if !is_hurried && !prefers_reduced_motion() {
                slides.append(&mut swap_roles(&board, earlier, now, &painter));
            }
        }
    });
    view! { <div class="board-panel" translate="no" node_ref=node></div> }.into_any()
}
