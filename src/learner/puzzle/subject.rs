//! A program with the way to start it, and its function, so that it can be run with any n.

use super::bodies::Bodies;
use super::moves::{Moves, Place};
use super::proof::{HIGHEST_THRESHOLD, Proof};
use super::shape::Shape;
use super::table::{LARGEST_CHECKED, Run};
use super::trace::Trace;
use super::tree::Calls;
use super::uniform;
use crate::learner::run::{Ended, Start};
use crate::puzzle::Disk;
use crate::transcript::Trouble;
use engine::Loaded;
use engine::machine::*;
use engine::ordering::Order as _;
use engine::syntax::Parser;

/// Of a program that is not proven.
pub const LARGEST_DRAWN: u8 = 16;
/// No peg has this number, so the height stands out.
const PROBE: u8 = 4;
const SMALL_STEPS: i64 = 1_500_000;
pub(super) const MOST_CANDIDATES: usize = 8;
/// Of the numbers that are tried as n, so many may lead to a run that uses up its steps.
const MOST_EXHAUSTED: usize = 2;
/// Of a first look, which need not see the end of a long run.
const GLANCE_STEPS: i64 = 8000;
/// A recursion counts as endless when it is this much deeper than it has moves to make.
pub const ENDLESS_DEPTH: u32 = 100;

/// What is studied.
#[derive(Clone)]
pub struct Subject<'a> {
    pub loaded: Loaded,
    pub start: Start,
    pub shape: Shape,
    /// The n that its text gives it.
    pub own_size: Option<u8>,
    pub steps: i64,
    pub parser: Parser<'a>,
}

/// One run, with its journal.
pub struct Seen {
    pub ended: Ended,
    pub moves: Moves,
    pub disks: u8,
}

impl Seen {
    pub fn is_endless(&self) -> bool {
        let depth = || {
            self.ended
                .machine
                .journal
                .iter()
                .flat_map(|journal| &journal.calls)
                .filter(|call| call.failed)
                .count()
        };
        self.ended.result.as_ref().is_err_and(|problem| {
            problem.cause == Cause::Depth
                || problem.cause == Cause::Nesting
                    && depth() > usize::from(self.disks) + ENDLESS_DEPTH as usize
        })
    }

    /// Any but a recursion that never ends.
    pub fn problem(&self) -> Option<&Problem> {
        self.ended.result.as_ref().err().filter(|_| !self.is_endless())
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.moves.report.as_ref()?.result.as_ref().err()
    }
}

impl<'a> Subject<'a> {
    fn look(&self, disks: u8, known: Option<Disk>, place: Option<Place>) -> Seen {
        let limits = Limits {
            steps: self.steps + (120 << disks.min(LARGEST_DRAWN)),
            depth: ENDLESS_DEPTH + (2 << disks.min(LARGEST_DRAWN)),
            keeps_journal: true,
            progress: None,
        };
        let mut ended = self.start.run(&self.loaded, disks, limits, self.parser);
        ended.machine.recover_unflushed();
        // What a run prints without end is not worth reading.
        if ended
            .result
            .as_ref()
            .is_err_and(|problem| problem.stage == Stage::Limit || problem.cause == Cause::Depth)
        {
            let output = &ended.machine.output.string;
            let kept = output
                .match_indices('\n')
                .nth(4 << disks.min(LARGEST_DRAWN))
                .map_or(output.floor_char_boundary(1 << 16), |(at, _)| at + 1);
            ended.machine.output.truncate(kept);
        }
        let known = known.filter(|_| self.start.gives_height(&ended.machine));
        Seen { moves: Moves::of(&mut ended, known, place), ended, disks }
    }

    pub fn see(&self, disks: u8) -> Seen {
        self.look(disks, Disk::new(disks.into()), Some(self.shape.place))
    }

    pub fn is_resizable(&self) -> bool {
        matches!(self.start, Start::Written(_) | Start::Alone(_)) || self.own_size.is_none()
    }

    pub(super) fn probed(
        loaded: &Loaded,
        start: Start,
        parser: Parser<'a>,
    ) -> (Subject<'a>, Seen, Option<i64>) {
        let mut subject = Subject {
            loaded: loaded.clone(),
            start,
            shape: Shape::default(),
            own_size: None,
            steps: GLANCE_STEPS,
            parser,
        };
        let look = |subject: &Subject| subject.look(PROBE, Disk::new(PROBE.into()), None);
        let start = subject.start.clone();
        let shape_of = |seen: &Seen| {
            Shape::of(
                &seen.ended.machine,
                &seen.moves,
                start.gives_height(&seen.ended.machine).then_some(PROBE),
            )
        };
        let mut seen = look(&subject);
        let (mut shape, mut asked) = shape_of(&seen);
        subject.steps = SMALL_STEPS;
        if seen.problem().is_some_and(|problem| problem.cause == Cause::Steps)
            && asked.is_none_or(|asked| asked <= LARGEST_DRAWN.into())
        {
            seen = look(&subject);
            if shape.function.is_none() || asked.is_none_or(|asked| asked <= LARGEST_CHECKED.into())
            {
                (shape, asked) = shape_of(&seen);
            }
        }
        subject.shape = shape;
        (subject, seen, asked)
    }

    /// It also gives a run of the text as it stands.
    pub fn whole(loaded: &Loaded, start: Start, parser: Parser<'a>) -> (Subject<'a>, Seen) {
        let (mut subject, mut seen, asked) = Subject::probed(loaded, start, parser);
        if subject.start.gives_height(&seen.ended.machine) {
            return (subject, seen);
        }
        let judged = seen
            .moves
            .report
            .as_ref()
            .and_then(|report| report.result.as_ref().ok())
            .filter(|_| seen.moves.place == Place::Printed);
        let counted = judged.map_or((seen.moves.all.len() as u32 + 1).ilog2().into(), |judged| {
            judged.disks.number().into()
        });
        let is_too_short = subject.shape.function.is_none() && seen.moves.all.len() < 3;
        let size = asked.or(seen.height_beside_pegs().filter(|_| is_too_short)).unwrap_or(counted);
        seen.disks = size.clamp(1, 64) as u8;
        subject.own_size = Some(if asked.is_some_and(|asked| asked < 1) { 0 } else { seen.disks });
        if seen.ended.machine.has_read || asked.is_some_and(|asked| asked < 1) {
            return (subject, seen);
        }
        let is_word = |one: char| one.is_alphanumeric() || one == '_' || one == '.';
        let lines = subject
            .shape
            .function
            .map_or(Lines::default(), |id| loaded.program.functions[id as usize].lines);
        let literals = [size, size + 1].into_iter().flat_map(|size| {
            loaded
                .text
                .match_indices(&size.to_string())
                .map(|(at, digits)| at..at + digits.len())
                .collect::<Vec<_>>()
        });
        let is_literal = |span: &std::ops::Range<usize>| {
            let line = loaded.text[..span.start].matches('\n').count() as u32 + 1;
            !loaded.text[..span.start].ends_with(is_word)
                && !loaded.text[span.end..].starts_with(is_word)
                && (!lines.contains(line) || lines.first == lines.last)
        };
        let mut exhausted = 0;
        for span in literals.filter(is_literal).take(3 * MOST_CANDIDATES) {
            let written = loaded.text[span.clone()].parse().unwrap_or(0);
            let (other, probe, given) = Subject::probed(loaded, Start::Written(span), parser);
            if probe.problem().is_some_and(Problem::is_exhaustion) {
                exhausted += 1;
                if exhausted == MOST_EXHAUSTED { break } else { continue }
            }
            let larger = other.see(PROBE + 1);
            let follows = match other.shape.function.zip(other.shape.height) {
                Some(_) => {
                    let (_, given_larger) =
                        Shape::of(&larger.ended.machine, &larger.moves, Some(PROBE + 1));
                    given == Some(PROBE.into()) && given_larger == Some(i64::from(PROBE) + 1)
                }
                None => {
                    subject.shape.function.is_none()
                        && probe.moves.all.len() == 15
                        && larger.moves.all.len() == 31
                }
            };
            // Piles that are written out would not fit another n.
            let is_alike = |run: &Seen| {
                run.problem().is_none()
                    || seen.problem().is_some_and(|problem| problem.stage != Stage::Limit)
            };
            if follows
                && is_alike(&probe)
                && is_alike(&larger)
                && probe.moves.place != Place::Piles
                && seen.moves.place != Place::Piles
            {
                seen.disks = written.clamp(1, 64) as u8;
                return (Subject { own_size: Some(seen.disks), ..other }, seen);
            }
        }
        (subject, seen)
    }

    fn run_of(&self, mut bodies: Bodies, root: u32, first_call: Option<u32>, is_flat: bool) -> Run {
        let count = bodies.names.len().max(bodies.values.len()).max(3);
        bodies.names.resize(count, "?".into());
        let shape =
            Shape { function: self.shape.function.filter(|_| !is_flat), ..self.shape.clone() };
        let signature = shape.signature(
            &self.loaded.program,
            first_call.filter(|&line| line > 0),
            self.loaded.text.lines().count() as u32,
        );
        Run::new(signature, bodies.list(), root, [bodies.values, bodies.names])
    }

    pub fn calls(&self, seen: &Seen) -> Option<Calls> {
        Some(Calls::of(seen.ended.machine.journal.as_ref()?, self.shape.function?, &seen.moves))
    }

    fn tree(&self, seen: &Seen, bodies: &mut Bodies) -> Option<(u32, u32)> {
        self.calls(seen)?.tree(&seen.ended.machine, &self.shape, &seen.moves, seen.disks, bodies)
    }

    /// `None` if it has neither moves nor a recursion over pegs.
    pub fn trace(&self, seen: &Seen) -> Option<Trace> {
        let mut bodies = Bodies::default();
        let run = match self.tree(seen, &mut bodies) {
            Some((root, line)) => self.run_of(bodies, root, Some(line), false),
            None if seen.moves.all.is_empty() => return None,
            None => {
                bodies = Bodies::default();
                let root = bodies.flat(
                    seen.ended.machine.journal.as_ref()?,
                    &self.shape,
                    &seen.moves,
                    seen.disks,
                );
                self.run_of(bodies, root, None, true)
            }
        };
        Some(Trace::new(&self.loaded.text, run, Disk::new(seen.disks.into())?, seen.moves.buried))
    }

    /// It gives the proof, and a function that draws any n by it.
    pub fn prove(&self) -> Option<(u8, impl FnMut(Disk) -> Option<Trace>)> {
        let seen = self.see(LARGEST_CHECKED);
        let (calls, journal) = (
            self.calls(&seen)
                .filter(|_| self.is_resizable() && self.shape.place != Place::Piles)?,
            seen.ended.machine.journal.as_ref()?,
        );
        let mut functions: Vec<_> = journal
            .calls
            .iter()
            .enumerate()
            .filter(|(at, _)| calls.is_within(*at))
            .map(|(_, call)| call.function)
            .collect();
        functions.order();
        functions.dedup();
        let threshold = uniform::threshold(&self.loaded.program, &self.shape, &functions)
            .filter(|&threshold| threshold <= HIGHEST_THRESHOLD)?
            .max(2) as u8;
        let (mut bodies, mut root, mut first_call) = (Bodies::default(), 0, 0);
        for disks in Proof::sizes(threshold) {
            let again = (disks != LARGEST_CHECKED).then(|| self.see(disks));
            let seen = again.as_ref().unwrap_or(&seen);
            (root, first_call) = self.tree(seen, &mut bodies).filter(|(root, _)| {
                seen.ended.result.is_ok() && bodies.get(*root).disks == i32::from(disks)
            })?;
        }
        let (pegs, mut proof) = (bodies.get(root).pegs, Proof::of(bodies, threshold)?);
        proof.holds_up_to(Disk::LARGEST.number(), pegs).then_some(())?;
        let from = u8::from(!proof.holds_at_zero());
        Some((from, move |disks: Disk| {
            let root = proof.body(disks.number().into(), pegs)?;
            let mut run = self.run_of(proof.bodies.clone(), root, Some(first_call), false);
            // The proof is of the moves. A count may overflow.
            run.bodies.iter_mut().for_each(|body| body.returned = None);
            Some(Trace::new(&self.loaded.text, run, disks, None))
        }))
    }
}
