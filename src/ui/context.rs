//! What every component of a widget can reach: the words, the surface, and the settings' editor.

use crate::mode::{Command, Frame, Session, Tab};
use crate::settings::ModeName;
use crate::settings::{Key, Lang, Layout, Notice, Panel, Settings, figure};
use crate::text::{Phrase, Words, notices};
use crate::transcript::Judge;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// Where a widget lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Page,
    Frame,
    Element,
}

/// Reads and changes settings for the fields and menus that stand for them.
#[derive(Clone, Copy)]
pub struct Editor {
    session: RwSignal<Session>,
    notices: RwSignal<Vec<Notice>>,
    pub settings: Derived<Settings>,
    pub layout: Derived<Layout>,
    pub figure: Derived<figure::Options>,
}

/// Makes `session` the one that the components below work on.
pub fn provide_session(
    session: RwSignal<Session>,
    notices: RwSignal<Vec<Notice>>,
    surface: Surface,
    usual_lang: Lang,
) {
    provide_context(surface);
    provide_context(memo(move || session.read().words(usual_lang)));
    provide_context(Editor {
        session,
        notices,
        settings: memo(move || session.read().settings()),
        layout: memo(move || session.read().layout),
        figure: memo(move || session.read().figure.clone()),
    });
}

pub fn use_editor() -> Editor {
    expect_context()
}

pub fn use_words() -> Derived<Words> {
    expect_context()
}

pub fn is_page() -> bool {
    expect_context::<Surface>() == Surface::Page
}

/// Whether the layout has `panel` on screen.
pub fn shows(panel: Panel) -> Derived<bool> {
    let (layout, is_page) = (use_editor().layout, is_page());
    memo(move || layout.get().shows(panel, is_page))
}

/// A mode's frame with the author's highlight, and without what comes next while a presenter hides that.
pub fn use_frame<M: Tab>(mode: MappedSignal<M>) -> Derived<Frame> {
    frame_memo(Box::new(move |words| mode.read().frame(words)), M::NAME.has_future())
}

fn frame_memo(
    frame: Box<dyn Fn(&Words) -> Frame + Send + Sync>,
    has_future: bool,
) -> Derived<Frame> {
    let (words, Editor { layout, figure, .. }) = (use_words(), use_editor());
    memo(move || {
        let words = words.read();
        frame(&words)
            .veiled_if(has_future && layout.get().hides_next, &words)
            .highlighted(&figure.read().highlight, &words)
    })
}

/// A phrase in the reader's language.
pub fn say(phrase: &'static Phrase) -> Signal<String> {
    let words = use_words();
    Signal::derive(move || words.read().say(phrase).to_owned())
}

/// Like `say`, for a phrase that depends on other signals.
pub fn say_which(phrase: impl Fn() -> &'static Phrase + Send + Sync + 'static) -> Signal<String> {
    write(move |words| words.say(phrase()).to_owned())
}

/// Text that is made from the words, and from any other signals.
pub fn write(text: impl Fn(&Words) -> String + Send + Sync + 'static) -> Signal<String> {
    let words = use_words();
    memo(move || text(&words.read())).into()
}

impl Editor {
    /// The one that is chosen in Check, whichever tab is open.
    pub fn judge(&self) -> Judge {
        self.session.read().settings_of(ModeName::Check).check.corrections.judge
    }

    pub fn value(self, key: Key) -> Signal<String> {
        memo(move || self.settings.read().value(key)).into()
    }

    /// For a value that a menu or a button offered, which is always allowed.
    pub fn choose(self, key: Key, value: &str) {
        _ = self.session.write().assign(key, value);
    }

    /// Takes what the reader typed, or says why not. One complaint at a time is enough, so the
    /// link's notices then go.
    pub fn enter(self, key: Key, text: &str, words: &Words) -> Result<(), String> {
        let mut session = self.session.write();
        let refuse = |notice, session: &Session| {
            notices::describe_typed(words, &notice, &session.allowed(key))
        };
        let result = session.assign(key, text).map_err(|notice| refuse(notice, &session));
        result.inspect_err(|_| self.notices.set(Vec::new()))
    }

    pub fn command(self, command: Command) {
        self.session.write().command(command);
    }

    /// Whether there was a step to take.
    pub fn take_step(self, command: Command) -> bool {
        self.session.write().take_step(command)
    }

    pub fn pause(self) {
        self.command(Command::Pause);
    }

    pub fn snapshot(self) -> Session {
        self.session.get_untracked()
    }
}
