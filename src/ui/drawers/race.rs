use crate::puzzle::Disk;
use crate::scene::race::{self, Lap};
use crate::settings::Choice;
use crate::solution::Solver;
use crate::text::solvers;
use crate::ui::Store;
use crate::ui::dom::{Timer, now, paint};
use crate::ui::parts::{Button, DiskMenu};
use crate::ui::reactive::{State, derive, effect, keep};
use leptos::html::Div;
use leptos::prelude::*;

/// Lets the last result be drawn before the next solver takes the thread.
const PAUSE_MILLIS: f64 = 40.0;

#[component]
pub fn RacePanel(store: Store) -> impl IntoView {
    let disks = State::new(race::MOST_DISKS);
    let laps = State::new(None::<Vec<Lap>>);
    effect(move || {
        if let Some(&solver) = laps.get().and_then(|done| Solver::ALL.get(done.len())) {
            let run = move || {
                laps.update(|laps| {
                    laps.get_or_insert_default().push(Lap::run(
                        solver,
                        Disk::new(disks.get_untracked()).unwrap_or(Disk::SMALLEST),
                        &now,
                    ))
                })
            };
            keep(Timer::new(PAUSE_MILLIS, Box::new(run)));
        }
    });
    let results = NodeRef::<Div>::new();
    paint(results, move || race::draw(&laps.get().unwrap_or_default(), &store.words.read()));
    effect(move || {
        disks.track();
        laps.set(None);
    });
    view! {
        <div class="toolbar">
            <DiskMenu store most=derive(|| race::MOST_DISKS) chosen=disks />
            <Button
                class="primary"
                label=store.say(solvers::RUN)
                on_press=move || laps.set(Some(Vec::new()))
            />
        </div>
        <p class="hint">{store.say(solvers::RACE_INTRO)}</p>
        <div class="prose" aria-live="polite" node_ref=results></div>
    }
}
