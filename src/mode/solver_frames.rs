//! The parts of a frame that tell of a solver's work.

use crate::puzzle::Disk;
use crate::settings::{Speed, Tower};
use crate::solution::{Base, Cache, Call, Moment, Node, Outcome, Solver};
use crate::text::{Words, grouped, in_order, solvers, tower_moves};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct CacheFrame {
    pub cache: Arc<Cache>,
    pub moment: Moment,
    pub disks: Disk,
    pub base: Base,
}

/// A call that is in the cache by now.
#[derive(Clone, Debug, PartialEq)]
pub struct CacheEntry {
    pub call: Node,
    pub pegs: String,
    pub is_hit: bool,
}

impl CacheFrame {
    /// All that the cache comes to hold for `n` disks. `None` is yet to be stored.
    pub fn entries(&self, n: i32, words: &Words) -> Vec<Option<CacheEntry>> {
        let (names, running) = (words.pegs.abbreviated(), self.moment.running());
        let entry = |&call: &Node| {
            let [from, _, to] = call.pegs.filter(|_| Cache::holds(&call, &self.moment))?;
            let is_hit =
                running.is_some_and(|running| running.outcome == Outcome::Repeats(call.id));
            Some(CacheEntry {
                call, pegs: in_order(&[names.of(from), names.of(to)], "→"), is_hit
            })
        };
        self.cache.entries(n).map(entry).collect()
    }

    pub fn saving(&self, words: &Words) -> String {
        let all = solvers::brief_call_count(self.disks, self.base);
        let (distinct, moves) = (grouped(self.cache.distinct()), tower_moves(self.disks));
        words.fill(solvers::SAVING, &[("all", &all), ("distinct", &distinct), ("moves", &moves)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CounterFrame {
    pub tower: Tower,
    /// The loop's counter, which is one ahead of the moves made until its move is.
    pub number: u64,
    pub step: u64,
}

/// For the recurrence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountFrame {
    /// The one that the reader is looking at.
    pub call: Call,
    pub disks: Disk,
    pub base: Base,
    pub speed: Speed,
    pub solver: Solver,
}
