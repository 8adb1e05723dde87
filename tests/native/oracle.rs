//! Plain, slow ways to know the right answer, and what the tests share.

use hanoi_in_order::mode::{Tab, Watch};
use hanoi_in_order::puzzle::{Disk, Peg, Position};
use hanoi_in_order::settings::{Lang, Settings, pairs_of_query};
use hanoi_in_order::solution::Solution;
use hanoi_in_order::text::Words;

pub fn disk(number: u64) -> Disk {
    Disk::new(number).unwrap()
}

pub fn tower(n: u64) -> Solution {
    Solution::tower(disk(n), Peg::First, Peg::Third)
}

pub fn english() -> Words {
    Words::default()
}

pub fn words(query: &str) -> Words {
    Words::new(&settings(query).look, Lang::English)
}

pub fn watch(query: &str) -> Watch {
    Watch::new(&settings(query))
}

/// The settings of a query that has no bad value.
pub fn settings(query: &str) -> Settings {
    let (settings, notices) = Settings::read(&pairs_of_query(query));
    assert_eq!(notices, [], "{query}");
    settings
}

pub fn peg_pairs() -> impl Iterator<Item = (Peg, Peg)> {
    Peg::ALL.into_iter().flat_map(|a| Peg::ALL.map(|b| (a, b))).filter(|(a, b)| a != b)
}

/// Every step of a small tower; the edges and a seeded sample of a large one.
pub fn steps(n: u64, random: &mut fastrand::Rng) -> Vec<u64> {
    let total = disk(n).tower_moves();
    if n <= 6 {
        return (0..=total).collect();
    }
    let edges =
        [1u64 << 32, 1 << 53, 1 << (n - 1)].into_iter().flat_map(|edge| [edge - 1, edge, edge + 1]);
    let sample: Vec<u64> =
        (0..24).map(|_| random.u64(0..=total) >> random.u32(0..3) << random.u32(0..9)).collect();
    edges.chain([0, 1, total - 1, total]).chain(sample).filter(|&step| step <= total).collect()
}

/// Three stacks that panic at an illegal move.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Stacks(pub [Vec<u8>; 3]);

impl Stacks {
    pub fn of(position: Position) -> Stacks {
        let mut stacks = Stacks(Default::default());
        for disk in position.largest().tower().rev() {
            stacks.0[position.peg_of(disk).index()].push(disk.number());
        }
        stacks
    }

    pub fn allows(&self, from: Peg, to: Peg) -> bool {
        let top = |peg: Peg| self.0[peg.index()].last();
        top(from).is_some_and(|disk| top(to).is_none_or(|under| under > disk))
    }

    pub fn shift(&mut self, from: Peg, to: Peg) -> u8 {
        assert!(self.allows(from, to), "{from:?} to {to:?} in {:?}", self.0);
        let disk = self.0[from.index()].pop().unwrap();
        self.0[to.index()].push(disk);
        disk
    }
}

/// A file's text, as the page reads it.
pub fn decode(bytes: &[u8]) -> String {
    hanoi_in_order::transcript::encoding_of(bytes).decode(bytes).0.into_owned()
}
