use super::{Followed, Scroller};
use crate::mode::Command;
use crate::scene::decimal;
use crate::scene::window::Window;
use crate::solution::Cursor;
use crate::text::shortened;
use leptos::prelude::*;

/// A list of any length, of which only the rows in view exist.
#[component]
pub fn Rows(
    label: Signal<String>,
    row_height: f32,
    followed: Memo<Followed>,
    /// Shows the row at an index. Its elements are reused, so that index changes.
    children: impl Fn(Memo<u64>) -> AnyView + Clone + Send + Sync + 'static,
) -> impl IntoView {
    let window = RwSignal::new(Window { row_height, ..Window::default() });
    let rows = Memo::new(move |_| Window { count: followed.get().count, ..window.get() }.rows());
    let slots = Memo::new(move |_| rows.get().count() as u64);
    let slot = move |slot: u64| {
        let index = Memo::new(move |_| rows.get().start.saturating_add(slot));
        let top = Memo::new(move |_| decimal(window.read().top_of(index.get())) + "px");
        view! { <div class="slot" style:top=move || top.get()>{children(index)}</div> }
    };
    view! {
        <div class="fill" role="group" aria-label=label>
            <Scroller window followed focusable=true>
                <For each=move || 0..slots.get() key=|slot| *slot children=slot />
            </Scroller>
        </div>
    }
    .into_any()
}

/// A row that leads to the move at `index`. The arrow keys step too, so it is no tab stop.
#[component]
pub fn StepRow(
    index: Memo<u64>,
    /// The moves made, and how many there are.
    progress: Memo<(u64, u64)>,
    on_command: Callback<Command>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let number = move || index.get().saturating_add(1);
    let order = Memo::new(move |_| number().cmp(&progress.get().0));
    let width = Memo::new(move |_| format!("{}ch", shortened(progress.get().1).chars().count()));
    view! {
        <button
            class=format!("row {class}")
            class:future=move || order.get().is_gt()
            tabindex="-1"
            data-seek=move || number().to_string()
            aria-current=move || order.get().is_eq().then_some("true")
            on:click=move |_| on_command.run(Command::Seek(Cursor::at_move(untrack(number))))
        >
            <span class="gutter" style:width=move || width.get()>{move || shortened(number())}</span>
            {children()}
        </button>
    }
    .into_any()
}
