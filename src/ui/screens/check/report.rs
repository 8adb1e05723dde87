use super::trees::BothTrees;
use crate::mode::check::{Answer, Shared};
use crate::mode::{Command, TreeFrame};
use crate::settings::check;
use crate::solution::Cursor;
use crate::text::check::findings::Paragraph;
use crate::text::check::program;
use crate::text::code;
use crate::ui::browser::scroll_into_view;
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::parts::{Button, CopyButton, Present};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use web_sys::Event;

/// A part that has been opened may reach past the report's end, or behind a phone's controls.
pub(super) fn reveal(event: Event) {
    scroll_into_view(&event_target(&event));
}

#[component]
pub fn Report(
    answer: Derived<Option<Shared<Answer>>>,
    on_command: Callback<Command>,
    /// Takes the mended text.
    on_fix: Callback<String>,
    trees: Derived<Option<[TreeFrame; 2]>>,
    /// What stands beside the verdict.
    children: Children,
) -> impl IntoView {
    let (editor, words) = (use_editor(), use_words());
    let paragraphs = memo(move || {
        answer.read().as_ref().map(|answer| answer.report(&words.read())).unwrap_or_default()
    });
    let jump = move |(step, name): (u64, String)| {
        let go = move |_| on_command.run(Command::Seek(Cursor::at_move(step)));
        view! { <button on:click=go>{name}</button> }
    };
    let column = |(name, code): (_, String)| {
        view! { <div><small>{say(name)}</small><pre class="formula" translate="no">{code}</pre></div> }
    };
    let show = move |paragraph| match paragraph {
        Paragraph::Verdict { text, is_wrong, verdict } => {
            view! { <p class="verdict" class:wrong=is_wrong data-verdict=verdict>{text}</p> }
                .into_any()
        }
        Paragraph::Plain(text) => view! { <p>{text}</p> }.into_any(),
        Paragraph::Code(code) => {
            view! { <pre class="formula" translate="no">{code}</pre> }.into_any()
        }
        Paragraph::Jumps(moves) => {
            view! { <div class="jumps">{moves.into_iter().map(jump).collect_view()}</div> }
                .into_any()
        }
        Paragraph::Runs(lead, runs) => {
            let buttons = (1u8..).zip(runs).map(|(number, (name, is_shown))| {
                let pick = move || editor.choose(check::RUN, &number.to_string());
                view! { <Button label=name.into() pressed=move || is_shown on_press=pick /> }
            });
            view! { <p>{lead}</p><div class="jumps">{buttons.collect_view()}</div> }.into_any()
        }
        Paragraph::Steps(steps) => {
            view! { <ol class="proof">{steps.map(|step| view! { <li>{step}</li> })}</ol> }
                .into_any()
        }
        Paragraph::Fix(fix) => {
            let lines = fix.diff().into_iter().map(|(sign, number, text)| {
                let class = if sign == '+' { "added" } else { "removed" };
                view! {
                    <div class=class>
                        <span>{format!("{sign} {number}")}</span>
                        " "
                        <code>{text.to_owned()}</code>
                    </div>
                }
            });
            let (lines, copied) = (lines.collect_view(), fix.text.clone());
            view! {
                <details class="fix" on:toggle=reveal>
                    <summary>{say(program::SHOW_FIX)}</summary>
                    <div class="diff" translate="no">
                        {lines}
                    </div>
                    <Button
                        class="primary"
                        label=say(program::APPLY_FIX)
                        on_press=move || on_fix.run(fix.text.clone())
                    />
                    <CopyButton label=code::COPY_PROGRAM text=move || Some(copied.clone()) />
                </details>
            }
            .into_any()
        }
        Paragraph::Calls(calls) => view! {
            <details class="calls">
                <summary>{say(program::SHOW_CALLS)}</summary>
                <div class="comparison">{calls.map(column)}</div>
                <Present part=trees children=|trees| view! { <BothTrees trees /> }.into_any() />
            </details>
        }
        .into_any(),
        Paragraph::Cause(text, listings) => {
            let columns = listings.map(|listings| listings.map(column));
            view! { <div class="cause"><p>{text}</p><div class="comparison">{columns}</div></div> }
                .into_any()
        }
    };
    // Keyed, so that a fix that was shown for one text is hidden again for the next.
    let key = |paragraph: &Paragraph| format!("{paragraph:?}");
    // A screen reader speaks as far as the verdict. It would speak a whole report in no fixed order.
    view! {
        <div class="headline">
            <div aria-live="polite">
                <For each=move || paragraphs.get().into_iter().take(1) key children=show />
            </div>
            {children()}
        </div>
        <For each=move || paragraphs.get().into_iter().skip(1) key children=show />
    }
}
