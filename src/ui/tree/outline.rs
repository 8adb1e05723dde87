use super::nodes::Nodes;
use crate::scene::folding::Tree;
use crate::scene::outline::{self, Outline};
use crate::scene::window::ROW_HEIGHT;
use crate::solution::Call;
use crate::text::figure;
use crate::ui::Store;
use crate::ui::parts::Scroller;
use crate::ui::reactive::{Derived, IntoBlock, State, derive};
use leptos::prelude::*;
use std::ops::Range;

#[component]
pub fn OutlineView(store: Store, tree: Derived<Tree>, on_choose: fn(Store, Call)) -> impl IntoView {
    let focused = State::new(None);
    let folding = derive(move || outline::fold(&tree.read()));
    let draw = move |rows: Range<u64>| {
        let (folding, words) = (folding.read(), store.words.read());
        let outline = Outline::new(&folding, &words, focused.get());
        rows.map(|row| outline.row(row as usize)).collect()
    };
    let rows = view! {
        <Scroller
            role="tree"
            label=store.say(figure::TREE)
            row_height=ROW_HEIGHT
            count=derive(move || folding.read().nodes.len() as u64)
            followed=derive(move || folding.read().followed(focused.get()) as u64)
            draw=Box::new(draw)
        />
    };
    view! { <Nodes store folding focused on_choose content=rows.into_block() /> }
}
