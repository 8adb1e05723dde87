use crate::control::icons;
use crate::mode::Session;
use crate::settings::Notice;
use crate::text::{controls, notices};
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::parts::{Button, Redrawn, When};
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;

/// Names the values of a link that could not be used, each until its setting changes.
#[component]
pub fn Notices(notices: RwSignal<Vec<Notice>>, session: RwSignal<Session>) -> impl IntoView {
    let (settings, words) = (use_editor().settings, use_words());
    // What each notice's setting fell back to.
    let fallbacks = memo(move || {
        let fallback = |notice: Notice| (settings.read_untracked().value(notice.key), notice);
        notices.get().into_iter().map(fallback).collect::<Vec<_>>()
    });
    let standing = memo(move || {
        let stands =
            |(fallback, notice): &(String, Notice)| settings.read().value(notice.key) == *fallback;
        fallbacks.get().into_iter().filter(stands).map(|(_, notice)| notice).collect::<Vec<_>>()
    });
    effect(move || {
        let standing = standing.get();
        if standing.len() < notices.read_untracked().len() {
            notices.set(standing);
        }
    });
    let texts = memo(move || {
        let describe = |notice: &Notice| {
            notices::describe(&words.read(), notice, &session.read_untracked().allowed(notice.key))
        };
        standing.read().iter().map(describe).collect::<Vec<_>>()
    });
    let paragraphs = move || {
        texts.get().into_iter().map(|text| view! { <p>{text}</p> }.into_any()).collect::<Vec<_>>()
    };
    view! {
        <When is=move || !texts.read().is_empty()>
            <div class="notices">
                <div role="alert">
                    <Redrawn items=paragraphs />
                </div>
                <Button
                    icon=icons::CLOSE
                    class="quiet"
                    label=say(controls::CLOSE)
                    on_press=move || notices.set(Vec::new())
                />
            </div>
        </When>
    }
    .into_any()
}
