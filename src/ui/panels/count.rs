use crate::mode::CountFrame;
use crate::text::controls;
use crate::text::solvers::*;
use crate::ui::context::{say, write};
use crate::ui::reactive::Derived;
use leptos::prelude::*;

/// The recurrence, with the numbers of the call that the reader is looking at.
#[component]
pub fn CountPanel(frame: Derived<CountFrame>) -> impl IntoView {
    let effort = write(move |words| {
        let CountFrame { call, disks, base, speed } = frame.get();
        let [own, whole] =
            [call.disk, disks].map(|disk| duration(words, disk.tower_moves(), speed));
        let slots = [("speed", &speed.to_string()[..]), ("call", &own), ("tower", &whole)];
        [calls_made(words, call.disk, base), words.fill(TAKES, &slots)].join(" ")
    });
    view! {
        <section class="count-panel">
            <div class="prose" tabindex="0">
                <h2>{say(controls::COUNT)}</h2>
                <p>{say(RECURRENCE)}</p>
                <p class="formula">{FORMULA}</p>
                <p>{write(move |words| words.about(FOR_CALL, frame.get().call, &[]))}</p>
                <p class="formula">{write(move |_| recurrence(frame.get().call, frame.get().base))}</p>
                <p>{effort}</p>
            </div>
        </section>
    }
    .into_any()
}
