use crate::mode::Command;
use crate::scene::window::ROW_HEIGHT;
use crate::settings::Tower;
use crate::solution::{Base, Cache, Moment, Node, Outcome};
use crate::text::{calls, grouped, solvers, tower_moves};
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Chip, Followed, Rows};
use leptos::either::Either;
use leptos::prelude::*;
use std::sync::Arc;

/// A call that is in the cache by now.
#[derive(Clone, PartialEq)]
struct Entry {
    call: Node,
    pegs: String,
    name: String,
    is_hit: bool,
}

/// The memoised solver's cache: a row for each size of tower, which fills as calls return.
#[component]
pub fn CachePanel(
    cache: Memo<Arc<Cache>>,
    moment: Memo<Moment>,
    tower: Memo<Tower>,
    base: Memo<Base>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let words = use_words();
    let followed = Memo::new(move |_| {
        let (least, running) =
            (u64::from(base.get().n()), moment.read().running().map_or(0, |call| call.n));
        Followed::row(
            (running as u64).saturating_sub(least),
            u64::from(tower.get().disks.number()) + 1 - least,
        )
    });
    let cell = move |entry: Option<Entry>| match entry {
        None => Either::Left(view! { <span class="entry"></span> }),
        Some(Entry { call, pegs, name, is_hit }) => Either::Right(view! {
            <button class="entry" class:hit=is_hit aria-label=name on:click=move |_| on_command.run(Command::Choose(call))>
                {pegs}
            </button>
        }),
    };
    let row = move |index: u64| {
        let n = Memo::new(move |_| index as i32 + i32::from(base.get().n()));
        let entries = Memo::new(move |_| {
            let (moment, words) = (moment.read(), words.read());
            let names = words.pegs.abbreviated();
            let entry = |&call: &Node| {
                let [from, _, to] = call.pegs.filter(|_| Cache::holds(&call, &moment))?;
                Some(Entry {
                    call,
                    pegs: [names.of(from), "→", names.of(to)].concat(),
                    name: words.fill(solvers::STORED, &[("call", &calls::text(&words, &call))]),
                    is_hit: moment
                        .running()
                        .is_some_and(|running| running.outcome == Outcome::Repeats(call.id)),
                })
            };
            cache.read().entries(n.get()).map(entry).collect::<Vec<_>>()
        });
        view! {
            <div class="row">
                {move || view! { <Chip n=n.get() /> }}
                {move || entries.get().into_iter().map(cell).collect_view()}
            </div>
        }
        .into_any()
    };
    let saving = write(move |words| {
        let disks = tower.get().disks;
        let (all, distinct) =
            (solvers::brief_call_count(disks, base.get()), grouped(cache.read().distinct()));
        words.fill(
            solvers::SAVING,
            &[("all", &all), ("distinct", &distinct), ("moves", &tower_moves(disks))],
        )
    });
    view! {
        <div class="cache-panel">
            <h2>{say(solvers::CACHE)}</h2>
            <Rows label=say(solvers::CACHE) row_height=ROW_HEIGHT followed children=row />
            <p class="saving">{saving}</p>
        </div>
    }
    .into_any()
}
