use crate::ui::reactive::{Derived, effect};
use leptos::html::Input;
use leptos::prelude::*;

/// Where a slider's thumb can be, and where it is.
#[derive(Clone, Copy, PartialEq)]
pub struct Notches {
    pub first: u64,
    pub last: u64,
    pub current: u64,
}

#[component]
pub fn Slider(
    label: Signal<String>,
    /// What a screen reader says in place of the notch's number.
    spoken: Signal<String>,
    notches: Derived<Notches>,
    #[prop(into)] on_move: Callback<u64>,
) -> AnyView {
    let slider = NodeRef::<Input>::new();
    // The browser cuts the value to the limits, so the three are set in order.
    effect(move || {
        if let (Some(slider), Notches { first, last, current }) = (slider.get(), notches.get()) {
            slider.set_min(&first.to_string());
            slider.set_max(&last.to_string());
            slider.set_value(&current.to_string());
        }
    });
    let drag = move |event| on_move.run(event_target_value(&event).parse().unwrap_or(0));
    view! { <input type="range" aria-label=label aria-valuetext=spoken node_ref=slider on:input=drag /> }
        .into_any()
}
