use crate::mode::{Command, Mode, Play};
use crate::scene::window::ROW_HEIGHT;
use crate::text::coach::*;
use crate::text::{grouped, in_order, output, shortened};
use crate::transcript::Format;
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Button, Chip, CopyButton, Followed, Rows, StepRow, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

const MOST_COPIED: u64 = (1 << 20) - 1;

/// The moves of a finished game, with the detours marked.
#[component]
pub fn Review(play: MappedSignal<Play>, on_command: Callback<Command>) -> impl IntoView {
    let words = use_words();
    let game = memo(move || play.read().game().clone());
    let moves_made = memo(move || play.read().playhead().step());
    let followed =
        memo(move || Followed::row(moves_made.get().saturating_sub(1), game.read().length()));
    let gutter_width = move || format!("{}ch", shortened(game.read().length()).chars().count());
    let row = move |index: u64| {
        let number = index + 1;
        let texts = memo(move || {
            let (game, words) = (game.read(), words.read());
            let (made, cost) =
                (game.made(number)?, game.best_total(number) - game.best_total(number - 1));
            let mark = (cost > 0).then(|| words.fill(DETOUR_MARK, &[("cost", &grouped(cost))]));
            Some((
                made.disk,
                in_order(&[made.from, made.to].map(|peg| words.pegs.of(peg)), " → "),
                mark,
            ))
        });
        let content = move || {
            let (disk, pegs, mark) = texts.get()?;
            Some(view! {
                <Chip n=disk.number().into() />
                <span class="pegs">{pegs}</span>
                <span class="aside fault">{mark}</span>
            })
        };
        view! {
            <StepRow number moves_made on_command>
                <span class="gutter" style:width=gutter_width>{shortened(number)}</span>
                {content}
            </StepRow>
        }
        .into_any()
    };
    let text = move || {
        let game = game.read_untracked();
        let moves = (1..=game.length()).filter_map(|number| game.made(number));
        let lines =
            moves.map(|made| Format::Pairs.line(made.disk, [made.from.number(), made.to.number()]));
        Some(format!("{}\n{}", game.length(), lines.collect::<String>()))
    };
    let replay = move || {
        [Command::First, Command::Play].into_iter().for_each(|command| on_command.run(command))
    };
    let limit = write(|words| words.fill(TOO_MANY, &[("most", &grouped(MOST_COPIED))]));
    view! {
        <div class="side-panel">
            <div class="toolbar">
                <h2>{say(YOUR_MOVES)}</h2>
                <Button label=say(REPLAY) on_press=replay />
                <When
                    is=move || game.read().length() <= MOST_COPIED
                    otherwise=move || view! { <p class="hint">{limit}</p> }
                >
                    <CopyButton label=output::COPY text />
                </When>
            </div>
            <Rows label=say(YOUR_MOVES) row_height=ROW_HEIGHT followed children=row />
        </div>
    }
}
