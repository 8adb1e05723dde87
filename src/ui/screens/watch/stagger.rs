use crate::mode::Frame;
use crate::ui::browser::every_frame;
use crate::ui::clock::Running;
use leptos::prelude::*;

/// Two followers of `frame`. During play they take a step in the two animation frames after it, so
/// that no one of those has to lay out and paint every panel. At rest they are `frame` itself.
pub fn stagger(frame: Memo<Frame>) -> [Memo<Frame>; 2] {
    let Running(is_playing) = expect_context();
    let shown = [(); 2].map(|()| RwSignal::new(None));
    Effect::new(move || {
        let mut due = is_playing.get().then(|| frame.get_untracked());
        shown.iter().for_each(|follower| follower.set(due.clone()));
        let mut first = 0;
        if due.is_some() {
            every_frame(move |_| {
                if let Some(index) = [first, 1 - first]
                    .into_iter()
                    .find(|&index| *shown[index].read_untracked() != due)
                {
                    shown[index].set(due.clone());
                    first = 1 - index;
                }
                if due.as_ref() != Some(&frame.read_untracked()) {
                    due = Some(frame.get_untracked());
                }
            });
        }
    });
    shown.map(|follower| Memo::new(move |_| follower.get().unwrap_or_else(|| frame.get())))
}
