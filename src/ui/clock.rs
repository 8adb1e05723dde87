use super::browser::every_frame;
use crate::control::Surface;
use crate::mode::metronome::Metronome;
use crate::mode::{Command, Session};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;

/// Whether the clock is moving the playhead.
#[derive(Clone, Copy)]
pub struct Running(pub Derived<bool>);

/// Moves the playhead while the widget is playing and on screen. Otherwise nothing runs.
pub fn run(session: RwSignal<Session>, is_on_screen: Derived<bool>, surface: Surface) {
    let is_running =
        memo(move || session.read().mode().playhead().is_playing() && is_on_screen.get());
    provide_context(Running(is_running));
    let start = move || {
        let is_at_start = session.with_untracked(|session| {
            let playhead = session.mode().playhead();
            playhead.at() == playhead.timeline().first
        });
        // The starting position gets a moment on screen. Anywhere else, Play answers at once.
        let metronome = if is_at_start { Metronome::resting() } else { Metronome::started() };
        // A post may be listening for each step.
        let mut metronome = metronome.skipping_none(surface == Surface::Element);
        move |elapsed| {
            let due = session.with_untracked(|session| {
                let playhead = session.mode().playhead();
                metronome.steps_due(elapsed, playhead.playback().speed, playhead.at() as u64)
            });
            if due > 0 {
                session.write().command(Command::Advance(due));
            }
        }
    };
    effect(move || {
        if is_running.get() {
            every_frame(start());
        }
    });
}
