//! Where each move stands in a text that is no longer at hand.

use super::Source;
use super::source::line_breaks;
use serde::{Deserialize, Serialize};

const BLOCK_MOVES: usize = 4096;
/// Of later moves, only the wrong ones keep their text.
const QUOTED_MOVES: u64 = 4095;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lines {
    blocks: Vec<Block>,
    moves: usize,
    /// The number of a move, and its text.
    quotes: Vec<(u64, String)>,
}

/// Some moves in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Block {
    /// The index of the first, and its line.
    first: usize,
    line: u64,
    /// How many lines each further one stands below the one before. The last gap repeats, so evenly
    /// spaced moves take one byte.
    #[serde(with = "serde_bytes")]
    gaps: Vec<u8>,
}

impl Lines {
    /// `starts` has each move's place in the text, and `wrong` the numbers of some of them.
    pub fn new(
        source: &Source,
        starts: &[u32],
        is_by_lines: bool,
        wrong: impl Iterator<Item = u64>,
    ) -> Lines {
        let (mut blocks, mut at, mut line) = (Vec::<Block>::new(), 0, 1);
        let line_at =
            |start: Option<&u32>| start.map_or(0, |&start| source.line_number(start as usize));
        let (first, last) = (line_at(starts.first()), line_at(starts.last()));
        // A move to a line, with no other line among them, is one block however long it is.
        let is_solid = is_by_lines && last - first + 1 == starts.len() as u64;
        blocks.extend(is_solid.then(|| Block { first: 0, line: first, gaps: vec![1] }));
        for (index, &start) in starts.iter().enumerate().take_while(|_| !is_solid) {
            let start = (start as usize).max(at);
            let gap = line_breaks(&source.text.as_bytes()[at..start]);
            (at, line) = (start, line + u64::from(gap));
            match (blocks.last_mut(), u8::try_from(gap)) {
                (Some(block), Ok(gap)) if index - block.first < BLOCK_MOVES => {
                    block.push(index, gap)
                }
                _ => blocks.push(Block { first: index, line, gaps: Vec::new() }),
            }
        }
        let quote = |number: u64| {
            Some((number, source.quote(*starts.get(number as usize - 1)? as usize).text))
        };
        Lines {
            blocks,
            moves: starts.len(),
            quotes: (1..=QUOTED_MOVES).chain(wrong).filter_map(quote).collect(),
        }
    }

    /// The line of move `number`, from 1.
    pub fn of(&self, number: u64) -> Option<u64> {
        let index =
            usize::try_from(number.checked_sub(1)?).ok().filter(|&index| index < self.moves)?;
        let block =
            self.blocks[..self.blocks.partition_point(|block| block.first <= index)].last()?;
        let listed = &block.gaps[..block.gaps.len().min(index - block.first)];
        let repeated = (index - block.first - listed.len()) as u64
            * u64::from(*block.gaps.last().unwrap_or(&0));
        Some(block.line + repeated + listed.iter().map(|&gap| u64::from(gap)).sum::<u64>())
    }

    pub fn text(&self, number: u64) -> Option<&str> {
        self.quotes.iter().find(|(quoted, _)| *quoted == number).map(|(_, text)| text.as_str())
    }
}

impl Block {
    fn push(&mut self, index: usize, gap: u8) {
        let last = self.gaps.last().copied();
        if last != Some(gap) {
            self.gaps.resize(index - self.first - 1, last.unwrap_or(0));
            self.gaps.push(gap);
        }
    }
}
