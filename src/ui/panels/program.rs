use super::code::CodePanel;
use super::stack::StackPanel;
use crate::mode::{Command, ProgramFrame};
use crate::settings::Panel;
use crate::text::listing::{Listing, Program};
use crate::ui::context::{is_page, shows, use_editor, use_words};
use crate::ui::parts::When;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// The code and the stack, as far as the layout allows them.
#[component]
pub fn ProgramPanels(frame: Derived<ProgramFrame>, on_command: Callback<Command>) -> impl IntoView {
    let (words, layout) = (use_words(), use_editor().layout);
    let program = memo(move || frame.read().program);
    let listing = memo(move || Listing::new(program.get(), &words.read()));
    let is_page = is_page();
    // The countdown has nothing else to show, so its panels are in no drawer.
    let has = |panel| {
        let is_shown = shows(panel);
        memo(move || match program.get() {
            Program::Countdown { .. } => layout.get().panels.is_none_or(|panels| panels.has(panel)),
            Program::Own if is_page => layout.get().allows(panel, true),
            Program::Own | Program::Hanoi { .. } => is_shown.get(),
        })
    };
    let (has_code, has_stack) = (has(Panel::Code), has(Panel::Stack));
    let has_stack = memo(move || {
        has_stack.get()
            && words.read().own.as_ref().is_none_or(|own| own.run.signature.is_recursive)
    });
    view! {
        <When is=move || has_code.get()>
            <CodePanel frame listing on_command />
        </When>
        <When is=move || has_stack.get()>
            <StackPanel frame listing on_command />
        </When>
    }
}
