use super::session::Session;
use crate::scene::window::ROW_HEIGHT;
use crate::scene::{move_parts, step_row, tag};
use crate::text::coach::*;
use crate::text::{grouped, output};
use crate::transcript::Format;
use crate::ui::parts::{Button, CopyButton, Scroller};
use crate::ui::reactive::{derive, when};
use leptos::prelude::*;
use std::ops::Range;

const MOST_COPIED: u64 = (1 << 20) - 1;

/// The moves of a finished game, with the detours marked.
#[component]
pub fn Review(session: Session) -> impl IntoView {
    let Session { store, game, .. } = session;
    let draw = move |rows: Range<u64>| {
        let (game, words) = (game.read(), store.words.read());
        let row = |number: u64| {
            let cost = game.best_total(number) - game.best_total(number - 1);
            let mark = (cost > 0).then(|| {
                tag("span", "aside fault")
                    .text(&words.fill(DETOUR_MARK, &[("cost", &grouped(cost))]))
            });
            Some(
                step_row(number, game.length(), store.step.get())
                    .children(move_parts(game.made(number)?, &words))
                    .maybe(mark),
            )
        };
        rows.filter_map(|index| row(index + 1)).collect()
    };
    let is_short = move || game.read().length() <= MOST_COPIED;
    let text = move || {
        let game = game.read_untracked();
        let lines = (1..=game.length())
            .filter_map(|number| game.made(number))
            .map(|made| Format::Pairs.line(made));
        Some(format!("{}\n{}", game.length(), lines.collect::<String>()))
    };
    let replay = move || {
        store.seek(0);
        store.play();
    };

    let limit =
        derive(move || store.words.read().fill(TOO_MANY, &[("most", &grouped(MOST_COPIED))]));
    view! {
        <div class="side-panel">
            <div class="toolbar">
                <h2>{store.say(YOUR_MOVES)}</h2>
                <Button label=store.say(REPLAY) on_press=replay />
                {when(
                    is_short,
                    move || view! { <CopyButton store label=output::COPY text=Box::new(text) /> },
                )}
                {when(move || !is_short(), move || view! { <p class="hint">{limit}</p> })}
            </div>
            <div class="fill" on:click=store.seek_on_click()>
                <Scroller
                    role="group"
                    label=store.say(YOUR_MOVES)
                    row_height=ROW_HEIGHT
                    count=derive(move || game.read().length())
                    followed=derive(move || store.step.get().saturating_sub(1))
                    draw=Box::new(draw)
                    focusable=true
                />
            </div>
        </div>
    }
}
