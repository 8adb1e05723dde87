//! The validated settings. One parser serves the query string and the element's attributes.

mod choice;
mod folds;
mod key;
mod peg_names;
mod read;
mod revise;
mod speed;
pub mod typed;
mod write;

pub(crate) use choice::choice;
pub use choice::{Args, Choice, Code, Drawer, Lang, Mode, Panel, Set, Theme, TreeLayout};
pub use folds::Folds;
pub use key::Key;
pub use peg_names::PegNames;
pub use read::{Notice, Pairs, pairs_of_query};
pub use speed::Speed;
pub use write::query_of_pairs;

use crate::puzzle::{Disk, Peg, Position};
use crate::solution::{Countdown, Cursor, Predict, Print, Program, Solution, Solver};
use crate::transcript::{Corrections, Format, Judge};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The longest transcript that goes into a link.
pub const MOST_LINKED_BYTES: usize = 2000;

/// Everything that a link restores. An `Option` is `None` where the surroundings decide.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    /// The largest disk, which is also how many there are.
    pub disks: Disk,
    pub solver: Solver,
    pub cursor: Cursor,
    pub from: Peg,
    pub to: Peg,
    pub pegs: PegNames,
    pub panels: Option<Set<Panel>>,
    pub open: Option<Set<Drawer>>,
    pub tree: Option<TreeLayout>,
    pub folds: Folds,
    pub code: Code,
    pub args: Args,
    pub format: Format,
    pub speed: Speed,
    pub autoplay: bool,
    /// The first and the last move that a figure shows.
    pub range: Option<(u64, u64)>,
    pub loops: bool,
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// The page without its header, for an iframe.
    pub embed: bool,
    /// Where the disks stand in Play.
    pub position: Option<Position>,
    pub predict: Predict,
    pub coach: bool,
    pub print: Print,
    pub judge: Judge,
    pub corrections: Corrections,
    /// The output to check, while it is short enough for a link.
    pub text: Arc<str>,
    /// Not in links: how many moves the cursor runs over, when they are a game's or a transcript's.
    pub replayed: Option<u64>,
    /// Not in links: the step that Watch was at before a replay began.
    pub watched: u64,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            mode: Mode::Watch,
            disks: const { Disk::new(3).unwrap() },
            solver: Solver::Recursive,
            cursor: Cursor::default(),
            from: Peg::First,
            to: Peg::Third,
            pegs: PegNames::default(),
            panels: None,
            open: None,
            tree: None,
            folds: Folds::default(),
            code: Code::Python,
            args: Args::FromToVia,
            format: Format::Pairs,
            speed: Speed::NORMAL,
            autoplay: false,
            range: None,
            loops: false,
            lang: None,
            theme: Theme::Auto,
            embed: false,
            position: None,
            predict: Predict::Off,
            coach: true,
            print: Print::Before,
            judge: Judge::None,
            corrections: Corrections::default(),
            text: Arc::default(),
            replayed: None,
            watched: 0,
        }
    }
}

impl Settings {
    pub fn solution(&self) -> Solution {
        Solution::tower(self.disks, self.from, self.to)
    }

    /// The steps that the cursor may be at.
    pub fn steps(&self) -> RangeInclusive<u64> {
        match (self.replayed, self.range) {
            (Some(length), _) => 0..=length,
            (None, Some((first, last))) => first - 1..=last,
            (None, None) if self.mode == Mode::Countdown => {
                0..=Countdown::steps_from(self.disks.number())
            }
            // A transcript is read later, and may be of any length.
            (None, None) if self.mode == Mode::Check => 0..=u64::MAX,
            (None, None) => 0..=self.disks.tower_moves(),
        }
    }

    pub fn program(&self) -> Program {
        Program::new(self.solution(), self.solver)
    }

    /// The panels of an embedded figure.
    pub fn figure_panels(&self) -> Set<Panel> {
        self.panels.unwrap_or(Set::of(&[Panel::Board, Panel::Tree]))
    }

    /// Without what only the page has.
    pub fn as_figure(&self) -> Settings {
        let text = if self.mode == Mode::Check { self.text.clone() } else { Arc::default() };
        Settings { open: None, embed: false, text, ..self.clone() }
    }

    /// The same move, without what narrows a figure.
    pub fn as_page(&self) -> Settings {
        Settings { panels: None, range: None, autoplay: false, loops: false, ..self.as_figure() }
    }

    /// Naming panels opens their drawers. Only the page has buttons to open and close them.
    pub fn open_drawers(&self, has_buttons: bool) -> Set<Drawer> {
        let named: &[Drawer] =
            if self.panels.is_some() { &[Drawer::Code, Drawer::Output] } else { &[] };
        self.open.filter(|_| has_buttons).unwrap_or(Set::of(named))
    }

    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            let step = match self.replayed.take() {
                _ if [mode, self.mode].contains(&Mode::Countdown) => 0,
                Some(_) => self.watched,
                None => self.cursor.step,
            };
            (self.mode, self.position, self.range, self.folds) =
                (mode, None, None, Folds::default());
            self.cursor = Cursor { step: step.min(self.disks.tower_moves()), line: 0 };
        }
    }

    /// Hands the cursor to `length` moves that are not the solution's.
    pub fn begin_replay(&mut self, length: u64) {
        if self.replayed.replace(length).is_none() {
            self.watched = self.cursor.step;
        }
        (self.cursor, self.folds) = (Cursor::default(), Folds::default());
    }

    /// Where a game begins: the `position`, or else where Watch is unless that is solved.
    pub fn play_start(&self) -> Position {
        let is_midway = self.replayed.is_none() && self.cursor.step < self.disks.tower_moves();
        self.position.unwrap_or_else(|| {
            self.solution().position(if is_midway { self.cursor.step } else { 0 })
        })
    }

    /// Another text has other readings. The number of disks is kept while the text is being edited.
    pub fn set_text(&mut self, text: &str) {
        let is_edit = text.len().abs_diff(self.text.len()) < 3 && !text.is_empty();
        self.corrections = Corrections {
            disks: self.corrections.disks.filter(|_| is_edit || self.text.is_empty()),
            ..Corrections::default()
        };
        self.text = text.into();
    }

    pub fn set_position(&mut self, position: Position) {
        self.position = Some(position).filter(|&position| position != self.solution().start());
    }

    /// Starts again with another tower.
    pub fn set_disks(&mut self, disks: Disk) {
        if disks != self.disks {
            self.disks = disks;
            self.cursor = Cursor::default();
            self.folds = Folds::default();
            (self.range, self.position, self.watched) = (None, None, 0);
        }
    }

    /// Choosing the goal peg as the start swaps the two.
    pub fn set_from(&mut self, peg: Peg) {
        if peg == self.to {
            self.to = self.from;
        }
        self.from = peg;
    }

    /// Choosing the start peg as the goal swaps the two.
    pub fn set_to(&mut self, peg: Peg) {
        if peg == self.from {
            self.from = self.to;
        }
        self.to = peg;
    }
}
