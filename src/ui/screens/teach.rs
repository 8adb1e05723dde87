use crate::export::Site;
use crate::settings::{Choice, MODE, ModeName, Settings};
use crate::text::teach::*;
use crate::text::worksheet::WORKSHEET;
use crate::ui::browser::{fresh_seed, is_standalone};
use crate::ui::context::{say, use_editor};
use crate::ui::parts::CopyButton;
use crate::ui::presenting;
use leptos::prelude::*;

/// All that a class needs, in one place.
#[component]
pub fn Teach() -> impl IntoView {
    let (editor, fresh) = (use_editor(), fresh_seed());
    let site = Site::of(&window().location().href().unwrap_or_default());
    let round_hint = if site.is_private() { ROUND_UNREACHABLE } else { ROUND_HINT };
    let round = move || {
        let practice = editor.snapshot().settings_of(ModeName::Practice).unanswered();
        let round = Settings {
            seed: practice.seed.or(Some(fresh)),
            layout: Default::default(),
            ..practice
        };
        Some(site.link(&round))
    };
    let lesson = move || {
        let address = super::header::lesson_address("present");
        view! { <a href=move || address.get()>{say(LESSON)}</a><p>{say(LESSON_HINT)}</p> }
    };
    view! {
        <div class="teach">
            {(!is_standalone()).then(lesson)}
            <button type="button" popovertarget="teach" on:click=move |_| presenting::start(editor)>{say(PRESENT)}</button>
            <p>{say(PRESENT_HINT)}</p>
            <button type="button" popovertarget="teach" on:click=move |_| editor.choose(MODE, ModeName::Worksheet.word())>{say(WORKSHEET)}</button>
            <p>{say(WORKSHEET_HINT)}</p>
            <CopyButton label=ROUND text=round />
            <p>{say(round_hint)}</p>
        </div>
    }
}
