use crate::control::Surface;
use crate::export::{Site, public_address};
use crate::mode::practice::{Miss, Score};
use crate::mode::{Practice, Session};
use crate::practice::QUESTIONS;
use crate::settings::{Choice, MODE, ModeName};
use crate::text::practice::*;
use crate::text::{build, grouped};
use crate::ui::browser::{focus, fresh_seed};
use crate::ui::context::{is_page, say, use_editor, use_words, write};
use crate::ui::parts::{Button, CopyButton};
use crate::ui::reactive::{effect, memo};
use leptos::html::H2;
use leptos::prelude::*;
use web_sys::MouseEvent;

/// The first-try answers by kind of question.
#[component]
pub fn RoundResult(session: RwSignal<Session>, is_begun: RwSignal<bool>) -> impl IntoView {
    let (editor, words, is_page) = (use_editor(), use_words(), is_page());
    let scores = memo(move || {
        session.with(|all| {
            all.get::<Practice>().scores(&words.read(), &all.settings_of(ModeName::Check))
        })
    });
    let headline = write(move |words| {
        let right = session.read().get::<Practice>().score(words);
        words.fill(
            RESULT,
            &[("right", &grouped(right as u64)), ("total", &grouped(QUESTIONS as u64))],
        )
    });
    let is_in_post = use_editor().surface == Surface::Element;
    let heading = NodeRef::<H2>::new();
    effect(move || {
        heading.get().iter().filter(|_| is_begun.get_untracked()).for_each(|heading| focus(heading))
    });
    // A figure in a post has no other tab to go to, so it shows the question again with its answer.
    let link = move |Miss { index, lesson }| {
        let name =
            write(move |words| words.fill(SEE_STEP, &[("number", &grouped(index as u64 + 1))]));
        if !is_page {
            let show = move || session.write().get_mut::<Practice>().show(Some(index));
            return view! { <Button label=name on_press=show /> }.into_any();
        }
        let href = lesson.address();
        let open = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                session.write().revise(&lesson);
            }
        };
        view! { <a href=href on:click=open>{name}</a> }.into_any()
    };
    let row = move |Score { kind, asked, misses }| {
        view! {
            <tr>
                <th scope="row">{say(KIND_NAMES[kind as usize])}</th>
                <td>{format!("{} / {asked}", asked - misses.len())}</td>
                <td>{misses.into_iter().map(link).collect_view()}</td>
            </tr>
        }
    };
    let begin = move |seed: u64| {
        is_begun.set(true);
        session.write().get_mut::<Practice>().begin(seed);
    };
    let repeat = move || {
        session.with_untracked(|all| all.get::<Practice>().seed()).into_iter().for_each(begin)
    };
    // Only the page's own address can hold the answers.
    let line = move || {
        let (settings, address) =
            (editor.settings.get_untracked(), window().location().href().ok()?);
        let link = if is_in_post {
            public_address(&address)
        } else {
            Site::of(&address).public_link(&settings.as_page())
        };
        let slots = [
            ("seed", &settings.seed?.to_string()[..]),
            ("result", &headline.get_untracked()),
            ("link", &link.unwrap_or_default()),
        ];
        Some(words.read_untracked().fill(RESULT_LINE, &slots).trim_end().to_owned())
    };
    view! {
        <section class="round-result" tabindex="0">
            <h2 tabindex="-1" node_ref=heading prop:textContent=headline></h2>
            <table>
                <thead>
                    <tr><th>{say(KIND)}</th><th>{say(SCORE)}</th><th>{say(LEARN)}</th></tr>
                </thead>
                <tbody>
                    <For
                        each=move || scores.get()
                        key=|score| (
                            score.kind as u8,
                            score.misses.iter().map(|miss| miss.lesson.address()).collect::<Vec<_>>(),
                        )
                        children=row
                    />
                </tbody>
            </table>
            <div class="toolbar">
                <Button class="primary" label=say(NEW_ROUND) on_press=move || begin(fresh_seed()) />
                <Button label=say(SAME_ROUND) on_press=repeat />
                <CopyButton label=COPY_RESULT text=line />
                {is_page
                    .then(|| {
                        view! {
                            <Button
                                label=say(build::BUILD)
                                on_press=move || editor.choose(MODE, ModeName::Build.word())
                            />
                        }
                    })}
            </div>
        </section>
    }
    .into_any()
}
