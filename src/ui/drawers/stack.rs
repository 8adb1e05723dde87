use crate::scene::window::ROW_HEIGHT;
use crate::scene::{chip, tag};
use crate::solution::Solver;
use crate::text::code::*;
use crate::text::grouped;
use crate::text::listing::{Listing, invocation};
use crate::ui::Store;
use crate::ui::dom::data_number;
use crate::ui::parts::Scroller;
use crate::ui::reactive::{derive, handler};
use leptos::prelude::*;
use std::ops::Range;
use web_sys::MouseEvent;

#[component]
pub fn StackPanel(store: Store) -> impl IntoView {
    let listing = derive(move || Listing::new(&store.settings.read()));
    let frames = derive(move || {
        store.point.get().map(|point| store.program.read().frames(point)).unwrap_or_default()
    });
    let draw = move |rows: Range<u64>| {
        let (frames, words, settings, listing) =
            (frames.read(), store.words.read(), store.settings.read(), listing.read());
        let row = |row: u64| {
            let frame = frames[row as usize];
            let line = listing.index_of(frame.returns_to).unwrap_or(0) as u64 + 1;
            tag("button", "row frame-row")
                .key(row)
                .number("data-call", frame.call.number)
                .set_if(row as usize + 1 == frames.len(), "aria-current", "true")
                .class_if(store.selected.get() == Some(frame.call), "selected")
                .child(tag("span", "gutter").text(&(row + 1).to_string()))
                .child(chip(frame.call.disk).set("aria-hidden", "true"))
                .child(tag("code", "").text(&invocation(&settings, frame.call)))
                .child(
                    tag("span", "aside").text(&words.fill(RETURNS_TO, &[("line", &grouped(line))])),
                )
        };
        rows.map(row).collect()
    };
    let select = move |event: MouseEvent| {
        let call = data_number(&event, "data-call")
            .and_then(|number| store.solution.get_untracked().call(number));
        store.selected.set(call.filter(|_| call != store.selected.get_untracked()));
    };
    let depth = derive(move || frames.read().len() as u64);
    let summary = derive(move || {
        let phrase = match depth.get() {
            _ if store.settings.read().solver == Solver::Iterative => NO_STACK,
            0 => STACK_EMPTY,
            _ => DEPTH,
        };
        store.words.read().fill(phrase, &[("depth", &grouped(depth.get()))])
    });
    view! {
        <div class="toolbar"><h2>{store.say(STACK)}</h2><p class="hint">{summary}</p></div>
        <div class="fill" on:click=handler(select)>
            <Scroller
                role="group"
                label=store.say(STACK)
                row_height=ROW_HEIGHT
                count=depth
                followed=derive(move || depth.get().saturating_sub(1))
                draw=Box::new(draw)
            />
        </div>
    }
}
