use super::mode_of;
use crate::mode::{Moves, Session};
use crate::settings::{mode, play};
use crate::text::moves::{HOW, MOVES, POSITION};
use crate::ui::context::{describe, is_page, say, use_frame, use_words};
use crate::ui::panels::{BoardPanel, CaptionLine, Transport};
use crate::ui::parts::{Controls, Present, Problem};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;

/// Has the text read whenever it is new, and gives what is wrong with it.
pub(super) fn read_moves(moves: MappedSignal<Moves>) -> Derived<Option<String>> {
    let (words, is_read) = (use_words(), memo(move || moves.read().is_read()));
    effect(move || {
        if !is_read.get() {
            moves.write().read();
        }
    });
    memo(move || moves.read().problem(&words.read()))
}

#[component]
pub fn MovesScreen(session: RwSignal<Session>) -> impl IntoView {
    let mode = mode_of::<Moves>(session);
    let problem = read_moves(mode);
    let frame = use_frame(mode);
    let board = memo(move || frame.read().board);
    let form = || {
        let row = describe(|now| {
            vec![
                now.field(MOVES, mode::MOVES, 40).shown(),
                now.field(POSITION, play::POSITION, 10).shown(),
            ]
        });
        view! {
            <div class="moves-form">
                <Controls row />
                <p class="hint">{say(HOW)}</p>
            </div>
        }
    };
    view! {
        {is_page().then(form)}
        <Problem text=problem />
        <div class="stage">
            <div class="figure">
                <Present part=board children=|frame| view! { <BoardPanel frame /> }.into_any() />
            </div>
        </div>
        <div class="console">
            <CaptionLine frame />
            <Transport />
        </div>
    }
}
