//! From a program's output to a report.

use super::height::tower_of;
use super::reading::{Outcome, read};
use super::surroundings::{Lone, Signs};
use super::{Alternative, Judged, MOST_BYTES, Quote, Reading, Source, Verdict};
use crate::puzzle::{Disk, Peg};
use serde::{Deserialize, Serialize};

/// What the learner says, in place of what would be inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections {
    pub disks: Option<Disk>,
    pub start: Option<Peg>,
    /// An index into the report's alternatives.
    pub reading: Option<usize>,
}

/// Why a text is unreadable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    Empty,
    TooLarge,
    Program,
    Address,
    Overflow,
    /// A count and no moves, and the number of disks that it is right for.
    CountOnly(Option<u32>),
    FloatOnly,
    FourthPeg(Quote),
    Ambiguous,
    NoMoves,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub source: Source,
    pub alternatives: Vec<Alternative>,
    pub result: Result<Judged, Trouble>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::Unreadable, |judged| judged.verdict)
    }
}

pub fn check(text: &str, corrections: Corrections) -> Report {
    check_with_progress(text, corrections, &|_| {})
}

/// `progress` hears how far each pass over the text is, from 0 to 1. Most texts take one pass.
pub fn check_with_progress(text: &str, corrections: Corrections, progress: &dyn Fn(f32)) -> Report {
    if text.len() > MOST_BYTES {
        return Report {
            source: Source::new(""),
            alternatives: Vec::new(),
            result: Err(Trouble::TooLarge),
        };
    }
    let source = Source::new(text);
    let signs = Signs::of(&source.text);
    let (outcome, alternatives) =
        read(&source.text, corrections.reading, signs.is_program || signs.overflowed, progress);
    let lone = source
        .lines()
        .take(3)
        .map(|(_, line)| Lone::of(line))
        .collect::<Option<Vec<_>>>()
        .filter(|lines| lines.len() < 3);
    let is_little = |reading: &Reading| reading.moves.len() < 3 && corrections.reading.is_none();
    let result = match (outcome, lone.as_deref()) {
        (_, Some([])) => Err(Trouble::Empty),
        (_, Some([.., Lone::Whole(count)])) => Err(Trouble::CountOnly(tower_of(*count))),
        (_, Some(_)) => Err(Trouble::FloatOnly),
        (Outcome::Read(reading), _)
            if !(is_little(&reading) && (signs.is_program || signs.has_address)) =>
        {
            Ok(Judged::new(&source, reading, signs, corrections))
        }
        _ if signs.overflowed => Err(Trouble::Overflow),
        _ if signs.is_program => Err(Trouble::Program),
        _ if signs.has_address => Err(Trouble::Address),
        (Outcome::Ambiguous, _) => Err(Trouble::Ambiguous),
        (Outcome::FourthPeg(at), _) => Err(Trouble::FourthPeg(source.quote(at))),
        _ => Err(Trouble::NoMoves),
    };
    Report { source, alternatives, result }
}
