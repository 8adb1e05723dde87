//! The textbook's function in pieces, some of them near misses, for a reader to put together.

use super::{Listing, Program, recursive_call};
use crate::puzzle::Dice;
use crate::puzzle::Role::{From, To, Via};
use crate::settings::build::{BLANKS, Options, PIECES, Stage};
use crate::settings::{Code, Tower};
use crate::solution::{Base, Line, Solver};
use crate::text::Words;

/// A line whose middle the reader types.
#[derive(Clone, Debug, PartialEq)]
pub struct Blank {
    pub before: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pieces {
    /// The whole program, and where the function's first line and its closing one are.
    listing: Vec<String>,
    opening: usize,
    closing: usize,
    indent: String,
    /// In the order that they are offered.
    pub offered: Vec<String>,
    pub move_line: String,
    pub blanks: [Blank; BLANKS],
}

impl Pieces {
    pub fn new(words: &Words, seed: u64) -> Pieces {
        let program =
            Program::Hanoi { solver: Solver::Recursive, base: Base::Zero, tower: Tower::default() };
        let listing = Listing::new(program, words);
        let [opening, moving, closing] =
            [Line::Enter, Line::Move, Line::Return].map(|line| listing.index_of(line).unwrap_or(0));
        let move_line = listing.lines[moving].trim_start().to_owned();
        let indent = listing.lines[moving].replace(&move_line, "");
        let (test, stop) = match words.code {
            Code::Python => ("if n == ", ": return"),
            Code::Java | Code::Cpp => ("if (n == ", ") return;"),
            Code::JavaScript => ("if (n === ", ") return;"),
            Code::Rust => ("if n == ", " { return; }"),
        };
        let end = if words.code == Code::Python { "" } else { ";" };
        let call = |order| recursive_call(words, order) + end;
        let (first, second) = (call([From, To, Via]), call([Via, From, To]));
        let mut dice = Dice::new(seed);
        let near_misses = dice.shuffled(vec![
            [test, "1", stop].concat(),
            call([From, Via, To]),
            call([To, From, Via]),
            first.replace("n - 1", "n"),
            move_line.replace("start", "\0").replace("goal", "start").replace('\0', "goal"),
        ]);
        let right = [[test, "0", stop].concat(), first, move_line.clone(), second];
        let offered =
            dice.shuffled(right.into_iter().chain(near_misses).take(PIECES.into()).collect());
        let of_call = Blank { before: "hanoi(".into(), after: [")", end].concat() };
        let blanks = [Blank { before: test.into(), after: stop.into() }, of_call.clone(), of_call];
        Pieces { listing: listing.lines, opening, closing, indent, offered, move_line, blanks }
    }

    pub fn signature(&self) -> &str {
        self.listing[self.opening].trim()
    }

    /// Python has none.
    pub fn closing_brace(&self) -> Option<&str> {
        Some(self.listing[self.closing].trim()).filter(|&line| line == "}")
    }

    /// What the reader has put into the function, if that is enough to run.
    pub fn body(&self, progress: &Options) -> Option<Vec<String>> {
        if progress.stage == Stage::Lines {
            let lines =
                progress.placed.iter().map(|&piece| self.offered[usize::from(piece)].clone());
            return (!progress.placed.is_empty()).then(|| lines.collect());
        }
        let [test, first, second] = [0, 1, 2].map(|index| {
            let (Blank { before, after }, typed) =
                (&self.blanks[index], progress.filled[index].trim());
            (!typed.is_empty()).then(|| [&before[..], typed, after].concat())
        });
        Some(vec![test?, first?, self.move_line.clone(), second?])
    }

    /// The whole program around that.
    pub fn program(&self, progress: &Options) -> Option<String> {
        let body = self.body(progress)?.into_iter().map(|line| self.indent.clone() + &line);
        let (before, after) = (&self.listing[..=self.opening], &self.listing[self.closing..]);
        let after = after.iter().skip(self.closing_brace().is_none().into());
        Some(
            before
                .iter()
                .cloned()
                .chain(body)
                .chain(after.cloned())
                .map(|line| line + "\n")
                .collect(),
        )
    }

    /// The number in that program of the body's first line.
    pub fn first_line(&self) -> u32 {
        self.opening as u32 + 2
    }
}
