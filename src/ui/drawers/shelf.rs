use crate::settings::{Choice, Drawer, Panel};
use crate::text::{Phrase, controls};
use crate::ui::on_demand::{Part, on_demand};
use crate::ui::parts::Button;
use crate::ui::reactive::{State, derive, effect, when};
use crate::ui::{Store, Surface};
use leptos::html::Div;
use leptos::prelude::*;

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
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            shelf.scroll_into_view_with_scroll_into_view_options(&options);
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
                view! { <Button class="quiet" label=store.say(label) pressed=derive(move || is_open(drawer)) on_press=toggle /> }.into_any()
            },
        )
    };
    let drawer = move |drawer, panel: Panel, part, class: &'static str| {
        when(
            move || is_open(drawer) && store.shows(panel),
            move || view! { <section class=class>{on_demand(store, part)}</section> }.into_any(),
        )
    };
    let tabs = vec![
        tab(Drawer::Code, controls::CODE_AND_STACK, &[Panel::Code, Panel::Stack]),
        tab(Drawer::Output, controls::OUTPUT, &[Panel::Output]),
        tab(Drawer::Count, controls::COUNT, &[Panel::Output]),
        tab(Drawer::Race, controls::RACE, &[Panel::Output]),
    ];
    let drawers = vec![
        drawer(Drawer::Code, Panel::Code, Part::Drawer(Drawer::Code), "code-panel"),
        drawer(Drawer::Code, Panel::Stack, Part::Stack, "stack-panel"),
        drawer(Drawer::Output, Panel::Output, Part::Drawer(Drawer::Output), "output-panel"),
        drawer(Drawer::Count, Panel::Output, Part::Drawer(Drawer::Count), "count-panel"),
        drawer(Drawer::Race, Panel::Output, Part::Drawer(Drawer::Race), "race-panel"),
    ];
    // standalone.html travels alone.
    let has_tutorial = store.surface == Surface::Page
        && document().document_element().is_some_and(|html| !html.has_attribute("data-standalone"));
    let tutorial = move || view! { <a href=derive(move || ["tutorial/", store.words.read().lang.word(), ".html"].concat())>{store.say(controls::TUTORIAL)}</a> };
    view! {
        <div class="tabs">{tabs} {has_tutorial.then(tutorial)}</div>
        <div class="drawers" node_ref=shelf>{drawers}</div>
    }
    .into_any()
}
