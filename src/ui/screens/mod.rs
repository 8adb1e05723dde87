//! One screen for each mode, and what stands around them. A screen turns its mode into a frame,
//! and hands the parts to panels.

mod build;
mod check;
mod countdown;
mod header;
mod moves;
mod options;
mod play;
mod practice;
mod share;
mod strip;
mod teach;
mod watch;
mod worksheet;

pub use build::BuildScreen;
pub use check::CheckScreen;
pub use countdown::CountdownScreen;
pub use header::Header;
pub use moves::MovesScreen;
pub use options::Options;
pub use play::PlayScreen;
pub use practice::PracticeScreen;
pub use share::ShareDialog;
pub use strip::StripScreen;
pub use teach::Teach;
pub use watch::{Drawers, Predict, ProgramDrawer, WatchScreen};
pub use worksheet::WorksheetScreen;

use crate::mode::{Command, Mode, Session, Tab};
use crate::settings::{Choice, ModeName};
use crate::ui::on_demand;
use crate::ui::parts::{Lazy, LoadError, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The current tab.
#[component]
pub fn Screen(session: RwSignal<Session>) -> impl IntoView {
    let current = memo(move || session.with(|all| (all.current(), all.figure.strip.is_some())));
    let show = move || {
        let (mode, is_strip) = current.get_untracked();
        let load: fn() -> Loading<on_demand::OfSession> = match mode {
            _ if is_strip => || Box::pin(on_demand::strip()),
            ModeName::Watch => return view! { <WatchScreen session /> }.into_any(),
            ModeName::Play => || Box::pin(on_demand::play()),
            ModeName::Check => || Box::pin(on_demand::check()),
            ModeName::Practice => || Box::pin(on_demand::practice()),
            ModeName::Worksheet => || Box::pin(on_demand::worksheet()),
            ModeName::Build => || Box::pin(on_demand::build()),
            ModeName::Countdown => || Box::pin(on_demand::countdown()),
            ModeName::Moves => || Box::pin(on_demand::moves()),
        };
        view! { <Lazy load children=move |screen| screen(session) /> }.into_any()
    };
    // Each has a place of its own, so that one tab's screen is never reused for another.
    let place = |&mode: &ModeName| {
        [false, true].map(|is_strip| {
            view! { <When is=move || current.get() == (mode, is_strip)>{show()}</When> }.into_any()
        })
    };
    ModeName::ALL.iter().flat_map(place).collect_view()
}

type Loading<T> = std::pin::Pin<Box<dyn Future<Output = Result<T, LoadError>>>>;

/// A screen's mode, which is built now if it has not been opened before.
fn mode_of<M: Tab>(session: RwSignal<Session>) -> MappedSignal<M> {
    session.write().build::<M>();
    MappedSignal::new(session, Session::get, Session::get_mut)
}

/// Sends commands to one mode. A screen that is on its way out must not reach the next one.
pub fn commands<M: Mode + 'static>(mode: MappedSignal<M>) -> Callback<Command> {
    Callback::new(move |command| _ = mode.try_update(|mode| mode.command(command)))
}
