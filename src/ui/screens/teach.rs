use crate::control::header::{self, TEACH_MENU};
use crate::export::Site;
use crate::settings::{Choice, MODE, ModeName, Settings};
use crate::text::teach::*;
use crate::text::worksheet::WORKSHEET;
use crate::ui::browser::{fresh_seed, is_standalone};
use crate::ui::context::{describe, say, use_editor};
use crate::ui::parts::{Button, ControlView, CopyButton};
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
        let control = describe(|now| header::lesson(now, LESSON, "present"));
        view! { <ControlView control /><p>{say(LESSON_HINT)}</p> }
    };
    let worksheet = describe(|now| {
        now.chooser(WORKSHEET, MODE, ModeName::Worksheet.word()).toggling(TEACH_MENU)
    });
    view! {
        <div class="teach">
            {(!is_standalone()).then(lesson)}
            <Button label=say(PRESENT) popover=TEACH_MENU on_press=move || presenting::start(editor) />
            <p>{say(PRESENT_HINT)}</p>
            <ControlView control=worksheet />
            <p>{say(WORKSHEET_HINT)}</p>
            <CopyButton label=ROUND text=round />
            <p>{say(round_hint)}</p>
        </div>
    }
}
