use super::dom::every_frame;
use super::reactive::{derive, effect};
use super::{Store, Surface};
use crate::scene::metronome::Metronome;
use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

/// Moves the cursor while the widget is playing and on screen. Otherwise nothing runs.
pub fn run(store: Store) {
    let metronome = Rc::new(Cell::new(Metronome::resting()));
    let wound = metronome.clone();
    effect(move || {
        let is_at_start = untrack(|| store.step.get() == store.timeline.get().first);
        // The starting position gets a moment on screen. Anywhere else, Play answers at once.
        let start = if is_at_start { Metronome::resting() } else { Metronome::started() };
        store.playing.track();
        // A post may be listening for each step.
        wound.set(start.skipping_none(store.surface == Surface::Element));
    });
    let tick = move |elapsed| {
        let (speed, step) = (store.settings.read_untracked().speed, store.step.get_untracked());
        let mut beating = metronome.get();
        let due = beating.moves_due(elapsed, speed, step);
        metronome.set(beating);
        if due == 0 {
            return;
        }
        let timeline = store.timeline.get_untracked();
        let is_at_end = || store.step.get_untracked() >= timeline.last;
        let loops = store.settings.read_untracked().loops;
        store.advance_to(if loops && is_at_end() {
            timeline.first
        } else {
            // The first and the last of the moves that are due each take a folded call whole.
            store.step_after((store.next_step() - 1).saturating_add(due - 1))
        });
        if is_at_end() && !loops {
            store.pause();
        }
    };
    every_frame(derive(move || store.playing.get() && store.on_screen.get()), Box::new(tick));
}
