use crate::control::{Control, MenuItem};
use crate::mode::Practice;
use crate::practice::Kind;
use crate::text::Phrase;
use crate::text::practice::{self, *};
use crate::ui::context::{say, use_words};
use crate::ui::keys;
use crate::ui::parts::{Button, ControlView, When};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use web_sys::MouseEvent;

/// What the question on show offers.
#[derive(Clone, PartialEq)]
struct Offered {
    index: usize,
    kind: Kind,
    names: Vec<String>,
}

#[component]
pub fn Answers(practice: MappedSignal<Practice>, is_begun: RwSignal<bool>) -> impl IntoView {
    let words = use_words();
    let offered = memo(move || {
        let (practice, words) = (practice.read(), words.read());
        let question = practice.question(&words)?;
        let program = Practice::program(&question, &words);
        let names =
            question.answers.iter().map(|answer| practice::name(&words, answer, program)).collect();
        Some(Offered { index: practice.index(), kind: question.kind, names })
    });
    // The given answer and the right one. Neither is known here until there is a given one.
    let marked =
        memo(move || practice.with(|now| Some((now.given()?, now.question(&words.read())?.right))));
    let on_answer = Callback::new(move |answer: usize| {
        let words = words.get_untracked();
        is_begun.set(true);
        practice.write().answer(answer, &words);
    });
    let show = move |Offered { kind, names, .. }| match kind {
        Kind::Blanks => view! { <TwoCalls names marked on_answer /> }.into_any(),
        _ => view! { <Choices kind names marked on_answer /> }.into_any(),
    };
    view! {
        <For each=move || offered.get() key=|offered| (offered.index, offered.names.clone()) children=show />
    }
}

#[component]
fn Choices(
    kind: Kind,
    names: Vec<String>,
    marked: Derived<Option<(usize, usize)>>,
    on_answer: Callback<usize>,
) -> impl IntoView {
    // Where the answers are numbers themselves, a digit would mean two things, so letters pick.
    keys::on_key(move |event| {
        let index = keys::letter_of(event);
        index.inspect(|&index| on_answer.run(index)).is_some()
    });
    let is_code = matches!(kind, Kind::NextCall | Kind::Stack);
    let is_move = kind == Kind::NextMove;
    let buttons = names.into_iter().enumerate().map(|(index, name)| {
        let mark = memo(move || match marked.get()? {
            (_, right) if right == index => Some(("right", "✓", IS_RIGHT)),
            (given, _) => (given == index).then_some(("wrong", "✕", IS_YOURS)),
        });
        let pick = move |event: MouseEvent| {
            if event.detail() < 2 {
                on_answer.run(index);
            }
        };
        let sign = move || match mark.get() {
            Some((_, sign, name)) => view! { <kbd role="img" aria-label=say(name)>{sign}</kbd> }.into_any(),
            None => view! { <kbd>{char::from(b'A' + index as u8).to_string()}</kbd> }.into_any(),
        };
        view! {
            <button
                type="button"
                class=move || mark.get().map(|(class, ..)| class)
                aria-disabled=move || marked.get().map(|_| "true")
                on:click=pick
            >
                {sign}
                " "
                <span class:peg=is_move translate=if is_code || is_move { "no" } else { "yes" }>{name}</span>
            </button>
        }
    });
    view! {
        <div
            class="choices"
            class:of-code=is_code
            class:long=is_code || kind == Kind::ReturnsTo
            role="group"
            aria-label=say(ANSWERS)
        >
            {buttons.collect_view()}
        </div>
    }
}

/// The answers are every first call with every second one, each on two lines.
#[component]
fn TwoCalls(
    names: Vec<String>,
    marked: Derived<Option<(usize, usize)>>,
    on_answer: Callback<usize>,
) -> impl IntoView {
    let (words, count) = (use_words(), names.len().isqrt());
    let calls: Vec<String> =
        names[..count].iter().filter_map(|both| Some(both.lines().last()?.into())).collect();
    let items = memo(move || {
        let named =
            calls.iter().enumerate().map(|(index, call)| MenuItem::new(&index.to_string(), call));
        [MenuItem::new("", words.read().say(CHOOSE))].into_iter().chain(named).collect::<Vec<_>>()
    });
    let picked = RwSignal::new([None::<usize>; 2]);
    let shown = memo(move || {
        marked.get().map_or(picked.get(), |(given, _)| [Some(given / count), Some(given % count)])
    });
    let menu = move |place: usize, label: &'static Phrase| {
        let control = memo(move || {
            let value = shown.get()[place].map(|index| index.to_string()).unwrap_or_default();
            Control::menu(words.read().say(label), &value, items.get())
        });
        view! { <ControlView control on_use=move |index: String| picked.write()[place] = index.parse().ok() /> }
    };
    let submit = move || {
        if let [Some(first), Some(second)] = picked.get_untracked() {
            on_answer.run(first * count + second);
        }
    };
    let can_submit = memo(move || marked.get().is_none() && !picked.get().contains(&None));
    view! {
        <div class="two-calls">
            {menu(0, FIRST_CALL)}
            {menu(1, SECOND_CALL)}
            <When is=can_submit>
                <Button class="primary" label=say(SUBMIT) on_press=submit />
            </When>
        </div>
    }
}
