use crate::scene::window::ROW_HEIGHT;
use crate::scene::{chip, tag};
use crate::solution::{Call, Solver, StackFrame};
use crate::text::code::*;
use crate::text::listing::{Listing, invocation};
use crate::text::{Phrase, grouped};
use crate::ui::Store;
use crate::ui::dom::{data_number, measure};
use crate::ui::parts::Scroller;
use crate::ui::reactive::{Derived, derive, handler};
use leptos::html::Div;
use leptos::prelude::*;
use std::ops::Range;
use web_sys::MouseEvent;

/// A narrower list keeps its room for the arguments.
const NARROWEST_WORDY: f32 = 330.0;

/// A frame's node if it has one, its call as code, and the index of the line that it returns to.
pub type FrameRow = (Option<Call>, String, u64);

#[component]
pub fn StackPanel(store: Store, listing: Derived<Listing>) -> impl IntoView {
    let frames = derive(move || {
        store
            .statement
            .get()
            .map(|statement| store.program.read().frames(statement))
            .unwrap_or_default()
    });
    let row = move |index: usize| {
        let StackFrame { call, returns_to } = frames.read()[index];
        (
            Some(call),
            invocation(&store.settings.read(), call),
            listing.read().index_of(returns_to).unwrap_or(0) as u64,
        )
    };
    let empty = derive(move || {
        if store.settings.read().solver == Solver::Iterative { NO_STACK } else { STACK_EMPTY }
    });
    view! {
        <FrameList store depth=derive(move || frames.read().len() as u64) row=Box::new(row) empty />
    }
}

/// A call stack, outermost frame first. `empty` is said when it has none.
#[component]
pub fn FrameList(
    store: Store,
    depth: Derived<u64>,
    row: Box<dyn Fn(usize) -> FrameRow>,
    empty: Derived<&'static Phrase>,
) -> impl IntoView {
    let list = NodeRef::<Div>::new();
    let size = measure(list);
    let draw = move |rows: Range<u64>| {
        let is_narrow = size.get().width < NARROWEST_WORDY;
        let returns = if is_narrow { RETURNS_TO_SHORT } else { RETURNS_TO };
        let draw_row = |index: u64| {
            let (call, code, returns_to) = row(index as usize);
            let line = grouped(returns_to + 1);
            let frame = call.map_or(tag("div", ""), |call| {
                tag("button", "")
                    .number("data-call", call.number)
                    .class_if(store.selected.get() == Some(call), "selected")
            });
            frame
                .class("row frame-row")
                .key(index)
                .set_if(index + 1 == depth.get(), "aria-current", "true")
                .child(tag("span", "gutter").text(&(index + 1).to_string()))
                .maybe(call.map(|call| chip(call.disk).set("aria-hidden", "true")))
                .child(tag("code", "").text(&code))
                .child(
                    tag("span", "aside")
                        .text(&store.words.read().fill(returns, &[("line", &line)])),
                )
        };
        rows.map(draw_row).collect()
    };
    let select = move |event: MouseEvent| {
        let call = data_number(&event, "data-call")
            .and_then(|number| store.solution.get_untracked().call(number));
        store.selected.set(call.filter(|_| call != store.selected.get_untracked()));
    };
    let summary = derive(move || {
        store.words.read().fill(
            if depth.get() == 0 { empty.get() } else { DEPTH },
            &[("depth", &grouped(depth.get()))],
        )
    });
    view! {
        <div class="toolbar">
            <h2>{store.say(STACK)}</h2>
            <p class="hint">{summary}</p>
        </div>
        <div class="fill" node_ref=list on:click=handler(select)>
            <Scroller
                role="group"
                label=store.say(STACK)
                row_height=ROW_HEIGHT
                count=depth
                followed=derive(move || depth.get().saturating_sub(1))
                draw=Box::new(draw)
                focusable=true
            />
        </div>
    }
}
