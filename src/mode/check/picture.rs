//! What Check replays.

use super::input::Answer;
use super::other::OtherRun;
use super::program_run::ProgramRun;
use crate::learner::Trace;
use crate::mode::{BoardFrame, Frame, Marks, Mode, Playhead, TreeFrame, Watch};
use crate::puzzle::{Disk, Move};
use crate::settings::{PegNames, Playback};
use crate::shared::Shared;
use crate::solution::{Cursor, Solver};
use crate::text::check::{review, verdict};
use crate::text::narration::Caption;
use crate::text::{Words, coach};
use crate::transcript::Findings;

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    None,
    /// An answer that has findings.
    Output(Shared<Answer>),
    Program(ProgramRun),
    /// A right function, as it would run with a cache.
    Memoised(ProgramRun, Box<Watch>),
    /// The calls of a program that has no moves to show.
    Other(OtherRun),
}

impl Picture {
    pub fn of(answer: &Shared<Answer>, has_marks: bool) -> Picture {
        let Some(found) = answer.program.as_deref() else {
            return answer.findings().map_or(Picture::None, |_| Picture::Output(answer.clone()));
        };
        let Some(trace) = found.trace() else {
            return found
                .recursion()
                .map_or(Picture::None, |run| Picture::Other(OtherRun::new(run)));
        };
        let fault = review::parting(found).map(|(_, fault)| fault.clone()).filter(|_| has_marks);
        let faulty_line = found.faulty_lines().first().copied().filter(|_| has_marks);
        let first_illegal = trace.first_illegal.filter(|_| has_marks);
        let is_same = (&fault, faulty_line, first_illegal)
            == (&trace.fault, trace.faulty_line, trace.first_illegal);
        let marked =
            || Shared::new(Trace { fault, faulty_line, first_illegal, ..(**trace).clone() });
        Picture::Program(ProgramRun::new(&if is_same { trace.clone() } else { marked() }))
    }

    pub fn program_run(&self) -> Option<&ProgramRun> {
        if let Picture::Program(program) | Picture::Memoised(program, _) = self {
            Some(program)
        } else {
            None
        }
    }

    fn findings(&self) -> Option<&Findings> {
        if let Picture::Output(answer) = self { answer.findings() } else { None }
    }

    /// Its first wrong step, or else its start.
    pub fn opening(&self) -> Cursor {
        let first_wrong = || self.findings()?.first_wrong().map(Cursor::at_move);
        match self {
            Picture::Other(other) => other.opening(),
            _ => {
                self.program_run().map(ProgramRun::opening).or_else(first_wrong).unwrap_or_default()
            }
        }
    }

    /// Becomes the picture for `solver`, and gives a playhead over that.
    pub fn play(&mut self, solver: Solver, playback: &Playback) -> Playhead {
        if let Picture::Other(other) = self {
            return other.play(playback);
        }
        let Some(program) = self.program_run().cloned() else {
            return Playhead::over_list(
                playback,
                self.findings().map_or(0, |found| found.replay.steps()),
            );
        };
        let cached = (solver == Solver::Memo).then(|| program.memoised(playback)).flatten();
        let playhead = match &cached {
            Some(watch) => watch.playhead().clone(),
            None => Playhead::over_run(
                playback,
                program.tree.clone(),
                program.trace.run.signature.is_recursive,
            ),
        };
        *self = match cached {
            Some(watch) => Picture::Memoised(program, Box::new(watch)),
            None => Picture::Program(program),
        };
        playhead
    }

    pub fn made(&self, step: u64) -> Option<Move> {
        self.program_run()
            .map_or_else(|| self.findings()?.replay.made(step), |program| program.made(step))
    }

    pub fn disks(&self) -> Option<Disk> {
        self.program_run()
            .map(|program| program.trace.disks)
            .or(self.findings().map(|found| found.disks))
    }

    /// `words`, with the names that the text uses, if they can be shown.
    pub fn in_own_names(&self, words: Words) -> Words {
        let names = self.findings().and_then(|found| PegNames::read(&found.names.join(",")));
        match self.program_run() {
            Some(program) => words.following(&program.trace),
            None if let Picture::Other(other) = self => {
                Words { recursion: Some(other.recursion.clone()), ..words }
            }
            None => Words { pegs: names.unwrap_or(words.pegs), ..words },
        }
    }

    /// `frame` without a word on what is right or wrong.
    pub fn unjudged(&self, mut frame: Frame, words: &Words, playhead: &Playhead) -> Frame {
        if self.findings().is_some() {
            let made = self.made(playhead.step());
            let sentence =
                made.map(|made| words.about_move(coach::MOVED, made, &[])).unwrap_or_default();
            frame.caption = Caption { lead: playhead.progress(words), sentence };
        }
        frame.board.iter_mut().for_each(|board| board.marks.refused = None);
        Frame { verdict: None, ..frame }
    }

    pub fn frame(&self, words: &Words, playhead: &Playhead) -> Frame {
        match self {
            // The learner's text has no cache, so no line of it is running.
            Picture::Memoised(_, watch) => {
                Frame { program: None, ..watch.at(playhead).frame(words) }
            }
            Picture::Program(program) => program.frame(words, playhead),
            Picture::Other(other) => other.frame(words, playhead),
            _ => self.findings().map(|found| replay(found, words, playhead)).unwrap_or_default(),
        }
    }
}

/// The learner's moves on the board, beside the calls that should have made them.
fn replay(found: &Findings, words: &Words, playhead: &Playhead) -> Frame {
    let (step, replay) = (playhead.step(), &found.replay);
    let marks = Marks {
        refused: replay.refusal().filter(|_| step == replay.steps()),
        ..Marks::of(found.solution(), playhead.picked().and_then(|call| call.job()))
            .after(replay.made(step))
    };
    let (position, arrival) = (replay.position(step), playhead.arrival());
    Frame {
        board: Some(BoardFrame { position, marks, arrival, pace: playhead.pace() }),
        tree: Some(TreeFrame::of_plan(found.solution(), step, playhead)),
        verdict: Some(verdict::headline(words, found)),
        caption: verdict::caption(words, found, step),
        ..Frame::default()
    }
}
