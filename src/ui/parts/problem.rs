use super::When;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// Says what went wrong, while there is something.
#[component]
pub fn Problem(text: Derived<Option<String>>) -> AnyView {
    let said: Signal<String> = memo(move || text.get().unwrap_or_default()).into();
    view! {
        <When is=move || text.read().is_some()>
            <span class="problem" role="alert" prop:textContent=said></span>
        </When>
    }
    .into_any()
}
