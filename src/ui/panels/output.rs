use crate::control::Situation;
use crate::mode::{Command, Light, Spotlight};
use crate::settings::{Choice, Tower, watch};
use crate::solution::Solver;
use crate::text::output::{self, *};
use crate::text::{controls, shortened};
use crate::transcript::{Format, MOST_COUNTED, move_count};
use crate::ui::browser::download;
use crate::ui::context::{describe, say, use_words, write};
use crate::ui::parts::{Button, ControlView, CopyButton, Followed, Problem, Rows, StepRow, When};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

const LINE_HEIGHT: f32 = 24.0;

/// What the program prints.
#[component]
pub fn OutputPanel(
    tower: Derived<Tower>,
    format: Derived<Format>,
    step: Derived<u64>,
    hides_future: Derived<bool>,
    spotlight: Derived<Spotlight>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let words = use_words();
    let output = memo(move || output::of(&words.read(), tower.get(), format.get()));
    // The count goes on where the board stops, so it can have a number of disks of its own.
    let picked = RwSignal::new(None);
    let counted = memo(move || {
        let running =
            picked.get().filter(|&(of, _)| of == tower.get() && format.get() == Format::Count);
        running.map_or(tower.get().disks.number().into(), |(_, n)| n)
    });
    let head = memo(move || match format.get() {
        Format::Count => {
            move_count(counted.get()).map(|count| format!("{count}\n")).unwrap_or_default()
        }
        Format::Pairs => output.read().head(),
        _ => String::new(),
    });
    let refused = RwSignal::new(None);
    let problem = memo(move || {
        let refused = refused.get().filter(|&(of, _)| of == (tower.get(), format.get()));
        refused.map(|(_, refused)| output::refusal(&words.read(), refused))
    });
    let bytes = move || {
        untrack(|| match format.get() {
            Format::Count => Some(head.get().into_bytes()),
            format => output
                .read()
                .write(Solver::Memo)
                .map_err(|why| refused.set(Some(((tower.get(), format), why))))
                .ok(),
        })
    };
    let save = move || {
        _ = bytes().map(|bytes| {
            download(&format!("hanoi-{}.txt", counted.get_untracked()), "text/plain", &bytes)
        });
    };
    let followed = memo(move || {
        let (step, total) = (step.get(), tower.get().disks.tower_moves());
        Followed::row(step.saturating_sub(1), if format.get() == Format::Count { 0 } else { total })
    });
    let row = move |index: u64| {
        let number = index + 1;
        let is_dimmed =
            memo(move || spotlight.read().on_move(number, tower.get().disks) == Light::Dimmed);
        let text = memo(move || {
            let call = tower.get().solution().call(number)?;
            let is_secret = hides_future.get() && call.number > step.get();
            Some(if is_secret {
                "?".into()
            } else {
                output.read().row(call.number, call.own_move())
            })
        });
        view! {
            <StepRow number moves_made=step on_command class="output-line">
                <code class:dimmed=move || is_dimmed.get()>{move || text.get()}</code>
                <span class="aside">
                    {write(move |words| words.fill(MOVE_NUMBER, &[("number", &shortened(number))]))}
                </span>
            </StepRow>
        }
        .into_any()
    };
    let formats =
        describe(|now| now.menu(FORMAT, watch::FORMAT, now.named(Format::WORDS, FORMAT_NAMES)));
    let sizes = describe(move |now| now.disk_menu(1..=MOST_COUNTED.into(), counted.get()));
    let pick =
        move |n: String| picked.set(Some((tower.get_untracked(), Situation::disks_picked(&n))));
    view! {
        <section class="output-panel">
            <div class="toolbar">
                <ControlView control=formats />
                <When is=move || format.get() == Format::Count>
                    <ControlView control=sizes on_use=pick />
                </When>
                <CopyButton label=COPY text=move || String::from_utf8(bytes()?).ok() />
                <Button label=say(DOWNLOAD) on_press=save />
            </div>
            <p
                class="hint"
                prop:textContent=write(move |words| {
                    words.say(use_of(words, tower.get(), format.get())).into()
                })
            ></p>
            <Problem text=problem />
            <pre class="output-head" translate="no">{move || head.get()}</pre>
            <Rows label=say(controls::OUTPUT) row_height=LINE_HEIGHT followed children=row />
        </section>
    }
    .into_any()
}
