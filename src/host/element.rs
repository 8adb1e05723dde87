//! `<hanoi-tower>`: its attributes and members in, its event out.

use super::page::browser_lang;
use crate::control::Surface;
use crate::js::{move_fields, object};
use crate::mode::attributed::Change;
use crate::mode::{Command, Session};
use crate::settings::{Attributes, Lang, Notice, Settings};
use crate::ui::Widget;
use crate::ui::browser::{announce, prefers_reduced_motion};
use crate::ui::reactive::{effect, memo};
use leptos::mount::UnmountHandle;
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use web_sys::{Element, HtmlElement};

/// A widget in an element. Dropping it takes the widget down, with all its listeners and timers.
pub struct Figure {
    session: ArcRwSignal<Session>,
    notices: ArcRwSignal<Vec<Notice>>,
    _view: UnmountHandle<AnyViewState>,
}

/// The step of an element that is not mounted.
pub fn step_of(attributes: &str) -> u64 {
    let (settings, _) = Settings::read(&Attributes::read(attributes).pairs);
    Session::new(&settings).mode().playhead().step()
}

impl Figure {
    /// `page_lang` is the language of the text around the element.
    pub fn mount(parent: &HtmlElement, attributes: &str, page_lang: &str) -> Figure {
        let (settings, notices) = Settings::read(&Attributes::read(attributes).pairs);
        let (session, notices) =
            (ArcRwSignal::new(Session::new(&settings)), ArcRwSignal::new(notices));
        let (usual_lang, host) =
            (Lang::of_tag(page_lang).unwrap_or_else(browser_lang), Element::from(parent.clone()));
        let (shown_session, shown_notices) = (session.clone(), notices.clone());
        let view = leptos::mount::mount_to(parent.clone(), move || {
            let (session, notices) = (RwSignal::from(shown_session), RwSignal::from(shown_notices));
            announce_steps(host, session);
            view! { <Widget session notices surface=Surface::Element usual_lang /> }.into_any()
        });
        Figure { session, notices, _view: view }
    }

    /// All that it shows, as attributes for a widget that takes this one's place.
    pub fn state(&self) -> String {
        Attributes::query_of(&self.session.read_untracked().settings())
    }

    /// What the reader has done here that a reload must not lose, as a query for `resume`.
    pub fn work(&self) -> Option<String> {
        self.session.read_untracked().work().map(|settings| Attributes::query_of(&settings))
    }

    pub fn resume(&self, work: &str) {
        self.session.write().revise(&Settings::of_query(work));
    }

    pub fn step(&self) -> u64 {
        self.session.read_untracked().mode().playhead().step()
    }

    pub fn is_playing(&self) -> bool {
        self.session.read_untracked().mode().playhead().is_playing()
    }

    pub fn seek(&self, step: &str) {
        let refused = self.session.write().seek_assigned(step);
        self.notices.set(refused);
    }

    /// Whether there was a step to take.
    pub fn take_step(&self, is_forward: bool) -> bool {
        self.session.write().take_step(if is_forward { Command::Next } else { Command::Previous })
    }

    pub fn set_playing(&self, is_playing: bool) {
        self.session.write().command(if is_playing { Command::Play } else { Command::Pause });
    }

    pub fn follow(&self, change: &Change) {
        let notices = self.session.write().follow(change, !prefers_reduced_motion());
        notices.into_iter().for_each(|notices| self.notices.set(notices));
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
