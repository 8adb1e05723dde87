use crate::control::options;
use crate::mode::{Command, ProgramFrame};
use crate::scene::code;
use crate::solution::{Line, Solver};
use crate::text::code::*;
use crate::text::listing::{Listing, Program, judge_form};
use crate::ui::browser::{data_number, measure, next_frame, paint};
use crate::ui::context::{describe, say, use_editor, use_words};
use crate::ui::parts::{Controls, CopyButton};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;
use std::ops::Range;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MouseEvent};

/// A program, with its running line marked and the running call's values above it. A click on a
/// line runs to it.
#[component]
pub fn CodePanel(
    frame: Derived<ProgramFrame>,
    listing: Derived<Listing>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let (words, values) = (use_words(), NodeRef::<Div>::new());
    let program = memo(move || frame.read().program);
    let is_recursive = move || matches!(program.get(), Program::Hanoi { solver, .. } if solver != Solver::Iterative);
    let line = memo(move || frame.read().shown_line());
    let running = memo(move || listing.read().index_of(line.get()).unwrap_or(0));
    let spotlight = memo(move || frame.read().spotlight.clone());
    let is_still = frame.read_untracked().is_still;
    let around =
        move |listing: &Listing| if is_still { listing.function() } else { around(listing) };
    paint(values, move || code::draw_spans(code::values(&frame.read(), &words.read())));
    let at_rest = memo(move || {
        let (listing, words) = (listing.read(), words.read());
        around(&listing)
            .map(|index| code::draw_line(&listing, index, false, false, &words))
            .collect::<Vec<_>>()
    });
    let run_to = move |event: MouseEvent| {
        let line = data_number(&event, "data-index")
            .and_then(|index| listing.read_untracked().line_at(index as usize));
        // The click that ends a selection is no wish to go anywhere.
        let is_selecting = window()
            .get_selection()
            .ok()
            .flatten()
            .is_some_and(|selection| selection.type_() == "Range");
        line.filter(|_| !is_selecting)
            .into_iter()
            .for_each(|line| on_command.run(Command::RunTo(line)));
    };
    let scroller = NodeRef::<Div>::new();
    let size = measure(scroller);
    paint(scroller, move || {
        let (mut lines, listing, running) = (at_rest.get(), listing.read(), running.get());
        if let Some(line) = running
            .checked_sub(around(&listing).start)
            .filter(|_| !is_still)
            .and_then(|index| lines.get_mut(index))
        {
            *line =
                code::draw_line(&listing, running, true, program.get().has_roles(), &words.read());
        }
        let (first, spotlight) = (around(&listing).start as u64 + 1, spotlight.read());
        lines
            .into_iter()
            .zip(first..)
            .map(
                |(line, number)| {
                    if spotlight.is_on() { line.lit(spotlight.on_line(number)) } else { line }
                },
            )
            .collect()
    });
    let wanted = memo(move || {
        // A line that the author points at matters more than the one that runs.
        let pointed = spotlight.read().lines.iter().max().map(|&number| number as usize - 1);
        let is_idle = pointed.is_none() && line.get() == Line::Main;
        (listing.read().function(), pointed.unwrap_or(running.get()), is_idle, size.get())
    });
    effect(move || {
        let (function, running, is_idle, _) = wanted.get();
        let first = around(&listing.read_untracked()).start;
        let (function, running) = (function.start - first, running.saturating_sub(first));
        next_frame(move || {
            _ = scroller
                .get_untracked()
                .and_then(|scroller| reveal(&scroller, function, running, is_idle))
        });
    });
    let editor = use_editor();
    let form =
        memo(move || judge_form(editor.judge(), words.read().code).filter(|_| is_recursive()));
    let copy_button = move || {
        let form = form.get();
        let usual =
            move || Listing::submission(program.get_untracked(), &words.read_untracked()).source();
        let label = if form.is_some() { COPY_FOR_JUDGE } else { COPY_PROGRAM };
        view! { <CopyButton label text=move || Some(form.map_or_else(usual, String::from)) /> }
    };
    view! {
        <section class="code-panel">
            <div class="toolbar" hidden=move || program.get() == Program::Own>
                <Controls row=describe(move |now| options::notation(now, is_recursive())) />
                <Controls row=describe(move |now| vec![options::base_case(now).shown_if(is_recursive())]) />
                {copy_button}
            </div>
            <div class="values" translate="no" node_ref=values></div>
            <div class="fill">
                <div
                    class="listing"
                    translate="no"
                    role="list"
                    tabindex="0"
                    aria-label=say(LISTING)
                    node_ref=scroller
                    on:click=run_to
                ></div>
            </div>
        </section>
    }
    .into_any()
}

/// The lines that are drawn. A pasted file may have tens of thousands.
fn around(listing: &Listing) -> Range<usize> {
    const REACH: usize = 500;
    let start = listing.function().start;
    start.saturating_sub(REACH)..listing.lines.len().min(start + 2 * REACH)
}

/// Scrolls to the function, and then as little as will show the running line. Before the program
/// starts, the function comes first.
fn reveal(scroller: &HtmlElement, function: usize, running: usize, is_idle: bool) -> Option<()> {
    let span = |index: usize| {
        let line: HtmlElement = scroller.children().item(index as u32)?.unchecked_into();
        Some((line.offset_top(), line.offset_top() + line.offset_height()))
    };
    let ((start, _), (top, bottom), height) =
        (span(function)?, span(running)?, scroller.client_height());
    let with_line = start.min(top).max(bottom - height);
    scroller.set_scroll_top(if is_idle { start } else { with_line });
    Some(())
}
