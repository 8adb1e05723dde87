//! The parts that a first visit does not show. The small build of the wasm leaves them out, and asks
//! its host for the whole one when a reader opens any of them.

use super::reactive::derive;
use super::{Store, check, countdown, drawers, notices, options, play, share, watch};
use crate::text::controls;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Drawers,
    Cache,
    Counter,
    Share,
    Predict,
    Play,
    Check,
    Countdown,
    Options,
    Notices,
}

pub type BuildPart = fn(Part, Store) -> AnyView;

/// Only the whole build names this function, so the linker drops all that it reaches from the other.
pub fn build_part(part: Part, store: Store) -> AnyView {
    match part {
        Part::Drawers => view! { <drawers::Sections store /> }.into_any(),
        Part::Share => view! { <share::ShareDialog store /> }.into_any(),
        Part::Play => view! { <play::Play store /> }.into_any(),
        Part::Predict => view! { <watch::PredictPanel store /> }.into_any(),
        Part::Check => view! { <check::Check store /> }.into_any(),
        Part::Countdown => view! { <countdown::CountdownMode store /> }.into_any(),
        Part::Options => view! { <options::Options store /> }.into_any(),
        Part::Notices => view! { <notices::Notices store /> }.into_any(),
        Part::Cache => view! { <watch::CachePanel store /> }.into_any(),
        Part::Counter => view! { <watch::CounterPanel store /> }.into_any(),
    }
}

pub fn on_demand(store: Store, part: Part) -> AnyView {
    if let Some(build) = store.build_part {
        return build(part, store);
    }
    store.lacks_part.set(true);
    let status = derive(move || {
        store
            .words
            .read()
            .say(if store.load_failed.get() { controls::LOAD_FAILED } else { controls::LOADING })
            .to_owned()
    });
    view! { <p class="loading" role="status">{status}</p> }.into_any()
}
