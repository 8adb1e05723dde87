//! Several steps of a mode at once.

use super::{Command, Frame, Session, Watch};
use crate::settings::ModeName;
use crate::settings::figure::{MOST_STRIP_STEPS, Strip};
use crate::solution::{Cursor, Predict, Stride};
use crate::text::narration::Caption;
use crate::text::{Words, coach, moves, predict};

impl Session {
    /// A copy at rest, with nothing picked.
    pub fn stilled(&self) -> Session {
        let mut still = self.clone();
        [Command::Pause, Command::Point(None), Command::Select(None)]
            .into_iter()
            .for_each(|command| still.command(command));
        still
    }

    /// Its frame for a picture, which has no controls to ask a question and no disk to drag.
    pub fn pictured(&self, words: &Words) -> Frame {
        let mut frame = self.frame(words);
        match self.current() {
            ModeName::Watch if self.get::<Watch>().options().predict != Predict::Off => {
                let question =
                    predict::prompt(words, self.get::<Watch>().question(), None).sentence;
                frame.caption.sentence =
                    frame.caption.sentence.replace(words.say(predict::VEILED), "")
                        + " "
                        + &question;
            }
            ModeName::Play if self.mode().made().is_none() => {
                frame.caption.sentence =
                    frame.caption.sentence.replace(words.say(coach::HOW_TO_MOVE), "")
            }
            _ => {}
        }
        frame.caption.sentence = frame.caption.sentence.trim().into();
        frame
    }

    /// The frames of the filmstrip, if there is one. It fails with their number, if that is too large.
    /// By move, a brief caption names only the move.
    pub fn strip(&self, words: &Words, is_brief: bool) -> Option<Result<Vec<Frame>, u128>> {
        let (mut still, playhead) = (self.stilled(), self.mode().playhead());
        // A step that is left out keeps its place here, so that its caption goes with it.
        let commands: Vec<Option<Command>> = match self.figure.strip.as_ref()? {
            Strip::Steps(steps) => {
                let seek = |&step: &u64| {
                    playhead.moves().contains(&step).then(|| Command::Seek(Cursor::at_move(step)))
                };
                steps.iter().map(seek).collect()
            }
            Strip::All => match playhead.timeline().count() {
                count if count > MOST_STRIP_STEPS as u128 => return Some(Err(count)),
                _ => playhead.timeline().steps().map(|step| Some(Command::GoTo(step))).collect(),
            },
        };
        let is_brief = is_brief && playhead.playback().stride == Stride::Move;
        let frames = commands.into_iter().enumerate().filter_map(|(index, command)| {
            still.command(command?);
            let mut frame = Frame { verdict: None, ..still.pictured(words) };
            if let Some(board) = frame.board.as_mut().filter(|_| is_brief) {
                let attempt = board.marks.refused.map(Err).or(still.mode().made().map(Ok));
                frame.caption.sentence =
                    attempt.map(|tried| moves::brief(words, tried)).unwrap_or_default();
                (board.marks.call, board.marks.shows_roles) = (None, false);
            }
            if let Some(text) = self.figure.captions.get(index).filter(|text| !text.is_empty()) {
                frame.caption = Caption { lead: String::new(), sentence: text.clone() };
            }
            Some(frame)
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
                (steps.len(), beyond)
            }
        };
        let spare = self.figure.captions.get(frames..).unwrap_or_default();
        moves::left_out(words, moves::NO_STEP, &beyond)
            .or_else(|| moves::left_out(words, moves::NO_FRAME, spare))
    }
}
