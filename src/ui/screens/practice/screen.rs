use super::answers::Answers;
use super::result::RoundResult;
use crate::js::object;
use crate::mode::{Mode, Practice, ProgramFrame, Session};
use crate::practice::QUESTIONS;
use crate::text::practice::*;
use crate::ui::browser::{announce, focus, fresh_seed, next_frame, scroll_into_view};
use crate::ui::context::{say, say_which, use_frame, use_words};
use crate::ui::keys::Root;
use crate::ui::panels::{BoardPanel, CaptionText, CodePanel, TreePanel};
use crate::ui::parts::{Button, Present, Problem, When};
use crate::ui::reactive::{Derived, effect, memo};
use crate::ui::screens::check::Job;
use crate::ui::screens::{commands, mode_of};
use leptos::html::{Button as ButtonElement, H2};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use web_sys::{Element, MouseEvent};

#[component]
pub fn PracticeScreen(session: RwSignal<Session>) -> impl IntoView {
    let practice = mode_of::<Practice>(session);
    let words = use_words();
    let lacks_seed = memo(move || practice.read().seed().is_none());
    effect(move || {
        if lacks_seed.get() {
            practice.write().begin(fresh_seed());
        }
    });
    let is_unused = memo(move || {
        let function = &practice.read().function;
        !function.source().is_empty()
            && function.request().is_none()
            && words.read().trace.is_none()
    });
    let unused = memo(move || is_unused.get().then(|| words.read().say(OWN_UNUSED).to_owned()));
    let is_over = memo(move || practice.read().is_over());
    announce_score(practice);
    // The focus follows the round only once the reader is in it, so a post keeps its own.
    let is_begun = RwSignal::new(false);
    view! {
        <Job check=MappedSignal::new(
            session,
            |all| &all.get::<Practice>().function,
            |all| &mut all.get_mut::<Practice>().function,
        ) />
        <Problem text=unused />
        <When is=is_over otherwise=move || view! { <QuestionView practice is_begun /> }>
            <RoundResult session is_begun />
        </When>
    }
}

/// Tells the post when the tenth question is answered. A round that opens finished was told of before.
fn announce_score(practice: MappedSignal<Practice>) {
    let (words, Root(root)) = (use_words(), expect_context());
    let is_done = memo(move || practice.read().is_all_answered());
    let mut was_done = is_done.get_untracked();
    effect(move || {
        let is_new = !std::mem::replace(&mut was_done, is_done.get()) && was_done;
        let Some(root) = root.get_untracked().filter(|_| is_new) else { return };
        let (score, seed) =
            untrack(|| (practice.read().score(&words.read()), practice.read().seed().unwrap_or(0)));
        announce(
            &root,
            "hanoi-score",
            &object(&[("score", score.into()), ("total", QUESTIONS.into()), ("seed", seed.into())]),
        );
    });
}

/// Where the reader is, and in which round.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    seed: Option<u64>,
    index: usize,
    is_answered: bool,
}

#[component]
fn QuestionView(practice: MappedSignal<Practice>, is_begun: RwSignal<bool>) -> impl IntoView {
    let (words, on_command) = (use_words(), commands(practice));
    let frame = use_frame(practice);
    let board = memo(move || frame.read().board);
    let tree = memo(move || frame.read().tree.clone());
    let program = memo(move || frame.read().program.clone());
    let asked = memo(move || frame.read().caption.clone());
    let feedback = memo(move || practice.read().feedback(&words.read()).unwrap_or_default());
    let place = memo(move || {
        practice.with(|now| Place {
            seed: now.seed(),
            index: now.index(),
            is_answered: now.given().is_some(),
        })
    });
    let is_playing = memo(move || practice.read().playhead().is_playing());
    let is_wrong = memo(move || {
        practice.with(|now| {
            now.given()
                .zip(now.question(&words.read()))
                .is_some_and(|(given, question)| given != question.right)
        })
    });

    let (prompt, next) = (NodeRef::<H2>::new(), NodeRef::<ButtonElement>::new());
    effect(move || {
        let is_answered = place.get().is_answered;
        is_begun.update_untracked(|is_begun| {
            *is_begun |= is_answered && prompt.get_untracked().is_some()
        });
        let reach = |element: &Element| {
            focus(element);
            scroll_into_view(element);
        };
        next_frame(move || match (is_begun.get_untracked(), is_answered) {
            (true, true) => next.get_untracked().iter().for_each(|next| reach(next)),
            (true, false) => prompt.get_untracked().iter().for_each(|prompt| reach(prompt)),
            _ => {}
        });
    });
    let go_on = move |event: MouseEvent| {
        // The second click of a double click was meant for what stood here before.
        if event.detail() < 2 {
            is_begun.set(true);
            practice.write().show(None);
        }
    };
    let replay = move || {
        let words = words.get_untracked();
        practice.write().replay(&words);
    };
    let code = move |frame: Derived<ProgramFrame>| {
        let words = use_words();
        let listing = memo(move || frame.read().listing(&words.read()));
        view! { <div class="side-panel"><CodePanel frame listing on_command /></div> }.into_any()
    };
    view! {
        <div
            class="stage"
            class:answered=move || place.get().is_answered
            aria-busy=move || is_playing.get().then_some("true")
        >
            <div class="figure">
                <For each=move || [place.get().index] key=|index| *index let:_>
                    <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                </For>
                <Present
                    part=tree
                    children=move |frame| view! { <TreePanel frame on_command /> }.into_any()
                />
                <Present part=program children=code />
            </div>
        </div>
        <div class="console" data-question=move || (place.get().index + 1).to_string()>
            <h2 class="caption" tabindex="-1" node_ref=prompt>
                <CaptionText caption=asked />
            </h2>
            <p
                class="hint legend"
                prop:textContent=move || {
                    words.with(|words| legend(words, &practice.read().question(words)?)).unwrap_or_default()
                }
            ></p>
            <Answers practice is_begun />
            <div
                class="feedback"
                class:wrong=move || is_wrong.get()
                class:given=move || place.get().is_answered
            >
                <p aria-live="polite" aria-atomic="true">
                    <CaptionText caption=feedback />
                </p>
                <When is=move || place.get().is_answered>
                    <Button label=say(AGAIN) on_press=replay />
                    <button
                        type="button"
                        class="primary"
                        node_ref=next
                        on:click=go_on
                        prop:textContent=say_which(move || {
                            if practice.read().is_all_answered() { SEE_RESULT } else { NEXT }
                        })
                    ></button>
                </When>
            </div>
        </div>
    }
    .into_any()
}
