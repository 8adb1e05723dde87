use super::dom::Listener;
use super::header::Header;
use super::keys::on_key;
use super::reactive::{derive, handler, keep, when};

use super::on_demand::{Part, on_demand};
use super::watch::Watch;
use super::{Store, Surface, clock};
use crate::settings::{Choice, Mode};
use crate::text::controls;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// The whole product. The page, the iframe and the element all mount this.
#[component]
pub fn Widget(store: Store) -> impl IntoView {
    clock::run(store);
    let surface = store.surface;
    let owns_document = surface != Surface::Element;
    if owns_document {
        keep(Listener::new(
            &window(),
            "keydown",
            handler(move |event: Event| on_key(store, event.unchecked_ref())),
        ));
    }
    let is_in = move |mode| store.settings.read().mode == mode;
    let class = derive(move || {
        let surface = ["page", "frame", "element"][surface as usize];
        ["widget ", surface, " theme-", store.settings.read().theme.word()].concat()
    });
    view! {
        <div
            class=class.live()
            lang=derive(move || store.words.read().lang.word().to_owned())
            tabindex="-1"
            on:keydown=handler(move |event: KeyboardEvent| on_key(store, &event))
        >
            {(surface == Surface::Page).then(|| view! { <Header store /> })}
            <div class="body" role=if owns_document { "main" } else { "group" } aria-label=store.say(controls::WIDGET)>
                {when(move || !store.notices.read().is_empty(), move || on_demand(store, Part::Notices))}
                {when(move || is_in(Mode::Watch), move || view! { <Watch store /> }.into_any())}
                {when(move || is_in(Mode::Play), move || on_demand(store, Part::Play))}
                {when(move || is_in(Mode::Check), move || on_demand(store, Part::Check))}
                {when(move || is_in(Mode::Countdown), move || on_demand(store, Part::Countdown))}
            </div>
        </div>
    }
}
