//! Asking what comes next. A right answer makes it happen.

use super::Watch;
use crate::mode::{Command, Frame, Mode};
use crate::puzzle::Peg;
use crate::solution::{Grade, Line, Predict, Question, Stride};
use crate::text::Words;

/// The reader's answer so far. It lasts until the playhead moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guess {
    /// The first of two pegs that are typed.
    pub from: Option<Peg>,
    /// For a question about a call; at first, its caller's.
    disks: Option<u64>,
    pub grade: Option<Grade>,
    /// From where to where the reader answered, if those pegs were wrong.
    pub missed: Option<(Peg, Peg)>,
}

impl Watch {
    /// `None` at the end. Once no call is left to ask for, it asks for the move.
    pub fn question(&self) -> Option<Question> {
        let asks_calls = self.options.predict == Predict::Call && self.playhead.has_calls();
        let begun = self.playhead.ahead(Stride::Call).take_while(|_| asks_calls).find_map(|then| {
            let moment = then
                .shown()
                .filter(|moment| moment.event.line == Line::Enter && moment.caller().is_some())?;
            Question::of_call(&moment, then.playback().cursor, true)
        });
        begun.or_else(|| {
            let then = self.playhead.ahead(Stride::Move).next()?;
            match then.trusted() {
                Some(_) => Question::of_call(&then.shown()?, then.playback().cursor, false),
                None => Question::of_move(self.tower.solution(), then.step()),
            }
        })
    }

    pub fn guess(&self) -> Guess {
        self.guess
    }

    pub fn guessed_disks(&self) -> u64 {
        let callers = || Some(self.question()?.parent?.disk.number().into());
        self.guess.disks.or_else(callers).unwrap_or(1)
    }

    pub fn guess_disks(&mut self, disks: u64) {
        self.guess.disks = Some(disks);
    }

    /// Two pegs make an answer. `None` takes the first one back.
    pub fn type_peg(&mut self, peg: Option<Peg>) {
        match (self.guess.from.take(), peg) {
            (Some(from), Some(to)) if from != to => self.answer(from, to),
            (None, first) => self.guess.from = first,
            _ => {}
        }
    }

    pub fn answer(&mut self, from: Peg, to: Peg) {
        let Some(question) = self.question() else { return };
        let grade = question.grade(self.guessed_disks(), from, to);
        if grade == Grade::Right {
            self.command(Command::Seek(question.next));
        }
        self.guess.grade = Some(grade);
        self.guess.missed = (grade == Grade::Wrong).then_some((from, to));
    }

    /// `frame` while a question is open: with its answer hidden, and a wrong one crossed out.
    pub(super) fn asking(&self, frame: Frame, words: &Words) -> Frame {
        let question = (self.options.predict != Predict::Off).then(|| self.question()).flatten();
        let Some(question) = question else { return frame };
        let mut frame = frame.veiled(words, !question.is_about_call);
        let Some(marks) = frame.board.as_mut().map(|board| &mut board.marks) else { return frame };
        marks.missed = self.guess.missed;
        // The reader has not seen the move before a range, nor the call that made it.
        if self.playhead.playback().range.is_some()
            && self.playhead.at() == self.playhead.timeline().first
        {
            let is_own_move = !question.is_whole_call
                && question.answer.is_some_and(|call| call.disk.smaller().is_some());
            let larger_job = question.parent.filter(|_| !is_own_move);
            marks.roles = larger_job.map(|job| [job.from, job.spare(), job.to]);
            (marks.arrow, marks.moved) = (None, None);
        }
        frame
    }
}
