use super::When;
use crate::ui::reactive::{Derived, memo_after};
use leptos::prelude::*;

/// Shows its children while `part` is `Some`. They stay mounted as its value changes.
#[component]
pub fn Present<T>(
    part: Derived<Option<T>>,
    children: impl Fn(Derived<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let show = move || {
        let Some(first) = part.get_untracked() else { return ().into_any() };
        // The children may look once more after it has gone, and then see what it last was.
        children(memo_after(move |last: Option<&T>| {
            part.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
        }))
    };
    view! { <When is=move || part.read().is_some()>{show()}</When> }.into_any()
}
