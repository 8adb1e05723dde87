use super::Store;
use super::board::BoardPanel;
use super::caption::CaptionLine;
use super::reactive::{derive, when};
use super::transport::Transport;
use super::tree::TreePanel;
use crate::scene::board::Marks;
use crate::scene::folding::Tree;
use crate::settings::Panel;
use crate::solution::Call;
use crate::text::narration;
use leptos::prelude::*;

/// The solution, one move at a time.
#[component]
pub fn Watch(store: Store) -> impl IntoView {
    let Store { solution, step, settings, .. } = store;
    let position = derive(move || solution.get().position(step.get()));
    let marks = derive(move || Marks::of(solution.get(), step.get(), store.pointed.get()));
    let tree =
        derive(move || Tree::at_move(solution.get(), step.get(), settings.read().folds.clone()));
    let caption = derive(move || {
        narration::caption(&store.words.read(), solution.get(), &settings.read().folds, step.get())
    });
    let on_choose = |store: Store, call: Call| store.seek(call.number);
    view! {
        <div class="stage">
            {when(move || store.shows(Panel::Board), move || view! { <BoardPanel store position marks /> }.into_any())}
            {when(move || store.shows(Panel::Tree), move || view! { <TreePanel store tree on_choose /> }.into_any())}
        </div>
        <div class="console">
            <CaptionLine store caption />
            <Transport store />
        </div>
    }
    .into_any()
}
