//! From a program's output to a report.

use super::height::tower_of;
use super::reading::{Outcome, read};
use super::surroundings::{Lone, Signs};
use super::{Alternative, Judged, MOST_BYTES, Reading, Source, Verdict};
use crate::puzzle::{Disk, Peg};

/// What the learner says, in place of what would be inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corrections {
    pub disks: Option<Disk>,
    pub start: Option<Peg>,
    /// An index into the report's alternatives.
    pub reading: Option<usize>,
}

/// Why a text is unreadable.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Empty,
    TooLarge,
    Program,
    Address,
    Overflow,
    /// A count and no moves, and the number of disks that it is right for.
    CountOnly(Option<u32>),
    FloatOnly,
    /// At this place in the text.
    FourthPeg(usize),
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
        read(&source.text, corrections.reading, signs.is_program || signs.overflowed);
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
        (Outcome::FourthPeg(at), _) => Err(Trouble::FourthPeg(at)),
        _ => Err(Trouble::NoMoves),
    };
    Report { source, alternatives, result }
}
