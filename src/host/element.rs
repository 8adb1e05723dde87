//! `<hanoi-tower>`: its attributes and members in, its event out.

use super::page::browser_lang;
use crate::js::{move_fields, object};
use crate::mode::{Command, Session};
use crate::settings::{
    Key, Lang, MODE, Notice, Pairs, Setting, Settings, check, figure, layout, pairs_of_query,
    playback,
};
use crate::ui::browser::announce;
use crate::ui::reactive::{effect, memo};
use crate::ui::{Surface, Widget};
use leptos::mount::UnmountHandle;
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use wasm_bindgen::JsCast;
use web_sys::{Element, ShadowRoot};

/// A widget in an element. Dropping it takes the widget down, with all its listeners and timers.
pub struct Figure {
    session: ArcRwSignal<Session>,
    notices: ArcRwSignal<Vec<Notice>>,
    _view: UnmountHandle<AnyViewState>,
}

/// Attributes arrive as a query string.
fn pairs(attributes: &str) -> Pairs {
    let mut pairs = pairs_of_query(attributes);
    pairs.retain(|(key, _)| *key != layout::EMBED);
    // A function alone is an author's figure, which has no box to paste into.
    let has = |key| pairs.iter().any(|pair| pair.0 == key);
    if has(check::SOURCE) && !has(MODE) {
        pairs.insert(0, (figure::BOX, "0".into()));
    }
    pairs
}

/// The step of an element that is not mounted.
pub fn step_of(attributes: &str) -> u64 {
    Session::new(&Settings::read(&pairs(attributes)).0).mode().playhead().step()
}

impl Figure {
    /// `page_lang` is the language of the text around the element.
    pub fn mount(root: &ShadowRoot, attributes: &str, page_lang: &str) -> Figure {
        let (settings, notices) = Settings::read(&pairs(attributes));
        let (session, notices) =
            (ArcRwSignal::new(Session::new(&settings)), ArcRwSignal::new(notices));
        let (usual_lang, host) =
            (Lang::of_tag(page_lang).unwrap_or_else(browser_lang), root.host());
        let signals = (session.clone(), notices.clone());
        let view = leptos::mount::mount_to(root.clone().unchecked_into(), move || {
            let (session, notices) = (RwSignal::from(signals.0), RwSignal::from(signals.1));
            announce_steps(host, session);
            view! { <Widget session notices surface=Surface::Element usual_lang /> }.into_any()
        });
        Figure { session, notices, _view: view }
    }

    /// All that it shows, as attributes for a widget that takes this one's place.
    pub fn state(&self) -> String {
        self.session.read_untracked().settings().query()
    }

    pub fn step(&self) -> u64 {
        self.session.read_untracked().mode().playhead().step()
    }

    pub fn is_playing(&self) -> bool {
        self.session.read_untracked().mode().playhead().is_playing()
    }

    pub fn seek(&self, step: &str) {
        self.set_playing(false);
        let refused = self.session.write().assign(playback::STEP, step).err();
        self.notices.set(refused.into_iter().collect());
    }

    /// Whether there was a step to take.
    pub fn take_step(&self, is_forward: bool) -> bool {
        let at = || self.session.read_untracked().mode().playhead().at();
        let before = at();
        self.session.write().command(if is_forward { Command::Next } else { Command::Previous });
        at() != before
    }

    pub fn set_playing(&self, is_playing: bool) {
        self.session.write().command(if is_playing { Command::Play } else { Command::Pause });
    }

    /// `names` lists the attributes that were set or removed, with commas between them.
    pub fn attributes_changed(&self, before: &str, after: &str, names: &str) {
        let touched: Vec<Key> = names.split(',').filter_map(Setting::named).collect();
        if touched.is_empty() {
            return;
        }
        let current = self.session.read_untracked().settings();
        let (settings, notices) = current.revised(&pairs(before), &pairs(after), &touched);
        self.session.write().revise(&settings);
        if touched.contains(&playback::AUTOPLAY) || settings.mode != current.mode {
            self.set_playing(settings.playback.autoplay);
        }
        self.notices.set(notices);
    }
}

fn announce_steps(host: Element, session: RwSignal<Session>) {
    let step = memo(move || session.read().mode().playhead().step());
    let mut announced = step.get_untracked();
    effect(move || {
        if std::mem::replace(&mut announced, step.get()) == announced {
            return;
        }
        let [disk, from, to] = move_fields(session.read_untracked().mode().made());
        announce(&host, "hanoi-step", &object(&[("step", announced.into()), disk, from, to]));
    });
}
