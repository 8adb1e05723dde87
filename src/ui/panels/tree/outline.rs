use super::items::Items;
use crate::mode::{Command, TreeFrame};
use crate::scene::outline::{self, Outline};
use crate::scene::window::{ROW_HEIGHT, Window};
use crate::scene::{Size, decimal, tag};
use crate::text::figure;
use crate::ui::browser::paint;
use crate::ui::context::{say, use_words};
use crate::ui::parts::{Followed, Scroller};
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn OutlineView(
    frame: Derived<TreeFrame>,
    size: Derived<Size>,
    on_command: Callback<Command>,
) -> impl IntoView {
    let (node, words) = (NodeRef::<Div>::new(), use_words());
    let (held, window) = (
        RwSignal::new(None),
        RwSignal::new(Window { row_height: ROW_HEIGHT, ..Window::default() }),
    );
    let folding = memo(move || outline::fold(&frame.read()));
    let followed = memo(move || {
        let folding = folding.read();
        let row = folding.followed(held.get());
        let key = folding.items.get(row).map_or(0, |item| item.key());
        Followed { key, row: row as u64, count: folding.items.len() as u64 }
    });
    let counted = move || Window { count: followed.get().count, ..window.get() };
    paint(node, move || {
        let (folding, words, window) = (folding.read(), words.read(), counted());
        let outline = Outline::new(&folding, &words, size.get().width, held.get());
        let slot = |row: u64| {
            let drawn = outline.row(row as usize);
            let top = ["top:", &decimal(window.top_of(row)), "px"].concat();
            tag("div", "slot").key(drawn.key).set("style", &top).child(drawn)
        };
        // The tab stop and the current row are drawn even when they are scrolled away.
        let current = folding.items.iter().position(|item| item.is_current).map(|row| row as u64);
        window
            .rows_with(current.into_iter().chain([followed.get().row]))
            .into_iter()
            .map(slot)
            .collect()
    });
    view! {
        <Items frame folding held on_command holds_on_press=true>
            <Scroller window followed>
                <div role="tree" aria-label=say(figure::TREE) node_ref=node></div>
            </Scroller>
        </Items>
    }
    .into_any()
}
