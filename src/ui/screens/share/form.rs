use crate::control::{Situation, figure_form};
use crate::export::{Host, Wish};
use crate::mode::{Command, Session};
use crate::settings::playback;
use crate::solution::Cursor;
use crate::text::controls;
use crate::text::share::{MORE_HINT, SHOW};
use crate::ui::context::{describe, say, use_editor};
use crate::ui::parts::{Controls, When};
use crate::ui::reactive::{Derived, effect, memo, memo_after};
use leptos::prelude::*;

/// The settings that an author changes for a figure.
#[component]
pub fn FigureForm(draft: RwSignal<Session>, wish: Derived<Wish>) -> impl IntoView {
    let mode = draft.read_untracked().current();
    let has_step = memo(move || draft.read().has_steps() && !wish.get().is_animation());
    let has_range = memo(move || draft.read().has_steps() && wish.get().has_range(mode));
    drop_hidden_range(has_range);
    let panels =
        describe(move |now| figure_form::panels(now, &wish.get().panels(now.session, now.words)));
    let moment = describe(move |now| figure_form::moment(now, has_step.get(), has_range.get()));
    let behaviour =
        move |now: &Situation| figure_form::behaviour(now, wish.get().host == Host::Link);
    view! {
        <details>
            <summary>{say(controls::SETTINGS)}</summary>
            <div class="share-row" role="group" aria-label=say(SHOW)><Controls row=panels /></div>
            <div class="share-row"><Controls row=moment /></div>
            <When is=move || wish.get().host != Host::Picture && !mode.is_exercise()>
                <div class="share-row"><Controls row=describe(behaviour) /></div>
            </When>
            <div class="share-row">
                <Controls row=describe(move |now| figure_form::wording(now, has_step.get())) />
                <p class="hint">{say(MORE_HINT)}</p>
            </div>
        </details>
    }
    .into_any()
}

/// A range moves the playhead into itself. Once its field is gone, the step is what it was before.
fn drop_hidden_range(has_range: Derived<bool>) {
    let editor = use_editor();
    let cursor = memo_after(move |last: Option<&Option<Cursor>>| {
        let playback = &editor.settings.read().playback;
        let earlier = last.copied().flatten().filter(|_| playback.range.is_some());
        earlier.or(Some(playback.cursor))
    });
    let stale = memo(move || {
        cursor.get().filter(|_| !has_range.get() && editor.settings.read().playback.range.is_some())
    });
    effect(move || {
        if let Some(cursor) = stale.get() {
            editor.choose(playback::RANGE, "");
            editor.command(Command::Seek(cursor));
        }
    });
}
