use super::mode::Checked;
use crate::scene::board::Marks;
use crate::scene::folding::Tree;
use crate::settings::Panel;
use crate::text::check::verdict;
use crate::text::figure;
use crate::transcript::Judged;
use crate::ui::Store;
use crate::ui::board::BoardPanel;
use crate::ui::caption::CaptionLine;
use crate::ui::reactive::{State, derive, when};
use crate::ui::transport::Transport;
use crate::ui::tree::TreePanel;
use leptos::prelude::*;

/// The learner's moves on the board, beside the calls that should have made them.
#[component]
pub fn ReplayFigure(store: Store, checked: State<Checked>) -> impl IntoView {
    // When the text turns unreadable, these run once more before the figure goes.
    fn from<T>(checked: State<Checked>, view: impl FnOnce(&Judged) -> T) -> Option<T> {
        checked.get().0.result.as_ref().ok().map(view)
    }
    let step = store.step;
    let solution = derive(move || from(checked, Judged::solution).unwrap_or(store.solution.get()));
    let position = derive(move || {
        from(checked, |judged| judged.position(step.get())).unwrap_or(solution.get().start())
    });
    let marks = derive(move || Marks {
        moved: store.made.get().map(|made| made.disk),
        refused: from(checked, |judged| {
            judged.refusal().filter(|_| judged.first_illegal() == Some(step.get()))
        })
        .flatten(),
        ..Marks::of(solution.get(), 0, store.marked())
    });
    let tree = derive(move || {
        Tree::at_move(solution.get(), step.get(), store.settings.read().folds.clone())
    });
    let caption = derive(move || {
        from(checked, |judged| {
            verdict::caption(&store.words.read(), &checked.get().0.source, judged, step.get())
        })
        .unwrap_or_default()
    });

    view! {
        <div class="stage">
            {when(
                move || store.shows(Panel::Board),
                move || view! { <BoardPanel store position marks /> },
            )}
            {when(
                move || store.shows(Panel::Tree),
                move || {
                    view! { <TreePanel store title=figure::TREE tree on_choose=Store::seek_call /> }
                },
            )}
        </div>
        <div class="console">
            <CaptionLine store caption />
            <Transport store />
        </div>
    }
}
