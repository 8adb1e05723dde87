use super::cache::CachePanel;
use crate::mode::{Command, CounterFrame, Frame, Spotlight};
use crate::scene::counter;
use crate::settings::Panel;
use crate::ui::browser::paint;
use crate::ui::context::{shows, use_words};
use crate::ui::parts::Present;
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// What the memoised and the iterative solver show beside the board.
#[component]
pub fn SolverPanels(frame: Derived<Frame>, on_command: Callback<Command>) -> impl IntoView {
    let [has_tree, has_cache] = [Panel::Tree, Panel::Cache].map(shows);
    let cache = memo(move || frame.read().cache.clone().filter(|_| has_cache.get()));
    let spotlight = memo(move || frame.read().spotlight.clone());
    let counter = memo(move || frame.read().counter.filter(|_| has_tree.get()));
    view! {
        <Present part=cache children=move |frame| view! { <CachePanel frame on_command /> }.into_any() />
        <Present part=counter children=move |frame| view! { <CounterPanel frame spotlight /> }.into_any() />
    }
}

#[component]
fn CounterPanel(frame: Derived<CounterFrame>, spotlight: Derived<Spotlight>) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    paint(node, move || counter::draw(frame.get(), &spotlight.read(), &words.read()));
    view! { <div class="side-panel counter-panel" translate="no" tabindex="0" node_ref=node></div> }
}
