use crate::puzzle::Disk;
use crate::scene::race::{self, Lap};
use crate::settings::{Choice, typed};
use crate::solution::Solver;
use crate::text::{controls, solvers};
use crate::ui::Store;
use crate::ui::dom::{Timer, now, paint};
use crate::ui::parts::{Button, Select};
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
                    laps.get_or_insert_default().push(Lap::run(solver, disks.get_untracked(), &now))
                })
            };
            keep(Timer::new(PAUSE_MILLIS, Box::new(run)));
        }
    });
    let results = NodeRef::<Div>::new();
    paint(results, move || race::draw(&laps.get().unwrap_or_default(), &store.words.read()));
    let on_pick = Box::new(move |n: &str| {
        disks.set(typed::number(n).and_then(Disk::new).unwrap_or(race::MOST_DISKS));
        laps.set(None);
    });
    let options = derive(|| {
        race::MOST_DISKS
            .tower()
            .map(|disk| (disk.number().to_string(), format!("n = {}", disk.number())))
            .collect()
    });
    view! {
        <div class="toolbar">
            <Select label=store.say(controls::DISKS) options value=derive(move || disks.get().number().to_string()) on_pick />
            <Button class="primary" label=store.say(solvers::RUN) on_press=move || laps.set(Some(Vec::new())) />
        </div>
        <p class="hint">{store.say(solvers::RACE_INTRO)}</p>
        <div class="prose" aria-live="polite" node_ref=results></div>
    }
}
