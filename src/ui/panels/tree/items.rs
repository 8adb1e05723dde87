use crate::mode::{Command, TreeFrame};
use crate::scene::folding::Folding;
use crate::scene::item::Item;
use crate::scene::navigation::TreeAction;
use crate::ui::browser::{closest, data_number, focus};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

/// One set of listeners for all the items of a tree, whichever layout draws them.
#[component]
pub fn Items(
    frame: Derived<TreeFrame>,
    folding: Derived<Folding>,
    /// The item that the reader is working on, which stays in view until the next step.
    held: RwSignal<Option<u64>>,
    on_command: Callback<Command>,
    /// Whether pressing a handle holds its item, so that a list does not jump as it unfolds.
    #[prop(optional)]
    holds_on_press: bool,
    children: Children,
) -> impl IntoView {
    let now = memo(move || frame.read().moment.event.end);
    effect(move || now.with(|_| held.set(None)));
    let item_at = move |event: &Event| {
        let key = data_number(event, "data-item")?;
        folding.read_untracked().item(key).copied()
    };
    let point = move |item: Option<Item>| {
        on_command.run(Command::Point(item.filter(|item| !item.is_hidden).map(|item| item.call)));
    };
    let act = move |action: TreeAction, item: Item| {
        match action {
            TreeAction::Focus(key) => return held.set(Some(key)),
            TreeAction::Choose => on_command.run(Command::Choose(item.call)),
            TreeAction::Toggle => on_command.run(Command::Fold(item.call.id, item.toggled())),
        }
        point(Some(item));
    };
    let is_handle = |event: &Event| closest(event, "[data-toggle]").is_some();
    let click = move |event: MouseEvent| {
        if let Some(item) = item_at(&event) {
            act(if is_handle(&event) { TreeAction::Toggle } else { TreeAction::Choose }, item);
        }
    };
    let key = move |event: KeyboardEvent| {
        let is_plain = !(event.alt_key() || event.meta_key() || event.shift_key());
        let Some(item) = item_at(&event).filter(|_| is_plain) else { return };
        let action = folding.read_untracked().key_action(item.key(), &event.key());
        if let Some(action) = action {
            event.prevent_default();
            act(action, item);
        }
    };
    // After a click the arrow keys still step, so the focus goes to the widget and not to the item.
    let press = move |event: MouseEvent| {
        if let (Some(item), Some(widget)) = (item_at(&event), closest(&event, ".widget")) {
            event.prevent_default();
            focus(&widget);
            if holds_on_press && is_handle(&event) {
                held.set(Some(item.key()));
            }
        }
    };
    let enter = move |event: FocusEvent| {
        held.set(item_at(&event).map(|item| item.key()));
        point(item_at(&event));
    };
    let leave = move |event: FocusEvent| {
        // A browser also fires this as the tree is taken off the page, when its signals are gone.
        if event.related_target().is_some() {
            held.try_set(None);
        }
        on_command.try_run(Command::Point(None));
    };
    // A finger cannot hover, so its mark stays until the next step.
    let hover_end = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            point(None);
        }
    };
    view! {
        <div
            class="nodes"
            on:click=click
            on:keydown=key
            on:mousedown=press
            on:focusin=enter
            on:focusout=leave
            on:pointermove=move |event| point(item_at(&event))
            on:pointerleave=hover_end
        >
            {children()}
        </div>
    }
    .into_any()
}
