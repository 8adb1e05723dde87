//! All the tabs of one widget, and the little that they share.

use super::waiting::Waiting;
use super::{
    Build, Check, Command, Countdown, Frame, Mode, Moves, Play, Practice, Tab, Watch, Worksheet,
};
use crate::practice::WORKSHEET_DISKS;
use crate::puzzle::Disk;
use crate::settings::{
    Allowed, Choice, Key, Label, Lang, Layout, Look, MODE, ModeName, Notice, Panel, Settings,
};
use crate::settings::{check, figure, look, playback, typed};
use crate::solution::{Base, Cursor, Predict};
use crate::text::Words;
use std::any::Any;

#[derive(Clone, PartialEq)]
pub struct Session {
    pub look: Look,
    pub layout: Layout,
    pub figure: figure::Options,
    current: ModeName,
    /// The tabs that the reader has been in.
    opened: Vec<ModeName>,
    /// One for each `ModeName`.
    slots: Vec<Slot>,
}

struct Slot {
    /// The mode's own settings, as it was last given them.
    given: Settings,
    mode: Box<dyn Mode>,
}

impl Clone for Slot {
    fn clone(&self) -> Slot {
        Slot { given: self.given.clone(), mode: self.mode.boxed() }
    }
}

impl PartialEq for Slot {
    fn eq(&self, other: &Slot) -> bool {
        self.given == other.given && self.mode.equals(&*other.mode)
    }
}

impl Slot {
    fn revise(&mut self, settings: &Settings) {
        self.given = settings.for_mode(self.given.mode);
        self.mode.revise(settings);
    }

    fn holding<M: Mode>(&self) -> Option<&M> {
        (&*self.mode as &dyn Any).downcast_ref()
    }
}

impl Session {
    /// The other tabs start from the same settings, without the progress. Only Watch is built.
    pub fn new(settings: &Settings) -> Session {
        let mut fresh = settings.clone();
        fresh.forget_progress();
        (fresh.playback.autoplay, fresh.practice) = (false, Default::default());
        let slot = |&mode: &ModeName| {
            let opening =
                Settings { mode, ..if mode == settings.mode { settings } else { &fresh }.clone() };
            Slot { given: opening.for_mode(mode), mode: Box::new(Waiting::new(&opening)) }
        };
        let mut session = Session {
            look: settings.look.clone(),
            layout: settings.layout,
            figure: settings.figure.clone(),
            current: settings.mode,
            opened: vec![settings.mode],
            slots: ModeName::ALL.iter().map(slot).collect(),
        };
        session.build::<Watch>();
        session
    }

    pub fn current(&self) -> ModeName {
        self.current
    }

    /// A mode's code is reached only through here, so it is downloaded with whatever calls this.
    pub fn build<M: Tab>(&mut self) {
        let slot = &mut self.slots[M::NAME.index()];
        if let Some(waiting) = slot.holding::<Waiting>() {
            slot.mode = waiting.build(|settings| Box::new(M::new(settings)));
        }
    }

    /// It panics if the mode has not been built.
    pub fn get<M: Tab>(&self) -> &M {
        self.slots[M::NAME.index()].holding().expect("a screen builds its mode")
    }

    pub fn get_mut<M: Tab>(&mut self) -> &mut M {
        self.build::<M>();
        (&mut *self.slots[M::NAME.index()].mode as &mut dyn Any)
            .downcast_mut()
            .expect("it was just built")
    }

    /// For what works on any mode.
    pub fn build_all(&mut self) {
        self.build::<Play>();
        self.build::<Check>();
        self.build::<Countdown>();
        self.build::<Moves>();
        self.build::<Practice>();
        self.build::<Worksheet>();
        self.build::<Build>();
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.slots[self.current.index()].mode
    }

    pub fn command(&mut self, command: Command) {
        self.slots[self.current.index()].mode.command(command);
    }

    /// Whether `command` has moved the playhead.
    pub fn take_step(&mut self, command: Command) -> bool {
        let before = self.mode().playhead().at();
        self.command(command);
        self.mode().playhead().at() != before
    }

    pub fn frame(&self, words: &Words) -> Frame {
        self.mode()
            .frame(words)
            .veiled_if(self.layout.hides_next && self.current.has_future(), words)
            .highlighted(&self.figure.highlight, words)
    }

    /// Whether it has steps that a figure can show. An exercise's only play out an answer.
    pub fn has_steps(&self) -> bool {
        !self.current.is_exercise() && self.mode().playhead().timeline().count() > 1
    }

    /// Whether an element is as high as its panels need, and not of a height that is known beforehand.
    pub fn fits_content(&self) -> bool {
        let lays_itself_out =
            self.current.is_exercise() || self.current == ModeName::Check && self.figure.has_box;
        self.figure.strip.is_some()
            || self.figure.controls != figure::Controls::Full && !lays_itself_out
    }

    /// Whether it is as a link with no settings opens it, but for its language and theme.
    pub fn is_untouched(&self) -> bool {
        let is_look = |key: Key| key == look::LANG || key == look::THEME;
        self.opened.len() == 1
            && !self.mode().playhead().is_playing()
            && self.settings().pairs().into_iter().all(|(key, _)| is_look(key))
    }

    /// What the reader has typed, played or answered here, with the settings around it.
    pub fn work(&self) -> Option<Settings> {
        let settings = self.settings();
        let takes_work = match self.current {
            ModeName::Play | ModeName::Practice | ModeName::Build => true,
            ModeName::Check => self.figure.has_box,
            ModeName::Watch => settings.watch.predict != Predict::Off,
            ModeName::Countdown | ModeName::Moves | ModeName::Worksheet => false,
        };
        (takes_work && !settings.playback.autoplay).then_some(settings)
    }

    /// What is wrong with the text that the open tab was given.
    pub fn problem(&self, words: &Words) -> Option<String> {
        match self.current {
            ModeName::Check => self.get::<Check>().problem(words),
            ModeName::Moves => self.get::<Moves>().problem(words),
            _ => None,
        }
    }

    /// How many disks are on show.
    pub fn disks(&self) -> Disk {
        self.mode().disks().unwrap_or_else(|| self.settings().tower.disks)
    }

    /// What an author starts from: the open tab at rest, without Check's box if it has a replay.
    pub fn as_figure(&self) -> Session {
        let mut figure = self.stilled();
        let has_other_replay = self.current == ModeName::Check && self.has_steps();
        figure.figure.has_box &= self.mode().disks().is_none() && !has_other_replay;
        figure
    }

    /// Opens Practice on the function that Check holds. A round on that very function goes on.
    pub fn practise_checked(&mut self) {
        let source = self.get::<Check>().source().to_owned();
        if self.settings_of(ModeName::Practice).check.source == source {
            return self.open(ModeName::Practice);
        }
        let mut settings = Settings {
            mode: ModeName::Practice,
            look: self.look.clone(),
            layout: self.layout,
            ..Settings::default()
        };
        settings.check.source = source;
        self.revise(&settings);
    }

    /// Reads every text that waits, where there is no screen or worker to do so.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn settled(self) -> Session {
        let mut session = self;
        session.build_all();
        session.get_mut::<Check>().settle();
        session.get_mut::<Practice>().function.settle();
        session.get_mut::<Build>().attempt.settle();
        session.get_mut::<Moves>().read();
        session
    }

    /// What a link to one tab holds.
    pub fn settings_of(&self, mode: ModeName) -> Settings {
        let (slot, look, layout) = (&self.slots[mode.index()], self.look.clone(), self.layout);
        let figure = if mode == self.current { self.figure.clone() } else { Default::default() };
        let mut settings = Settings { look, layout, figure, ..slot.given.clone() };
        slot.mode.write(&mut settings);
        settings
    }

    pub fn settings(&self) -> Settings {
        self.settings_of(self.current)
    }

    /// The tabs in the background, for a reload to `restore`.
    pub fn others(&self) -> impl Iterator<Item = Settings> {
        self.opened.iter().filter(|&&mode| mode != self.current).map(|&mode| self.settings_of(mode))
    }

    pub fn restore(&mut self, other: &Settings) {
        if !self.opened.contains(&other.mode) {
            self.opened.push(other.mode);
            self.slots[other.mode.index()].revise(other);
        }
    }

    pub fn words(&self, usual_lang: Lang) -> Words {
        let words = self.mode().in_own_names(Words::new(&self.look, usual_lang));
        let has_code =
            [Panel::Code, Panel::Stack].iter().any(|&panel| self.layout.shows(panel, true));
        let is_about_code = match self.current {
            ModeName::Watch => has_code || self.get::<Watch>().options().base != Base::default(),
            ModeName::Play | ModeName::Check | ModeName::Moves => false,
            ModeName::Countdown | ModeName::Practice | ModeName::Worksheet | ModeName::Build => {
                true
            }
        };
        let usual = if is_about_code { Label::Call } else { words.label };
        Words { label: self.layout.label.unwrap_or(usual), ..words }
    }

    /// Changes tab. On its first visit a tab takes up the tower that the reader has before them,
    /// and Play starts where Watch is. After that no tab touches another.
    pub fn open(&mut self, mode: ModeName) {
        if mode == self.current {
            return;
        }
        self.command(Command::Pause);
        let (left, mut entered) = (self.settings(), self.settings_of(mode));
        if matches!(left.mode, ModeName::Watch | ModeName::Play) {
            entered.tower = left.tower;
        }
        if mode == ModeName::Worksheet {
            let nearest = entered
                .tower
                .disks
                .number()
                .clamp(*WORKSHEET_DISKS.start(), *WORKSHEET_DISKS.end());
            entered.tower.disks = Disk::new(nearest.into()).unwrap_or(entered.tower.disks);
        }
        // A round that is not begun is asked about the function in Check.
        let function = self.slots[ModeName::Check.index()].mode.textbook_function();
        if let Some(source) =
            function.filter(|_| mode == ModeName::Practice && entered.practice.answers.is_empty())
        {
            entered.check.source = source.into();
            self.slots[mode.index()].revise(&entered);
        }
        if (left.mode, mode) == (ModeName::Watch, ModeName::Play) {
            entered.playback.cursor = left.playback.cursor;
        }
        self.restore(&entered);
        // What was set for one figure would hide the next tab's.
        (self.current, self.figure) = (mode, figure::Options::default());
    }

    /// Becomes what `settings` describe, in their tab.
    pub fn revise(&mut self, settings: &Settings) {
        self.open(settings.mode);
        (self.look, self.layout) = (settings.look.clone(), settings.layout);
        self.figure = settings.figure.clone();
        if *settings != self.settings() || self.current == ModeName::Moves {
            self.slots[self.current.index()].revise(settings);
        }
    }

    /// The values that `key` takes now.
    pub fn allowed(&self, key: Key) -> Allowed {
        match key == playback::STEP {
            true => Allowed::Number(self.mode().playhead().moves()),
            false => (key.allowed)(&self.settings()),
        }
    }

    /// Takes what the reader typed or chose for one setting.
    pub fn assign(&mut self, key: Key, text: &str) -> Result<(), Notice> {
        let refusal = || Notice { key, value: text.into() };
        if key == playback::STEP {
            // The playhead knows how long a game or a checked text is, and a link does not.
            let moves = self.mode().playhead().moves();
            let step =
                typed::number(text).filter(|step| moves.contains(step)).ok_or_else(refusal)?;
            self.command(Command::Seek(Cursor::at_move(step)));
        } else if key == MODE {
            self.open(ModeName::read(text).ok_or_else(refusal)?);
        } else {
            let mut settings = self.settings();
            settings.assign(key, text)?;
            // Check opened at the first wrong step, which would give the mistake away.
            if key == check::MARKS && !settings.check.has_marks {
                settings.playback.cursor = Cursor::default();
            }
            self.revise(&settings);
        }
        Ok(())
    }
}
