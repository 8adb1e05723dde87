use crate::mode::{BoardFrame, Play, Point};
use crate::puzzle::Peg;
use crate::scene::board::{BoardLayout, RolePlace};
use crate::scene::decimal;
use crate::text::coach;
use crate::ui::browser::{data_number, data_number_under, local_point, measure};
use crate::ui::context::write;
use crate::ui::panels::BoardPanel;
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use web_sys::{MouseEvent, PointerEvent, TouchEvent};

/// The board, with a button behind each peg and the pointer on top.
#[component]
pub fn PlayBoard(play: MappedSignal<Play>, frame: Derived<BoardFrame>) -> impl IntoView {
    let area = NodeRef::<Div>::new();
    let (size, position) = (measure(area), memo(move || frame.get().position));
    let layout =
        memo(move || BoardLayout::new(size.get(), position.get().largest(), RolePlace::Nowhere));
    let held = memo(move || play.read().held());
    let buttons = Peg::ALL.map(|peg| {
        // A pointer is heard on release. This is for keys and screen readers.
        let activate = move |event: MouseEvent| {
            if event.detail() == 0 {
                play.write().tap(peg);
            }
        };
        view! {
            <button
                data-pick=peg.number().to_string()
                style:width=move || layout.with(|layout| decimal(layout.column * layout.scale) + "px")
                aria-label=write(move |words| coach::peg_label(words, position.get(), peg))
                aria-pressed=move || if held.get() == Some(peg) { "true" } else { "false" }
                on:click=activate
            ></button>
        }
    });
    let locate = move |event: &PointerEvent| {
        let (at, layout) =
            (local_point(event, &area.get_untracked()?.into()), layout.get_untracked());
        let at = Point { x: at.x / layout.scale, y: at.y / layout.scale };
        (event.is_primary() && event.button() <= 0).then_some(at)
    };
    // Some browsers give unzoomed rectangles under CSS zoom, but all know what is under a point.
    let peg_under = move |event: &PointerEvent| {
        Peg::from_number(data_number_under(event, &area.get_untracked()?.into(), "data-pick")?)
    };
    let press = move |event: PointerEvent| {
        if let (Some((at, peg)), Some(area)) =
            (locate(&event).zip(peg_under(&event)), area.get_untracked())
        {
            _ = area.set_pointer_capture(event.pointer_id());
            play.write().press(peg, at);
        }
    };
    let drag = move |event: PointerEvent| {
        let is_pressed = play.read_untracked().is_pressed();
        if let Some(at) = is_pressed.then(|| locate(&event)).flatten() {
            play.write().drag(at);
        }
    };
    let release = move |event: PointerEvent| {
        if locate(&event).is_some() {
            play.write().release(peg_under(&event));
        }
    };
    // A finger on a top disk drags it in any direction. Anywhere else it may scroll the page.
    let touch = move |event: TouchEvent| {
        let mut tops = Peg::ALL.into_iter().filter_map(|peg| position.get_untracked().top(peg));
        let touched = data_number(&event, "data-disk");
        if tops.any(|top| Some(top.number().into()) == touched) && event.cancelable() {
            event.prevent_default();
        }
    };
    view! {
        <div
            class="board-panel play-board"
            node_ref=area
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |_| play.write().let_go()
            on:touchstart=touch
        >
            <div class="peg-buttons">{buttons}</div>
            <BoardPanel frame />
        </div>
    }
}
