use crate::scene::tag;
use crate::scene::window::ROW_HEIGHT;
use crate::text::controls;
use crate::ui::Store;
use crate::ui::parts::Scroller;
use crate::ui::reactive::{Derived, derive};
use leptos::prelude::*;
use std::ops::Range;

#[component]
pub fn PrintedPanel(store: Store, printed: Derived<Vec<u8>>) -> impl IntoView {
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
            <div class="toolbar">
                <h2>{store.say(controls::OUTPUT)}</h2>
            </div>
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
}
