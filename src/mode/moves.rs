//! An author's own sequence of moves, poor and illegal ones included.

use super::{BoardFrame, Command, Frame, Marks, Mode, Playhead, Tab};
use crate::puzzle::{Attempts, Move, Position};
use crate::settings::{ModeName, PegNames, Settings, Tower};
use crate::solution::Solution;
use crate::text::narration::Caption;
use crate::text::{Words, moves};
use crate::transcript::{Trouble, TypedMoves};

#[derive(Clone, Debug, PartialEq)]
pub struct Moves {
    script: Script,
    /// `None` until `read` has been called.
    attempts: Option<Read>,
    playhead: Playhead,
}

/// The moves, and the parts of the text that are none.
type Read = Result<(Attempts, Vec<String>), Trouble>;

/// All that the attempts depend on.
#[derive(Clone, Debug, PartialEq)]
struct Script {
    text: String,
    tower: Tower,
    position: Option<Position>,
    pegs: PegNames,
}

impl Script {
    fn start(&self) -> Position {
        self.position.unwrap_or(self.tower.solution().start())
    }

    /// Pegs may go by the figure's own names, or by any that output could have.
    fn read(&self) -> Read {
        let TypedMoves { moves, unused } = TypedMoves::read(&self.pegs.numbered_in(&self.text))?;
        Ok((Attempts::new(self.start(), moves), unused))
    }
}

impl Moves {
    pub fn is_read(&self) -> bool {
        self.attempts.is_some()
    }

    /// It is a step of its own so that the reader's code stays out of the first view.
    pub fn read(&mut self) {
        self.take(self.script.read());
    }

    fn take(&mut self, attempts: Read) {
        let count = attempts.as_ref().map_or(0, |(tried, _)| tried.count());
        self.playhead =
            Playhead::over_list(self.playhead.playback(), count).continuing(&self.playhead);
        self.attempts = Some(attempts);
    }

    fn attempts(&self) -> Option<&Attempts> {
        Some(&self.attempts.as_ref()?.as_ref().ok()?.0)
    }

    pub fn problem(&self, words: &Words) -> Option<String> {
        match self.attempts.as_ref()? {
            Ok((_, unused)) => moves::left_out(words, moves::NO_MOVE, unused),
            Err(trouble) => moves::problem(words, trouble),
        }
    }
}

impl Tab for Moves {
    const NAME: ModeName = ModeName::Moves;

    fn new(settings: &Settings) -> Moves {
        let script = Script {
            text: settings.moves.clone(),
            tower: settings.tower,
            position: settings.play.position,
            pegs: settings.look.pegs.clone(),
        };
        Moves {
            script,
            attempts: None,
            playhead: Playhead::over_list(&settings.playback, u64::MAX),
        }
    }
}

impl Mode for Moves {
    fn write(&self, settings: &mut Settings) {
        settings.playback = self.playhead.playback().clone();
    }

    fn revise(&mut self, settings: &Settings) {
        let mut revised = Moves::new(settings);
        revised.playhead = revised.playhead.continuing(&self.playhead);
        if let Some(attempts) = self.attempts.take().filter(|_| revised.script == self.script) {
            revised.take(attempts);
        }
        *self = revised;
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        self.playhead.command(command);
    }

    fn made(&self) -> Option<Move> {
        self.attempts()?.get(self.playhead.step())?.ok()
    }

    fn frame(&self, words: &Words) -> Frame {
        let (none, step) = (Attempts::new(self.script.start(), []), self.playhead.step());
        let attempts = self.attempts().unwrap_or(&none);
        let solution = Solution::new(self.script.start(), self.script.tower.to);
        let board = BoardFrame::of_attempts(
            attempts,
            step,
            Marks::of(solution, None),
            self.playhead.pace(),
        );
        let sentence = moves::sentence(words, attempts, step, solution.goal());
        let caption = Caption { lead: self.playhead.progress(words), sentence };
        Frame { board: Some(board), caption, ..Frame::default() }
    }
}
