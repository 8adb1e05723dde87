use crate::mode::Frame;
use crate::ui::browser::every_frame;
use crate::ui::clock::Running;
use leptos::prelude::*;

/// During play this takes each step one animation frame after `frame`, so that no one of those has
/// to lay out and paint every panel. At rest it is `frame` itself.
pub fn trailing(frame: Memo<Frame>) -> Memo<Frame> {
    let (Running(is_running), shown) = (expect_context(), RwSignal::new(None));
    Effect::new(move || {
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
    Memo::new(move |_| shown.get().unwrap_or_else(|| frame.get()))
}
