use super::blanks::Blanks;
use super::lines::Lines;
use crate::control::options;
use crate::mode::{Build, Mode, Session};
use crate::settings::build::{STAGE, Stage};
use crate::settings::{Choice, MODE, ModeName};
use crate::text::Words;
use crate::text::build::*;
use crate::text::listing::Pieces;
use crate::transcript::Verdict;
use crate::ui::browser::fresh_seed;
use crate::ui::context::{describe, is_page, say, say_which, use_editor, use_frame, use_words};
use crate::ui::panels::{BoardPanel, TreePanel};
use crate::ui::parts::{Button, Controls, Present, When};
use crate::ui::reactive::{effect, memo};
use crate::ui::screens::check::{Job, announce_verdicts};
use crate::ui::screens::{commands, mode_of};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

#[component]
pub fn BuildScreen(session: RwSignal<Session>) -> impl IntoView {
    let mode = mode_of::<Build>(session);
    let (editor, words, on_command) = (use_editor(), use_words(), commands(mode));
    let seed = memo(move || mode.read().seed);
    effect(move || {
        if seed.get().is_none() {
            mode.write().seed = Some(fresh_seed());
        }
    });
    // In the chosen notation, and not in that of the last attempt.
    let notation = memo(move || Words::new(&session.read().look, Default::default()));
    let pieces = memo(move || Pieces::new(&notation.read(), seed.get().unwrap_or(0)));
    let program = memo(move || pieces.read().program(&mode.read().progress));
    let has_gaps = RwSignal::new(false);
    effect(move || {
        let program = program.get();
        mode.write().withdraw_unless(program.as_deref());
        has_gaps.set(false);
    });
    let run =
        Callback::new(move |()| match (program.get_untracked(), notation.get_untracked().code) {
            (Some(program), code) => mode.write().run(&program, code),
            _ => has_gaps.set(true),
        });
    let outcome = memo(move || mode.read().outcome(&words.read()));
    let is_judged = memo(move || outcome.read().is_some());
    effect(move || {
        if is_judged.get() {
            mode.write().play_out();
        }
    });
    let is_right = memo(move || outcome.read().as_ref().is_some_and(|tried| tried.is_right));
    let attempt = MappedSignal::new(
        session,
        |all| &all.get::<Build>().attempt,
        |all| &mut all.get_mut::<Build>().attempt,
    );
    // A tower on the wrong peg has not done this exercise.
    announce_verdicts(attempt, move |verdict| {
        if verdict == Verdict::Optimal && !is_right.get() { Verdict::Unfinished } else { verdict }
    });
    let faulty = memo(move || outcome.get().and_then(|tried| tried.faulty_line));
    let said = move || match outcome.get() {
        Some(outcome) => outcome.sentence,
        None if has_gaps.get() => words.read().say(NOTHING_TO_RUN).into(),
        None => String::new(),
    };

    let stage = memo(move || mode.read().progress.stage);
    let go_on = move || match (is_right.get_untracked(), stage.get_untracked()) {
        (false, _) => run.run(()),
        (true, Stage::Lines) => editor.choose(STAGE, Stage::Blanks.word()),
        (true, Stage::Blanks) => editor.choose(MODE, ModeName::Check.word()),
    };
    let action =
        say_which(
            move || if is_right.get() { [TO_BLANKS, TO_EDITOR][stage.get().index()] } else { RUN },
        );
    let frame = use_frame(mode);
    let (board, tree) = (memo(move || frame.read().board), memo(move || frame.read().tree.clone()));
    let stages = move || {
        let row = describe(|now| {
            let stages = [
                now.alternative(LINES, STAGE, Stage::Lines.word()),
                now.alternative(BLANKS, STAGE, Stage::Blanks.word()),
                now.chooser(ON_YOUR_OWN, MODE, ModeName::Check.word()),
            ];
            stages.map(|stage| stage.class("quiet").shown()).to_vec()
        });
        view! { <div class="toolbar" role="group" aria-label=say(STAGES)><Controls row /></div> }
    };
    let is_page = is_page();
    view! {
        <div class="build" aria-busy=move || mode.read().playhead().is_playing().then_some("true")>
            {is_page.then(stages)}
            <div class="figure">
                <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                <Present
                    part=tree
                    children=move |frame| view! { <TreePanel frame on_command /> }.into_any()
                />
            </div>
            <section class="bench">
                <When
                    is=move || stage.get() == Stage::Lines
                    otherwise=move || view! { <Blanks mode pieces faulty on_run=run /> }
                >
                    <Lines mode pieces faulty />
                </When>
            </section>
            <div
                class="feedback"
                class:given=move || is_right.get()
                class:wrong=move || is_judged.get() && !is_right.get()
            >
                <p aria-live="polite" prop:textContent=said></p>
                <Button class="primary" label=action on_press=go_on />
            </div>
            <Job check=attempt />
            {is_page
                .then(|| {
                    view! {
                        <div class="toolbar notation">
                            <Controls row=describe(|now| options::notation(now, true)) />
                        </div>
                    }
                })}
        </div>
    }
}
