use crate::puzzle::Disk;
use crate::scene::cache_table;
use crate::scene::window::ROW_HEIGHT;
use crate::text::{grouped, solvers, tower_moves};
use crate::ui::Store;
use crate::ui::parts::Scroller;
use crate::ui::reactive::derive;
use leptos::prelude::*;
use std::ops::Range;

#[component]
pub fn CachePanel(store: Store) -> impl IntoView {
    let draw = move |rows: Range<u64>| {
        let (program, words, step) = (store.program.read(), store.words.read(), store.step.get());
        let row = |row| {
            Some(cache_table::row(
                &program,
                Disk::new(row + 1)?,
                step,
                store.statement.get()?,
                &words,
            ))
        };
        rows.filter_map(row).collect()
    };
    let saving = derive(move || {
        let program = store.program.read();
        let distinct = grouped(program.cache.as_ref().map_or(0, |cache| cache.distinct()));
        store.words.read().fill(
            solvers::SAVING,
            &[("all", &tower_moves(store.settings.read().disks)), ("distinct", &distinct)],
        )
    });

    view! {
        <div class="cache-panel" on:click=store.seek_on_click()>
            <h2>{store.say(solvers::CACHE)}</h2>
            <div class="fill">
                <Scroller
                    role="list"
                    label=store.say(solvers::CACHE)
                    row_height=ROW_HEIGHT
                    count=derive(move || store.settings.read().disks.number().into())
                    followed=derive(move || {
                        store.running().map_or(0, |call| call.disk.number() - 1).into()
                    })
                    draw=Box::new(draw)
                    focusable=true
                />
            </div>
            <p class="saving">{saving}</p>
        </div>
    }
}
