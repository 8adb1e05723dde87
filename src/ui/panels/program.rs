use super::code::CodePanel;
use super::stack::StackPanel;
use crate::mode::{Command, ProgramFrame};
use crate::text::listing::Listing;
use crate::ui::context::use_words;
use crate::ui::parts::When;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// The code and the stack. A loop has no stack to show.
#[component]
pub fn ProgramPanels(
    frame: Derived<ProgramFrame>,
    has_code: Derived<bool>,
    has_stack: Derived<bool>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let words = use_words();
    let program = memo(move || frame.read().program);
    let listing = memo(move || Listing::new(program.get(), &words.read()));
    let has_stack = memo(move || {
        has_stack.get()
            && words.read().trace.as_ref().is_none_or(|trace| trace.run.signature.is_recursive)
    });
    view! {
        <When is=has_code>
            <CodePanel frame listing on_command />
        </When>
        <When is=has_stack>
            <StackPanel frame listing on_command />
        </When>
    }
}
