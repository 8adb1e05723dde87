use super::actions::Actions;
use super::board::PlayBoard;
use super::new_game::NewGame;
use super::review::Review;
use crate::control::transport;
use crate::mode::{Play, Session};
use crate::settings::Panel;
use crate::text::{coach, moves};
use crate::ui::context::{describe, is_page, say, shows, use_editor, use_frame};
use crate::ui::keys;
use crate::ui::panels::{CaptionLine, MapPanel, Transport, TreePanel};
use crate::ui::parts::{Button, Controls, Present, When};
use crate::ui::reactive::memo;
use crate::ui::screens::{commands, mode_of};
use leptos::prelude::*;

#[component]
pub fn PlayScreen(session: RwSignal<Session>) -> impl IntoView {
    let play = mode_of::<Play>(session);
    let (on_command, has_tree) = (commands(play), shows(Panel::Tree));
    let frame = use_frame(play);
    let board = memo(move || frame.read().board);
    let (settings, names_map) = (use_editor().settings, shows(Panel::Map));
    let can_map = memo(move || frame.read().map.is_some());
    let map = memo(move || {
        frame.read().map.clone().filter(|_| settings.read().play.has_map || names_map.get())
    });
    let has_side = memo(move || has_tree.get() && map.read().is_none());
    let plan = memo(move || frame.read().tree.clone().filter(|_| has_side.get()));
    let has_review = memo(move || has_side.get() && play.read().has_ended());
    let is_complete = memo(move || play.read().game().is_complete());
    let (is_on_page, as_moves) =
        (is_page(), memo(move || play.read().as_moves(&session.read().settings())));
    let make_figure =
        move || as_moves.get_untracked().iter().for_each(|figure| session.write().revise(figure));
    keys::on_key(move |event| {
        match keys::peg_of(event) {
            Some(peg) => play.write().tap(peg),
            // By its place, since a Korean keyboard gives another letter.
            None if event.code() == "KeyH" => play.write().next_hint(),
            None if event.key() == "Escape" => play.write().let_go(),
            None => return false,
        }
        event.key() != "Escape"
    });
    view! {
        <div class="stage">
            <div class="figure">
                <Present part=board children=move |frame| view! { <PlayBoard play frame /> }.into_any() />
                <Present
                    part=plan
                    children=move |frame| {
                        view! { <TreePanel frame on_command title=coach::PLAN /> }.into_any()
                    }
                />
                <Present part=map children=|frame| view! { <MapPanel frame /> }.into_any() />
                <When is=has_review>
                    <Review play on_command />
                </When>
            </div>
        </div>
        <div class="console">
            <CaptionLine frame />
            <Actions play on_command can_map>
                <NewGame session />
                <When is=move || is_on_page && as_moves.read().is_some()>
                    <Button label=say(moves::MAKE_FIGURE) on_press=make_figure />
                </When>
                <When is=move || !is_complete.get()><Controls row=describe(transport::full_page) /></When>
            </Actions>
            <When is=is_complete>
                <Transport />
            </When>
        </div>
    }
}
