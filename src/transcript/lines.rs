//! Where each move stands in a text that is no longer at hand.

use super::Source;
use super::source::line_breaks;
use serde::{Deserialize, Serialize};

/// A line number is kept this often, so that finding one adds up fewer gaps than this.
const MARK_MOVES: usize = 4096;
/// Of later moves, only the wrong ones keep their text.
const QUOTED_MOVES: u64 = 4095;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lines {
    /// For each move, how many lines it stands below the one before.
    #[serde(with = "serde_bytes")]
    gaps: Vec<u8>,
    /// The index of a move, and its line.
    marks: Vec<(usize, u64)>,
    /// The number of a move, and its text.
    quotes: Vec<(u64, String)>,
}

impl Lines {
    /// `starts` has each move's place in the text, and `wrong` the numbers of some of them.
    pub fn new(source: &Source, starts: &[u32], wrong: impl Iterator<Item = u64>) -> Lines {
        let (mut gaps, mut marks) = (Vec::with_capacity(starts.len()), Vec::new());
        let (mut at, mut line) = (0, 1);
        for (index, &start) in starts.iter().enumerate() {
            let start = (start as usize).max(at);
            let gap = line_breaks(&source.text.as_bytes()[at..start]);
            (at, line) = (start, line + u64::from(gap));
            if index.is_multiple_of(MARK_MOVES) || gap > u8::MAX.into() {
                marks.push((index, line));
            }
            gaps.push(gap as u8);
        }
        let quote = |number: u64| {
            Some((number, source.quote(*starts.get(number as usize - 1)? as usize).text))
        };
        Lines { gaps, marks, quotes: (1..=QUOTED_MOVES).chain(wrong).filter_map(quote).collect() }
    }

    /// The line of move `number`, from 1.
    pub fn of(&self, number: u64) -> Option<u64> {
        let index = usize::try_from(number.checked_sub(1)?).ok()?;
        let (marked, line) =
            self.marks[..self.marks.partition_point(|mark| mark.0 <= index)].last()?;
        Some(
            line + self
                .gaps
                .get(marked + 1..=index)?
                .iter()
                .map(|&gap| u64::from(gap))
                .sum::<u64>(),
        )
    }

    pub fn text(&self, number: u64) -> Option<&str> {
        self.quotes.iter().find(|quote| quote.0 == number).map(|quote| quote.1.as_str())
    }
}
