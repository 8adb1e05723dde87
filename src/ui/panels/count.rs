use crate::settings::{Speed, Tower};
use crate::solution::{Base, Call};
use crate::text::controls;
use crate::text::solvers::*;
use crate::ui::context::{say, write};
use leptos::prelude::*;

/// The recurrence, with the numbers of the call that the reader is looking at.
#[component]
pub fn CountPanel(
    call: Memo<Call>,
    tower: Memo<Tower>,
    base: Memo<Base>,
    speed: Memo<Speed>,
) -> impl IntoView {
    let time = write(move |words| {
        let speed = speed.get();
        let [own, whole] = [call.get().disk, tower.get().disks]
            .map(|disk| duration(words, disk.tower_moves(), speed));
        words.fill(TAKES, &[("speed", &speed.to_string()), ("call", &own), ("tower", &whole)])
    });
    view! {
        <section class="count-panel">
            <div class="prose" tabindex="0">
                <h2>{say(controls::COUNT)}</h2>
                <p>{say(RECURRENCE)}</p>
                <p class="formula">"T(n) = 2 × T(n − 1) + 1 = 2ⁿ − 1"</p>
                <p>{write(move |words| words.about(FOR_CALL, call.get(), &[]))}</p>
                <p class="formula">{write(move |_| recurrence(call.get(), base.get()))}</p>
                <p>{write(move |words| calls_made(words, call.get().disk, base.get()))} " " {time}</p>
            </div>
        </section>
    }
    .into_any()
}
