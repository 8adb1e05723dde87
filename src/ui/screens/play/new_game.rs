use crate::mode::{Mode, Play, Session, Watch};
use crate::text::coach::*;
use crate::ui::context::say;
use crate::ui::parts::{Button, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;

/// The positions that a new game can start from.
#[component]
pub fn NewGame(session: RwSignal<Session>) -> impl IntoView {
    let is_watch_midway = memo(move || session.read().get::<Watch>().playhead().step() > 0);
    let from_tower = move || {
        let mut session = session.write();
        let play = session.get_mut::<Play>();
        play.begin(play.tower(), play.tower().solution().start());
    };
    let from_watch = move || {
        let watch = session.read_untracked().get::<Watch>().clone();
        session.write().get_mut::<Play>().begin(watch.tower(), watch.position());
    };
    view! {
        <Button label=say(FROM_TOWER) on_press=from_tower />
        <When is=is_watch_midway>
            <Button label=say(FROM_WATCH) on_press=from_watch />
        </When>
    }
}
