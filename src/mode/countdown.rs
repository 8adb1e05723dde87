//! A first recursion, one line a step.

use super::{Command, Frame, Mode, Playhead, ProgramFrame, Tab, TreeFrame};
use crate::settings::{ModeName, Settings, Tower};
use crate::solution::{Cursor, Moment, Print, Stride, Tree, countdown};
use crate::text::listing::Program;
use crate::text::narration::{self, Caption};
use crate::text::{self, Words};

#[derive(Clone, Debug, PartialEq)]
pub struct Countdown {
    /// Its number of disks is where the count starts.
    tower: Tower,
    print: Print,
    tree: Tree,
    /// It counts lines, which is what `step` means in this mode.
    playhead: Playhead,
}

impl Countdown {
    fn moment(&self) -> Moment {
        self.tree.moment(Stride::Line, self.playhead.step().into())
    }

    fn printed(&self) -> Vec<i32> {
        let prints = 1..=self.moment().event.end.moves();
        let printers = prints.map(|print| self.tree.moment(Stride::Move, print.into()));
        printers.filter_map(|moment| Some(moment.running()?.n)).collect()
    }
}

impl Tab for Countdown {
    const NAME: ModeName = ModeName::Countdown;

    fn new(settings: &Settings) -> Countdown {
        let (tower, print) = (settings.tower, settings.countdown.print);
        let tree = Tree::new(countdown::record(tower.disks.number(), print));
        let playhead = Playhead::over_list(&settings.playback, tree.total().lines() as u64);
        Countdown { tower, print, tree, playhead }
    }
}

impl Mode for Countdown {
    fn write(&self, settings: &mut Settings) {
        settings.playback = self.playhead.playback().clone();
    }

    fn revise(&mut self, settings: &Settings) {
        let revised = Countdown::new(settings);
        *self = Countdown { playhead: revised.playhead.continuing(&self.playhead), ..revised };
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        self.playhead.command(match command {
            Command::Choose(call) => Command::Seek(Cursor::at_move(call.start.lines() as u64 + 1)),
            Command::RunTo(line) => {
                let now = self.playhead.step().into();
                let found = self.tree.next_run_of(line, now, &|_| false);
                Command::GoTo(found.unwrap_or(now))
            }
            other => other,
        });
    }

    fn frame(&self, words: &Words) -> Frame {
        let (moment, playhead) = (self.moment(), &self.playhead);
        let program = Program::Countdown { start: self.tower.disks.number(), print: self.print };
        Frame {
            printed: Some(self.printed()),
            tree: Some(TreeFrame::new(self.tree.clone(), moment.clone(), None, playhead)),
            caption: Caption {
                lead: narration::step_of(words, playhead.at(), self.tree.total().lines()),
                sentence: text::countdown::explain(words, &moment),
            },
            program: Some(ProgramFrame::new(program, moment, playhead.selected())),
            ..Frame::default()
        }
    }
}
