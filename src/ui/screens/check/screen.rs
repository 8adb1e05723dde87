use super::input::OutputInput;
use super::job::Job;
use super::reading::Reading;
use super::report::Report;
use super::trees::BothTrees;
use crate::mode::check::Input;
use crate::mode::{Check, Mode, Session};
use crate::settings::Panel;
use crate::text::check::form;
use crate::text::practice;
use crate::ui::browser::after;
use crate::ui::context::{is_page, say, shows, use_editor, use_frame, use_words};
use crate::ui::panels::{
    BoardPanel, CaptionLine, CountPanel, ProgramPanels, SolverPanels, Transport, TreePanel,
};
use crate::ui::parts::{Button, Present, When};
use crate::ui::reactive::{effect, memo};
use crate::ui::screens::{commands, mode_of};
use leptos::prelude::*;

#[component]
pub fn CheckScreen(session: RwSignal<Session>) -> impl IntoView {
    let check = mode_of::<Check>(session);
    let (words, on_command) = (use_words(), commands(check));
    let frame = use_frame(move |words| check.read().frame(words));
    let playhead = memo(move || check.read().playhead().clone());
    let answer = memo(move || check.read().answer().cloned());
    let is_proven = memo(move || check.read().is_proven());
    let can_practise = memo(move || check.read().is_textbook_shaped());
    let trees = memo(move || check.read().comparison());
    let [has_board, has_tree] = [Panel::Board, Panel::Tree].map(shows);
    let has_replay = memo(move || frame.read().board.is_some());
    // The report is painted first. Made in one go, the two would hold the page for a tenth of a second.
    let shows_replay = RwSignal::new(has_replay.get_untracked());
    effect(move || match has_replay.get() {
        true => after(0, move || shows_replay.set(true)),
        false => shows_replay.set(false),
    });
    let board = memo(move || frame.read().board.filter(|_| has_board.get()));
    let tree = memo(move || frame.read().tree.clone().filter(|_| has_tree.get()));
    let (is_page, layout) = (is_page(), use_editor().layout);
    let has_program = memo(move || {
        [Panel::Code, Panel::Stack].iter().any(|&panel| layout.get().allows(panel, is_page))
    });
    let is_own = memo(move || words.read().own.is_some());
    let program = memo(move || frame.read().program.clone().filter(|_| has_program.get()));
    let shows_program = memo(move || program.read().is_some());
    let on_fix = Callback::new(move |text: String| check.write().hand_in(Input::Text(text.into())));
    let program_panels = move |frame| {
        view! { <div class="program"><ProgramPanels frame on_command /></div> }.into_any()
    };
    let (figure, has_count) = (use_editor().figure, shows(Panel::Count));
    let count = memo(move || {
        frame.read().count.filter(|_| has_count.get() && layout.get().panels.is_some())
    });
    let is_refused = memo(move || check.read().request().is_none() && !has_replay.get());
    let is_hidden = memo(move || !figure.read().has_box && !is_refused.get());
    let has_figure =
        memo(move || has_board.get() || has_tree.get() || frame.read().cache.is_some());
    view! {
        <div class="check" class:own=move || is_own.get() class:unboxed=move || is_hidden.get()>
            <OutputInput check />
            <section class="check-result" tabindex="0" aria-label=say(form::RESULT)>
                <div class="findings">
                    <Report answer on_command on_fix><Job check /></Report>
                    <When is=move || is_page && can_practise.get()>
                        <Button label=say(practice::WITH_OWN) on_press=move || session.write().practise_checked() />
                    </When>
                    <Present part=trees children=|trees| view! { <BothTrees trees /> }.into_any() />
                </div>
                <Present part=answer children=move |answer| view! { <Reading answer is_proven /> }.into_any() />
            </section>
        </div>
        <When is=move || shows_replay.get()>
            <div class="stage" class:own=move || shows_program.get()>
                <div class="figure" hidden=move || !has_figure.get()>
                    <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                    <Present part=tree children=move |frame| view! { <TreePanel frame on_command /> }.into_any() />
                    <SolverPanels frame on_command />
                </div>
                <Present part=program children=program_panels />
            </div>
            <div class="console">
                <CaptionLine frame playhead />
                <Transport playhead on_command />
            </div>
            <div class="drawers">
                <Present part=count children=|frame| view! { <CountPanel frame /> }.into_any() />
            </div>
        </When>
    }
}
