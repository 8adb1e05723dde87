//! The learner's own function, as Check replays it.

use crate::learner::Trace;
use crate::mode::{
    BoardFrame, CountFrame, Frame, Marks, Playhead, ProgramFrame, Tab, TreeFrame, Watch,
};
use crate::puzzle::{Move, Position};
use crate::settings::{Playback, Settings, Tower};
use crate::shared::Shared;
use crate::solution::{Arithmetic, Cursor, Moment, Node, Script, Solver, Stride, Tree};
use crate::text::Words;
use crate::text::check::program;
use crate::text::listing::Program;
use crate::text::narration::Caption;
use crate::transcript::{Replay, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct ProgramRun {
    pub trace: Shared<Trace>,
    pub tree: Tree,
    /// `None` where the moves are the right ones, which need no list.
    replay: Option<Shared<Replay>>,
}

impl ProgramRun {
    pub fn new(trace: &Shared<Trace>) -> ProgramRun {
        let replay = (trace.verdict != Verdict::Optimal)
            .then(|| Shared::new(trace.run.replay(Position::tower(trace.disks, trace.start))));
        ProgramRun { tree: Tree::new(trace.run.clone()), trace: trace.clone(), replay }
    }

    pub fn comparison(&self) -> Option<[TreeFrame; 2]> {
        let (fault, run) = (self.trace.fault.as_ref()?, &self.trace.run);
        let moment = self.tree.moment(Stride::Line, run.lines_until(&fault.path, fault.step));
        let parting = moment.running()?.start.moves().saturating_add(fault.made).saturating_add(1);
        let right = Tree::new(Arithmetic::new(self.trace.solution(), Script::Moves));
        let step = parting.min(right.total().moves());
        let right = TreeFrame {
            current_move: Some(step),
            ..TreeFrame::at(right.clone(), right.moment(Stride::Move, step.into()))
        };
        Some([TreeFrame::at(self.tree.clone(), moment), right])
    }

    /// The first step at which it parts from a right one, or else the start.
    pub fn opening(&self) -> Cursor {
        let lines = self
            .trace
            .fault
            .as_ref()
            .map_or(0, |fault| self.trace.run.lines_until(&fault.path, fault.step));
        self.tree.cursor_at(&self.tree.moment(Stride::Line, lines))
    }

    pub fn made(&self, step: u64) -> Option<Move> {
        match &self.replay {
            Some(replay) => replay.made(step),
            None => self.trace.solution().call(step).map(|call| call.own_move()),
        }
    }

    fn count(&self, moment: &Moment, playhead: &Playhead) -> Option<CountFrame> {
        let call =
            moment.stack.iter().rev().find_map(Node::job).or(self.trace.solution().root())?;
        Some(CountFrame {
            call,
            disks: self.trace.disks,
            base: self.trace.base(),
            speed: playhead.playback().speed,
            solver: Solver::Recursive,
        })
    }

    /// What a right function would do if it kept each call's result.
    pub fn memoised(&self, playback: &Playback) -> Option<Watch> {
        let Trace { disks, start: from, goal: to, verdict, .. } = *self.trace;
        (verdict == Verdict::Optimal).then(|| {
            let mut settings = Settings {
                tower: Tower { disks, from, to },
                playback: playback.clone(),
                ..Settings::default()
            };
            (settings.watch.solver, settings.watch.base) = (Solver::Memo, self.trace.base());
            Watch::new(&settings)
        })
    }

    pub fn frame(&self, words: &Words, playhead: &Playhead) -> Frame {
        let Some(moment) = playhead.shown() else { return Frame::default() };
        let (step, solution) = (playhead.step(), self.trace.solution());
        let position =
            self.replay.as_ref().map_or(solution.position(step), |replay| replay.position(step));
        let picked = playhead.picked().and_then(|call| call.job());
        let stopped = self.replay.as_ref().filter(|replay| step == replay.steps());
        let marks = Marks {
            refused: stopped.and_then(|replay| replay.refusal()),
            ..Marks::of(solution, picked.filter(|job| job.disk <= self.trace.disks))
        };
        let marks = playhead.mark(marks, position, self.made(step), self.replay.is_none());
        let sentence = match playhead.closed() {
            Some(call) => program::of_closed(words, call, playhead.trusted().is_some()),
            None => program::sentence(words, &self.trace, &moment),
        };
        Frame {
            board: Some(BoardFrame {
                position,
                marks,
                arrival: playhead.arrival(),
                pace: playhead.pace(),
            }),
            tree: TreeFrame::of_run(playhead),
            count: (self.trace.verdict == Verdict::Optimal)
                .then(|| self.count(&moment, playhead))
                .flatten(),
            verdict: Some(program::headline(words, &self.trace)),
            caption: Caption { lead: playhead.progress(words), sentence },
            program: Some(ProgramFrame::at(Program::Own, moment, playhead)),
            ..Frame::default()
        }
    }
}
