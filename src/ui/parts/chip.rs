use crate::scene::colour_class;
use leptos::prelude::*;

/// A disk's number on its colour.
#[component]
pub fn Chip(n: i32) -> impl IntoView {
    view! { <span class=format!("chip {}", colour_class(n))>{n.to_string()}</span> }
}
