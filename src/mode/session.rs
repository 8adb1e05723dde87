//! All the tabs of one widget, and the little that they share.

use super::{Check, Command, Countdown, Frame, Mode, Moves, Play, Practice, Watch, Worksheet};
use crate::practice::WORKSHEET_DISKS;
use crate::puzzle::Disk;
use crate::settings::{Allowed, Choice, Key, Lang, Layout, Look, MODE, ModeName, Notice, Settings};
use crate::settings::{figure, playback, typed};
use crate::solution::Cursor;
use crate::text::Words;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub look: Look,
    pub layout: Layout,
    pub figure: figure::Options,
    current: ModeName,
    /// The tabs that the reader has been in.
    opened: Vec<ModeName>,
    pub watch: Watch,
    pub play: Play,
    pub check: Check,
    pub countdown: Countdown,
    pub moves: Moves,
    pub practice: Practice,
    pub worksheet: Worksheet,
}

impl Session {
    /// The other tabs start from the same settings, without the progress.
    pub fn new(settings: &Settings) -> Session {
        let mut fresh = settings.clone();
        fresh.forget_progress();
        (fresh.playback.autoplay, fresh.practice) = (false, Default::default());
        let of = |mode| if mode == settings.mode { settings } else { &fresh };
        Session {
            look: settings.look.clone(),
            layout: settings.layout,
            figure: settings.figure.clone(),
            current: settings.mode,
            opened: vec![settings.mode],
            watch: Watch::new(of(ModeName::Watch)),
            play: Play::new(of(ModeName::Play)),
            check: Check::new(of(ModeName::Check)),
            countdown: Countdown::new(of(ModeName::Countdown)),
            moves: Moves::new(of(ModeName::Moves)),
            practice: Practice::new(of(ModeName::Practice)),
            worksheet: Worksheet::new(of(ModeName::Worksheet)),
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
            ModeName::Moves => &self.moves,
            ModeName::Practice => &self.practice,
            ModeName::Worksheet => &self.worksheet,
        }
    }

    fn mode_named_mut(&mut self, name: ModeName) -> &mut dyn Mode {
        match name {
            ModeName::Watch => &mut self.watch,
            ModeName::Play => &mut self.play,
            ModeName::Check => &mut self.check,
            ModeName::Countdown => &mut self.countdown,
            ModeName::Moves => &mut self.moves,
            ModeName::Practice => &mut self.practice,
            ModeName::Worksheet => &mut self.worksheet,
        }
    }

    pub fn mode(&self) -> &dyn Mode {
        self.mode_named(self.current)
    }

    pub fn command(&mut self, command: Command) {
        self.mode_named_mut(self.current).command(command);
    }

    /// For pictures. A screen asks its own mode, so that the other modes' code loads only with them.
    pub fn frame(&self, words: &Words) -> Frame {
        match self.current {
            ModeName::Watch => self.watch.frame(words),
            ModeName::Play => self.play.frame(words),
            ModeName::Check => self.check.frame(words),
            ModeName::Countdown => self.countdown.frame(words),
            ModeName::Moves => self.moves.frame(words),
            ModeName::Practice => self.practice.frame(words),
            ModeName::Worksheet => Frame::default(),
        }
        .veiled_if(self.layout.hides_next && self.current.has_future(), words)
    }

    /// Whether it has steps that a figure can show. Practice's only play out an answer.
    pub fn has_steps(&self) -> bool {
        self.current != ModeName::Practice && self.mode().playhead().timeline().count() > 1
    }

    /// How many disks are on show.
    pub fn disks(&self) -> Disk {
        let checked = self.check.disks().filter(|_| self.current == ModeName::Check);
        checked.unwrap_or_else(|| self.settings().tower.disks)
    }

    /// What an author starts from: the open tab at rest, without Check's box if it has a replay.
    pub fn as_figure(&self) -> Session {
        let mut figure = self.stilled();
        figure.figure.has_box &= self.current != ModeName::Check || self.check.disks().is_none();
        figure
    }

    /// Opens Practice on the function that Check holds.
    pub fn practise_checked(&mut self) {
        let mut settings = Settings {
            mode: ModeName::Practice,
            look: self.look.clone(),
            layout: self.layout,
            ..Settings::default()
        };
        settings.check.source = self.check.source().into();
        self.revise(&settings);
    }

    /// Reads every text that waits, where there is no screen or worker to do so.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn settled(mut self) -> Session {
        self.check.settle();
        self.practice.function.settle();
        self.moves.read();
        self
    }

    /// What a link to one tab holds.
    pub fn settings_of(&self, mode: ModeName) -> Settings {
        let mut settings =
            Settings { mode, look: self.look.clone(), layout: self.layout, ..Settings::default() };
        if mode == self.current {
            settings.figure = self.figure.clone();
        }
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
        match self.current {
            ModeName::Check => self.check.in_own_names(words),
            ModeName::Practice => self.practice.in_own_names(words),
            _ => words,
        }
    }

    /// Changes tab. On its first visit a tab takes up the tower that the reader has before them,
    /// and Play starts where Watch is. After that no tab touches another.
    pub fn open(&mut self, mode: ModeName) {
        if mode == self.current {
            return;
        }
        self.command(Command::Pause);
        let (left, mut entered) = (self.settings(), self.settings_of(mode));
        let fits =
            mode != ModeName::Worksheet || WORKSHEET_DISKS.contains(&left.tower.disks.number());
        if matches!(left.mode, ModeName::Watch | ModeName::Play) && fits {
            entered.tower = left.tower;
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
