use crate::puzzle::Peg;
use crate::scene::tag;
use crate::solution::Question;
use crate::text::predict::*;
use crate::ui::Store;
use crate::ui::dom::{data_number, paint};
use crate::ui::parts::DiskMenu;
use crate::ui::reactive::{State, derive, effect, handler, when};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

/// Asks what comes next. A right answer makes it happen.
#[component]
pub fn PredictPanel(store: Store) -> impl IntoView {
    let question = derive(move || {
        Question::after(&store.program.read(), store.cursor.get(), store.settings.read().predict)
    });
    // Each verdict holds while the cursor is where it was given.
    let (wrong_at, right_at) = (State::new(None), State::new(None));
    let disks = State::new(1);
    effect(move || {
        disks.set(
            question
                .get()
                .and_then(|question| question.parent)
                .map_or(1, |parent| parent.disk.number().into()),
        )
    });
    let prompt = derive(move || {
        let (words, cursor) = (store.words.read(), Some(store.cursor.get()));
        let asked = match question.get() {
            Some(question) if wrong_at.get() == cursor => return explain(&words, question),
            Some(question) => ask(&words, &store.settings.read(), question),
            None => words.say(END).into(),
        };
        if right_at.get() == cursor { [words.say(RIGHT), " ", &asked].concat() } else { asked }
    });
    let pairs = || {
        Peg::ALL
            .into_iter()
            .flat_map(|from| Peg::ALL.map(|to| (from, to)))
            .filter(|(from, to)| from != to)
    };
    let answers = NodeRef::<Div>::new();
    paint(answers, move || {
        let words = store.words.read();
        let names = words.pegs.abbreviated();
        let button = |(index, (from, to)): (u64, (Peg, Peg))| {
            tag("button", "")
                .number("data-answer", index)
                .set(
                    "aria-label",
                    &words.fill(ANSWER, &[("from", &words.peg(from)), ("to", &words.peg(to))]),
                )
                .text(&[names.of(from), "→", names.of(to)].concat())
        };
        (0..).zip(pairs()).map(button).collect()
    });
    let answer = move |event: MouseEvent| {
        let (Some(index), Some(question)) =
            (data_number(&event, "data-answer"), question.get_untracked())
        else {
            return;
        };
        let has_disks = !question.is_about_call
            || disks.get_untracked() == u64::from(question.answer.disk.number());
        let is_right = has_disks
            && pairs().nth(index as usize) == Some((question.answer.from, question.answer.to));
        if is_right {
            store.go_to(question.next);
        }
        wrong_at.set((!is_right).then(|| store.cursor.get_untracked()));
        right_at.set(is_right.then_some(question.next));
    };
    let disk_menu = move || {
        view! { <DiskMenu store most=derive(move || store.settings.read().disks.number().into()) chosen=disks /> }
    };
    view! {
        <div class="predict">
            <p aria-live="polite">{prompt}</p>
            {when(move || question.get().is_some_and(|question| question.is_about_call), disk_menu)}
            <div class="answers" node_ref=answers on:click=handler(answer)></div>
        </div>
    }
}
