use crate::ui::reactive::memo;
use leptos::prelude::*;

/// Like Leptos's `Show`, but compiled once.
#[component]
pub fn When(
    #[prop(into)] is: Callback<(), bool>,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let holds = memo(move || is.try_run(()).unwrap_or(false));
    (move || if holds.get() { untrack(|| children()) } else { untrack(|| otherwise.run()) })
        .into_any()
}
