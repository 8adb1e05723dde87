//! All that the page shows of a report. It leaves the text behind, and crosses from the worker.

use super::lines::Lines;
use super::replay::Replay;
use super::{Alternative, Field, Judge, Judged, Layout, Mistake, Quote, Reading, Remark, Report};
use super::{RunSummary, Source, Trouble, Verdict};
use crate::puzzle::{Disk, Peg};
use crate::solution::Solution;
use serde::{Deserialize, Serialize};

const MOST_BETWEEN_FIELDS: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub judge: Judge,
    pub alternatives: Vec<Alternative>,
    pub runs: Vec<RunSummary>,
    pub result: Result<Findings, Trouble>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub verdict: Verdict,
    /// How many moves were read, those after an illegal one included.
    pub moves: u64,
    pub disks: Disk,
    pub inferred_disks: Disk,
    pub start: Peg,
    pub inferred_start: Peg,
    /// From where to where the program seems to be meant to go.
    pub aim: (Peg, Peg),
    pub first_different: Option<u64>,
    pub mistakes: Vec<Mistake>,
    pub replay: Replay,
    pub lines: Lines,
    pub names: [String; 3],
    pub layout: Layout,
    /// One move's text in pieces, with what each was taken for.
    pub example: Vec<(String, Option<Field>)>,
    pub skipped: u64,
    pub first_skipped: Vec<Quote>,
    pub remarks: Vec<Remark>,
}

impl From<Report> for Digest {
    fn from(Report { source, judge, alternatives, runs, result }: Report) -> Digest {
        Digest {
            judge,
            alternatives,
            runs,
            result: result.map(|judged| Findings::new(&source, judged)),
        }
    }
}

impl From<Trouble> for Digest {
    fn from(trouble: Trouble) -> Digest {
        Digest {
            judge: Judge::None,
            alternatives: Vec::new(),
            runs: Vec::new(),
            result: Err(trouble),
        }
    }
}

impl Findings {
    fn new(source: &Source, judged: Judged) -> Findings {
        let Judged { reading, surroundings, .. } = &judged;
        let replayed = &reading.starts[..judged.replay.steps() as usize];
        let wrong = [judged.first_different, judged.first_illegal()].into_iter().flatten();
        Findings {
            verdict: judged.verdict,
            moves: reading.moves.len() as u64,
            disks: judged.disks,
            inferred_disks: judged.inferred_disks,
            start: judged.start,
            inferred_start: judged.inferred_start,
            aim: judged.aim,
            first_different: judged.first_different,
            lines: Lines::new(source, replayed, reading.layout == Layout::Lines, wrong),
            names: reading.names.clone(),
            layout: reading.layout,
            example: example(source, reading),
            skipped: surroundings.skipped,
            first_skipped: surroundings.first_skipped.iter().map(|&at| source.quote(at)).collect(),
            remarks: judged.remarks,
            mistakes: judged.mistakes,
            replay: judged.replay,
        }
    }

    /// The first move that a right program would not have made.
    pub fn first_wrong(&self) -> Option<u64> {
        self.first_different.into_iter().chain(self.replay.first_illegal()).min()
    }

    pub fn solution(&self) -> Solution {
        let (start, goal) = self.aim;
        Solution::tower(self.disks, start, goal)
    }
}

fn example(source: &Source, reading: &Reading) -> Vec<(String, Option<Field>)> {
    let piece =
        |from: usize, to: usize| source.text[from..to].chars().take(MOST_BETWEEN_FIELDS).collect();
    let (mut at, mut pieces) = (reading.example.start, Vec::new());
    for (span, field) in &reading.fields {
        pieces.extend([(piece(at, span.start), None), (piece(span.start, span.end), Some(*field))]);
        at = span.end;
    }
    if !pieces.is_empty() {
        pieces.push((piece(at, reading.example.end), None));
    }
    pieces
}
