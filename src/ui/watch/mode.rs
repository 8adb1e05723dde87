use crate::scene::board::Marks;
use crate::scene::folding::Tree;
use crate::scene::motion;
use crate::settings::Panel;
use crate::solution::{Predict, Solver};
use crate::text::{figure, narration};
use crate::ui::Store;
use crate::ui::board::BoardPanel;
use crate::ui::caption::CaptionLine;
use crate::ui::drawers::Drawers;
use crate::ui::on_demand::{Part, on_demand};
use crate::ui::reactive::{IntoBlock, derive, when};
use crate::ui::transport::Transport;
use crate::ui::tree::TreePanel;
use leptos::prelude::*;

/// The solution, one move at a time.
#[component]
pub fn Watch(store: Store) -> impl IntoView {
    let Store { solution, step, settings, program, .. } = store;
    let is_predicting = move || settings.read().predict != Predict::Off;
    let blur = derive(move || motion::blur(store.pace()));
    let position = derive(move || solution.get().position(step.get()));
    let marks = derive(move || {
        let is_blurred = blur.get() > 0;
        let shown = if is_blurred { 0 } else { step.get() };
        Marks { is_blurred, ..Marks::of(solution.get(), shown, store.marked()) }
    });
    let tree = derive(move || Tree {
        hides_future: is_predicting(),
        asked: step.get().checked_add(1).filter(|_| settings.read().predict == Predict::Move),
        blur: blur.get(),
        selected: store.selected.get().map(|call| call.number),
        ..Tree::of(&program.read(), store.cursor.get(), &settings.read().folds)
    });
    let caption = derive(move || {
        narration::caption(
            &store.words.read(),
            &program.read(),
            &settings.read().folds,
            step.get(),
            blur.get(),
        )
    });

    let shows_tree_of = move |solver| store.shows(Panel::Tree) && settings.read().solver == solver;
    view! {
        <div class="stage">
            {when(
                move || store.shows(Panel::Board),
                move || view! { <BoardPanel store position marks /> },
            )}
            {when(
                move || shows_tree_of(Solver::Recursive) || shows_tree_of(Solver::Memo),
                move || {
                    view! { <TreePanel store title=figure::TREE tree on_choose=Store::seek_call /> }
                },
            )}
            {when(move || shows_tree_of(Solver::Memo), move || on_demand(store, Part::Cache))}
            {when(
                move || shows_tree_of(Solver::Iterative),
                move || on_demand(store, Part::Counter),
            )}
        </div>
        <div class="console">
            <CaptionLine store caption />
            {when(is_predicting, move || on_demand(store, Part::Predict))}
            <Transport store />
        </div>
        <Drawers store />
    }
    .into_block()
}
