use super::Store;
use super::caption::CaptionLine;
use super::drawers::{FrameList, LanguageMenu, ListingView};
use super::parts::{Button, CopyButton, Scroller};
use super::reactive::{derive, when};
use super::transport::Transport;
use crate::scene::tag;
use crate::scene::window::ROW_HEIGHT;
use crate::settings::Panel;
use crate::solution::{Branch, Countdown, Line, Print};
use crate::text::listing::Listing;
use crate::text::{code, controls, countdown::*, output};
use leptos::prelude::*;
use std::ops::Range;

/// A first recursion, one line a step.
#[component]
pub fn CountdownMode(store: Store) -> impl IntoView {
    let Store { settings, step, .. } = store;
    let run = derive(move || Countdown::new(settings.read().disks.number(), settings.read().print));
    let listing = derive(move || Listing::new(&settings.read()));
    let line_of = move |line| listing.read().index_of(line).unwrap_or(0) as u64;
    let printed = derive(move || run.read().printed(step.get()));
    let calls = derive(move || run.read().stack(step.get()));
    let frame = move |depth: usize| {
        (
            None,
            format!("countdown({})", calls.read()[depth]),
            line_of(if depth == 0 { Line::Main } else { Line::Call(Branch::First) }),
        )
    };
    let switch = move |print: Print, label| {
        let pressed = derive(move || settings.read().print == print);
        view! { <Button label=store.say(label) pressed on_press=move || store.change(|settings| settings.print = print) /> }
    };
    let running = derive(move || {
        line_of(
            Some(run.read().moment(step.get()).line)
                .filter(|&line| line != Line::Done)
                .unwrap_or(Line::Main),
        )
    });
    let code = move || {
        view! {
            <section class="code-panel">
                <div class="toolbar">
                    <LanguageMenu store />
                    <CopyButton store label=output::COPY text=Box::new(move || Some(listing.read_untracked().source())) />
                </div>
                <ListingView store listing running />
            </section>
        }
    };
    let stack = move || {
        view! { <section class="stack-panel"><FrameList store depth=derive(move || calls.read().len() as u64) row=Box::new(frame) empty=derive(|| code::STACK_EMPTY) /></section> }
    };
    let output = move || {
        let draw = move |rows: Range<u64>| {
            let line = |row: u64| {
                tag("div", "row")
                    .key(row)
                    .set("role", "listitem")
                    .child(tag("code", "").text(&printed.read()[row as usize].to_string()))
            };
            rows.map(line).collect()
        };
        let count = derive(move || printed.read().len() as u64);
        view! {
            <section class="output-panel">
                <div class="toolbar"><h2>{store.say(controls::OUTPUT)}</h2></div>
                <div class="fill">
                    <Scroller
                        role="list"
                        label=store.say(controls::OUTPUT)
                        row_height=ROW_HEIGHT
                        count
                        followed=derive(move || count.get().saturating_sub(1))
                        draw=Box::new(draw)
                        focusable=true
                    />
                </div>
            </section>
        }
    };
    let shows = move |panel| move || settings.read().panels.is_none_or(|panels| panels.has(panel));
    view! {
        <div class="stage countdown">
            {when(shows(Panel::Code), code)}
            {when(shows(Panel::Stack), stack)}
            {when(shows(Panel::Output), output)}
        </div>
        <div class="console">
            <div class="switch" role="group" aria-label=store.say(PRINT)>{switch(Print::Before, BEFORE)} {switch(Print::After, AFTER)}</div>
            <CaptionLine store caption=derive(move || caption(&store.words.read(), &run.read(), step.get())) />
            <Transport store />
        </div>
    }
}
