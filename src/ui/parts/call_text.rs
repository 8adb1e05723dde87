use crate::text::calls::Piece;
use leptos::prelude::*;

/// A call as the code writes it, with each peg in the frame of its role.
#[component]
pub fn CallText(pieces: Vec<Piece>) -> impl IntoView {
    let pieces = pieces.into_iter().map(|(text, role)| {
        view! { <span class=role.map(|role| format!("role {}", role.word()))>{text}</span> }
    });
    view! { <code>{pieces.collect_view()}</code> }
}
