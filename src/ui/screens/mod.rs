//! One screen for each mode, and what stands around them. A screen turns its mode into a frame,
//! and hands the parts to panels.

mod check;
mod countdown;
mod header;
mod on_demand;
mod options;
mod play;
mod share;
mod watch;

use check::CheckScreen;
use countdown::CountdownScreen;
pub use header::Header;
use options::Options;
use play::PlayScreen;
use share::ShareDialog;
use watch::{Drawers, Predict, SolverPanel, WatchScreen};

use crate::mode::{Command, Mode, Session};
use crate::settings::ModeName;
use crate::ui::parts::Lazy;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use on_demand::{Modes, OfSession};

/// The current tab.
#[component]
pub fn Screen(session: RwSignal<Session>) -> impl IntoView {
    let current = Memo::new(move |_| session.read().current());
    let lazy = move |screen: fn(Modes) -> OfSession| {
        view! { <Lazy load=on_demand::modes children=move |modes| screen(modes)(session) /> }
            .into_any()
    };
    // Keyed, so that one tab's screen is never reused for another.
    view! {
        <For each=move || [current.get()] key=|mode| *mode as u8 let:mode>
            {match mode {
                ModeName::Watch => view! { <WatchScreen session /> }.into_any(),
                ModeName::Play => lazy(|modes| modes.play),
                ModeName::Check => lazy(|modes| modes.check),
                ModeName::Countdown => lazy(|modes| modes.countdown),
            }}
        </For>
    }
}

/// Sends commands to one mode. A screen that is on its way out must not reach the next one.
fn commands<M: Mode + 'static>(mode: MappedSignal<M>) -> Callback<Command> {
    Callback::new(move |command| _ = mode.try_update(|mode| mode.command(command)))
}
