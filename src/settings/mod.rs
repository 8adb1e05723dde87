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

use crate::puzzle::{Disk, Peg};
use crate::solution::{Cursor, Program, Solution, Solver};
use crate::transcript::Format;
use std::ops::RangeInclusive;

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
        }
    }
}

impl Settings {
    pub fn solution(&self) -> Solution {
        Solution::tower(self.disks, self.from, self.to)
    }

    /// The steps that the cursor may be at.
    pub fn steps(&self) -> RangeInclusive<u64> {
        self.range.map_or(0..=self.disks.tower_moves(), |(first, last)| first - 1..=last)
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
        Settings { open: None, embed: false, ..self.clone() }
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
        self.mode = mode;
    }

    /// Starts again with another tower.
    pub fn set_disks(&mut self, disks: Disk) {
        if disks != self.disks {
            self.disks = disks;
            self.cursor = Cursor::default();
            self.folds = Folds::default();
            self.range = None;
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
