//! From a program's output to a report.

use super::reading::{Outcome, read};
use super::signs::{Foreign, Signs, is_binary};
use super::{Alternative, BareCount, Crash, Judge, Judged, MOST_BYTES, Quote, Reading, Source};
use super::{Corrections, Remark, Replay, Verdict, runs};
use crate::puzzle::Disk;
use serde::{Deserialize, Serialize};

/// Why a text is unreadable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trouble {
    Empty,
    TooLarge,
    Binary,
    DamagedLink,
    Foreign(Foreign),
    Crash(Crash),
    Count(BareCount),
    FourthPeg(Quote),
    Ambiguous,
    NoMoves,
}

/// One of several runs in a text.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSummary {
    pub line: u64,
    pub verdict: Verdict,
    pub disks: Disk,
    /// Whether it is the one that the report's result is about.
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub source: Source,
    pub judge: Judge,
    pub alternatives: Vec<Alternative>,
    /// Empty where there is only one.
    pub runs: Vec<RunSummary>,
    pub result: Result<Judged, Trouble>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::Unreadable, |judged| judged.verdict)
    }
}

pub fn check(text: impl Into<String>, corrections: Corrections) -> Report {
    check_with_progress(text.into(), corrections, &|_| {})
}

/// `progress` hears how far each pass over the text is, from 0 to 1. Most texts take one pass.
pub fn check_with_progress(
    text: String,
    corrections: Corrections,
    progress: &dyn Fn(f32),
) -> Report {
    let refusals =
        [(text.len() > MOST_BYTES, Trouble::TooLarge), (is_binary(&text), Trouble::Binary)];
    let refusal = refusals.into_iter().find_map(|(holds, trouble)| holds.then_some(trouble));
    let mut source = Source::new(if refusal.is_some() { String::new() } else { text });
    let signs = Signs::take_from(&mut source);
    let quotes_code = signs.foreign == Some(Foreign::Program) || signs.crash.is_some();
    let (outcome, alternatives) = read(&source.text, corrections.reading, quotes_code, progress);
    let mut runs = Vec::new();
    let result = refusal
        .map_or_else(|| moves_or_trouble(&source, outcome, &signs, corrections), Err)
        .map(|reading| judge_runs(&source, reading, &signs, corrections, &mut runs));
    Report { source, judge: corrections.judge, alternatives, runs, result }
}

pub(super) fn read_unjudged(text: String) -> Result<(Source, Reading), Trouble> {
    let source = Source::new(text);
    let (outcome, _) = read(&source.text, None, false, &|_| {});
    let reading = moves_or_trouble(&source, outcome, &Signs::default(), Corrections::default())?;
    Ok((source, reading))
}

fn moves_or_trouble(
    source: &Source,
    outcome: Outcome,
    signs: &Signs,
    corrections: Corrections,
) -> Result<Reading, Trouble> {
    let given = corrections.disks.map(|disks| disks.number().into());
    let count = BareCount::of(source, given).filter(|_| signs.crash.is_none());
    let is_believed = |reading: &Reading| match (signs.foreign, &signs.crash) {
        _ if corrections.reading.is_some() => true,
        (Some(Foreign::Json | Foreign::Log), _) => reading.is_convincing(),
        (Some(_), _) => reading.moves.len() > 2,
        // What is left of a message can look like a move or two.
        (None, Some((at, _))) => reading.moves.len() > 2 || (reading.starts[0] as usize) < *at,
        (None, None) => true,
    };
    Err(match (outcome, count, &signs.crash, signs.foreign) {
        (_, Some(count), _, None) => Trouble::Count(count),
        (Outcome::Read(reading), ..) if is_believed(&reading) => return Ok(reading),
        (_, _, Some((_, crash)), _) => Trouble::Crash(crash.clone()),
        (_, _, _, Some(foreign)) => Trouble::Foreign(foreign),
        (Outcome::Ambiguous, ..) => Trouble::Ambiguous,
        (Outcome::FourthPeg(at), ..) => Trouble::FourthPeg(source.quote(at)),
        _ if source.lines().next().is_none() => Trouble::Empty,
        _ => Trouble::NoMoves,
    })
}

/// Gives the run that was asked for, or else the first that is not right, or else the first.
fn judge_runs(
    source: &Source,
    reading: Reading,
    signs: &Signs,
    corrections: Corrections,
    summaries: &mut Vec<RunSummary>,
) -> Judged {
    let unbounded = Replay::unbounded(&reading.moves);
    let runs = runs::split(source, &reading, unbounded.foul.is_none());
    if runs.len() == 1 {
        return Judged::new(source, 0..source.text.len(), (reading, unbounded), signs, corrections);
    }
    let is_repeated =
        runs.iter().all(|run| reading.moves[run.clone()] == reading.moves[runs[0].clone()]);
    let judge = |index: usize, corrections| {
        let (run, no_signs) = (&runs[index], Signs::default());
        let signs = if index + 1 == runs.len() { signs } else { &no_signs };
        let within = runs::text_of(source, &reading, run);
        let unbounded = Replay::unbounded(&reading.moves[run.clone()]);
        Judged::new(source, within, (reading.part(run.clone()), unbounded), signs, corrections)
    };
    summaries.extend((0..runs.len()).map(|index| {
        let Judged { verdict, disks, .. } =
            judge(index, Corrections { judge: corrections.judge, ..Corrections::default() });
        let line = source.line_number(reading.starts[runs[index].start] as usize);
        RunSummary { line, verdict, disks, is_shown: false }
    }));
    let first_wrong = summaries.iter().position(|run| run.verdict != Verdict::Optimal);
    let index = corrections.run.filter(|&run| run < runs.len()).or(first_wrong).unwrap_or(0);
    let mut shown = judge(index, corrections);
    shown.remarks.extend(is_repeated.then_some(Remark::Reprinted(runs.len() as u64)));
    let Judged { verdict, disks, .. } = shown;
    summaries[index] = RunSummary { verdict, disks, is_shown: true, ..summaries[index] };
    shown
}
