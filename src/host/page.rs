//! The page, with the settings of its address.

use super::history;
use crate::control::Surface;
use crate::mode::Session;
use crate::settings::{Choice, Lang, look, pairs_of_query};
use crate::text::controls;
use crate::ui::Widget;
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Node;

/// The first of the browser's languages that we speak.
pub fn browser_lang() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::of_tag(&tag.as_string()?)).unwrap_or_default()
}

pub fn mount(root: Node) {
    let (settings, notices) = history::linked_settings();
    let resumed = history::resumed(&settings);
    let surface = if settings.layout.embed { Surface::Frame } else { Surface::Page };
    let page = move || {
        let (session, usual_lang) = (
            RwSignal::new(resumed.clone().unwrap_or_else(|| Session::new(&settings))),
            browser_lang(),
        );
        history::follow(session, resumed.is_some());
        let invites = surface == Surface::Page
            && window().location().search().is_ok_and(|query| {
                pairs_of_query(&query)
                    .iter()
                    .all(|&(key, _)| key == look::LANG || key == look::THEME)
            });
        // What lies outside the widget follows its language and theme.
        let shown =
            memo(move || session.with(|session| (session.words(usual_lang), session.look.theme)));
        effect(move || {
            let (words, theme) = shown.get();
            document().set_title(words.say(controls::TITLE));
            if let Some(html) = document().document_element() {
                _ = html.set_attribute("lang", words.lang.word());
                _ = html.set_attribute("data-theme", theme.word());
            }
        });
        view! { <Widget session notices=RwSignal::new(notices) surface usual_lang invites /> }
            .into_any()
    };
    leptos::mount::mount_to(root.unchecked_into(), page).forget();
}
