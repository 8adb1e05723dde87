use crate::mode::{CacheEntry, CacheFrame, Command};
use crate::scene::window::ROW_HEIGHT;
use crate::text::{calls, solvers};
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Chip, Followed, Rows};
use crate::ui::reactive::{Derived, memo};
use leptos::either::Either;
use leptos::prelude::*;

/// The memoised solver's cache: a row for each size of tower, which fills as calls return.
#[component]
pub fn CachePanel(frame: Derived<CacheFrame>, on_command: Callback<Command>) -> impl IntoView {
    let words = use_words();
    let least = memo(move || frame.read().base.n());
    let followed = memo(move || {
        let (frame, least) = (frame.read(), u64::from(least.get()));
        let running = frame.moment.running().map_or(0, |call| call.n) as u64;
        Followed::row(running.saturating_sub(least), u64::from(frame.disks.number()) + 1 - least)
    });
    let cell = move |entry: Option<CacheEntry>| {
        let Some(CacheEntry { call, pegs, is_hit }) = entry else {
            return Either::Left(view! { <span class="entry"></span> });
        };
        let words = words.read_untracked();
        let name = words.fill(solvers::STORED, &[("call", &calls::text(&words, &call))]);
        let choose = move |_| on_command.run(Command::Choose(call));
        Either::Right(view! {
            <button class="entry peg" translate="no" class:hit=is_hit aria-label=name on:click=choose>
                {pegs}
            </button>
        })
    };
    let row = move |index: u64| {
        let n = memo(move || index as i32 + i32::from(least.get()));
        // With the words, so that the cells are named anew when the language changes.
        let entries = memo(move || (frame.read().entries(n.get(), &words.read()), words.get()));
        let cells = move || {
            let (entries, _) = entries.get();
            entries.into_iter().map(cell).collect_view()
        };
        view! {
            <div class="row">
                {move || view! { <Chip n=n.get() /> }}
                {cells}
            </div>
        }
        .into_any()
    };
    view! {
        <div class="cache-panel">
            <h2>{say(solvers::CACHE)}</h2>
            <Rows label=say(solvers::CACHE) row_height=ROW_HEIGHT followed children=row />
            <p class="saving" prop:textContent=write(move |words| frame.read().saving(words))></p>
        </div>
    }
    .into_any()
}
