use super::on_demand::BuildPart;
use super::reactive::{Derived, State, derive};
use crate::puzzle::Move;
use crate::scene::timeline::Timeline;
use crate::settings::{Key, Lang, Mode, Notice, Panel, PegNames, Settings, Speed};
use crate::solution::{Call, Cursor, Program, Solution, Statement};
use crate::text::{Phrase, Words};
use leptos::prelude::untrack;
use std::sync::Arc;

/// Where a widget lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Page,
    Frame,
    Element,
}

/// The moves of a game or a transcript, by number.
#[derive(Clone)]
pub struct Recording(Arc<dyn Fn(u64) -> Option<Move> + Send + Sync>);

impl Recording {
    pub fn new(made: impl Fn(u64) -> Option<Move> + Send + Sync + 'static) -> Recording {
        Recording(Arc::new(made))
    }
}

impl PartialEq for Recording {
    fn eq(&self, other: &Recording) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// One widget's state. Every panel is a function of it, and every control ends in `change`.
#[derive(Clone, Copy)]
pub struct Store {
    pub surface: Surface,
    /// Held apart, since a write wakes all that depends on it, if only to find nothing changed.
    held: (State<Settings>, State<Cursor>),
    /// The settings without the cursor.
    pub settings: Derived<Settings>,
    pub cursor: Derived<Cursor>,
    pub step: Derived<u64>,
    pub program: Derived<Program>,
    /// The current move.
    pub made: Derived<Option<Move>>,
    pub recording: State<Option<Recording>>,
    /// A transcript that is too long for a link, and the names that a transcript gives the pegs.
    pub long_text: State<Option<Arc<str>>>,
    pub peg_names: State<Option<PegNames>>,
    pub statement: Derived<Option<Statement>>,
    pub solution: Derived<Solution>,
    pub timeline: Derived<Timeline>,
    pub words: Derived<Words>,
    pub playing: State<bool>,
    pub on_screen: State<bool>,
    /// The call under the pointer or the focus.
    pub pointed: State<Option<Call>>,
    /// The call that was picked in the stack.
    pub selected: State<Option<Call>>,
    pub notices: State<Vec<Notice>>,
    /// `None` in the small build.
    pub build_part: Option<BuildPart>,
    pub sharing: State<bool>,
    pub lacks_part: State<bool>,
    pub load_failed: State<bool>,
}

impl Store {
    /// `usual_lang` is the language of the surroundings, for settings that name none.
    pub fn new(
        surface: Surface,
        (initial, notices): (Settings, Vec<Notice>),
        usual_lang: Lang,
        build_part: Option<BuildPart>,
    ) -> Store {
        let playing = State::new(initial.autoplay);
        let held = (State::new(Settings::default()), State::new(Cursor::default()));
        hold(held, initial);
        let settings = derive(move || held.0.get());
        let solution = derive(move || settings.read().solution());
        let recording = State::new(None);
        let peg_names = State::new(None);
        let cursor = derive(move || held.1.get());
        let program = derive(move || settings.read().program());
        Store {
            surface,
            held,
            settings,
            cursor,
            step: derive(move || cursor.get().step),
            program,
            made: derive(move || match settings.read().mode {
                Mode::Watch => solution.get().call(cursor.get().step).map(Call::own_move),
                Mode::Countdown => None,
                Mode::Play | Mode::Check => {
                    recording.get().and_then(|Recording(made)| made(cursor.get().step))
                }
            }),
            recording,
            statement: derive(move || program.read().statement(cursor.get())),
            solution,
            timeline: derive(move || {
                let steps = settings.read().steps();
                Timeline { first: *steps.start(), last: *steps.end() }
            }),
            words: derive(move || {
                let settings = settings.read();
                let pegs = peg_names
                    .get()
                    .filter(|_| settings.mode == Mode::Check)
                    .unwrap_or(settings.pegs.clone());
                Words { lang: settings.lang.unwrap_or(usual_lang), pegs }
            }),
            playing,
            on_screen: State::new(true),
            pointed: State::new(None),
            selected: State::new(None),
            notices: State::new(notices),
            build_part,
            long_text: State::new(None),
            peg_names,
            sharing: State::new(false),
            lacks_part: State::new(false),
            load_failed: State::new(false),
        }
    }

    /// The settings with the cursor: what a link to this moment holds.
    pub fn snapshot(self) -> Settings {
        Settings { cursor: self.cursor.get(), ..self.settings.get() }
    }

    pub fn say(self, phrase: &'static Phrase) -> Derived<String> {
        derive(move || self.words.read().say(phrase).to_owned())
    }

    /// Like `say`, for a phrase that depends on other signals.
    pub fn say_which(
        self,
        phrase: impl Fn() -> &'static Phrase + Send + Sync + 'static,
    ) -> Derived<String> {
        fn said(words: Derived<Words>, phrase: Derived<&'static Phrase>) -> Derived<String> {
            derive(move || words.read().say(phrase.get()).to_owned())
        }
        said(self.words, derive(phrase))
    }

    pub fn shows(self, panel: Panel) -> bool {
        let settings = self.settings.read();
        self.surface == Surface::Page && settings.panels.is_none()
            || settings.figure_panels().has(panel)
    }

    /// The speed, while it is playing.
    pub fn pace(self) -> Option<Speed> {
        self.playing.get().then(|| self.settings.read().speed)
    }

    pub fn running(self) -> Option<Call> {
        self.statement.get()?.running()
    }

    /// The call whose sub-tower and span are marked.
    pub fn marked(self) -> Option<Call> {
        self.pointed.get().or(self.selected.get())
    }

    pub fn change(self, edit: impl FnOnce(&mut Settings)) {
        self.pointed.set(None);
        self.selected.set(None);
        self.amend(edit);
    }

    /// Like `change`, for keeping a record: what the reader points at stays marked.
    pub fn amend(self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = untrack(|| self.snapshot());
        edit(&mut settings);
        hold(self.held, settings);
    }

    /// Takes what the reader typed for a setting, or says why not.
    pub fn assign(self, key: Key, text: &str) {
        self.change(|settings| {
            self.notices.set(settings.assign(key, text).err().into_iter().collect())
        });
    }
}

fn hold((rest, cursor): (State<Settings>, State<Cursor>), mut settings: Settings) {
    cursor.set(std::mem::take(&mut settings.cursor));
    rest.set(settings);
}
