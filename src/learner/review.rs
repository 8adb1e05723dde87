//! All that is known of a pasted program. It is found in stages, so that the slow ones delay nothing.

use super::loaded::Loaded;
use super::mend::{self, Fix};
use super::moves::Place;
use super::start::Start;
use super::subject::{LARGEST_CHECKED, LARGEST_DRAWN, Seen, Subject};
use super::submission::{self, Ruling, SMALL_SIZES, Submission};
use super::trace::{Reach, Trace, Verdict};
use crate::languages::Needs;
use crate::machine::{Cause, Problem, Stage};
use crate::puzzle::Disk;
use crate::shared::Shared;
use crate::syntax::{Language, Parser};
use crate::transcript::{BareCount, Judge, Remark, Trouble};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone)]
pub struct Tools<'a> {
    pub parser: Parser<'a>,
    /// Hears how far a slow stage is, from 0 to 1.
    pub progress: Rc<dyn Fn(f32)>,
}

#[cfg(not(target_arch = "wasm32"))]
impl Tools<'_> {
    pub fn native() -> Self {
        Tools { parser: &crate::syntax::native::parse, progress: Rc::new(|_| {}) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub disks: Disk,
    /// Whether a wrong program is shown with that many too, and not with the fewest that fail.
    pub insists: bool,
    pub judge: Judge,
    pub language: Option<Language>,
}

/// What is wrong with the output by any standard, though its moves may be right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flaw {
    Count { disks: u8, printed: String },
    PrintedTwice,
    Unflushed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pending {
    LargeSizes,
    Fix,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub language: Language,
    pub trace: Option<Shared<Trace>>,
    /// Why it does not run, or was not run, with the size at which that showed.
    pub problem: Option<(Problem, Option<u8>)>,
    /// The call that we made, where the program's own start was not run.
    pub own_call: Option<String>,
    /// The n in its text, where we put others in its place.
    pub replaced: Option<u8>,
    /// For a program that prints a count and no moves: the largest size run, if all were right.
    pub counts_up_to: Option<u8>,
    pub flaw: Option<Flaw>,
    pub is_reversed: bool,
    pub suggests_judge: bool,
    pub submission: Option<Submission>,
    /// Where it first goes wrong with the fewest disks that fail.
    pub faulty_line: Option<u32>,
    pub fix: Option<Fix>,
    pub pending: Option<Pending>,
}

fn flaw(seen: &Seen, roots: usize) -> Option<Flaw> {
    let (report, disks) = (seen.moves.report.as_ref()?, seen.disks);
    let count = |remark: &Remark| match remark {
        Remark::CountWrong(count) => Some(count.to_string()),
        Remark::CountFloat(text) => Some(text.clone()),
        _ => None,
    };
    match &report.result {
        _ if seen.ended.machine.costs.unflushed > 0 => Some(Flaw::Unflushed),
        _ if report.runs.len() > 1
            && roots <= 1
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

/// The subject, its first run, and why the whole program is not that subject.
pub(super) fn choose<'a>(
    loaded: &Loaded,
    judge: Judge,
    parser: Parser<'a>,
) -> (Option<(Subject<'a>, Seen)>, Option<Problem>) {
    let is_solution = judge == Judge::Programmers12946 && submission::start(loaded, judge).is_ok();
    if is_solution || !loaded.program.has_entry || loaded.refusal().is_some() {
        return (
            Subject::alone(loaded, is_solution.then_some("solution"), parser),
            loaded.refusal(),
        );
    }
    let (subject, seen) = Subject::whole(loaded, parser);
    let wants_more = |problem: &Problem| {
        seen.ended.machine.ran_dry && judge == Judge::None && problem.stage != Stage::Limit
    };
    let refusal = seen
        .problem()
        .filter(|problem| problem.stage == Stage::Refused || wants_more(problem))
        .map(|problem| match problem.stage {
            Stage::Refused => problem.clone(),
            _ => Problem {
                stage: Stage::Refused,
                cause: Cause::InputEnded,
                words: String::new(),
                ..problem.clone()
            },
        });
    let has_nothing =
        seen.moves.all.is_empty() && seen.ended.result.is_ok() && subject.shape.function.is_none();
    match (refusal.is_some() || has_nothing).then(|| Subject::alone(loaded, None, parser)).flatten()
    {
        Some(alone) if !alone.1.moves.all.is_empty() => (Some(alone), refusal),
        _ if refusal.is_some() => (None, refusal),
        _ => (Some((subject, seen)), None),
    }
}

impl Review {
    fn new(language: Language) -> Review {
        let (
            trace,
            problem,
            own_call,
            replaced,
            counts_up_to,
            flaw,
            is_reversed,
            suggests_judge,
            submission,
            faulty_line,
            fix,
            pending,
        ) = Default::default();
        Review {
            language,
            trace,
            problem,
            own_call,
            replaced,
            counts_up_to,
            flaw,
            is_reversed,
            suggests_judge,
            submission,
            faulty_line,
            fix,
            pending,
        }
    }

    /// For a caller who says that a text is a program, where it looks like none.
    pub fn of_no_program(Asked { judge, language, .. }: Asked) -> Review {
        let problem = crate::machine::Stop::new(Stage::Refused, Cause::NoEntry, "").problem;
        let submission =
            (judge != Judge::None).then(|| Submission::stopped(judge, problem.clone()));
        Review {
            submission,
            problem: Some((problem, None)),
            ..Review::new(language.unwrap_or(Language::Python))
        }
    }

    /// `None` if the text is no program.
    pub fn begin(pasted: &str, asked: Asked, tools: &Tools) -> Result<Option<Review>, Needs> {
        let Some(loaded) = Loaded::of(pasted, asked.language, tools.parser)? else {
            return Ok(None);
        };
        let (judge, has_judge) = (asked.judge, asked.judge != Judge::None);
        let loaded = match loaded.and_then(|loaded| {
            loaded.error().map_or(Ok(loaded.clone()), |error| Err((loaded.language, error)))
        }) {
            Ok(loaded) => loaded,
            Err((language, problem)) => {
                let submission = has_judge.then(|| Submission::stopped(judge, problem.clone()));
                return Ok(Some(Review {
                    submission,
                    problem: Some((problem, None)),
                    ..Review::new(language)
                }));
            }
        };
        let (chosen, refusal) = choose(&loaded, judge, tools.parser);
        let mut review = Review::new(loaded.language);
        chosen.into_iter().for_each(|(subject, seen)| review.study(&subject, seen, asked));
        // A function alone is an excerpt, whose imports were left behind.
        let slip = loaded
            .slip()
            .filter(|slip| has_judge || loaded.program.has_entry || slip.cause == Cause::Character);
        review.problem = slip
            .clone()
            .map(|slip| (slip, None))
            .or(review.problem)
            .or(refusal.map(|own| (own, None)));
        review.fix = loaded
            .repaired
            .as_ref()
            .map(|_| Fix::between(&crate::syntax::unwrapped(pasted), loaded.text.clone()));
        review.submission = has_judge.then(|| {
            match slip.or(loaded.refusal()).map_or_else(|| submission::start(&loaded, judge), Err) {
                Ok(start) => {
                    let mut submission = Submission::new(judge, Ruling::Pending);
                    submission.try_sizes(&loaded, &start, &SMALL_SIZES, tools.parser, None);
                    submission
                }
                Err(problem) => Submission::stopped(judge, problem),
            }
        });
        review.plan();
        Ok(Some(review))
    }

    fn plan(&mut self) {
        let ruling = self.submission.as_ref().map(|submission| &submission.ruling);
        let is_mendable =
            self.fails_at().is_some() || matches!(ruling, Some(Ruling::Wrong(_) | Ruling::TooSlow));
        self.pending = if ruling == Some(&Ruling::Pending) {
            Some(Pending::LargeSizes)
        } else {
            (is_mendable && self.fix.is_none()).then_some(Pending::Fix)
        };
    }

    /// Does the stage that is pending.
    pub fn advance(&mut self, pasted: &str, tools: &Tools) -> Result<(), Needs> {
        let (Some(Ok(loaded)), Some(stage)) =
            (Loaded::of(pasted, Some(self.language), tools.parser)?, self.pending.take())
        else {
            return Ok(());
        };
        match (stage, &mut self.submission) {
            (Pending::LargeSizes, Some(submission))
                if let Ok(start) = submission::start(&loaded, submission.judge) =>
            {
                submission.ruling = Ruling::Accepted;
                submission.try_sizes(
                    &loaded,
                    &start,
                    submission.judge.large_sizes(),
                    tools.parser,
                    Some(&tools.progress),
                );
                self.plan();
            }
            _ => self.fix = mend::search(&loaded, self, tools),
        }
        Ok(())
    }

    /// With every stage done.
    pub fn whole(pasted: &str, asked: Asked, tools: &Tools) -> Result<Option<Review>, Needs> {
        let mut review = Review::begin(pasted, asked, tools)?;
        while let Some(review) = review.as_mut().filter(|review| review.pending.is_some()) {
            review.advance(pasted, tools)?;
        }
        Ok(review)
    }

    fn study(&mut self, subject: &Subject, mut first: Seen, asked: Asked) {
        self.own_call = subject.own_call(&mut first);
        self.is_reversed = subject.shape.is_reversed;
        let (reads, is_written) = (first.ended.machine.has_read, subject.own_size.is_some());
        let flaw_of =
            |seen: &Seen| flaw(seen, subject.calls(seen).map_or(1, |calls| calls.roots().count()));
        let is_too_large = is_written && first.disks > LARGEST_DRAWN && subject.is_resizable();
        self.flaw = flaw_of(&first).filter(|_| is_written && !is_too_large);
        if let Some(problem) = first.problem().filter(|_| is_written && !is_too_large) {
            return self.problem = Some((problem.clone(), None));
        }
        let (mut traces, mut counts) = (Vec::new(), true);
        let is_right = subject.trace(&first).is_some_and(|trace| trace.verdict == Verdict::Optimal);
        for disks in
            if subject.is_resizable() { 1..=LARGEST_CHECKED } else { first.disks..=first.disks }
        {
            let again = subject.is_resizable().then(|| subject.see(disks));
            let seen = again.as_ref().unwrap_or(&first);
            // A move or two in a sentence can be too few to read.
            let is_unread = is_right
                && disks < 3
                && seen.moves.all.is_empty()
                && seen.ended.result.is_ok()
                && matches!(seen.trouble(), Some(Trouble::Ambiguous | Trouble::NoMoves));
            let trace = subject.trace(seen).filter(|_| !is_unread);
            if let Some(problem) = seen.ended.result.as_ref().err().filter(|_| {
                seen.problem().is_some()
                    || trace.as_ref().is_none_or(|own| own.verdict != Verdict::Endless)
            }) {
                let is_first = traces.iter().all(|trace: &Trace| trace.verdict == Verdict::Optimal);
                self.problem = is_first.then(|| {
                    (problem.clone(), Some(disks).filter(|_| problem.stage != Stage::Compile))
                });
                if is_first { return } else { break }
            }
            self.flaw =
                self.flaw.take().or(flaw_of(seen)
                    .filter(|_| !is_written && (disks > 1 || first.moves.all.is_empty())));
            counts &=
                matches!(seen.trouble(), Some(Trouble::Count(BareCount::Right(_)))) || disks == 1;
            traces.extend(trace);
            if seen.is_endless() {
                break;
            }
        }
        let is_listed =
            |line: &str| line.split_whitespace().all(|word| word.parse::<u32>().is_ok());
        self.suggests_judge = asked.judge == Judge::None
            && reads
            && !first.moves.all.is_empty()
            && first.ended.machine.output.string.lines().all(is_listed)
            && first
                .ended
                .machine
                .output
                .string
                .lines()
                .next()
                .is_some_and(|line| !line.trim().contains(' '));
        let has_moves = !first.moves.all.is_empty()
            || first.is_endless()
            || !matches!(first.trouble(), Some(Trouble::Count(_)))
            || subject.shape.function.is_some() && !counts;
        // Lines that we cannot read may still be meant as moves.
        let is_unread = first.moves.all.is_empty()
            && first.ended.result.is_ok()
            && first.ended.machine.output.string.lines().count() > 4;
        // Any program may print a line with two numbers.
        let is_stray = subject.shape.function.is_none()
            && first.moves.all.len() < 3
            && first.ended.result.is_ok();
        if traces.is_empty() || !has_moves || is_unread || is_stray {
            return self.counts_up_to =
                Some(if subject.is_resizable() { LARGEST_CHECKED } else { first.disks })
                    .filter(|_| counts && self.flaw.is_none());
        }
        self.draw(subject, traces, asked);
    }

    fn draw(&mut self, subject: &Subject, traces: Vec<Trace>, asked: Asked) {
        let wrong = traces.iter().find(|trace| trace.verdict != Verdict::Optimal);
        self.faulty_line = wrong.and_then(|trace| trace.fault.as_ref()).map(|fault| fault.line);
        let mut proof = wrong.is_none().then(|| subject.prove()).flatten();
        let reach = match (wrong, &proof) {
            (Some(wrong), _) => wrong.reach,
            (_, Some((from, _))) => Reach::From(*from),
            _ => {
                if subject.is_resizable() {
                    Reach::Small
                } else {
                    Reach::OneSize
                }
            }
        };
        let disks = match wrong {
            Some(wrong) if !asked.insists || asked.disks.number() > LARGEST_DRAWN => {
                wrong.disks.number()
            }
            _ if proof.is_some() => asked.disks.number(),
            _ => asked.disks.number().min(LARGEST_DRAWN),
        };
        let known = traces
            .iter()
            .find(|trace| trace.disks.number() == disks || !subject.is_resizable())
            .cloned();
        let trace = known.or_else(|| proof.as_mut()?.1(asked.disks)).or_else(|| {
            let seen = subject.see(disks);
            self.problem = seen
                .problem()
                .filter(|problem| problem.stage != Stage::Limit && wrong.is_none())
                .map(|problem| (problem.clone(), Some(disks)));
            subject.trace(&seen).filter(|_| seen.problem().is_none())
        });
        let Some(trace) = trace.or(wrong.or(traces.last()).cloned()) else { return };
        self.replaced = subject.own_size.filter(|&own| {
            matches!(subject.start, Start::Written(_)) && own != trace.disks.number()
        });
        let reach =
            if wrong.is_none() && trace.verdict != Verdict::Optimal { trace.reach } else { reach };
        self.trace = Some(Shared::new(Trace { reach, ..trace }));
    }

    /// The fewest disks for which its moves are known to be wrong.
    pub fn fails_at(&self) -> Option<u8> {
        if let Reach::FailsAt(disks) = self.trace.as_ref()?.reach { Some(disks) } else { None }
    }

    /// An error of the program's, as against a limit of ours.
    pub fn error(&self) -> Option<&Problem> {
        self.problem
            .as_ref()
            .map(|own| &own.0)
            .filter(|problem| !matches!(problem.stage, Stage::Refused | Stage::Limit))
    }

    /// The likeliest first.
    pub fn faulty_lines(&self) -> Vec<u32> {
        let first =
            self.error().map(|problem| problem.line).or(self.faulty_line).filter(|&line| line > 0);
        let mended = self.fix.iter().filter(|_| self.fails_at().is_some()).flat_map(Fix::lines);
        let mut lines: Vec<_> = mended.collect();
        if let Some(first) = first {
            match lines.iter().position(|&line| line == first) {
                Some(at) => lines.swap(0, at),
                None => lines.push(first),
            }
        }
        lines
    }
}
