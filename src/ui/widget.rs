use super::drawers::has_open_drawer;
use super::header::Header;
use super::on_demand::{Part, on_demand};
use super::reactive::{derive, when};
use super::watch::Watch;
use super::{Store, Surface, clock, keys};
use crate::settings::{Choice, Mode};
use crate::text::controls;
use leptos::html::Div;
use leptos::prelude::*;

/// The whole product. The page, the iframe and the element all mount this.
#[component]
pub fn Widget(store: Store) -> impl IntoView {
    clock::run(store);
    let surface = store.surface;
    let owns_document = surface != Surface::Element;
    let root = NodeRef::<Div>::new();
    keys::listen(store, root, move |event| {
        keys::leave(event);
        keys::step_by(store, event)
    });
    let is_in = move |mode| store.settings.read().mode == mode;
    let class = derive(move || {
        let surface = ["page", "frame", "element"][surface as usize];
        let settings = store.settings.read();
        let drawers = if settings.mode == Mode::Watch && has_open_drawer(store) {
            " with-drawers"
        } else {
            ""
        };
        [
            "widget ",
            surface,
            " theme-",
            settings.theme.word(),
            " mode-",
            settings.mode.word(),
            " solver-",
            settings.solver.word(),
            drawers,
        ]
        .concat()
    });
    view! {
        <div
            class=class.live()
            lang=derive(move || store.words.read().lang.word().to_owned())
            tabindex="-1"
            node_ref=root
        >
            {(surface == Surface::Page).then(|| view! { <Header store /> })}
            <div
                class="body"
                role=if owns_document { "main" } else { "group" }
                aria-label=store.say(controls::WIDGET)
            >
                {when(
                    move || !store.notices.read().is_empty(),
                    move || on_demand(store, Part::Notices),
                )}
                {when(move || is_in(Mode::Watch), move || view! { <Watch store /> })}
                {when(move || is_in(Mode::Play), move || on_demand(store, Part::Play))}
                {when(move || is_in(Mode::Check), move || on_demand(store, Part::Check))}
                {when(move || is_in(Mode::Countdown), move || on_demand(store, Part::Countdown))}
            </div>
        </div>
    }
}
