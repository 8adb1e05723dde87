use leptos::prelude::*;

/// Says what went wrong, while there is something.
#[component]
pub fn Problem(#[prop(into)] text: Signal<Option<String>>) -> impl IntoView {
    move || {
        text.get()
            .map(|text| view! { <span class="problem" role="alert" prop:textContent=text></span> })
    }
}
