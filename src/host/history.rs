//! Keeps the address equal to what is on screen. A change of tab adds a history entry, and nothing
//! else does.
//!
//! An entry's state is an array of strings: a name for the visit, then the link of each tab in the
//! background, so that a reload restores those too.

use crate::mode::Session;
use crate::settings::{ModeName, Notice, Settings, fields_of_query, pairs_of_query};
use crate::ui::browser::{after, announce, listen, now};
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// Safari allows 100 history calls in 30 seconds. A burst of 20 and then one every 400 ms makes 95.
const BURST: f64 = 20.0;
const INTERVAL_MILLIS: f64 = 400.0;

/// A write makes the browser fetch and draw the icon again, which costs play a frame.
const PLAYING_INTERVAL_MILLIS: f64 = 2000.0;

/// The lesson is a page of its own. While the reader is there, the tab keeps each tab's link under this
/// name, one to a line, with the open one first.
const LEFT_TABS: &str = "hanoi-tabs-1";

fn tab_storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// The tabs as they were left, with the one open that `linked` names, if the link says `resume`.
pub fn resumed(linked: &Settings) -> Option<Session> {
    fields_of_query(&window().location().search().ok()?).find(|(name, _)| name == "resume")?;
    let kept = tab_storage()?.get_item(LEFT_TABS).ok()??;
    let mut tabs = kept.lines().map(Settings::of_query);
    let mut session = Session::new(&tabs.next()?);
    tabs.for_each(|other| session.restore(&other));
    session.open(linked.mode);
    (session.look.lang, session.look.theme) = (linked.look.lang, linked.look.theme);
    Some(session)
}

pub fn linked_settings() -> (Settings, Vec<Notice>) {
    let location = window().location();
    let link = location.search().unwrap_or_default() + &location.hash().unwrap_or_default();
    Settings::read(&pairs_of_query(&link))
}

fn linked_mode() -> ModeName {
    let (settings, _) = linked_settings();
    settings.mode
}

fn address_of(settings: &Settings) -> String {
    window().location().pathname().unwrap_or_default() + &settings.address()
}

fn entry_state() -> Vec<String> {
    let state = window().history().and_then(|history| history.state()).ok();
    let strings = state.and_then(|state| state.dyn_into::<js_sys::Array>().ok());
    strings
        .iter()
        .flat_map(|strings| strings.iter())
        .filter_map(|value| value.as_string())
        .collect()
}

/// `address` is `None` to leave that as it is. A sandboxed frame refuses, and works on without.
fn write_entry(visit: &str, session: &Session, address: Option<&str>, is_new: bool) {
    let others = session.others().map(|other| JsValue::from(other.query()));
    let state: js_sys::Array = [visit.into()].into_iter().chain(others).collect();
    _ = window().history().and_then(|history| match is_new {
        true => history.push_state_with_url(&state, "", address),
        false => history.replace_state_with_url(&state, "", address),
    });
}

pub fn follow(session: RwSignal<Session>, is_resumed: bool) {
    let state = entry_state();
    for other in state.iter().skip(1) {
        session.write().restore(&Settings::of_query(other));
    }
    let visit = state.first().cloned().unwrap_or_else(|| (js_sys::Date::now() as u64).to_string());
    // The link that was opened stays as it was written, so a reload shows its notices again.
    let address = is_resumed.then(|| address_of(&session.read_untracked().settings()));
    write_entry(&visit, &session.read_untracked(), address.as_deref(), false);
    let visit = StoredValue::new(visit);

    // When the allowance will be whole again.
    let refilled_at = StoredValue::new(0f64);
    let written = RwSignal::new(session.read_untracked().settings());
    let write = move || {
        let session = session.read_untracked();
        let settings = session.settings();
        let address = address_of(&settings);
        let is_new = settings.mode != linked_mode();
        write_entry(&visit.read_value(), &session, Some(&address), is_new);
        refilled_at.set_value(refilled_at.get_value().max(now()) + INTERVAL_MILLIS);
        written.set(settings);
        announce(&window(), "hanoi-address", &address.into());
    };
    // While the address is behind, how long it is to wait at least. The timer runs on meanwhile.
    let least_wait = memo(move || {
        let (session, written) = (session.read(), written.read());
        (session.settings() != *written).then(|| match session.mode().playhead().is_playing() {
            _ if session.current() != written.mode => None,
            true => Some(PLAYING_INTERVAL_MILLIS),
            false => Some(0.0),
        })
    });
    effect(move || {
        let Some(least) = least_wait.get() else { return };
        let allowed_in = refilled_at.get_value() - now() - (BURST - 1.0) * INTERVAL_MILLIS;
        match least.map(|least| least.max(allowed_in)).filter(|&wait| wait > 0.0) {
            Some(wait) => after(wait as u32, write),
            None => write(),
        }
    });
    listen(&window(), "beforeunload", move |_| {
        if least_wait.get_untracked().is_some() {
            write();
        }
    });
    listen(&window(), "pagehide", move |_| {
        let session = session.read_untracked();
        let tabs: Vec<String> = [session.settings()]
            .into_iter()
            .chain(session.others())
            .map(|tab| ["?", &tab.query()].concat())
            .collect();
        if !session.layout.embed {
            _ = tab_storage().map(|storage| storage.set_item(LEFT_TABS, &tabs.join("\n")));
        }
    });
    listen(&window(), "popstate", move |_| {
        // An entry of another visit is another link, though only its fragment may differ.
        if entry_state().first() == Some(&visit.read_value()) {
            session.write().open(linked_mode());
            write();
        } else {
            written.set(session.read_untracked().settings());
            _ = window().location().reload();
        }
    });
}
