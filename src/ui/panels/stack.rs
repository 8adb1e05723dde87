use crate::mode::{Command, ProgramFrame};
use crate::solution::{Line, Node, Solver};
use crate::text::code::*;
use crate::text::listing::{Listing, Program};
use crate::text::{Words, calls, grouped};
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{CallText, Chip};
use leptos::prelude::*;

#[derive(Clone, PartialEq)]
struct Row {
    call: Node,
    /// The line that it waits at. The running call has none.
    waits_at: Option<Line>,
    is_selected: bool,
}

/// The call stack, outermost frame first. It stays scrolled to the running one.
#[component]
pub fn StackPanel(
    frame: Memo<ProgramFrame>,
    listing: Memo<Listing>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let words = use_words();
    let rows = Memo::new(move |_| {
        let ProgramFrame { moment, selected, .. } = &*frame.read();
        let row = |(depth, &call): (usize, &Node)| Row {
            call,
            waits_at: (depth + 1 < moment.stack.len()).then(|| moment.line_at(depth)),
            is_selected: *selected == Some(call),
        };
        moment.stack.iter().enumerate().map(row).collect::<Vec<_>>()
    });
    let depth = Memo::new(move |_| rows.read().len());
    let notation = Memo::new(move |_| (words.get(), listing.get()));
    let summary = write(move |words| match (depth.get(), frame.read().program) {
        (_, Program::Hanoi { solver: Solver::Iterative, .. }) => words.say(NO_STACK).into(),
        (0, _) => words.say(STACK_EMPTY).into(),
        (depth, _) => words.fill(DEPTH, &[("depth", &grouped(depth as u64))]),
    });
    let row = move |index: usize| {
        let row = Memo::new(move |_| rows.read().get(index).cloned());
        let shown = Memo::new(move |_| {
            Some((
                row.get()?,
                notation.with(|(words, listing)| texts(words, listing, &row.get()?))?,
            ))
        });
        let select = move |_| {
            let picked = row.get_untracked().filter(|row| !row.is_selected);
            on_command.run(Command::Select(picked.map(|row| row.call)));
        };
        let content = move || {
            let (row, (pieces, aside)) = shown.get()?;
            Some(view! {
                <span aria-hidden="true"><Chip n=row.call.n /></span>
                <CallText pieces />
                <span class="aside">{aside}</span>
            })
        };
        view! {
            <button
                class="frame-row"
                class:selected=move || row.read().as_ref().is_some_and(|row| row.is_selected)
                aria-current=move || row.get().is_some_and(|row| row.waits_at.is_none()).then_some("true")
                on:click=select
            >
                {content}
            </button>
        }
    };
    view! {
        <section class="stack-panel">
            <div class="toolbar">
                <h2>{say(STACK)}</h2>
                <p class="hint">{summary}</p>
            </div>
            <div class="fill">
                <div class="frames" role="group" tabindex="0" aria-label=say(STACK)>
                    <div>
                        <For each=move || 0..depth.get() key=|index| *index children=row />
                    </div>
                </div>
            </div>
        </section>
    }
    .into_any()
}

/// A frame's call, and where it waits or will return to.
fn texts(words: &Words, listing: &Listing, row: &Row) -> Option<(Vec<calls::Piece>, String)> {
    let (phrase, line) = match row.waits_at {
        Some(line) => (WAITS_AT, line),
        None => (RETURNS_TO, row.call.branch.map_or(Line::Main, Line::Call)),
    };
    let number = grouped(listing.index_of(line)? as u64 + 1);
    Some((calls::pieces(words, &row.call), words.fill(phrase, &[("line", &number)])))
}
