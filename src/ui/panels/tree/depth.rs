use crate::mode::TreeFrame;
use crate::settings::playback::{DEPTH, FOLD, UNFOLD};
use crate::text::{compact, figure};
use crate::ui::context::{say, use_editor, write};
use crate::ui::parts::{Notches, Slider};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// Chooses how many levels are open. Its last notch opens them all.
#[component]
pub fn DepthSlider(frame: Derived<TreeFrame>) -> impl IntoView {
    let editor = use_editor();
    let notches = memo(move || {
        let (current, last) = frame.read().depth_notches().unwrap_or((1, 1));
        Notches { first: current.min(1).into(), last: last.into(), current: current.into() }
    });
    let shown = write(move |words| match (notches.get(), frame.read().steps) {
        (_, Some(1)) => words.say(figure::ONE_STEP).into(),
        (Notches { current, last, .. }, Some(steps))
            if current < last || !frame.read().folds.folded.is_empty() =>
        {
            words.fill(figure::STEP_COUNT, &[("count", &compact(steps))])
        }
        _ => words.say(figure::ALL_LEVELS).into(),
    });
    let on_move = move |notch: u64| {
        let is_last = notch == notches.get_untracked().last;
        [FOLD, UNFOLD].into_iter().for_each(|key| editor.choose(key, ""));
        editor.choose(DEPTH, &if is_last { "all".into() } else { notch.to_string() });
    };
    view! {
        <label class="depth">
            <span>{say(figure::DEPTH)}</span>
            <Slider label=say(figure::DEPTH) spoken=shown notches on_move />
            <span aria-hidden="true" prop:textContent=shown></span>
        </label>
    }
    .into_any()
}
