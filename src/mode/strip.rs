//! Several steps of a mode at once.

use super::{Command, Frame, Session};
use crate::settings::figure::{MOST_STRIP_STEPS, Strip};
use crate::solution::{Cursor, Stride};
use crate::text::narration::Caption;
use crate::text::{Words, moves};

impl Session {
    /// A copy at rest, with nothing picked.
    pub fn stilled(&self) -> Session {
        let mut still = self.clone();
        [Command::Pause, Command::Point(None), Command::Select(None)]
            .into_iter()
            .for_each(|command| still.command(command));
        still
    }

    /// The frames of the filmstrip, if there is one. It fails with their number, if that is too large.
    /// By move, a brief caption names only the move.
    pub fn strip(&self, words: &Words, is_brief: bool) -> Option<Result<Vec<Frame>, u128>> {
        let (mut still, playhead) = (self.stilled(), self.mode().playhead());
        let commands: Vec<Command> = match self.figure.strip.as_ref()? {
            Strip::Steps(steps) => {
                let steps = steps.iter().filter(|step| playhead.moves().contains(step));
                steps.map(|&step| Command::Seek(Cursor::at_move(step))).collect()
            }
            Strip::All => match playhead.timeline().count() {
                count if count > MOST_STRIP_STEPS as u128 => return Some(Err(count)),
                _ => playhead.timeline().steps().map(Command::GoTo).collect(),
            },
        };
        let is_brief = is_brief && playhead.playback().stride == Stride::Move;
        let frames = commands.into_iter().enumerate().map(|(index, command)| {
            still.command(command);
            let mut frame = Frame { verdict: None, ..still.frame(words) };
            if let Some(board) = frame.board.as_mut().filter(|_| is_brief) {
                let attempt = board.marks.refused.map(Err).or(still.mode().made().map(Ok));
                frame.caption.sentence =
                    attempt.map(|tried| moves::brief(words, tried)).unwrap_or_default();
                (board.marks.call, board.marks.shows_roles) = (None, false);
            }
            if let Some(own) = self.figure.captions.get(index).filter(|own| !own.is_empty()) {
                frame.caption = Caption { lead: String::new(), sentence: own.clone() };
            }
            frame
        });
        Some(Ok(frames.collect()))
    }

    /// Names the steps and the captions of a strip that have no frame.
    pub fn left_out_of_strip(&self, words: &Words) -> Option<String> {
        let playhead = self.mode().playhead();
        let (frames, beyond) = match self.figure.strip.as_ref()? {
            Strip::All => (usize::try_from(playhead.timeline().count()).ok()?, Vec::new()),
            Strip::Steps(steps) => {
                let beyond: Vec<String> = steps
                    .iter()
                    .filter(|step| !playhead.moves().contains(step))
                    .map(u64::to_string)
                    .collect();
                (steps.len() - beyond.len(), beyond)
            }
        };
        let spare = self.figure.captions.get(frames..).unwrap_or_default();
        moves::left_out(words, moves::NO_STEP, &beyond)
            .or_else(|| moves::left_out(words, moves::NO_FRAME, spare))
    }
}
