use crate::scene::decimal;
use crate::scene::window::Window;
use crate::ui::browser::{measure, next_frame};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// The row that a list keeps in view. While its `key` stays, it also keeps its place on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Followed {
    pub key: u64,
    pub row: u64,
    /// How many rows the list has.
    pub count: u64,
}

impl Followed {
    pub fn row(row: u64, count: u64) -> Followed {
        Followed { key: row, row, count }
    }
}

/// Scrolls over a list of any length, and never scrolls the page. Its children draw the rows that
/// `window` has in view.
#[component]
pub fn Scroller(
    window: RwSignal<Window>,
    followed: Derived<Followed>,
    /// For a list whose rows are no tab stops, so that the keyboard can scroll it.
    #[prop(optional)]
    focusable: bool,
    children: Children,
) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let size = measure(frame);
    let wanted = memo(move || (followed.get(), size.get().height));
    // Scrolling forces a layout, so it waits for the frame, when every panel has been drawn.
    let must_scroll = RwSignal::new(false);
    effect(move || {
        if must_scroll.get() {
            next_frame(move || {
                let top = window.get_untracked().scroll_top as i32;
                frame.get_untracked().into_iter().for_each(|frame| frame.set_scroll_top(top));
                must_scroll.set(false);
            });
        }
    });
    let show = move |next: Window, scroll_top: f32| {
        if (next.scroll_top - scroll_top).abs() >= 1.0 && !must_scroll.get_untracked() {
            must_scroll.set(true);
        }
        window.set(next);
    };
    Effect::new(move |last: Option<Followed>| {
        let ((followed, height), before) = (wanted.get(), window.get_untracked());
        let mut next = Window { count: followed.count, height, ..before };
        if let Some(last) = last.filter(|last| last.key == followed.key) {
            next.keep_place(last.row, followed.row);
        }
        next.reveal(followed.row);
        show(next, before.scroll_top);
        followed
    });
    let scrolled = move |_| {
        if let Some(frame) = frame.get_untracked().filter(|_| !must_scroll.get_untracked()) {
            let (mut next, scroll_top) = (window.get_untracked(), frame.scroll_top() as f32);
            next.scroll_to(scroll_top);
            show(next, scroll_top);
        }
    };
    let height = memo(move || decimal(window.read().scroll_height()) + "px");
    view! {
        <div class="scroller" tabindex=if focusable { "0" } else { "-1" } node_ref=frame on:scroll=scrolled>
            <div style:height=move || height.get()>{children()}</div>
        </div>
    }
    .into_any()
}
