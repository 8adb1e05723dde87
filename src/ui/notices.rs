use super::Store;
use super::dom::paint;
use super::parts::{Button, icons};
use super::reactive::IntoBlock;
use crate::scene::tag;
use crate::text::{controls, notices};
use leptos::html::Div;
use leptos::prelude::*;

/// Names the values that could not be used.
#[component]
pub fn Notices(store: Store) -> impl IntoView {
    let list = NodeRef::<Div>::new();
    paint(list, move || {
        let (words, settings) = (store.words.read(), store.settings.read());
        let describe = |notice| tag("p", "").text(&notices::describe(&words, notice, &settings));
        store.notices.read().iter().map(describe).collect()
    });
    view! {
        <div class="notices">
            <div role="alert" node_ref=list></div>
            <Button
                icon=icons::CLOSE
                class="quiet"
                label=store.say(controls::CLOSE)
                on_press=move || store.notices.set(Vec::new())
            />
        </div>
    }
    .into_block()
}
