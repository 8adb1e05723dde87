use crate::mode::Frame;
use crate::ui::browser::every_frame;
use crate::ui::clock::Running;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;

/// During play this takes each step one animation frame after `frame`, so that no one of those has
/// to lay out and paint every panel. At rest it is `frame` itself.
pub fn trailing(frame: Derived<Frame>) -> Derived<Frame> {
    let (Running(is_running), shown) = (expect_context(), RwSignal::new(None));
    effect(move || {
        let mut due = is_running.get().then(|| frame.get_untracked());
        shown.set(due.clone());
        if due.is_some() {
            every_frame(move |_| {
                if *shown.read_untracked() != due {
                    shown.set(due.clone());
                }
                if due.as_ref() != Some(&frame.read_untracked()) {
                    due = Some(frame.get_untracked());
                }
            });
        }
    });
    memo(move || shown.get().unwrap_or_else(|| frame.get()))
}
