use crate::mode::{Command, Light, ProgramFrame};
use crate::scene::stack::{self, ROW_HEIGHT};
use crate::solution::Solver;
use crate::text::code::*;
use crate::text::grouped;
use crate::text::listing::{Listing, Program};
use crate::ui::browser::measure;
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Chip, Followed, Rows};
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// The call stack, outermost frame first. It stays scrolled to the running one.
#[component]
pub fn StackPanel(
    frame: Derived<ProgramFrame>,
    listing: Derived<Listing>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let (words, head) = (use_words(), NodeRef::<Div>::new());
    let size = measure(head);
    let depth = memo(move || frame.read().moment.stack.len() as u64);
    let followed = memo(move || Followed::row(depth.get().saturating_sub(1), depth.get()));
    let has_stack = memo(move || {
        !matches!(frame.read().program, Program::Hanoi { solver: Solver::Iterative, .. })
    });
    let summary = write(move |words| match depth.get() {
        _ if !has_stack.get() => words.say(NO_STACK).into(),
        0 => words.say(STACK_EMPTY).into(),
        depth => words.fill(DEPTH, &[("depth", &grouped(depth))]),
    });
    let row = move |depth: u64| {
        let entry = memo(move || stack::Entry::at(&frame.read(), depth as usize));
        let texts = memo(move || {
            Some(entry.get()?.texts(&words.read(), &listing.read(), size.get().width))
        });
        let select = move |_| {
            let picked = entry.get_untracked().filter(|entry| !entry.is_selected);
            on_command.run(Command::Select(picked.map(|entry| entry.call)));
        };
        let content = move || {
            let stack::Texts { n, call, line } = texts.get()?;
            Some(view! {
                {n.map(|n| view! { <span aria-hidden="true"><Chip n /></span> })}
                <code>{call}</code>
                <span class="aside">{line}</span>
            })
        };
        view! {
            <button
                class="frame-row"
                class:dimmed=move || entry.get().is_some_and(|entry| entry.light == Light::Dimmed)
                class:selected=move || entry.get().is_some_and(|entry| entry.is_selected)
                aria-current=move || {
                    entry.get().is_some_and(|entry| entry.waits_at.is_none()).then_some("true")
                }
                on:click=select
            >
                {content}
            </button>
        }
        .into_any()
    };
    view! {
        <section class="stack-panel">
            <div class="toolbar" node_ref=head>
                <h2>{say(STACK)}</h2>
                <p class="hint" prop:textContent=summary></p>
            </div>
            <Rows label=say(STACK) row_height=ROW_HEIGHT followed counts_hidden=true children=row />
        </section>
    }
    .into_any()
}
