use crate::mode::TreeFrame;
use crate::scene::diagram::Diagram;
use crate::settings::{Label, Zoom};
use crate::text::Words;
use crate::text::check::program::{OWN_TREE, RIGHT_TREE};
use crate::ui::browser::{measure, paint};
use crate::ui::context::{say, use_words};
use crate::ui::reactive::Derived;
use leptos::html::Div;
use leptos::prelude::*;

/// A wrong function's tree against a right one's. The report says in words where they part.
#[component]
pub fn BothTrees(trees: Derived<[TreeFrame; 2]>) -> impl IntoView {
    let words = use_words();
    let column = |(index, name): (usize, _)| {
        let node = NodeRef::<Div>::new();
        let size = measure(node);
        paint(node, move || {
            let words = Words { label: Label::Move, ..words.get() };
            let drawn =
                Diagram::new(&trees.read()[index], &words, size.get(), Zoom::Normal, None).draw();
            // The hooks name the nodes of the main tree.
            vec![drawn.inert().without_any(&["aria-current", "data-call", "data-move"])]
        });
        view! {
            <div>
                <small>{say(name)}</small>
                <div class="small-tree" translate="no" node_ref=node></div>
            </div>
        }
    };
    view! {
        <div class="comparison trees" aria-hidden="true">{[(0, OWN_TREE), (1, RIGHT_TREE)].map(column)}</div>
    }
}
