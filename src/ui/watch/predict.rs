use crate::puzzle::Peg;
use crate::scene::tag;
use crate::solution::{Grade, Question};
use crate::text::predict::{ANSWER, prompt};
use crate::ui::dom::{data_number, paint};
use crate::ui::parts::DiskMenu;
use crate::ui::reactive::{State, derive, effect, handler, when};
use crate::ui::{Store, keys};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

/// Asks what comes next. A right answer makes it happen.
#[component]
pub fn PredictPanel(store: Store) -> impl IntoView {
    let question = derive(move || {
        Question::after(&store.program.read(), store.cursor.get(), store.settings.read().predict)
    });
    // A grade holds while the cursor is where the answer left it.
    let graded = State::new(None);
    let grade = derive(move || {
        graded.get().filter(|&(_, cursor)| cursor == store.cursor.get()).map(|(grade, _)| grade)
    });
    let (disks, typed_from) = (State::new(1), State::new(None));
    effect(move || {
        let parent = question.get().and_then(|question| question.parent);
        disks.set(parent.map_or(1, |parent| parent.disk.number().into()));
        typed_from.set(None);
    });
    let answer = move |(from, to)| {
        let Some(question) = question.get_untracked() else { return };
        let grade = question.grade(disks.get_untracked(), from, to);
        if grade == Grade::Right {
            store.go_to(question.next);
        }
        graded.set(Some((grade, store.cursor.get_untracked())));
    };
    let answers = NodeRef::<Div>::new();
    paint(answers, move || {
        let words = store.words.read();
        let names = words.pegs.abbreviated();
        let button = |(index, (from, to)): (u64, (Peg, Peg))| {
            let name = words.fill(ANSWER, &[("from", &words.peg(from)), ("to", &words.peg(to))]);
            tag("button", "")
                .class_if(typed_from.get() == Some(from), "begun")
                .number("data-answer", index)
                .set("aria-label", &name)
                .text(&[names.of(from), "→", names.of(to)].concat())
        };
        (0..).zip(pairs()).map(button).collect()
    });
    let click = move |event: MouseEvent| {
        let index = data_number(&event, "data-answer");
        index.and_then(|index| pairs().nth(index as usize)).into_iter().for_each(answer);
    };
    keys::listen(store, answers, move |event| {
        if event.key() == "Escape" {
            typed_from.set(None);
        }
        let Some(peg) = keys::peg_of(event) else { return false };
        let from = typed_from.get_untracked();
        typed_from.set(from.is_none().then_some(peg));
        from.filter(|&from| from != peg).into_iter().for_each(|from| answer((from, peg)));
        true
    });
    let said = derive(move || {
        prompt(&store.words.read(), &store.settings.read(), question.get(), grade.get())
    });
    let is_wrong = derive(move || grade.get().is_some_and(|grade| grade != Grade::Right));
    let most = derive(move || store.settings.read().disks.number().into());
    let asks_for_call = move || question.get().is_some_and(|question| question.is_about_call);
    view! {
        <div class="predict" class:wrong=is_wrong.live()>
            <p aria-live="polite" aria-atomic="true">
                <strong>{derive(move || said.read().lead.clone())}</strong>
                " "
                {derive(move || said.read().sentence.clone())}
            </p>
            {when(asks_for_call, move || view! { <DiskMenu store most chosen=disks /> })}
            <div class="answers" node_ref=answers on:click=handler(click)></div>
        </div>
    }
}

/// Each source with each other peg as the target.
fn pairs() -> impl Iterator<Item = (Peg, Peg)> {
    let all = Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)));
    all.filter(|(from, to)| from != to)
}
