use super::session::Session;
use crate::puzzle::Peg;
use crate::scene::board::{BoardLayout, Marks};
use crate::scene::{Point, decimal, tag};
use crate::text::coach;
use crate::ui::board::BoardPanel;
use crate::ui::dom::{data_number, measure, paint};
use crate::ui::reactive::{Derived, handler};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent, TouchEvent};

/// The board, with a button behind each peg and the pointer on top.
#[component]
pub fn PlayBoard(session: Session, marks: Derived<Marks>) -> impl IntoView {
    let Session { store, position, hand, .. } = session;
    let (area, buttons) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let size = measure(area);
    let layout = move || BoardLayout::new(size.get(), position.get().largest());
    paint(buttons, move || {
        let BoardLayout { column, scale, .. } = layout();
        let button = |peg: Peg| {
            tag("button", "")
                .set("style", &["width:", &decimal(column * scale), "px"].concat())
                .number("data-pick", peg.number().into())
                .set("aria-label", &coach::peg_label(&store.words.read(), position.get(), peg))
                .set("aria-pressed", if hand.get().held == Some(peg) { "true" } else { "false" })
        };
        Peg::ALL.map(button).into()
    });
    let locate = move |event: &PointerEvent| {
        let frame = area.get_untracked()?.get_bounding_client_rect();
        let layout = untrack(layout);
        let at = Point {
            x: (event.client_x() as f32 - frame.left() as f32) / layout.scale,
            y: (event.client_y() as f32 - frame.top() as f32) / layout.scale,
        };
        (event.is_primary() && event.button() <= 0).then(|| (layout.peg_at(at.x), at))
    };
    let press = move |event: PointerEvent| {
        if let (Some((peg, at)), Some(area)) = (locate(&event), area.get_untracked()) {
            _ = area.set_pointer_capture(event.pointer_id());
            hand.update(|hand| hand.press(peg, at));
        }
    };
    let drag = move |event: PointerEvent| {
        locate(&event)
            .into_iter()
            .for_each(|(_, at)| hand.update(|hand| hand.drag(position.get_untracked(), at)));
    };
    let release = move |event: PointerEvent| {
        locate(&event)
            .into_iter()
            .for_each(|(peg, _)| session.handle(|hand, position| hand.release(position, peg)));
    };
    // A finger on a top disk drags it in any direction. Anywhere else it may scroll the page.
    let touch = move |event: TouchEvent| {
        let is_top = |number| {
            Peg::ALL
                .iter()
                .filter_map(|&peg| position.get_untracked().top(peg))
                .any(|top| u64::from(top.number()) == number)
        };
        if data_number(&event, "data-disk").is_some_and(is_top) && event.cancelable() {
            event.prevent_default();
        }
    };
    // A pointer was heard on release. This is for keys and screen readers.
    let activate = move |event: MouseEvent| {
        let peg = data_number(&event, "data-pick")
            .filter(|_| event.detail() == 0)
            .and_then(Peg::from_number);
        peg.into_iter().for_each(|peg| session.tap(peg));
    };
    view! {
        <div
            class="board-panel play-board"
            node_ref=area
            on:pointerdown=handler(press)
            on:pointermove=handler(drag)
            on:pointerup=handler(release)
            on:pointercancel=handler(move |_: PointerEvent| session.let_go())
            on:touchstart=handler(touch)
            on:click=handler(activate)
        >
            <div class="peg-buttons" node_ref=buttons></div>
            <BoardPanel store position marks />
        </div>
    }
}
