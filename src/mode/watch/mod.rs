//! Watching a solver.

mod caption;
mod predict;
mod stage;

pub use predict::Guess;
pub use stage::Stage;

use super::{
    BoardFrame, CacheFrame, Command, CountFrame, CounterFrame, Frame, Marks, Mode, Playhead,
    ProgramFrame, Tab, TreeFrame,
};
use crate::puzzle::{Move, Position};
use crate::settings::{ModeName, Settings, Tower, watch::Options};
use crate::solution::{Cache, Call, Moment, Solver, Tree};
use crate::text::Words;
use crate::text::listing::Program;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    tower: Tower,
    options: Options,
    tree: Tree,
    cache: Option<Arc<Cache>>,
    playhead: Playhead,
    guess: Guess,
}

impl Watch {
    pub fn tower(&self) -> Tower {
        self.tower
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// The same run, at another mode's playhead.
    pub(in crate::mode) fn at(&self, playhead: &Playhead) -> Watch {
        Watch { playhead: playhead.clone(), ..self.clone() }
    }

    pub fn position(&self) -> Position {
        self.tower.solution().position(self.playhead.step())
    }

    fn counter(&self) -> CounterFrame {
        let (step, own_move) =
            (self.playhead.step(), self.moment().running().and_then(|call| call.own_move));
        CounterFrame { tower: self.tower, number: own_move.map_or(step, |made| made.number), step }
    }

    fn moment(&self) -> &Moment {
        self.playhead.moment().expect("Watch's playhead is over a run")
    }

    fn program(&self) -> Program {
        Program::Hanoi { solver: self.options.solver, base: self.options.base, tower: self.tower }
    }

    /// The call that the reader is looking at: a picked one, the running one, or the outermost.
    fn focus(&self, shown: &Moment) -> Option<Call> {
        let mut calls = self.playhead.picked().into_iter().chain(shown.stack.iter().rev().copied());
        calls.find_map(|call| call.job()).or(self.tower.solution().root())
    }

    fn board(&self) -> BoardFrame {
        let (playhead, position) = (&self.playhead, self.position());
        let marks = Marks::of(self.tower.solution(), playhead.picked().and_then(|call| call.job()));
        let marks = playhead.mark(marks, position, self.made(), true);
        BoardFrame { position, marks, arrival: playhead.arrival(), pace: playhead.pace() }
    }
}

impl Tab for Watch {
    const NAME: ModeName = ModeName::Watch;

    fn new(settings: &Settings) -> Watch {
        let Settings { tower, watch: options, .. } = *settings;
        let cache = (options.solver == Solver::Memo)
            .then(|| Arc::new(Cache::of(tower.solution(), options.base)));
        let tree = cache.as_ref().map_or_else(|| options.tree(tower), |cache| cache.tree.clone());
        let has_calls = options.solver != Solver::Iterative;
        let playhead = Playhead::over_run(&settings.playback, tree.clone(), has_calls);
        Watch { tower, options, tree, cache, playhead, guess: Guess::default() }
    }
}

impl Mode for Watch {
    fn write(&self, settings: &mut Settings) {
        settings.playback = self.playhead.playback().clone();
    }

    fn revise(&mut self, settings: &Settings) {
        let revised = Watch::new(settings);
        *self = Watch { playhead: revised.playhead.continuing(&self.playhead), ..revised };
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        let before = self.playhead.playback().cursor;
        self.playhead.command(command);
        if self.playhead.playback().cursor != before {
            self.guess = Guess::default();
        }
    }

    fn made(&self) -> Option<Move> {
        self.tower.solution().call(self.playhead.step()).map(Call::own_move)
    }

    fn frame(&self, words: &Words) -> Frame {
        let moment = self.playhead.shown().unwrap_or_else(|| self.moment().clone());
        let focus = self.focus(&moment);
        let (disks, base, speed) =
            (self.tower.disks, self.options.base, self.playhead.playback().speed);
        let cache = self.cache.clone().map(|cache| CacheFrame {
            cache,
            moment: moment.clone(),
            disks,
            base,
        });
        let mut program = ProgramFrame::at(self.program(), moment, &self.playhead);
        if !self.playhead.has_calls() {
            program.moment.stack.clear();
        }
        let frame = Frame {
            board: Some(self.board()),
            tree: TreeFrame::of_run(&self.playhead),
            program: Some(program),
            cache,
            counter: (!self.playhead.has_calls()).then(|| self.counter()),
            count: focus.map(|call| CountFrame {
                call,
                disks,
                base,
                speed,
                solver: self.options.solver,
            }),
            caption: self.caption(words),
            ..Frame::default()
        };
        self.asking(frame, words)
    }
}
