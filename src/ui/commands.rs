//! What the controls do to a store's cursor.

use super::Store;
use super::dom::data_number;
use super::reactive::handler;
use crate::settings::Mode;
use crate::solution::{Call, Cursor, Stride};
use web_sys::MouseEvent;

impl Store {
    /// Moves the cursor and leaves play running.
    pub fn advance_to(self, step: u64) {
        let step = self.timeline.get_untracked().clamp(step);
        self.change(|settings| settings.cursor = Cursor { step, line: 0 });
    }

    /// Moves the cursor at the reader's wish, which pauses play.
    pub fn seek(self, step: u64) {
        self.pause();
        self.advance_to(step);
    }

    pub fn seek_call(self, call: Call) {
        self.seek(call.number);
    }

    /// A listener for a part whose rows or buttons name their step in `data-seek`.
    pub fn seek_on_click(self) -> Box<dyn FnMut(MouseEvent)> {
        handler(move |event: MouseEvent| {
            if let Some(step) = data_number(&event, "data-seek") {
                self.seek(step);
            }
        })
    }

    /// Steps through the code, within the timeline.
    pub fn stride(self, stride: Stride) {
        self.go_to(self.program.read_untracked().stride(self.cursor.get_untracked(), stride));
    }

    /// Like `seek`, to a line.
    pub fn go_to(self, cursor: Cursor) {
        self.seek(cursor.step);
        if self.step.get_untracked() == cursor.step {
            self.change(|settings| settings.cursor = cursor);
        }
    }

    pub fn switch_mode(self, mode: Mode) {
        self.pause();
        self.change(|settings| settings.set_mode(mode));
    }

    pub fn next_step(self) -> u64 {
        self.step_after(self.step.get_untracked())
    }

    /// A folded call is one step.
    pub fn step_after(self, step: u64) -> u64 {
        let settings = self.settings.read_untracked();
        match settings.mode {
            Mode::Watch => settings.folds.step_after(settings.solution(), step),
            _ => step.saturating_add(1),
        }
    }

    pub fn previous_step(self) -> u64 {
        let (settings, step) = (self.settings.read_untracked(), self.step.get_untracked());
        match settings.mode {
            Mode::Watch => settings.folds.step_before(settings.solution(), step),
            _ => step.saturating_sub(1),
        }
    }

    /// At the end, starts again.
    pub fn play(self) {
        let timeline = self.timeline.get_untracked();
        if self.step.get_untracked() >= timeline.last {
            self.advance_to(timeline.first);
        }
        self.playing.set(true);
    }

    pub fn pause(self) {
        self.playing.set(false);
    }

    pub fn toggle_play(self) {
        if self.playing.get_untracked() { self.pause() } else { self.play() }
    }
}
