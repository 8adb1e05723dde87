use super::corrections::Corrections;
use super::input::OutputInput;
use super::replay::ReplayFigure;
use crate::scene::{report, tag};
use crate::settings::{Mode, PegNames};
use crate::text::check::form;
use crate::transcript::{self, Report, check};
use crate::ui::dom::{Timer, closest, paint, scroll_into_view};
use crate::ui::reactive::{State, derive, effect, handler, keep, when};
use crate::ui::{Recording, Store};
use leptos::html::Div;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::MouseEvent;

/// Before a text longer than this is checked, the page gets to say that it is checking.
const QUICK_BYTES: usize = 500_000;
const PAINT_MILLIS: f64 = 30.0;

/// A report, told from others by identity: comparing two would read megabytes.
#[derive(Clone)]
pub struct Checked(pub Arc<Report>);

impl PartialEq for Checked {
    fn eq(&self, other: &Checked) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[component]
pub fn Check(store: Store) -> impl IntoView {
    let text = derive(move || {
        Some(store.settings.read().text.clone())
            .filter(|text| !text.is_empty())
            .or(store.long_text.get())
            .unwrap_or_default()
    });
    let corrections = derive(move || store.settings.read().corrections);
    let checked = State::new(Checked(Arc::new(check("", transcript::Corrections::default()))));
    let is_checking = State::new(false);
    // A link opens at its own step. A new text opens at its first wrong move.
    let linked_step = State::new(
        Some(store.step.get_untracked())
            .filter(|_| !store.settings.read_untracked().text.is_empty()),
    );
    let lacks_replay = derive(move || store.settings.read().replayed.is_none());
    let show = move |report: Arc<Report>| {
        let judged = report.result.as_ref().ok();
        let first_wrong =
            judged.and_then(|judged| judged.first_illegal().or(judged.first_different));
        store.change(|settings| settings.begin_replay(judged.map_or(0, |judged| judged.steps())));
        store.advance_to(
            linked_step.get_untracked().filter(|&step| step > 0).or(first_wrong).unwrap_or(0),
        );
        linked_step.set(None);
        store.peg_names.set(judged.and_then(|judged| PegNames::of_reading(&judged.reading)));
        checked.set(Checked(report.clone()));
        store
            .recording
            .set(Some(Recording::new(move |number| report.result.as_ref().ok()?.made(number))));
        is_checking.set(false);
    };
    effect(move || {
        let (text, corrections) = (text.get(), corrections.get());
        let is_quick = text.len() <= QUICK_BYTES;
        let run = move || show(Arc::new(check(&text, corrections)));
        is_checking.set(!is_quick);
        if is_quick { run() } else { keep(Timer::new(PAINT_MILLIS, Box::new(run))) }
    });
    // Setting an attribute of the element gives the cursor back to the solution.
    effect(move || {
        if lacks_replay.get()
            && !is_checking.get_untracked()
            && store.settings.read_untracked().mode == Mode::Check
        {
            linked_step.set(Some(store.step.get_untracked()));
            show(checked.get_untracked().0);
        }
    });
    let findings = NodeRef::<Div>::new();
    paint(findings, move || match is_checking.get() {
        true => vec![tag("p", "verdict").text(store.words.read().say(form::CHECKING))],
        false => report::findings(&checked.get().0, &store.settings.read(), &store.words.read()),
    });

    let mut seek = store.seek_on_click();
    // On a phone the replay is below the report. A post is never scrolled.
    let jump = move |event: MouseEvent| {
        let body = closest(&event, "[data-seek]").and(closest(&event, ".page .body"));
        seek(event);
        body.and_then(|body| body.query_selector(".console").ok()?)
            .iter()
            .for_each(scroll_into_view);
    };
    view! {
        <div class="check">
            <OutputInput store text />
            <section class="check-result" tabindex="0" aria-label=store.say(form::RESULT)>
                <div
                    class="findings"
                    aria-live="polite"
                    node_ref=findings
                    on:click=handler(jump)
                ></div>
                <Corrections store checked />
            </section>
        </div>
        {when(
            move || checked.get().0.result.is_ok(),
            move || view! { <ReplayFigure store checked /> },
        )}
    }
}
