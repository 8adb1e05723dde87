use super::printed::PrintedPanel;
use crate::settings::Panel;
use crate::solution::{Branch, Countdown, Line, Print};
use crate::text::listing::Listing;
use crate::text::{code, countdown::*, output};
use crate::ui::Store;
use crate::ui::caption::CaptionLine;
use crate::ui::drawers::{FrameList, LanguageMenu, ListingView};
use crate::ui::parts::{Button, CopyButton};
use crate::ui::reactive::{derive, when};
use crate::ui::transport::Transport;
use leptos::prelude::*;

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
        view! {
            <Button
                label=store.say(label)
                pressed
                on_press=move || store.change(|settings| settings.print = print)
            />
        }
    };
    let running = derive(move || {
        let line = run.read().moment(step.get()).line;
        line_of(if line == Line::Done { Line::Main } else { line })
    });
    let code = move || {
        view! {
            <section class="code-panel">
                <div class="toolbar">
                    <LanguageMenu store />
                    <CopyButton
                        store
                        label=output::COPY
                        text=Box::new(move || Some(listing.read_untracked().source()))
                    />
                </div>
                <ListingView store listing running />
            </section>
        }
    };
    let stack = move || {
        view! {
            <section class="stack-panel">
                <FrameList
                    store
                    depth=derive(move || calls.read().len() as u64)
                    row=Box::new(frame)
                    empty=derive(|| code::STACK_EMPTY)
                />
            </section>
        }
    };
    let output = move || view! { <PrintedPanel store printed /> };
    let shows = move |panel| move || settings.read().panels.is_none_or(|panels| panels.has(panel));
    view! {
        <div class="stage countdown">
            {when(shows(Panel::Code), code)}
            {when(shows(Panel::Stack), stack)}
            {when(shows(Panel::Output), output)}
        </div>
        <div class="console">
            <div class="switch" role="group" aria-label=store.say(PRINT)>
                {switch(Print::Before, BEFORE)}
                {switch(Print::After, AFTER)}
            </div>
            <CaptionLine
                store
                caption=derive(move || caption(&store.words.read(), &run.read(), step.get()))
            />
            <Transport store />
        </div>
    }
}
