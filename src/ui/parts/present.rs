use crate::ui::reactive::{Derived, memo, memo_after};
use leptos::prelude::*;

/// Shows its children while `part` is `Some`. They stay mounted as its value changes.
#[component]
pub fn Present<T>(
    part: Derived<Option<T>>,
    children: impl Fn(Derived<T>) -> AnyView + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let is_present = memo(move || part.read().is_some());
    let view = move || {
        let first = is_present.get().then(|| part.get_untracked()).flatten()?;
        // The children may look once more after it has gone, and then see what it last was.
        let value = memo_after(move |last: Option<&T>| {
            part.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        Some(untrack(|| children(value)))
    };
    view.into_any()
}
