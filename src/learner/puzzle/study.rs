//! Runs a subject with each small n, and draws the run that shows the most.

use super::moves::Place;
use super::subject::{LARGEST_DRAWN, Seen, Subject};
use super::table::LARGEST_CHECKED;
use super::trace::{Reach, Trace};
use crate::learner::Asked;
use crate::learner::run::{Failure, Start};
use crate::shared::Shared;
use crate::transcript::{BareCount, Layout, Remark, Trouble, Verdict};
use engine::machine::Stage;
use serde::{Deserialize, Serialize};

/// What is known of a program as an attempt at the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub shown: Shown,
    /// The call that we made, where the program's own start was not run.
    pub own_call: Option<String>,
    /// The n in its text, where we put others in its place.
    pub replaced: Option<u8>,
    pub flaw: Option<Flaw>,
    /// Whether it names a move's target first.
    pub is_reversed: bool,
    /// Whether it reads n and prints a count and pairs, as several judges want.
    pub prints_for_a_judge: bool,
}

/// How much of a solution its runs showed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    /// It stopped, or we found no moves in what it made.
    #[default]
    Nothing,
    /// A count and no moves. That was right for every n up to this.
    Count {
        up_to: u8,
    },
    Moves(Shared<Trace>),
}

/// What is wrong with the output by any standard, though its moves may be right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    Count {
        disks: u8,
        printed: String,
    },
    PrintedTwice,
    Unflushed,
    /// With `disks` the tower ends on `goal`, and with one more on `next_goal`.
    GoalVaries {
        disks: u8,
        goal: String,
        next_goal: String,
    },
}

/// What the runs of a subject came to.
pub struct Study {
    pub puzzle: Puzzle,
    pub failure: Option<Failure>,
}

pub fn flaw_of(subject: &Subject, seen: &Seen) -> Option<Flaw> {
    let (report, disks) = (seen.moves.report.as_ref()?, seen.disks);
    let count = |remark: &Remark| match remark {
        Remark::CountWrong(count) => Some(count.to_string()),
        Remark::CountFloat(text) => Some(text.clone()),
        _ => None,
    };
    match &report.result {
        _ if seen.ended.machine.costs.unflushed > 0 => Some(Flaw::Unflushed),
        _ if report.runs.len() > 1
            && subject.calls(seen).is_none_or(|calls| calls.roots().count() <= 1)
            && report.runs.iter().all(|run| run.disks.number() == disks) =>
        {
            Some(Flaw::PrintedTwice)
        }
        Ok(judged) if seen.moves.place == Place::Printed => {
            judged.remarks.iter().find_map(count).map(|printed| Flaw::Count { disks, printed })
        }
        Err(Trouble::Count(BareCount::Wrong(_) | BareCount::Float)) => Some(Flaw::Count {
            disks,
            printed: report.source.text.split_whitespace().last()?.into(),
        }),
        _ => None,
    }
}

/// Under three disks, there are too few moves to be sure of the pegs' names.
fn varying_goal(traces: &[Trace]) -> Option<Flaw> {
    let goal = |trace: &Trace| trace.run.names[trace.goal.index()].clone();
    let telling: Vec<_> = traces.iter().filter(|trace| trace.disks.number() > 2).collect();
    let pair = telling.windows(2).find(|pair| goal(pair[0]) != goal(pair[1]))?;
    traces.iter().all(|trace| trace.verdict == Verdict::Optimal).then(|| Flaw::GoalVaries {
        disks: pair[0].disks.number(),
        goal: goal(pair[0]),
        next_goal: goal(pair[1]),
    })
}

impl Seen {
    pub fn prints_the_count(&self) -> bool {
        matches!(self.trouble(), Some(Trouble::Count(BareCount::Right(_))))
    }

    fn prints_for_a_judge(&self) -> bool {
        let (machine, output) = (&self.ended.machine, &self.ended.machine.output.string);
        machine.has_read
            && !self.moves.all.is_empty()
            && output.split_whitespace().all(|word| word.parse::<u32>().is_ok())
            && output.lines().next().is_some_and(|line| !line.trim().contains(' '))
    }

    /// Whether its moves were worked out from the contents of the pegs.
    fn has_piles(&self) -> bool {
        let judged = self.moves.report.iter().flat_map(|report| &report.result);
        self.moves.place == Place::Piles
            || judged.into_iter().any(|judged| judged.reading.layout == Layout::Boards)
    }

    /// Whether it may have made moves that we did not find. A move or two can be too few to read.
    fn may_hide_moves(&self) -> bool {
        let has_output = !self.ended.machine.output.string.trim().is_empty();
        self.moves.all.is_empty()
            && self.ended.result.is_ok()
            && match self.trouble() {
                Some(Trouble::Count(_)) => false,
                _ => has_output,
            }
    }
}

impl Study {
    pub fn of(subject: &Subject, mut first: Seen, asked: Asked) -> Study {
        let puzzle = Puzzle {
            own_call: subject.own_call(&mut first),
            is_reversed: subject.shape.is_reversed,
            prints_for_a_judge: first.prints_for_a_judge(),
            ..Puzzle::default()
        };
        let mut study = Study { puzzle, failure: None };
        let is_too_large = first.disks > LARGEST_DRAWN && subject.is_resizable();
        if subject.own_size.is_some() && !is_too_large {
            study.puzzle.flaw = flaw_of(subject, &first);
            // With no disks there is no tower to draw, whether or not it ends.
            let is_empty = subject.own_size == Some(0);
            if first.problem().is_some() || is_empty {
                study.failure = first.ended.result.err().map(Failure::from);
                return study;
            }
        }
        let is_right = subject.trace(&first).is_some_and(|trace| trace.verdict == Verdict::Optimal);
        let (traces, counts) = study.try_sizes(subject, &first, is_right);
        if study.failure.is_some() {
            return study;
        }
        let is_flat = subject.shape.function.is_none();
        let is_unread = first.ended.result.is_ok()
            && (first.moves.all.is_empty()
                || is_flat && first.moves.all.len() < 2 && first.height_beside_pegs().is_none());
        // Without calls to check them against, moves that were worked out from piles may be misread.
        let is_doubtful = is_flat && !is_right && first.has_piles();
        if !traces.is_empty() && !is_unread && !is_doubtful {
            study.puzzle.flaw = study.puzzle.flaw.take().or(varying_goal(&traces));
            study.draw(subject, traces, asked);
        } else if counts && study.puzzle.flaw.is_none() && first.prints_the_count() {
            let up_to = if subject.is_resizable() { LARGEST_CHECKED } else { first.disks };
            study.puzzle.shown = Shown::Count { up_to };
        }
        study
    }

    /// Up to the first that stops or never ends. It also says whether each printed the right count.
    fn try_sizes(&mut self, subject: &Subject, first: &Seen, is_right: bool) -> (Vec<Trace>, bool) {
        let (mut traces, mut counts) = (Vec::<Trace>::new(), true);
        let sizes =
            if subject.is_resizable() { 1..=LARGEST_CHECKED } else { first.disks..=first.disks };
        for disks in sizes {
            let again = subject.is_resizable().then(|| subject.see(disks));
            let seen = again.as_ref().unwrap_or(first);
            // One disk touches only two piles, and that may not tell which they are.
            let is_misread = |trace: &Trace| {
                let is_too_short =
                    first.has_piles() && (disks == 1 || disks == 2 && seen.moves.all.is_empty());
                is_right
                    && trace.verdict != Verdict::Optimal
                    && seen.ended.result.is_ok()
                    && (seen.may_hide_moves() || is_too_short)
            };
            let trace = subject.trace(seen).filter(|trace| !is_misread(trace));
            let is_drawn = seen.is_endless()
                && trace.as_ref().is_some_and(|trace| trace.verdict == Verdict::Endless);
            if let Some(problem) = seen.ended.result.as_ref().err().filter(|_| !is_drawn) {
                if traces.iter().all(|trace| trace.verdict == Verdict::Optimal) {
                    let disks = Some(disks).filter(|_| problem.stage != Stage::Compile);
                    self.failure = Some(Failure { problem: problem.clone(), disks });
                }
                break;
            }
            if subject.own_size.is_none() && (disks > 1 || first.moves.all.is_empty()) {
                self.puzzle.flaw = self.puzzle.flaw.take().or_else(|| flaw_of(subject, seen));
            }
            counts &= seen.prints_the_count() || disks == 1;
            traces.extend(trace);
            if seen.is_endless() {
                break;
            }
        }
        (traces, counts)
    }

    fn draw(&mut self, subject: &Subject, traces: Vec<Trace>, asked: Asked) {
        let wrong = traces.iter().find(|trace| trace.verdict != Verdict::Optimal);
        let mut proof = wrong.is_none().then(|| subject.prove()).flatten();
        let reach = match (wrong, &proof) {
            (Some(wrong), _) => wrong.reach,
            (_, Some((from, _))) => Reach::From(*from),
            _ if subject.is_resizable() => Reach::Small,
            _ => Reach::OneSize,
        };
        let disks = match wrong {
            Some(wrong) if !asked.insists || asked.disks.number() > LARGEST_DRAWN => {
                wrong.disks.number()
            }
            _ if proof.is_some() => asked.disks.number(),
            _ => asked.disks.number().min(LARGEST_DRAWN),
        };
        let is_wanted = |trace: &&Trace| trace.disks.number() == disks || !subject.is_resizable();
        let known = traces.iter().find(is_wanted).cloned();
        let proven = || proof.as_mut().and_then(|(_, draw)| draw(asked.disks));
        let trace = known.or_else(proven).or_else(|| {
            let seen = subject.see(disks);
            self.failure = seen
                .problem()
                .filter(|problem| problem.stage != Stage::Limit && wrong.is_none())
                .map(|problem| Failure { problem: problem.clone(), disks: Some(disks) });
            let is_unread = wrong.is_none() && seen.moves.all.is_empty();
            subject.trace(&seen).filter(|_| seen.problem().is_none() && !is_unread)
        });
        let Some(trace) = trace.or(wrong.or(traces.last()).cloned()) else { return };
        self.puzzle.replaced = subject.own_size.filter(|&written| {
            matches!(subject.start, Start::Written(_)) && written != trace.disks.number()
        });
        let reach =
            if wrong.is_none() && trace.verdict != Verdict::Optimal { trace.reach } else { reach };
        self.puzzle.shown = Shown::Moves(Shared::new(Trace { reach, ..trace }));
    }
}
