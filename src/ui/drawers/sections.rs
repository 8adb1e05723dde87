use super::code::CodePanel;
use super::count::CountPanel;
use super::output::OutputPanel;
use super::race::RacePanel;
use super::shelf::{SECTIONS, is_shown};
use super::stack::StackPanel;
use crate::settings::{Drawer, Panel};
use crate::text::listing::Listing;
use crate::ui::Store;
use crate::ui::reactive::{IntoBlock, derive, when};
use leptos::prelude::*;

/// The panels of the open drawers.
#[component]
pub fn Sections(store: Store) -> impl IntoView {
    let listing = derive(move || Listing::new(&store.settings.read()));
    let build = move |drawer, panel| {
        let (class, content) = match (drawer, panel) {
            (_, Panel::Stack) => {
                ("stack-panel", view! { <StackPanel store listing /> }.into_block())
            }
            (Drawer::Code, _) => ("code-panel", view! { <CodePanel store listing /> }.into_block()),
            (Drawer::Output, _) => ("output-panel", view! { <OutputPanel store /> }.into_block()),
            (Drawer::Count, _) => ("count-panel", view! { <CountPanel store /> }.into_block()),
            (Drawer::Race, _) => ("race-panel", view! { <RacePanel store /> }.into_block()),
        };
        view! { <section class=class>{content}</section> }
    };
    Vec::from(SECTIONS.map(|(drawer, panel)| {
        when(move || is_shown(store, drawer, panel), move || build(drawer, panel))
    }))
}
