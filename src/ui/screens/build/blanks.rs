use crate::mode::Build;
use crate::text::build::{BLANK_NAMES, FILL_BLANKS};
use crate::text::listing::Pieces;
use crate::ui::context::say;
use crate::ui::reactive::Derived;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The function with its move given, and the rest to be typed.
#[component]
pub fn Blanks(
    mode: MappedSignal<Build>,
    pieces: Derived<Pieces>,
    faulty: Derived<Option<u32>>,
    on_run: Callback<()>,
) -> impl IntoView {
    let number = move |row: u32| pieces.read().first_line() + row;
    let blank = move |index: usize, row: u32| {
        view! {
            <div
                class="piece"
                class:faulty=move || faulty.get() == Some(number(row))
                data-line=move || number(row).to_string()
            >
                <code>{move || pieces.read().blanks[index].before.clone()}</code>
                <input
                    type="text" maxlength="60" autocomplete="off" autocapitalize="off" spellcheck="false"
                    class:short=index == 0
                    aria-label=say(BLANK_NAMES[index])
                    prop:value=move || mode.read().progress.filled[index].clone()
                    on:input=move |event| mode.write().progress.filled[index] = event_target_value(&event)
                    on:keydown=move |event| {
                        if event.key() == "Enter" && !event.is_composing() {
                            on_run.run(());
                        }
                    }
                />
                <code>{move || pieces.read().blanks[index].after.clone()}</code>
            </div>
        }
    };
    view! {
        <div class="function" translate="no">
            <code>{move || pieces.read().signature().to_owned()}</code>
            {blank(0, 0)}
            {blank(1, 1)}
            <div class="piece" data-line=move || number(2).to_string()>
                <code>{move || pieces.read().move_line.clone()}</code>
            </div>
            {blank(2, 3)}
            <code>{move || pieces.read().closing_brace().map(String::from)}</code>
        </div>
        <p class="hint">{say(FILL_BLANKS)}</p>
    }
}
