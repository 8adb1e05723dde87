//! All the tabs of one widget, and the little that they share.

use super::{Check, Command, Countdown, Mode, Play, Watch};
use crate::settings::{Allowed, Choice, Key, Lang, Layout, Look, MODE, ModeName, Notice, Settings};
use crate::settings::{playback, typed};
use crate::solution::Cursor;
use crate::text::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub look: Look,
    pub layout: Layout,
    current: ModeName,
    /// The tabs that the reader has been in.
    opened: Vec<ModeName>,
    pub watch: Watch,
    pub play: Play,
    pub check: Check,
    pub countdown: Countdown,
}

impl Session {
    /// The other tabs start from the same settings, without the progress.
    pub fn new(settings: &Settings) -> Session {
        let mut fresh = settings.clone();
        fresh.forget_progress();
        fresh.playback.autoplay = false;
        let of = |mode| if mode == settings.mode { settings } else { &fresh };
        Session {
            look: settings.look.clone(),
            layout: settings.layout,
            current: settings.mode,
            opened: vec![settings.mode],
            watch: Watch::new(of(ModeName::Watch)),
            play: Play::new(of(ModeName::Play)),
            check: Check::new(of(ModeName::Check)),
            countdown: Countdown::new(of(ModeName::Countdown)),
        }
    }

    pub fn current(&self) -> ModeName {
        self.current
    }

    fn mode_named(&self, name: ModeName) -> &dyn Mode {
        match name {
            ModeName::Watch => &self.watch,
            ModeName::Play => &self.play,
            ModeName::Check => &self.check,
            ModeName::Countdown => &self.countdown,
        }
    }

    fn mode_named_mut(&mut self, name: ModeName) -> &mut dyn Mode {
        match name {
            ModeName::Watch => &mut self.watch,
            ModeName::Play => &mut self.play,
            ModeName::Check => &mut self.check,
            ModeName::Countdown => &mut self.countdown,
        }
    }

    pub fn mode(&self) -> &dyn Mode {
        self.mode_named(self.current)
    }

    pub fn command(&mut self, command: Command) {
        self.mode_named_mut(self.current).command(command);
    }

    /// What a link to one tab holds.
    pub fn settings_of(&self, mode: ModeName) -> Settings {
        let mut settings =
            Settings { mode, look: self.look.clone(), layout: self.layout, ..Settings::default() };
        self.mode_named(mode).write(&mut settings);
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
            self.mode_named_mut(other.mode).revise(other);
        }
    }

    pub fn words(&self, usual_lang: Lang) -> Words {
        let words = Words::new(&self.look, usual_lang);
        if self.current == ModeName::Check { self.check.in_own_names(words) } else { words }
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
        if (left.mode, mode) == (ModeName::Watch, ModeName::Play) {
            entered.playback.cursor = left.playback.cursor;
        }
        self.restore(&entered);
        self.current = mode;
    }

    /// Becomes what `settings` describe, in their tab.
    pub fn revise(&mut self, settings: &Settings) {
        self.open(settings.mode);
        (self.look, self.layout) = (settings.look.clone(), settings.layout);
        if *settings != self.settings() {
            self.mode_named_mut(self.current).revise(settings);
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
            self.revise(&settings);
        }
        Ok(())
    }
}
