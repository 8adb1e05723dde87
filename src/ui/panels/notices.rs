use crate::mode::Session;
use crate::settings::Notice;
use crate::text::{controls, notices};
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::parts::{Button, icons};
use leptos::prelude::*;

/// Names the values of a link that could not be used, each until its setting changes.
#[component]
pub fn Notices(notices: RwSignal<Vec<Notice>>, session: RwSignal<Session>) -> impl IntoView {
    let (settings, words) = (use_editor().settings, use_words());
    // What each notice's setting fell back to.
    let fallbacks = Memo::new(move |_| {
        let fallback = |notice: Notice| (settings.read_untracked().value(notice.key), notice);
        notices.get().into_iter().map(fallback).collect::<Vec<_>>()
    });
    let standing = Memo::new(move |_| {
        let stands =
            |(fallback, notice): &(String, Notice)| settings.read().value(notice.key) == *fallback;
        fallbacks.get().into_iter().filter(stands).map(|(_, notice)| notice).collect::<Vec<_>>()
    });
    Effect::new(move || {
        let standing = standing.get();
        if standing.len() < notices.read_untracked().len() {
            notices.set(standing);
        }
    });
    let texts = Memo::new(move |_| {
        let describe = |notice: &Notice| {
            notices::describe(&words.read(), notice, &session.read_untracked().allowed(notice.key))
        };
        standing.read().iter().map(describe).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !texts.read().is_empty()>
            <div class="notices">
                <div role="alert">{move || texts.get().into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}</div>
                <Button icon=icons::CLOSE class="quiet" label=say(controls::CLOSE) on_press=move || notices.set(Vec::new()) />
            </div>
        </Show>
    }
    .into_any()
}
