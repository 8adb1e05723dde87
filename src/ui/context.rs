//! What every component of a widget can reach: the words, the surface, and the settings' editor.

use crate::control::{Action, Situation, Surface};
use crate::mode::{Command, Frame, Playhead, Session, Tab};
use crate::settings::ModeName;
use crate::settings::{Key, Lang, Layout, Notice, Panel, Settings, figure};
use crate::text::{Phrase, Words, notices};
use crate::transcript::Judge;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// Reads and changes settings for the fields and menus that stand for them.
#[derive(Clone, Copy)]
pub struct Editor {
    session: RwSignal<Session>,
    notices: RwSignal<Vec<Notice>>,
    pub settings: Derived<Settings>,
    pub layout: Derived<Layout>,
    pub figure: Derived<figure::Options>,
    /// That of the open tab.
    pub playhead: Derived<Playhead>,
    words: Derived<Words>,
    pub surface: Surface,
}

/// Makes `session` the one that the components below work on.
pub fn provide_session(
    session: RwSignal<Session>,
    notices: RwSignal<Vec<Notice>>,
    surface: Surface,
    usual_lang: Lang,
) {
    provide_context(Editor {
        session,
        notices,
        settings: memo(move || session.read().settings()),
        layout: memo(move || session.read().layout),
        figure: memo(move || session.read().figure.clone()),
        playhead: memo(move || session.read().mode().playhead().clone()),
        words: memo(move || session.read().words(usual_lang)),
        surface,
    });
}

pub fn use_editor() -> Editor {
    expect_context()
}

pub fn use_words() -> Derived<Words> {
    use_editor().words
}

pub fn is_page() -> bool {
    use_editor().surface == Surface::Page
}

/// A value that follows the widget, such as a control or a row of them.
pub fn describe<T: PartialEq + Send + Sync + 'static>(
    make: impl Fn(&Situation) -> T + Send + Sync + 'static,
) -> Derived<T> {
    let editor = use_editor();
    memo(move || {
        let (settings, words) = (editor.settings.read(), editor.words.read());
        let session = editor.session.read();
        make(&Situation {
            session: &session,
            settings: &settings,
            words: &words,
            surface: editor.surface,
        })
    })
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

    pub fn act(self, action: Action) {
        action.take(&mut self.session.write());
    }

    /// For a value that a menu or a button offered, which is always allowed.
    pub fn choose(self, key: Key, value: &str) {
        self.act(Action::Choose(key, value.into()));
    }

    /// Takes what the reader typed, or says why not. One complaint at a time is enough, so the
    /// link's notices then go.
    pub fn enter(self, key: Key, text: &str) -> Result<(), String> {
        let words = &self.words.get_untracked();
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
