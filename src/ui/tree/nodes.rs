use crate::scene::folding::Folding;
use crate::scene::navigation::TreeAction;
use crate::solution::Call;
use crate::ui::Store;
use crate::ui::dom::{closest, data_number, focus};
use crate::ui::reactive::{Block, Derived, IntoBlock, State, effect, handler};
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

/// One set of listeners for all the nodes of a tree, whichever layout draws them.
#[component]
pub fn Nodes(
    store: Store,
    folding: Derived<Folding>,
    focused: State<Option<u64>>,
    on_choose: fn(Store, Call),
    content: Block,
) -> impl IntoView {
    effect(move || {
        store.step.track();
        focused.set(None);
    });
    let call_at = move |event: &Event| {
        Some(folding.read_untracked().node(data_number(event, "data-move")?)?.call)
    };
    let point = move |call: Option<Call>| {
        let is_shown = |call: &Call| {
            folding.read_untracked().node(call.number).is_some_and(|node| !node.is_hidden)
        };
        store.pointed.set(call.filter(is_shown));
    };
    let act = move |action: TreeAction, call: Call| {
        match action {
            TreeAction::Focus(number) => return focused.set(Some(number)),
            TreeAction::Choose(call) => on_choose(store, call),
            TreeAction::Fold(number) => store.change(|settings| settings.folds.set(number, true)),
            TreeAction::Unfold(number) => {
                store.change(|settings| settings.folds.set(number, false))
            }
        }
        point(Some(call));
    };
    let click = move |event: MouseEvent| {
        let Some(call) = call_at(&event) else { return };
        let toggle = closest(&event, "[data-toggle]")
            .and(folding.read_untracked().toggle_action(call.number));
        act(toggle.unwrap_or(TreeAction::Choose(call)), call);
    };
    let key = move |event: KeyboardEvent| {
        let Some(call) = call_at(&event).filter(|_| !event.alt_key() && !event.meta_key()) else {
            return;
        };
        let action = folding.read_untracked().key_action(call.number, &event.key());
        if let Some(action) = action {
            event.prevent_default();
            act(action, call);
        }
    };
    // After a click the arrow keys still step, so the focus goes to the widget and not to the node.
    let press = move |event: MouseEvent| {
        if let Some(widget) = call_at(&event).and(closest(&event, ".widget")) {
            event.prevent_default();
            focus(&widget);
        }
    };
    let enter = move |event: FocusEvent| {
        focused.set(call_at(&event).map(|call| call.number));
        point(call_at(&event));
    };
    let leave = move |event: FocusEvent| {
        if event.related_target().is_some() {
            focused.set(None);
        }
        point(None);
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
            on:click=handler(click)
            on:keydown=handler(key)
            on:mousedown=handler(press)
            on:focusin=handler(enter)
            on:focusout=handler(leave)
            on:pointermove=handler(move |event: PointerEvent| point(call_at(&event)))
            on:pointerleave=handler(hover_end)
        >
            {content}
        </div>
    }
    .into_block()
}
