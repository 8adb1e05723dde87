use crate::scene::window::Window;
use crate::scene::{Markup, decimal, tag};
use crate::ui::dom::{every_frame, measure, paint};
use crate::ui::reactive::{Derived, IntoBlock, State, derive, effect, handler};
use leptos::html::Div;
use leptos::prelude::*;
use std::ops::Range;

/// A list of any length of which only the rows in view exist. It scrolls itself, never the page.
#[component]
pub fn Scroller(
    role: &'static str,
    label: Derived<String>,
    row_height: f32,
    count: Derived<u64>,
    /// The row that is kept in view. It is drawn even when scrolled away, to stay the tab stop.
    followed: Derived<u64>,
    draw: Box<dyn Fn(Range<u64>) -> Vec<Markup>>,
    /// For a list whose rows are no tab stops, so that the keyboard can scroll it.
    #[prop(optional)]
    focusable: bool,
) -> impl IntoView {
    let (frame, content) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let size = measure(frame);
    let window = State::new(Window { row_height, ..Window::default() });
    // Scrolling forces a layout, so it waits for the frame, when every panel has been drawn.
    let must_scroll = State::new(false);
    let scroll = move |_| {
        frame
            .get_untracked()
            .iter()
            .for_each(|frame| frame.set_scroll_top(window.get_untracked().scroll_top as i32));
        must_scroll.set(false);
    };
    every_frame(derive(move || must_scroll.get()), Box::new(scroll));
    let show = move |next: Window, scroll_top: f32| {
        let Some(content) = content.get_untracked() else {
            return;
        };
        if next.count != window.get_untracked().count {
            _ = web_sys::HtmlElement::style(&content)
                .set_property("height", &(decimal(next.scroll_height()) + "px"));
        }
        if (next.scroll_top - scroll_top).abs() >= 1.0 {
            must_scroll.set(true);
        }
        window.set(next);
    };
    effect(move || {
        let before = window.get_untracked();
        let mut next = Window { count: count.get(), height: size.get().height, ..before };
        next.reveal(followed.get());
        show(next, before.scroll_top);
    });
    let scrolled = move |_| {
        if must_scroll.get_untracked() {
            return;
        }
        let scroll_top = frame.get_untracked().map_or(0, |frame| frame.scroll_top()) as f32;
        let mut next = window.get_untracked();
        next.scroll_to(scroll_top);
        show(next, scroll_top);
    };
    paint(content, move || {
        let window = Window { count: count.get(), ..window.get() };
        let (rows, followed) = (window.rows(), followed.get());
        let kept = followed..followed.saturating_add(1).min(window.count);
        let ranges = [kept.clone(), rows.clone(), kept];
        let is_drawn = [followed < rows.start, true, followed >= rows.end];
        let ranges = ranges
            .into_iter()
            .zip(is_drawn)
            .filter(|(range, is_drawn)| *is_drawn && !range.is_empty());
        let placed =
            ranges.flat_map(|(range, _)| range.clone().zip(draw(range))).map(|(row, markup)| {
                let top = window.top_of(row).min(window.scroll_height() - row_height);
                tag("div", "slot")
                    .key(markup.key)
                    .set("style", &["top:", &decimal(top), "px"].concat())
                    .child(markup)
            });
        placed.collect()
    });
    view! {
        <div
            class="scroller"
            tabindex=if focusable { "0" } else { "-1" }
            node_ref=frame
            on:scroll=handler(scrolled)
        >
            <div role=role aria-label=label node_ref=content></div>
        </div>
    }
    .into_block()
}
