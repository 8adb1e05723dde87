use super::shelf::{Shelf, has_lower_drawer};
use super::trailing::trailing;
use crate::mode::{Mode, Session, Watch};
use crate::settings::Panel;
use crate::settings::figure::Subtitle;
use crate::solution::{Predict, Solver};
use crate::ui::browser::{next_frame, scroll_into_view};
use crate::ui::context::{is_page, shows, use_editor, use_frame};
use crate::ui::on_demand::{Extras, OfWatch, extras};
use crate::ui::panels::{BoardPanel, CaptionLine, Transport, TreePanel};
use crate::ui::parts::{Lazy, Present, When};
use crate::ui::reactive::{Derived, memo};
use crate::ui::screens::{commands, mode_of};
use leptos::html::Div;
use leptos::prelude::*;

/// With more, the board and the tree both need the whole height, and stand side by side.
const MOST_STACKED_DISKS: u8 = 7;

#[component]
pub fn WatchScreen(session: RwSignal<Session>) -> impl IntoView {
    let watch = mode_of::<Watch>(session);
    let (on_command, is_page) = (commands(watch), is_page());
    let frame = use_frame(watch);
    let playhead = memo(move || watch.read().playhead().clone());
    let for_program = trailing(frame);
    let options = memo(move || watch.read().options());

    let [has_board, has_tree, has_code, has_stack] =
        [Panel::Board, Panel::Tree, Panel::Code, Panel::Stack].map(shows);
    let board = memo(move || has_board.get().then(|| frame.read().board).flatten());
    let tree = memo(move || has_tree.get().then(|| frame.read().tree.clone()).flatten());
    let has_program = memo(move || has_code.get() || has_stack.get());
    let program =
        memo(move || has_program.get().then(|| for_program.read().program.clone()).flatten());
    let has_cache = shows(Panel::Cache);
    let is_memo = memo(move || has_cache.get() && options.get().solver == Solver::Memo);
    let has_solver_panel =
        memo(move || is_memo.get() || has_tree.get() && options.get().solver == Solver::Iterative);
    let has_few_disks = memo(move || {
        watch.read().tower().disks.number() <= MOST_STACKED_DISKS && !has_solver_panel.get()
    });
    let figure = use_editor().figure;
    let is_caption_asked = memo(move || {
        options.get().predict != Predict::Off && matches!(figure.read().caption, Subtitle::Own(_))
    });
    let has_drawers = has_lower_drawer();
    let has_figure = memo(move || has_board.get() || has_tree.get() || is_memo.get());
    let has_all = memo(move || [has_board, has_tree, has_code, has_stack].iter().all(Derived::get));

    let part = move |view: fn(Extras) -> OfWatch| {
        view! { <Lazy load=extras children=move |extras| view(extras)(watch, frame) /> }
    };
    // On a phone, code that the reader opens would otherwise lie below the screen.
    let program_area = NodeRef::<Div>::new();
    Effect::new(move |had_program: Option<bool>| {
        if has_program.get() && had_program == Some(false) && is_page {
            next_frame(move || {
                program_area.get_untracked().iter().for_each(|area| scroll_into_view(area))
            });
        }
        has_program.get()
    });
    let program_panels = move |frame| {
        view! {
            <div
                class="program"
                class:without-code=move || !has_code.get()
                class:without-stack=move || !has_stack.get()
                node_ref=program_area
            >
                <Lazy load=extras children=move |extras: Extras| (extras.program)(frame, on_command) />
            </div>
        }
        .into_any()
    };
    view! {
        <div
            class="stage"
            class:with-program=move || has_program.get()
            class:few-disks=move || has_few_disks.get()
            class:with-board=move || has_board.get()
            class:with-all=move || has_all.get()
            class:with-cache=move || is_memo.get()
            class:with-drawers=move || has_drawers.get()
        >
            <When is=move || has_figure.get()>
                <div class="figure">
                    <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                    <Present part=tree children=move |frame| view! { <TreePanel frame on_command /> }.into_any() />
                    <When is=move || has_solver_panel.get()>{part(|extras| extras.solver)}</When>
                </div>
            </When>
            <Present part=program children=program_panels />
        </div>
        <div class="console">
            <When is=move || !is_caption_asked.get()><CaptionLine frame playhead /></When>
            <When is=move || options.get().predict != Predict::Off>{part(|extras| extras.predict)}</When>
            <Transport playhead on_command />
        </div>
        <Shelf>
            <When is=move || has_drawers.get()>{part(|extras| extras.drawers)}</When>
        </Shelf>
    }
}
