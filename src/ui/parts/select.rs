use crate::ui::reactive::memo;
use leptos::prelude::*;
use web_sys::{Event, HtmlSelectElement};

/// Each is a value and its name.
pub type Options = Vec<(String, String)>;

/// A labelled menu.
#[component]
pub fn Select(
    label: Signal<String>,
    options: Signal<Options>,
    value: Signal<String>,
    #[prop(into)] on_pick: Callback<String>,
    /// A value that is shown and cannot be picked, so that the arrow keys pass it by.
    #[prop(optional_no_strip)]
    taken: Option<Signal<String>>,
) -> impl IntoView {
    let state = memo(move || (options.get(), value.get(), taken.get()));
    let pick = move |event: Event| {
        let select: HtmlSelectElement = event_target(&event);
        on_pick.run(select.value());
        // A pick that the owner does not take leaves the menu as it was.
        select.set_value(&value.get_untracked());
    };
    let choices = move || {
        let (options, value, taken) = state.get();
        let option = |(word, name): (String, String)| {
            let (is_chosen, is_taken) = (word == value, Some(&word) == taken.as_ref());
            view! { <option value=word prop:selected=is_chosen disabled=is_taken prop:textContent=name></option> }
        };
        options.into_iter().map(option).collect_view()
    };
    view! {
        <label class="labelled menu">
            <span>{label}</span>
            <select aria-label=label on:change=pick>{choices}</select>
        </label>
    }
    .into_any()
}
