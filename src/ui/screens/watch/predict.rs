use crate::control::Situation;
use crate::mode::{Mode, Watch};
use crate::puzzle::Peg;
use crate::settings::figure::Subtitle;
use crate::solution::Grade;
use crate::text::in_order;
use crate::text::narration::Caption;
use crate::text::predict::{ANSWER, prompt};
use crate::ui::context::{describe, use_editor, use_words, write};
use crate::ui::keys;
use crate::ui::panels::CaptionText;
use crate::ui::parts::{ControlView, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use web_sys::MouseEvent;

/// Asks what comes next.
#[component]
pub fn Predict(watch: MappedSignal<Watch>) -> impl IntoView {
    let words = use_words();
    let question = memo(move || watch.read().question());
    let guess = memo(move || watch.read().guess());
    let figure = use_editor().figure;
    let said = memo(move || {
        let (question, grade) = (question.get(), guess.get().grade);
        let usual = prompt(&words.read(), question, grade);
        let sentence = match &figure.read().caption {
            Subtitle::Own(asked)
                if question.is_some() && matches!(grade, None | Some(Grade::Right)) =>
            {
                asked.clone()
            }
            // With no narration under the figure, the answer is explained here.
            Subtitle::Own(_) if question.is_none() => {
                watch.read().frame(&words.read()).caption.sentence
            }
            _ => usual.sentence,
        };
        Caption { sentence, ..usual }
    });
    keys::on_key(move |event| {
        let peg = keys::peg_of(event);
        if peg.is_some() || event.key() == "Escape" {
            watch.write().type_peg(peg);
        }
        peg.is_some()
    });
    let pairs = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    let answers = pairs.filter(|(from, to)| from != to).map(|(from, to)| {
        // The second click of a double click would answer the next question.
        let answer = move |event: MouseEvent| {
            if event.detail() < 2 {
                watch.write().answer(from, to);
            }
        };
        view! {
            <button
                class="peg"
                translate="no"
                class:begun=move || guess.get().from == Some(from)
                class:missed=move || guess.get().missed == Some((from, to))
                aria-label=write(move |words| {
                    words.fill(ANSWER, &[("from", &words.peg(from)), ("to", &words.peg(to))])
                })
                on:click=answer
            >
                {write(move |words| {
                    let names = words.pegs.abbreviated();
                    in_order(&[names.of(from), names.of(to)], "→")
                })}
            </button>
        }
    });
    let sizes = describe(move |now| {
        let watch = watch.read();
        let offered = watch.options().base.n().into()..=watch.tower().disks.number().into();
        now.disk_menu(offered, watch.guessed_disks())
    });
    let pick = move |n: String| watch.write().guess_disks(Situation::disks_picked(&n));
    view! {
        <div class="predict" class:wrong=move || guess.get().grade.is_some_and(|grade| grade != Grade::Right)>
            <p aria-live="polite" aria-atomic="true"><CaptionText caption=said /></p>
            <When is=move || question.get().is_some_and(|question| question.is_about_call)>
                <ControlView control=sizes on_use=pick />
            </When>
            <div class="answers" hidden=move || question.get().is_none()>{answers.collect_view()}</div>
        </div>
    }
}
