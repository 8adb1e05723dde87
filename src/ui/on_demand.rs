//! The parts that a first visit does not show. With the `split` feature, all that only one of these
//! functions reaches goes into a wasm file of its own, which the function downloads.

use super::parts::LoadError;
use super::{panels, screens};
use crate::mode::{Command, Frame, Session, TreeFrame, Watch};
use crate::scene::Size;
use crate::ui::reactive::Derived;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// Declares async functions that each give a component.
macro_rules! on_demand {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $component:expr;)+) => {$(
        $(#[$doc])*
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        pub fn $name() -> Result<$kind, LoadError> {
            Ok($component)
        }

        #[cfg(not(feature = "split"))]
        pub async fn $name() -> Result<$kind, LoadError> {
            Ok($component)
        }
    )+};
}

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for LoadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> LoadError {
        LoadError
    }
}

pub type OfWatch = fn(MappedSignal<Watch>, Derived<Frame>) -> AnyView;
pub type OfSession = fn(RwSignal<Session>) -> AnyView;
pub type OfTree = fn(Derived<TreeFrame>, Derived<Size>, Callback<Command>) -> AnyView;

/// What Watch opens on request.
#[derive(Clone, Copy)]
pub struct Extras {
    pub program: OfWatch,
    pub drawers: OfWatch,
    pub solver: OfWatch,
    pub predict: OfWatch,
    pub options: fn() -> AnyView,
    pub teach: fn() -> AnyView,
}

on_demand! {
    extras: Extras = Extras {
        program: |watch, frame| view! { <screens::ProgramDrawer watch frame /> }.into_any(),
        drawers: |watch, frame| view! { <screens::Drawers watch frame /> }.into_any(),
        solver: |watch, frame| view! { <panels::SolverPanels frame on_command=screens::commands(watch) /> }.into_any(),
        predict: |watch, _| view! { <screens::Predict watch /> }.into_any(),
        options: || view! { <screens::Options /> }.into_any(),
        teach: || view! { <screens::Teach /> }.into_any(),
    };
    outline: OfTree = |frame, size, on_command| view! { <panels::OutlineView frame size on_command /> }.into_any();
    play: OfSession = |session| view! { <screens::PlayScreen session /> }.into_any();
    check: OfSession = |session| view! { <screens::CheckScreen session /> }.into_any();
    practice: OfSession = |session| view! { <screens::PracticeScreen session /> }.into_any();
    build: OfSession = |session| view! { <screens::BuildScreen session /> }.into_any();
    worksheet: OfSession = |session| view! { <screens::WorksheetScreen session /> }.into_any();
    countdown: OfSession = |session| view! { <screens::CountdownScreen session /> }.into_any();
    moves: OfSession = |session| view! { <screens::MovesScreen session /> }.into_any();
    strip: OfSession = |session| view! { <screens::StripScreen session /> }.into_any();
    share: fn(Callback<()>) -> AnyView = |on_close| view! { <screens::ShareDialog on_close /> }.into_any();
}
