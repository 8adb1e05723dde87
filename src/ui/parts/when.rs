//! The two ways in which a part of the page is made anew. Each is compiled once, unlike a closure
//! in `view!` or Leptos's `Show`.

use crate::ui::reactive::Derived;
use leptos::either::Either;
use leptos::prelude::*;

/// Shows its children while a condition holds.
#[component]
pub fn When(
    #[prop(into)] is: Derived<bool>,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> AnyView {
    // As two sides, since Leptos would otherwise reuse the elements of one for the other.
    let side = move || match is.get() {
        true => Either::Left(untrack(|| children())),
        false => Either::Right(untrack(|| otherwise.run())),
    };
    side.into_any()
}

/// A short list that is drawn again whenever a signal that `items` reads has changed.
#[component]
pub fn Redrawn(#[prop(into)] items: Callback<(), Vec<AnyView>>) -> AnyView {
    (move || items.run(())).into_any()
}
