//! The moves that a run made, wherever it put them. Each knows where it was made.

use crate::learner::run::{Ended, written};
use crate::puzzle::Disk;
use crate::transcript::{self, Corrections, Layout, Report, Trouble};
use engine::machine::*;

/// One move, by the names that the program gave its pegs.
pub struct Made {
    pub from: String,
    pub to: String,
    /// Those of its text.
    pub stamps: Vec<Stamp>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    #[default]
    Printed,
    Kept,
    /// Disks went from one list to another.
    Piles,
}

#[derive(Default)]
pub struct Moves {
    pub all: Vec<Made>,
    pub place: Place,
    /// In the order in which the pegs stand.
    pub names: Vec<String>,
    /// The row of each name, for piles.
    pub piles: Vec<usize>,
    /// The number of the first move of a disk that was not on top.
    pub buried: Option<u64>,
    pub is_reversed: bool,
    /// On what was printed.
    pub report: Option<Report>,
}

/// `transcript` reads no moves where there is a fourth peg, but the tree should show them.
fn last_two_names(text: &Text) -> Vec<Made> {
    let mut start = 0;
    let made = |record: &str| {
        start += record.len();
        let mut names = record
            .rsplit(|one: char| !one.is_ascii_alphanumeric() && one != '-')
            .filter(|word| word.len() == 1 && *word != "-" || word.parse::<i32>().is_ok());
        let (to, from) = (names.next()?.into(), names.next()?.into());
        Some(Made {
            from,
            to,
            stamps: text.pieces(start - record.len()..start).map(|(_, stamp)| stamp).collect(),
        })
    };
    text.string.split_inclusive(['\n', ']', ')']).filter_map(made).collect()
}

impl Moves {
    fn read(text: &Text, disks: Option<Disk>, place: Place) -> Moves {
        let report = transcript::check(
            text.string.clone(),
            Corrections { disks, run: Some(0), ..Corrections::default() },
        );
        let mut moves = Moves { place, ..Moves::default() };
        let is_pair = |line: &&str| matches!(line.trim_end().as_bytes(), [_, b' ', _]);
        let (pairs, lines) =
            (text.string.lines().filter(is_pair).count(), text.string.lines().count());
        match &report.result {
            // A pair such as `3 3` is no move, so `transcript` looks for another reading. Here it is a slip.
            Ok(judged)
                if pairs > 2 && pairs + 1 >= lines && judged.reading.layout != Layout::Lines =>
            {
                moves.all = last_two_names(text)
            }
            Ok(judged) => {
                let (reading, cleaned) = (&judged.reading, &report.source.text);
                let line_starts: Vec<_> = [0]
                    .into_iter()
                    .chain(text.string.match_indices('\n').map(|(at, _)| at + 1))
                    .collect();
                let original = |at: u32| {
                    if cleaned.len() == text.len() {
                        at as usize
                    } else {
                        line_starts
                            .get(report.source.line_number(at as usize) as usize - 1)
                            .copied()
                            .unwrap_or(0)
                    }
                };
                for (index, &(from, to)) in reading.moves.iter().enumerate() {
                    let start = original(reading.starts[index]);
                    let end = reading
                        .starts
                        .get(index + 1)
                        .map_or(text.len(), |&next| original(next))
                        .max(start);
                    let end = text
                        .string
                        .get(start..end)
                        .and_then(|record| record.find('\n'))
                        .map_or(end, |length| start + length + 1);
                    let [from, to] = [from, to].map(|peg| reading.names[peg.index()].clone());
                    moves.all.push(Made {
                        from,
                        to,
                        stamps: text.pieces(start..end).map(|(_, stamp)| stamp).take(12).collect(),
                    });
                }
                (moves.names, moves.is_reversed) = (reading.names.to_vec(), reading.is_reversed);
            }
            Err(Trouble::FourthPeg(_)) => moves.all = last_two_names(text),
            Err(_) => {}
        }
        Moves { report: Some(report), ..moves }
    }

    /// From what was printed, or else from what the run left behind.
    pub fn of(ended: &mut Ended, disks: Option<Disk>, wanted: Option<Place>) -> Moves {
        let printed = Moves::read(&ended.machine.output, disks, Place::Printed);
        let piles =
            || {
                ended.machine.journal.as_ref().and_then(|journal| {
                    Moves::between_piles(&ended.machine, journal, wanted.is_some())
                })
            };
        // Piles that are printed can look like a list of pairs.
        let is_doubtful = printed
            .report
            .as_ref()
            .is_some_and(|report| report.verdict() != transcript::Verdict::Optimal)
            && printed.all.len() < 3;
        match wanted {
            Some(Place::Printed) => return printed,
            None if !printed.all.is_empty() && !is_doubtful => return printed,
            Some(Place::Piles) | None if let Some(piles) = piles() => {
                return Moves { report: printed.report, ..piles };
            }
            None if !printed.all.is_empty() => return printed,
            _ => {}
        }
        let kept = kept_values(ended).into_iter().map(|value| {
            let mut text = Text::default();
            written(&mut ended.machine, &value, 0, &mut text);
            Moves::read(&text, disks, Place::Kept)
        });
        let is_made = |moves: &Moves| {
            moves.all.iter().any(|made| made.stamps.iter().any(|&stamp| stamp != 0))
                && (moves.all.len() > 1 || wanted.is_some())
        };
        match kept.filter(is_made).min_by_key(|moves| usize::MAX - moves.all.len()) {
            Some(moves) => Moves { report: printed.report, ..moves },
            None => printed,
        }
    }
}

/// What was returned, handed down or left in a variable.
fn kept_values(ended: &Ended) -> Vec<Value> {
    let machine = &ended.machine;
    let calls = machine.journal.iter().flat_map(|journal| journal.calls.iter().take(6));
    let mut all: Vec<_> = ended.result.iter().chain(&ended.arguments).cloned().collect();
    all.extend(calls.flat_map(|call| call.result.iter().chain(&call.arguments)).cloned());
    all.extend((0..machine.program.globals.len()).map(|at| machine.global(at)));
    all.extend(
        all.iter()
            .flat_map(|value| machine.fields(value))
            .map(|(_, value)| value)
            .collect::<Vec<_>>(),
    );
    let mut seen = Vec::new();
    all.retain(|value| {
        value.class().is_none()
            && !value.is_callable()
            && value.identity().is_some_and(|identity| {
                !seen.contains(&identity) && {
                    seen.push(identity);
                    true
                }
            })
    });
    all.truncate(24);
    all
}
