use super::{Followed, Scroller};
use crate::mode::Command;
use crate::scene::decimal;
use crate::scene::window::Window;
use crate::solution::Cursor;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// A list of any length, of which only the rows in view exist.
#[component]
pub fn Rows(
    label: Signal<String>,
    row_height: f32,
    followed: Derived<Followed>,
    /// Whether it says how many rows are scrolled away above.
    #[prop(optional)]
    counts_hidden: bool,
    /// Shows the row at an index.
    children: impl Fn(u64) -> AnyView + Clone + Send + Sync + 'static,
) -> impl IntoView {
    let window = RwSignal::new(Window { row_height, ..Window::default() });
    let rows = memo(move || Window { count: followed.get().count, ..window.get() }.rows());
    let origin =
        memo(move || Window { origin: window.read().origin, row_height, ..Window::default() });
    let hidden = memo(move || {
        let count = (window.read().scroll_top / row_height + 0.6) as u64;
        if counts_hidden && count > 0 { format!("↑ {count}") } else { String::new() }
    });
    let slot = move |index: u64| {
        view! {
            <div class="slot" style:top=move || decimal(origin.get().top_of(index)) + "px">
                {children(index)}
            </div>
        }
    };
    view! {
        <div class="fill" translate="no" role="group" aria-label=label>
            <Scroller window followed focusable=true>
                <For each=move || rows.get() key=|index| *index children=slot />
            </Scroller>
            <span class="hidden-rows" aria-hidden="true" prop:textContent=move || hidden.get()></span>
        </div>
    }
    .into_any()
}

/// A row that leads to move `number`. The arrow keys step too, so it is no tab stop.
#[component]
pub fn StepRow(
    number: u64,
    moves_made: Derived<u64>,
    on_command: Callback<Command>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let order = memo(move || number.cmp(&moves_made.get()));
    view! {
        <button
            class=format!("row {class}")
            class:future=move || order.get().is_gt()
            tabindex="-1"
            data-seek=number.to_string()
            aria-current=move || order.get().is_eq().then_some("true")
            on:click=move |_| on_command.run(Command::Seek(Cursor::at_move(number)))
        >
            {children()}
        </button>
    }
    .into_any()
}
