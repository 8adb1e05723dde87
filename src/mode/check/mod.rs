//! Checking a program's output. The work is done elsewhere: `request` says what is to be checked,
//! and `receive` takes the answer.

mod input;

pub use input::{Answer, Excerpt, Input, MOST_EDITED_BYTES, Shared};

use super::{BoardFrame, Command, Frame, Marks, Mode, Playhead, TreeFrame};
use crate::puzzle::Move;
use crate::settings::check::MOST_LINKED_BYTES;
use crate::settings::{PegNames, Playback, Settings};
use crate::solution::Cursor;
use crate::text::Words;
use crate::text::check::verdict;
use crate::transcript::{Corrections, Digest, Findings, Judge, Trouble};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub input: Input,
    pub corrections: Corrections,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    request: Request,
    judge: Judge,
    /// While `is_pending`, the answer to an earlier request, which stays on screen meanwhile.
    answer: Option<Shared<Answer>>,
    is_pending: bool,
    /// Where to open the next answer. Without it, that opens at its first wrong move.
    linked_step: Option<u64>,
    /// The text's length is not known when a link is read, so the playhead may not have all of this.
    range: Option<(u64, u64)>,
    playhead: Playhead,
}

impl Check {
    pub fn new(settings: &Settings) -> Check {
        let (options, playback) = (&settings.check, &settings.playback);
        let input = Input::Text(options.text.as_str().into());
        let mut check = Check {
            request: Request { input, corrections: options.corrections },
            judge: options.judge,
            answer: None,
            is_pending: false,
            linked_step: None,
            range: playback.range,
            playhead: Playhead::over_list(playback, u64::MAX),
        };
        check.ask();
        check.linked_step = Some(playback.cursor.step).filter(|&step| step > 0 && check.is_pending);
        check
    }

    pub fn input(&self) -> &Input {
        &self.request.input
    }

    pub fn judge(&self) -> Judge {
        self.judge
    }

    pub fn answer(&self) -> Option<&Shared<Answer>> {
        self.answer.as_ref()
    }

    /// What waits to be checked.
    pub fn request(&self) -> Option<&Request> {
        self.is_pending.then_some(&self.request)
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.answer.as_ref()?.digest.result.as_ref().ok()
    }

    /// The names that the text gives the pegs, if they can be shown.
    pub fn peg_names(&self) -> Option<PegNames> {
        PegNames::read(&self.findings()?.names.join(","))
    }

    /// Corrections belong to the text that they were made for. Only a number of disks outlasts it,
    /// when it was given before there was a text, or while that is being typed.
    pub fn hand_in(&mut self, input: Input) {
        let keeps_disks = match (&self.request.input, &input) {
            (Input::Text(before), _) if before.is_empty() => true,
            (Input::Text(before), Input::Text(after)) => input::is_keystroke(before, after),
            _ => false,
        };
        let disks = self.request.corrections.disks.filter(|_| keeps_disks);
        if matches!(input, Input::Held(_)) {
            self.answer = None;
        }
        self.request =
            Request { input, corrections: Corrections { disks, ..Corrections::default() } };
        self.playhead.command(Command::Pause);
        self.ask_anew();
    }

    /// Another request has another tree, in which the reader's folds mean nothing.
    fn ask_anew(&mut self) {
        self.playhead.forget_folds();
        self.ask();
    }

    fn ask(&mut self) {
        (self.is_pending, self.linked_step) = (true, None);
        if self.request.input == Input::Text("".into()) {
            let digest = Digest { alternatives: Vec::new(), result: Err(Trouble::Empty) };
            self.receive(
                &self.request.clone(),
                Answer { excerpt: Excerpt::Whole(String::new()), digest },
            );
        }
    }

    /// An answer to anything but the latest request is dropped.
    pub fn receive(&mut self, request: &Request, answer: Answer) {
        if self.request() != Some(request) {
            return;
        }
        if let (Input::Held(_), Excerpt::Whole(text)) = (&request.input, &answer.excerpt) {
            self.request.input = Input::Text(text.as_str().into());
        }
        (self.answer, self.is_pending) = (Some(Shared(Arc::new(answer))), false);
        let first_wrong = self
            .findings()
            .and_then(|found| found.replay.first_illegal().or(found.first_different));
        let mut playback = self.playhead.playback().clone();
        playback.cursor = Cursor::at_move(self.linked_step.take().or(first_wrong).unwrap_or(0));
        self.set_playback(&playback);
    }

    fn set_playback(&mut self, playback: &Playback) {
        let steps = self.findings().map_or(0, |found| found.replay.steps());
        let playback = Playback { range: self.range, ..playback.clone() };
        self.playhead = Playhead::over_list(&playback, steps).continuing(&self.playhead);
    }

    fn linked_text(&self) -> &str {
        match &self.request.input {
            Input::Text(text) if text.len() <= MOST_LINKED_BYTES => text,
            _ => "",
        }
    }

    /// The learner's moves on the board, beside the calls that should have made them.
    pub fn frame(&self, words: &Words) -> Frame {
        let Some(found) = self.findings() else { return Frame::default() };
        let (playhead, step, replay) = (&self.playhead, self.playhead.step(), &found.replay);
        let marks = Marks {
            moved: self.made().map(|made| made.disk),
            refused: replay.refusal().filter(|_| step == replay.steps()),
            ..Marks::of(found.solution(), playhead.picked().and_then(|call| call.job()))
        };
        let (position, arrival) = (replay.position(step), playhead.arrival());
        Frame {
            board: Some(BoardFrame { position, marks, arrival, pace: playhead.pace() }),
            tree: Some(TreeFrame::of_plan(found.solution(), step, playhead)),
            program: None,
            caption: verdict::caption(words, found, step),
        }
    }
}

impl Mode for Check {
    fn write(&self, settings: &mut Settings) {
        settings.check.text = self.linked_text().into();
        (settings.check.judge, settings.check.corrections) = (self.judge, self.request.corrections);
        settings.playback = self.playhead.playback().clone();
    }

    fn revise(&mut self, settings: &Settings) {
        if settings.check.text != self.linked_text() {
            return *self = Check::new(settings);
        }
        let is_moved = settings.playback.cursor.step != self.playhead.step();
        (self.judge, self.range) = (settings.check.judge, settings.playback.range);
        if self.answer.is_some() {
            self.set_playback(&settings.playback);
        } else {
            self.playhead =
                Playhead::over_list(&settings.playback, u64::MAX).continuing(&self.playhead);
        }
        if settings.check.corrections != self.request.corrections {
            self.request.corrections = settings.check.corrections;
            self.ask_anew();
        }
        if is_moved && self.is_pending {
            self.linked_step = Some(settings.playback.cursor.step);
        }
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        self.playhead.command(command);
        if let (Command::Seek(cursor), true) = (command, self.is_pending) {
            self.linked_step = Some(cursor.step);
        }
    }

    fn made(&self) -> Option<Move> {
        self.findings()?.replay.made(self.playhead.step())
    }
}
