use crate::control::Situation;
use crate::scene::decimal;
use crate::settings::Choice;
use crate::solution::Solver;
use crate::text::check::form::STOPPED;
use crate::text::{controls, grouped, solvers};
use crate::transcript::race::{self, Lap};
use crate::ui::browser::services::{Failure, Job, spawn_job};
use crate::ui::context::{describe, say, use_words};
use crate::ui::parts::{Button, ControlView, Problem};
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;

/// The three solvers, timed in the worker.
#[component]
pub fn RacePanel() -> impl IntoView {
    let (words, disks) = (use_words(), RwSignal::new(race::MOST_DISKS));
    let (is_wanted, result) = (RwSignal::new(false), RwSignal::new(Ok(Vec::<Lap>::new())));
    effect(move || {
        result.set(Ok(Vec::new()));
        if !is_wanted.get() {
            return;
        }
        let n = disks.get_untracked().to_string();
        let run = async move |job: Job| {
            let mut laps = Vec::new();
            for solver in Solver::WORDS {
                let lap = job.run("lap", vec![n.as_str().into(), (*solver).into()]).await?;
                laps.push(postcard::from_bytes(&lap).map_err(|_| Failure::Stopped)?);
            }
            Ok(laps)
        };
        spawn_job(run, move |laps| result.set(laps));
    });
    let problem = memo(move || {
        let phrase =
            if result.get().err()? == Failure::Download { controls::LOAD_FAILED } else { STOPPED };
        Some(words.read().say(phrase).to_owned())
    });
    let rows = move || {
        let (laps, words) = (result.get().unwrap_or_default(), words.get());
        let slowest = laps.iter().fold(f32::MIN_POSITIVE, |slowest, lap| slowest.max(lap.millis));
        let most_calls = laps.iter().map(|lap| lap.calls).max().unwrap_or(0).max(1);
        let row = |(lap, name): (&Lap, _)| {
            let time = if lap.millis < 0.1 {
                decimal(lap.millis * 1000.0) + " µs"
            } else {
                decimal(lap.millis) + " ms"
            };
            let calls = words.fill(solvers::CALLS, &[("count", &grouped(lap.calls))]);
            view! {
                <div class="lap">
                    <strong>{words.say(name)}</strong>
                    <Bar class="time" share=lap.millis / slowest label=time />
                    <Bar class="calls" share={lap.calls as f32 / most_calls as f32} label=calls />
                </div>
            }
        };
        laps.iter().zip(controls::SOLVER_NAMES.iter().copied()).map(row).collect_view()
    };
    let pick = move |n: String| {
        disks.set(Situation::disks_picked(&n));
        is_wanted.set(false);
    };
    view! {
        <section class="race-panel">
            <div class="toolbar">
                <ControlView
                    control=describe(move |now| now.disk_menu(1..=race::MOST_DISKS, disks.get()))
                    on_use=pick
                />
                <Button class="primary" label=say(solvers::RUN) on_press=move || is_wanted.set(true) />
            </div>
            <p class="hint">{say(solvers::RACE_INTRO)}</p>
            <Problem text=problem />
            <div class="prose" aria-live="polite">{rows}</div>
        </section>
    }
    .into_any()
}

#[component]
fn Bar(class: &'static str, share: f32, label: String) -> impl IntoView {
    view! {
        <div class="bar">
            <span class=class style:width=decimal(share * 50.0) + "%"></span>
            <span>{label}</span>
        </div>
    }
}
