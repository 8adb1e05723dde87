use super::trailing::trailing;
use crate::control::shelf;
use crate::mode::watch::Stage;
use crate::mode::{Session, Watch};
use crate::scene::class_list;
use crate::ui::browser::{next_frame, scroll_into_view};
use crate::ui::context::{describe, is_page, use_frame, write};
use crate::ui::on_demand::{Extras, OfWatch, extras};
use crate::ui::panels::{BoardPanel, CaptionLine, Transport, TreePanel};
use crate::ui::parts::{Controls, Group, Lazy, Present, When};
use crate::ui::reactive::{Derived, memo, on_growth};
use crate::ui::screens::{commands, mode_of};
use leptos::html::Div;
use leptos::prelude::*;

fn class_of(stage: Stage) -> String {
    let classes = [
        (stage.has_program(), "with-program"),
        (stage.has_few_disks, "few-disks"),
        (stage.has_board, "with-board"),
        (stage.has_all(), "with-all"),
        (stage.has_cache, "with-cache"),
        (stage.lower_drawers > 0, "with-drawers"),
    ];
    class_list("stage", &classes)
}

/// On a phone, panels that the reader opens would otherwise lie below the screen.
fn revealed_on_opening(open: Derived<usize>) -> NodeRef<Div> {
    let area = NodeRef::<Div>::new();
    if is_page() {
        on_growth(open, move || {
            next_frame(move || area.get_untracked().iter().for_each(|area| scroll_into_view(area)))
        });
    }
    area
}

#[component]
pub fn WatchScreen(session: RwSignal<Session>) -> AnyView {
    let watch = mode_of::<Watch>(session);
    let (on_command, frame, is_page) = (commands(watch), use_frame(watch), is_page());
    let stage = describe(|now| {
        Stage::of(now.session.get(), now.session.layout, &now.session.figure, now.is_page())
    });
    let has = move |part: fn(&Stage) -> bool| memo(move || part(&stage.read()));
    let count = move |parts: fn(&Stage) -> usize| memo(move || parts(&stage.read()));
    let board = memo(move || stage.get().has_board.then(|| frame.read().board).flatten());
    let tree = memo(move || stage.get().has_tree.then(|| frame.read().tree.clone()).flatten());
    let program_area = revealed_on_opening(count(|stage| stage.has_program().into()));
    let drawers = revealed_on_opening(count(|stage| stage.lower_drawers));
    let program_class = write(move |_| {
        let Stage { has_code, has_stack, .. } = stage.get();
        class_list("program", &[(!has_code, "without-code"), (!has_stack, "without-stack")])
    });
    let for_program = trailing(frame);
    let part = move |view: fn(Extras) -> OfWatch, frame| {
        view! { <Lazy load=extras children=move |extras| view(extras)(watch, frame) /> }.into_any()
    };
    view! {
        <Group class=write(move |_| class_of(stage.get()))>
            <When is=has(Stage::has_figure)>
                <Group class="figure">
                    <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
                    <Present
                        part=tree
                        children=move |frame| view! { <TreePanel frame on_command /> }.into_any()
                    />
                    <When is=has(|stage| stage.has_solver_panel)>{part(|extras| extras.solver, frame)}</When>
                </Group>
            </When>
            <When is=has(Stage::has_program)>
                <Group class=program_class node_ref=program_area>
                    {part(|extras| extras.program, for_program)}
                </Group>
            </When>
        </Group>
        <Group class="console">
            <When is=has(|stage| stage.has_caption)><CaptionLine frame /></When>
            <When is=has(|stage| stage.asks)>{part(|extras| extras.predict, frame)}</When>
            <Transport />
        </Group>
        <When is=move || is_page>
            <Group class="tabs"><Controls row=describe(shelf::tabs) /></Group>
        </When>
        <Group class="drawers" node_ref=drawers>
            <When is=has(|stage| stage.lower_drawers > 0)>{part(|extras| extras.drawers, frame)}</When>
        </Group>
    }
    .into_any()
}
