use crate::mode::Build;
use crate::settings::build::{NEEDED_PIECES, PIECES};
use crate::text::build::{BY_KEYBOARD, OFFERED, PICK_LINES, YOUR_FUNCTION};
use crate::text::listing::Pieces;
use crate::ui::browser::{closest, focus, local_point, next_frame};
use crate::ui::context::say;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

/// A press that travels less than this is a tap.
const DRAG_THRESHOLD: f32 = 6.0;

#[derive(Clone, Copy, PartialEq)]
struct Drag {
    piece: u8,
    from: f32,
    by: f32,
}

/// Where in `function` a piece belongs that has been dragged to where it is. Under it, it belongs nowhere.
fn index_at(dragged: &Element, function: &Element) -> Option<usize> {
    let middle = |row: &Element| {
        let frame = row.get_bounding_client_rect();
        frame.top() + frame.height() / 2.0
    };
    let (y, rows) = (middle(dragged), function.children());
    let others = (0..rows.length()).filter_map(|index| rows.item(index));
    let above =
        others.filter(|row| row.has_attribute("data-piece") && row != dragged && middle(row) < y);
    (y <= function.get_bounding_client_rect().bottom()).then(|| above.count())
}

/// The function so far, over the lines that are left to choose from.
#[component]
pub fn Lines(
    mode: MappedSignal<Build>,
    pieces: Derived<Pieces>,
    faulty: Derived<Option<u32>>,
) -> impl IntoView {
    let (bench, function) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let placed = memo(move || mode.read().progress.placed.clone());
    let vacancy = memo(move || mode.read().vacancy);
    let left = memo(move || {
        (0..PIECES).filter(|piece| !placed.read().contains(piece)).collect::<Vec<_>>()
    });
    let (drag, moved) = (RwSignal::new(None::<Drag>), RwSignal::new(None::<u8>));
    let place = move |piece, index| {
        mode.write().place(piece, index);
        moved.set(Some(piece));
    };
    // A piece that moves is a new element, and would lose the focus.
    effect(move || {
        let Some(piece) = moved.get() else { return };
        let find = move || {
            bench.get_untracked()?.query_selector(&format!("[data-piece='{piece}']")).ok()?
        };
        next_frame(move || find().iter().for_each(focus));
    });
    let height_of =
        move |event: &MouseEvent| Some(local_point(event, &bench.get_untracked()?.into()).y);
    let row = move |piece: u8| {
        let index = move || placed.read().iter().position(|&other| other == piece);
        let line = move || index().map(|index| pieces.read().first_line() + index as u32);
        let toggle = move || {
            mode.write().tap(piece);
            moved.set(Some(piece));
        };
        let press = move |event: PointerEvent| {
            if let Some(from) = height_of(&event).filter(|_| event.button() == 0) {
                _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
                drag.set(Some(Drag { piece, from, by: 0.0 }));
            }
        };
        let pull = move |event: PointerEvent| {
            if let Some((held, at)) = drag.get_untracked().zip(height_of(&event)) {
                drag.set(Some(Drag { by: at - held.from, ..held }));
            }
        };
        let release = move |event: PointerEvent| match (
            drag.try_update(Option::take).flatten(),
            function.get_untracked(),
        ) {
            (Some(held), _) if held.by.abs() < DRAG_THRESHOLD => toggle(),
            (Some(_), Some(function)) => place(
                piece,
                closest(&event, "[data-piece]").and_then(|dragged| index_at(&dragged, &function)),
            ),
            _ => {}
        };
        let nudge = move |event: KeyboardEvent| {
            let to = match (event.key().as_str(), untrack(index)) {
                ("ArrowUp", Some(index)) => index.saturating_sub(1),
                ("ArrowDown", Some(index)) => index + 1,
                _ => return,
            };
            event.prevent_default();
            place(piece, Some(to));
        };
        let offset = move || {
            drag.get()
                .filter(|held| held.piece == piece)
                .map(|held| format!("0 {}px", held.by as i32))
        };
        view! {
            <button
                type="button" class="piece" class:faulty=move || line().is_some() && line() == faulty.get()
                class:after-gap=move || index().is_some() && index() == vacancy.get()
                data-piece=piece.to_string()
                data-line=move || line().map(|line| line.to_string())
                aria-describedby="by-keyboard"
                style:translate=offset
                on:pointerdown=press
                on:pointermove=pull
                on:pointerup=release
                on:pointercancel=move |_| drag.set(None)
                on:keydown=nudge
                // A pointer is heard on release. This is for keys and screen readers.
                on:click=move |event| _ = (event.detail() == 0).then(toggle)
            >
                <code>{move || pieces.read().offered[usize::from(piece)].clone()}</code>
                <span class="grip"></span>
            </button>
        }
        .into_any()
    };
    view! {
        <div node_ref=bench>
            <div class="function" translate="no" role="group" aria-label=say(YOUR_FUNCTION) node_ref=function>
                <code>{move || pieces.read().signature().to_owned()}</code>
                <For each=move || placed.get() key=|piece| *piece children=row />
                <div class="gap" hidden=move || { placed.read().len() >= NEEDED_PIECES }></div>
                <code>{move || pieces.read().closing_brace().map(String::from)}</code>
            </div>
            <p class="hint">{say(PICK_LINES)}</p>
            <p id="by-keyboard" hidden>{say(BY_KEYBOARD)}</p>
            <div class="tray" translate="no" role="group" aria-label=say(OFFERED)>
                <For each=move || left.get() key=|piece| *piece children=row />
            </div>
        </div>
    }
}
