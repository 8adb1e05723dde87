use super::desk::Desk;
use super::job::Job;
use super::reading::{InputBox, Reading};
use super::report::Report;
use super::samples::Samples;
use crate::control::reading;
use crate::mode::check::Input;
use crate::mode::{Check, Session};
use crate::scene::class_list;
use crate::settings::figure;
use crate::settings::{Choice, Panel, check::JUDGE};
use crate::text::check::form;
use crate::text::practice;
use crate::transcript::Judge;
use crate::ui::browser::after;
use crate::ui::context::{describe, is_page, say, shows, use_editor, use_frame};
use crate::ui::panels::{
    BoardPanel, CaptionLine, CountPanel, ProgramPanels, SolverPanels, Transport, TreePanel,
};
use crate::ui::parts::{Button, ControlView, Controls, Present, When};
use crate::ui::reactive::{effect, memo};
use crate::ui::screens::{commands, mode_of};
use leptos::prelude::*;

#[component]
pub fn CheckScreen(session: RwSignal<Session>) -> impl IntoView {
    let check = mode_of::<Check>(session);
    let (on_command, is_page, editor) = (commands(check), is_page(), use_editor());
    let frame = use_frame(check);
    super::announce_verdicts(check, |verdict| verdict);
    let answer = memo(move || check.read().answer().cloned());
    let is_proven = memo(move || check.read().is_proven());
    let trees = memo(move || check.read().comparison());
    let [has_board, has_tree, has_code, has_stack, has_count] =
        [Panel::Board, Panel::Tree, Panel::Code, Panel::Stack, Panel::Count].map(shows);
    let has_replay =
        memo(move || frame.with(|frame| frame.board.is_some() || frame.tree.is_some()));
    let takes_input = memo(move || check.read().takes_input());
    // With no board, the page has room for the stack.
    let is_other = memo(move || frame.with(|frame| frame.board.is_none() && frame.tree.is_some()));
    let has_stack = memo(move || {
        has_stack.get()
            || is_page && is_other.get() && editor.layout.get().allows(Panel::Stack, true)
    });
    // The report is painted first. Made in one go, the two would hold the page for a tenth of a second.
    let shows_replay = RwSignal::new(has_replay.get_untracked());
    effect(move || match has_replay.get() {
        true => after(0, move || shows_replay.set(true)),
        false => shows_replay.set(false),
    });
    // An author's figure has no desk, unless there is nothing to show but why.
    let has_desk = memo(move || {
        editor.settings.with(|all| all.figure.has_box && all.check.has_marks)
            || check.read().request().is_none() && !has_replay.get()
    });
    let board = memo(move || frame.read().board.filter(|_| has_board.get()));
    // With no board to show, a figure that asks for one gets the tree.
    let shows_tree = memo(move || has_tree.get() || has_board.get() && is_other.get());
    let tree = memo(move || frame.read().tree.clone().filter(|_| shows_tree.get()));
    let has_listing = memo(move || {
        !has_desk.get()
            && (has_code.get() || is_page && editor.layout.get().allows(Panel::Code, true))
    });
    let program =
        memo(move || frame.read().program.clone().filter(|_| has_listing.get() || has_stack.get()));
    let has_program = memo(move || !has_desk.get() && !is_page && program.read().is_some());
    let count = memo(move || {
        frame.read().count.filter(|_| has_count.get() && editor.layout.get().panels.is_some())
    });
    let has_figure =
        memo(move || has_board.get() || has_tree.get() || frame.read().cache.is_some());
    let class = memo(move || {
        let states = [
            (has_desk.get(), "with-desk"),
            (check.read().is_stale(), "stale"),
            (!has_replay.get(), "no-replay"),
            (is_other.get(), "other"),
            (*check.read().input() == Input::Text("".into()), "empty"),
        ];
        class_list("check", &states)
    });
    let fixes = RwSignal::new(0);
    let on_fix = Callback::new(move |text: String| {
        check.write().apply(&text);
        *fixes.write() += 1;
    });
    let program_panels = move |frame| {
        view! {
            <div class="program">
                <ProgramPanels frame has_code=has_listing has_stack on_command />
            </div>
        }
        .into_any()
    };
    let has_all = memo(move || editor.figure.read().controls == figure::Controls::Full);
    let invitation = move || {
        view! {
            <When is=move || check.read().source().is_empty()>
                <p class="hint">{say(form::VERDICT_COMES)}</p>
            </When>
        }
    };
    let desk = move || {
        let languages = describe(move |now| {
            vec![answer.get().and_then(|answer| reading::language(now, &answer))]
        });
        view! {
            <Desk check frame fixes>
                <Controls row=languages />
            </Desk>
            <section class="check-result" tabindex="0" aria-label=say(form::RESULT)>
                <div class="findings">
                    <Report answer on_command on_fix trees>
                        <When is=has_all>
                            <ControlView control=describe(|now| {
                                now.menu(form::JUDGE, JUDGE, now.named(Judge::WORDS, form::JUDGE_NAMES))
                            }) />
                        </When>
                    </Report>
                    <When is=move || takes_input.get()><InputBox /></When>
                    <When is=has_all otherwise=invitation><Samples check /></When>
                    <When is=move || is_page && check.read().is_textbook_shaped()>
                        <Button
                            label=say(practice::WITH_OWN)
                            on_press=move || session.write().practise_checked()
                        />
                    </When>
                </div>
                <Present
                    part=answer
                    children=move |answer| view! { <Reading answer is_proven /> }.into_any()
                />
            </section>
        }
    };
    view! {
        <div class=move || class.get()>
            <When is=has_desk>{desk()}</When>
            <Job check />
            <When is=move || shows_replay.get()>
                <div
                    class="stage"
                    class:with-program=move || has_program.get()
                    class:with-board=move || board.read().is_some()
                >
                    <div class="figure" hidden=move || !has_figure.get()>
                        <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                        <Present
                            part=tree
                            children=move |frame| view! { <TreePanel frame on_command /> }.into_any()
                        />
                        <SolverPanels frame on_command />
                    </div>
                    <Present part=program children=program_panels />
                </div>
                <div class="console">
                    <CaptionLine frame />
                    <Transport />
                </div>
                <div class="drawers">
                    <Present part=count children=|frame| view! { <CountPanel frame /> }.into_any() />
                </div>
            </When>
        </div>
    }
}
