use crate::mode::{Mode, Session};
use crate::puzzle::{Peg, Position};
use crate::text::coach::*;
use crate::ui::context::{say, use_words};
use crate::ui::parts::Select;
use leptos::prelude::*;

#[component]
pub fn NewGameMenu(session: RwSignal<Session>) -> impl IntoView {
    let words = use_words();
    let is_watch_midway = Memo::new(move |_| session.read().watch.playhead().step() > 0);
    let options = Signal::derive(move || {
        let starts = [
            ("", CHOOSE_START),
            ("tower", FROM_TOWER),
            ("shuffle", FROM_SHUFFLE),
            ("watch", FROM_WATCH),
        ];
        let offered = starts.iter().take(if is_watch_midway.get() { 4 } else { 3 });
        offered
            .map(|(value, name)| (value.to_string(), words.read().say(name).to_owned()))
            .collect()
    });
    // The menu shows its pick until the first move, so that the arrow keys can walk through it.
    let picked = RwSignal::new(String::new());
    let is_begun = Memo::new(move |_| session.read().play.game().length() > 0);
    Effect::new(move || {
        if is_begun.get() {
            picked.set(String::new());
        }
    });
    let begin = move |start: String| {
        let Session { play, watch, .. } = &mut *session.write();
        let (tower, random_peg) =
            (play.tower(), || Peg::ALL[(js_sys::Math::random() * 3.0) as usize]);
        match start.as_str() {
            "tower" => play.begin(tower, tower.solution().start()),
            "shuffle" => play.begin(tower, Position::shuffled(tower.disks, tower.to, random_peg)),
            "watch" => play.begin(watch.tower(), watch.position()),
            _ => {}
        }
        picked.set(start);
    };
    view! { <Select label=say(NEW_GAME) options value=picked.into() on_pick=begin /> }
}
