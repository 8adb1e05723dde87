use crate::settings::{Drawer, Panel, layout};
use crate::text::{Phrase, controls};
use crate::ui::browser::{next_frame, scroll_into_view};
use crate::ui::context::{is_page, say, use_editor};
use crate::ui::parts::{Button, When};
use crate::ui::reactive::{Derived, memo};
use leptos::html::Div;
use leptos::prelude::*;

/// These open under the controls. `panels` allows them all as `output`.
const LOWER: [Drawer; 3] = [Drawer::Output, Drawer::Count, Drawer::Race];

pub fn is_open(drawer: Drawer) -> Derived<bool> {
    let (layout, is_page) = (use_editor().layout, is_page());
    memo(move || match drawer {
        Drawer::Count => layout.get().shows(Panel::Count, is_page),
        _ => {
            layout.get().open_drawers(is_page).has(drawer)
                && layout.get().allows(Panel::Output, is_page)
        }
    })
}

pub fn has_lower_drawer() -> Derived<bool> {
    let open = LOWER.map(is_open);
    memo(move || open.iter().any(Derived::get))
}

/// The buttons that open and close the drawers, over the lower ones. Embedded, there are no buttons.
#[component]
pub fn Shelf(children: Children) -> impl IntoView {
    let (drawers, open) = (NodeRef::<Div>::new(), LOWER.map(is_open));
    let count = memo(move || open.iter().filter(|is_open| is_open.get()).count());
    let is_page = is_page();
    Effect::new(move |before: Option<usize>| {
        if is_page && before.is_some_and(|before| before < count.get()) {
            next_frame(move || {
                drawers.get_untracked().into_iter().for_each(|drawers| scroll_into_view(&drawers))
            });
        }
        count.get()
    });
    view! {
        {is_page.then(|| view! { <Tabs /> })}
        <div class="drawers" node_ref=drawers>{children()}</div>
    }
    .into_any()
}

#[component]
fn Tabs() -> impl IntoView {
    let editor = use_editor();
    let tab = move |drawer: Drawer, label: &'static Phrase, panels: &'static [Panel]| {
        let open = move || editor.layout.get().open_drawers(true);
        // The race is opened from Options, and needs its button only to be closed.
        let is_offered = move || {
            panels.iter().any(|&panel| editor.layout.get().allows(panel, true))
                && (drawer != Drawer::Race || open().has(drawer))
        };
        view! {
            <When is=is_offered>
                <Button
                    class="quiet"
                    label=say(label)
                    pressed=Signal::derive(move || open().has(drawer))
                    on_press=move || editor.choose(layout::OPEN, &untrack(open).toggled(drawer).words())
                />
            </When>
        }
    };

    view! {
        <div class="tabs">
            {tab(Drawer::Code, controls::CODE_AND_STACK, &[Panel::Code, Panel::Stack])}
            {tab(Drawer::Output, controls::OUTPUT, &[Panel::Output])}
            {tab(Drawer::Count, controls::COUNT, &[Panel::Output, Panel::Count])}
            {tab(Drawer::Race, controls::RACE, &[Panel::Output])}
        </div>
    }
    .into_any()
}
