use crate::settings::{Choice, Drawer, Panel};
use crate::text::{Phrase, controls};
use crate::ui::dom::scroll_into_view;
use crate::ui::on_demand::{Part, on_demand};
use crate::ui::parts::Button;
use crate::ui::reactive::{IntoBlock, State, derive, effect, when};
use crate::ui::{Store, Surface};
use leptos::html::Div;
use leptos::prelude::*;

/// Each panel under the figure: the drawer that it is in, and the name that `panels` allows it by.
pub(super) const SECTIONS: [(Drawer, Panel); 5] = [
    (Drawer::Code, Panel::Code),
    (Drawer::Code, Panel::Stack),
    (Drawer::Output, Panel::Output),
    (Drawer::Count, Panel::Output),
    (Drawer::Race, Panel::Output),
];

pub(super) fn is_shown(store: Store, drawer: Drawer, panel: Panel) -> bool {
    store.settings.read().open_drawers(store.surface == Surface::Page).has(drawer)
        && store.shows(panel)
}

pub fn has_open_drawer(store: Store) -> bool {
    SECTIONS.iter().any(|&(drawer, panel)| is_shown(store, drawer, panel))
}

/// On the page each drawer has a button. Embedded, the panels that the author named are open.
#[component]
pub fn Drawers(store: Store) -> impl IntoView {
    let shelf = NodeRef::<Div>::new();
    let is_open = move |drawer| {
        store.settings.read().open_drawers(store.surface == Surface::Page).has(drawer)
    };
    let opened = State::new(0u64);
    effect(move || {
        if let Some(shelf) = shelf.get().filter(|_| opened.get() > 0) {
            scroll_into_view(&shelf);
        }
    });
    let tab = move |drawer: Drawer, label: &'static Phrase, panels: &'static [Panel]| {
        let toggle = move || {
            store.change(|settings| {
                settings.open = Some(settings.open_drawers(true).toggled(drawer))
            });
            opened.update(|count| *count += 1);
        };
        when(
            move || {
                store.surface == Surface::Page && panels.iter().any(|&panel| store.shows(panel))
            },
            move || {
                view! {
                    <Button
                        class="quiet"
                        label=store.say(label)
                        pressed=derive(move || is_open(drawer))
                        on_press=toggle
                    />
                }
            },
        )
    };
    let tabs = vec![
        tab(Drawer::Code, controls::CODE_AND_STACK, &[Panel::Code, Panel::Stack]),
        tab(Drawer::Output, controls::OUTPUT, &[Panel::Output]),
        tab(Drawer::Count, controls::COUNT, &[Panel::Output]),
        tab(Drawer::Race, controls::RACE, &[Panel::Output]),
    ];
    // standalone.html travels alone.
    let has_tutorial = store.surface == Surface::Page
        && document().document_element().is_some_and(|html| !html.has_attribute("data-standalone"));
    let tutorial = move || {
        let href = derive(move || ["tutorial/", store.words.read().lang.word(), ".html"].concat());
        view! { <a href=href>{store.say(controls::TUTORIAL)}</a> }
    };
    view! {
        <div class="tabs">{tabs} {has_tutorial.then(tutorial)}</div>
        <div class="drawers" node_ref=shelf>
            {when(move || has_open_drawer(store), move || on_demand(store, Part::Drawers))}
        </div>
    }
    .into_block()
}
