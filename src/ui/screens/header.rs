use crate::control::header::{self, OPTIONS_MENU, TEACH_MENU};
use crate::text::controls;
use crate::ui::browser::{closest, focus, is_standalone};
use crate::ui::context::{describe, say, use_editor};
use crate::ui::on_demand::{self, Extras};
use crate::ui::parts::{Button, Controls, Lazy, When};
use crate::ui::presenting::PresentingTools;
use leptos::prelude::*;
use web_sys::Event;

/// The page's name, its tabs and its tools.
#[component]
pub fn Header() -> AnyView {
    let (layout, has_lesson) = (use_editor().layout, !is_standalone());
    let size_name: Signal<String> = describe(|now| header::size_name(now).to_owned()).into();
    view! {
        <header>
            <h1>
                <span lang="en" translate="no">
                    "Hanoi In Order"
                </span>
                " "
                <small>{say(controls::TAGLINE)}</small>
            </h1>
            <nav class="modes" aria-label=say(controls::MODE)>
                <Controls row=describe(move |now| header::tabs(now, has_lesson)) />
            </nav>
            <div class="disk-count">
                <span aria-hidden="true">{size_name}</span>
                <Controls row=describe(header::size) />
            </div>
            <div class="tools">
                <When is=move || !layout.get().is_presented otherwise=PresentingTools>
                    <Controls row=describe(header::tools) />
                    <Popover id=TEACH_MENU content=|extras| extras.teach />
                    <Popover id=OPTIONS_MENU content=|extras| extras.options />
                    <ShareButton />
                </When>
            </div>
        </header>
    }
    .into_any()
}

/// Its content is downloaded when it is first opened.
#[component]
fn Popover(id: &'static str, content: fn(Extras) -> fn() -> AnyView) -> AnyView {
    let was_opened = RwSignal::new(false);
    let toggled = move |event: Event| {
        was_opened.set(true);
        // Inside a shadow root, browsers do not give the focus back by themselves.
        let opener = || {
            let tools = closest(&event, "[popover]:focus-within")?.parent_element()?;
            tools.query_selector(&["[popovertarget=", id, "]"].concat()).ok()?
        };
        opener().iter().for_each(focus);
    };
    view! {
        <div id=id class="options" popover="auto" on:beforetoggle=toggled>
            <When is=move || was_opened.get()>
                <Lazy load=on_demand::extras children=move |extras| content(extras)() />
            </When>
        </div>
    }
    .into_any()
}

#[component]
fn ShareButton() -> impl IntoView {
    let (is_open, editor) = (RwSignal::new(false), use_editor());
    let open = move || {
        editor.pause();
        is_open.set(true);
    };
    let on_close = Callback::new(move |()| is_open.set(false));
    view! {
        <Button class="share-button" label=say(controls::SHARE) on_press=open />
        <When is=move || is_open.get()>
            <Lazy load=on_demand::share children=move |dialog| dialog(on_close) />
        </When>
    }
    .into_any()
}
