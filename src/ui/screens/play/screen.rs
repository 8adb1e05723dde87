use super::actions::Actions;
use super::board::PlayBoard;
use super::new_game::NewGameMenu;
use super::review::Review;
use crate::mode::{Mode, Session};
use crate::settings::Panel;
use crate::text::coach;
use crate::ui::context::{shows, use_words};
use crate::ui::keys;
use crate::ui::panels::{CaptionLine, Transport, TreePanel};
use crate::ui::parts::Present;
use crate::ui::screens::commands;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

#[component]
pub fn PlayScreen(session: RwSignal<Session>) -> impl IntoView {
    let play = MappedSignal::new(session, |all| &all.play, |all| &mut all.play);
    let (words, on_command, has_side) = (use_words(), commands(play), shows(Panel::Tree));
    let frame = Memo::new(move |_| play.read().frame(&words.read()));
    let playhead = Memo::new(move |_| play.read().playhead().clone());
    let board = Memo::new(move |_| frame.read().board);
    let plan = Memo::new(move |_| frame.read().tree.clone().filter(|_| has_side.get()));
    let has_review = Memo::new(move |_| has_side.get() && play.read().has_ended());
    let is_complete = Memo::new(move |_| play.read().game().is_complete());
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
                <Present part=plan children=move |frame| view! { <TreePanel frame on_command title=coach::PLAN /> }.into_any() />
                <Show when=move || has_review.get()>
                    <Review play on_command />
                </Show>
            </div>
        </div>
        <div class="console">
            <CaptionLine frame playhead />
            <Actions play on_command>
                <NewGameMenu session />
            </Actions>
            <Show when=move || is_complete.get()>
                <Transport playhead on_command />
            </Show>
        </div>
    }
}
