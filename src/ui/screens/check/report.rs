use crate::mode::Command;
use crate::mode::check::{Answer, Shared};
use crate::solution::Cursor;
use crate::text::check::causes;
use crate::text::check::findings::{self, Paragraph};
use crate::transcript::Judge;
use crate::ui::browser::{closest, scroll_into_view};
use crate::ui::context::{say, use_words};
use leptos::prelude::*;
use web_sys::MouseEvent;

#[component]
pub fn Report(
    answer: Memo<Shared<Answer>>,
    judge: Memo<Judge>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let words = use_words();
    let paragraphs =
        Memo::new(move |_| findings::write(&words.read(), &answer.read().digest, judge.get()));
    let jump = move |(step, name): (u64, String)| {
        let go = move |event: MouseEvent| {
            on_command.run(Command::Seek(Cursor::at_move(step)));
            // On a phone the replay is below the report. A post is never scrolled.
            let console = closest(&event, ".page .body")
                .and_then(|body| body.query_selector(".console").ok()?);
            console.iter().for_each(scroll_into_view);
        };
        view! { <button on:click=go>{name}</button> }
    };
    let column = |(name, code): (_, String)| {
        view! { <div><small>{say(name)}</small><pre class="formula">{code}</pre></div> }
    };
    let show = move |paragraph| match paragraph {
        Paragraph::Verdict { text, is_wrong } => {
            view! { <p class="verdict" class:wrong=is_wrong>{text}</p> }.into_any()
        }
        Paragraph::Plain(text) => view! { <p>{text}</p> }.into_any(),
        Paragraph::Code(code) => view! { <pre class="formula">{code}</pre> }.into_any(),
        Paragraph::Jumps(moves) => {
            view! { <div class="jumps">{moves.into_iter().map(jump).collect_view()}</div> }
                .into_any()
        }
        Paragraph::Cause(text, listings) => {
            let columns = listings.map(|listings| {
                [causes::YOURS, causes::RIGHT].into_iter().zip(listings).map(column).collect_view()
            });
            view! { <div class="cause"><p>{text}</p><div class="comparison">{columns}</div></div> }
                .into_any()
        }
    };
    move || paragraphs.get().into_iter().map(show).collect_view()
}
