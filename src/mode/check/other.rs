//! Any other recursion, as Check replays it: the tree, the stack and the code, with no board.

use crate::learner::{Ending, Recursion};
use crate::mode::{Frame, Playhead, ProgramFrame, TreeFrame};
use crate::settings::Playback;
use crate::shared::Shared;
use crate::solution::{Cursor, Stride, Tree};
use crate::text::Words;
use crate::text::check::recursion;
use crate::text::listing::Program;
use crate::text::narration::Caption;

/// A recorded run, ready to be stepped through.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherRun {
    pub recursion: Shared<Recursion>,
    tree: Tree,
}

impl OtherRun {
    pub fn new(recursion: &Shared<Recursion>) -> OtherRun {
        OtherRun { tree: Recursion::tree(recursion), recursion: recursion.clone() }
    }

    /// A run that was stopped opens where that happened.
    pub fn opening(&self) -> Cursor {
        match self.recursion.ending {
            Ending::Stopped => self.tree.cursor_at(&self.tree.moment(Stride::Line, u128::MAX)),
            _ => Cursor::default(),
        }
    }

    /// It makes no moves, so its longest stride is a call.
    pub fn play(&self, playback: &Playback) -> Playhead {
        let stride = if playback.stride == Stride::Line { Stride::Line } else { Stride::Call };
        Playhead::over_run(&Playback { stride, ..playback.clone() }, self.tree.clone(), true)
    }

    pub fn frame(&self, words: &Words, playhead: &Playhead) -> Frame {
        let Some(moment) = playhead.shown() else { return Frame::default() };
        let sentence = match (playhead.picked(), playhead.closed()) {
            (Some(call), _) => recursion::of_picked(words, &self.recursion, &call, &moment),
            (_, Some(call)) => recursion::of_closed(words, &self.recursion, call),
            _ => recursion::sentence(words, &self.recursion, &self.tree, &moment),
        };
        let mut program = ProgramFrame::at(Program::Own, moment, playhead);
        if let Some(call) = program.shown_call() {
            let held = self.recursion.variables(&program.moment, call.depth.into(), &self.tree);
            program.variables =
                held.iter().map(|[name, value]| [name, " = ", value].concat()).collect();
        }
        Frame {
            tree: TreeFrame::of_run(playhead),
            caption: Caption { lead: playhead.progress(words), sentence },
            program: Some(program),
            ..Frame::default()
        }
    }
}
