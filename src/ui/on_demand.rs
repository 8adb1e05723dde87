//! The parts that a first visit does not show. The small build of the wasm leaves them out, and asks
//! its host for the whole one when a reader opens any of them.

use super::reactive::{Block, IntoBlock};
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

pub type BuildPart = fn(Part, Store) -> Block;

/// Only the whole build names this function, so the linker drops all that it reaches from the other.
pub fn build_part(part: Part, store: Store) -> Block {
    match part {
        Part::Drawers => view! { <drawers::Sections store /> }.into_block(),
        Part::Share => view! { <share::ShareDialog store /> }.into_block(),
        Part::Play => view! { <play::Play store /> }.into_block(),
        Part::Predict => view! { <watch::PredictPanel store /> }.into_block(),
        Part::Check => view! { <check::Check store /> }.into_block(),
        Part::Countdown => view! { <countdown::CountdownMode store /> }.into_block(),
        Part::Options => view! { <options::Options store /> }.into_block(),
        Part::Notices => view! { <notices::Notices store /> }.into_block(),
        Part::Cache => view! { <watch::CachePanel store /> }.into_block(),
        Part::Counter => view! { <watch::CounterPanel store /> }.into_block(),
    }
}

pub fn on_demand(store: Store, part: Part) -> Block {
    if let Some(build) = store.build_part {
        return build(part, store);
    }
    store.lacks_part.set(true);
    let status = store.say_which(move || {
        if store.load_failed.get() { controls::LOAD_FAILED } else { controls::LOADING }
    });
    view! {
        <p class="loading" role="status">
            {status}
        </p>
    }
    .into_block()
}
