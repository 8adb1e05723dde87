//! The validated settings. One parser serves the query string and the element's attributes.

mod choice;
mod folds;
mod key;
mod peg_names;
mod read;
mod speed;
pub mod typed;
mod write;

pub use choice::{Choice, Lang, Panel, Set, Theme, TreeLayout};
pub use folds::Folds;
pub use key::Key;
pub use peg_names::PegNames;
pub use read::{Notice, Pairs, pairs_of_query};
pub use speed::Speed;

use crate::puzzle::{Disk, Peg};
use crate::solution::Solution;

/// Everything that a link restores. An `Option` is `None` where the surroundings decide.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The largest disk, which is also how many there are.
    pub disks: Disk,
    /// How many moves have been made.
    pub step: u64,
    pub from: Peg,
    pub to: Peg,
    pub pegs: PegNames,
    pub panels: Option<Set<Panel>>,
    pub tree: Option<TreeLayout>,
    pub folds: Folds,
    pub speed: Speed,
    pub autoplay: bool,
    pub lang: Option<Lang>,
    pub theme: Theme,
    /// The page without its header, for an iframe.
    pub embed: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            disks: const { Disk::new(3).unwrap() },
            step: 0,
            from: Peg::First,
            to: Peg::Third,
            pegs: PegNames::default(),
            panels: None,
            tree: None,
            folds: Folds::default(),
            speed: Speed::NORMAL,
            autoplay: false,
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

    /// Starts again with another tower.
    pub fn set_disks(&mut self, disks: Disk) {
        if disks != self.disks {
            self.disks = disks;
            self.step = 0;
            self.folds = Folds::default();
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
