use crate::ui::reactive::{Block, Derived, IntoBlock, derive, handler};
use leptos::prelude::*;

#[component]
pub fn Button(
    label: Derived<String>,
    on_press: impl Fn() + 'static,
    /// With an icon, the label is a tooltip and the accessible name.
    #[prop(optional, into)]
    icon: Option<Derived<&'static str>>,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional)]
    pressed: Option<Derived<bool>>,
) -> impl IntoView {
    button(label, Box::new(on_press), icon, class, pressed)
}

fn button(
    label: Derived<String>,
    on_press: Box<dyn Fn()>,
    icon: Option<Derived<&'static str>>,
    class: &'static str,
    pressed: Option<Derived<bool>>,
) -> Block {
    let name = derive(move || icon.map(|_| label.get()));
    let content = match icon {
        Some(path) => super::icons::icon(path),
        None => label.live().into_block(),
    };
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            title=name
            aria-pressed=derive(move || pressed.map(|pressed| pressed.get().to_string()))
            on:click=handler(move |_| on_press())
        >
            {content}
        </button>
    }
    .into_block()
}
