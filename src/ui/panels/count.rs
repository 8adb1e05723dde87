//! The recurrence, with the numbers of the call that the reader is looking at.

use crate::mode::CountFrame;
use crate::solution::Solver;
use crate::text::controls;
use crate::text::solvers::*;
use crate::ui::context::{say, write};
use crate::ui::reactive::Derived;
use leptos::prelude::*;

#[component]
pub fn CountPanel(frame: Derived<CountFrame>) -> impl IntoView {
    let effort = write(move |words| {
        let CountFrame { call, disks, base, speed, solver } = frame.get();
        let [of_call, whole] =
            [call.disk, disks].map(|disk| duration(words, disk.tower_moves(), speed));
        let slots = [("speed", &speed.to_string()[..]), ("call", &of_call), ("tower", &whole)];
        match solver {
            Solver::Recursive => {
                [calls_made(words, call.disk, base), words.fill(TAKES, &slots)].join(" ")
            }
            Solver::Memo => [words.say(FEWER_CALLS), &words.fill(TAKES, &slots)].join(" "),
            Solver::Iterative => words.fill(LOOP_TAKES, &slots),
        }
    });
    let introduction = move |index: usize| {
        write(move |words| {
            words.about(recurrence_phrases(frame.get().solver)[index], frame.get().call, &[])
        })
    };
    view! {
        <section class="count-panel">
            <div class="prose" tabindex="0">
                <h2>{say(controls::COUNT)}</h2>
                <p prop:textContent=introduction(0)></p>
                <p class="formula" translate="no">{FORMULA}</p>
                <p prop:textContent=introduction(1)></p>
                <p class="formula" translate="no">
                    {write(move |_| recurrence(frame.get().call, frame.get().base))}
                </p>
                <p prop:textContent=effort></p>
            </div>
        </section>
    }
    .into_any()
}
