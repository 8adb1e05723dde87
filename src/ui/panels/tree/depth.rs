use crate::mode::TreeFrame;
use crate::settings::playback::{DEPTH, FOLD, UNFOLD};
use crate::text::{compact, figure};
use crate::ui::context::{say, use_editor, write};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Input;
use leptos::prelude::*;

/// Chooses how many levels are open. Its last notch opens them all.
#[component]
pub fn DepthSlider(frame: Derived<TreeFrame>) -> impl IntoView {
    let (editor, slider) = (use_editor(), NodeRef::<Input>::new());
    let notches = memo(move || frame.read().depth_notches().unwrap_or((1, 1)));
    // The browser cuts the value to the maximum, so the two are set in order.
    effect(move || {
        if let (Some(slider), (notch, last)) = (slider.get(), notches.get()) {
            slider.set_min(if notch == 0 { "0" } else { "1" });
            slider.set_max(&last.to_string());
            slider.set_value(&notch.to_string());
        }
    });
    let shown = write(move |words| match (notches.get(), frame.read().steps) {
        (_, Some(1)) => words.say(figure::ONE_STEP).into(),
        ((notch, last), Some(steps)) if notch < last || !frame.read().folds.folded.is_empty() => {
            words.fill(figure::STEP_COUNT, &[("count", &compact(steps))])
        }
        _ => words.say(figure::ALL_LEVELS).into(),
    });
    let drag = move |event| {
        let notch = event_target_value(&event);
        let is_last = notch == notches.get_untracked().1.to_string();
        [FOLD, UNFOLD].into_iter().for_each(|key| editor.choose(key, ""));
        editor.choose(DEPTH, if is_last { "all" } else { &notch });
    };
    view! {
        <label class="depth">
            <span>{say(figure::DEPTH)}</span>
            <input type="range" min="1" aria-label=say(figure::DEPTH) aria-valuetext=shown node_ref=slider on:input=drag />
            <span aria-hidden="true" prop:textContent=shown></span>
        </label>
    }
    .into_any()
}
