//! A round of ten questions. Its playhead runs over what the last answer would do on the board.

mod frame;
mod result;

pub use result::{Miss, Score};

use super::{Check, Command, Frame, Mode, Playhead, Tab};
use crate::practice::{self, QUESTIONS, Question, Subject};
use crate::puzzle::Attempts;
use crate::settings::practice::Options;
use crate::settings::{Args, ModeName, Playback, Settings, Speed, Tower, check};
use crate::solution::{Base, Solver};
use crate::text::Words;
use crate::text::listing::{Listing, Program};

/// A longer play-out runs faster.
const MOST_UNHURRIED_MOVES: u64 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    /// `None` until the screen has thrown the dice.
    seed: Option<u64>,
    progress: Options,
    /// It follows the learner's own function, if there is one.
    pub function: Check,
    /// It has no steps unless an answer was given or replayed in this visit.
    playhead: Playhead,
}

fn function_in(settings: &Settings) -> Check {
    let check = check::Options {
        source: settings.check.source.clone(),
        packed: settings.check.packed.clone(),
        ..Default::default()
    };
    Check::new(&Settings { check, ..Settings::default() })
}

impl Practice {
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn begin(&mut self, seed: u64) {
        (self.seed, self.progress, self.playhead) =
            (Some(seed), Options::default(), Playhead::idle());
    }

    fn subject(&self, words: &Words) -> Subject {
        let (Tower { from, to, .. }, passes_spare) = (Tower::default(), words.args != Args::FromTo);
        match &words.trace {
            Some(trace) => {
                Subject { from: trace.start, to: trace.goal, base: trace.base(), passes_spare }
            }
            None => Subject { from, to, base: Base::One, passes_spare },
        }
    }

    /// From 0. At `QUESTIONS`, the round is over.
    pub fn index(&self) -> usize {
        self.progress.review.unwrap_or(self.progress.answers.len())
    }

    pub fn is_over(&self) -> bool {
        self.index() == QUESTIONS
    }

    pub fn is_all_answered(&self) -> bool {
        self.progress.answers.len() == QUESTIONS
    }

    fn question_at(&self, index: usize, words: &Words) -> Option<Question> {
        let seed = self.seed.filter(|_| self.function.request().is_none())?;
        practice::question(self.subject(words), seed, index)
    }

    pub fn question(&self, words: &Words) -> Option<Question> {
        self.question_at(self.index(), words)
    }

    /// The index of the answer that was given to the question on show.
    pub fn given(&self) -> Option<usize> {
        self.progress.answers.get(self.index()).map(|&answer| answer.into())
    }

    /// The listing that a question is about.
    pub fn program(question: &Question, words: &Words) -> Program {
        let (start, to) = (question.solution.start(), question.solution.goal());
        let tower = Tower { disks: start.largest(), from: start.peg_of(start.largest()), to };
        match words.trace {
            Some(_) => Program::Own,
            None => Program::Hanoi { solver: Solver::Recursive, base: question.base, tower },
        }
    }

    /// Only the first answer counts.
    pub fn answer(&mut self, answer: usize, words: &Words) {
        let is_offered =
            self.question(words).is_some_and(|question| answer < question.answers.len());
        if is_offered && self.given().is_none() {
            self.progress.review = Some(self.index());
            self.progress.answers.push(answer as u8);
            self.replay(words);
        }
    }

    fn played_out(&self, question: &Question) -> Option<Attempts> {
        Some(question.play_out(question.answers.get(self.given()?)?))
    }

    pub fn replay(&mut self, words: &Words) {
        let count = self
            .question(words)
            .and_then(|question| self.played_out(&question))
            .map_or(0, |played| played.count());
        let speed =
            Speed::read(if count > MOST_UNHURRIED_MOVES { "5" } else { "2" }).unwrap_or_default();
        self.playhead = Playhead::over_list(
            &Playback { speed, autoplay: count > 0, ..Playback::default() },
            count,
        );
    }

    /// Goes on from an answered question, or back to one.
    pub fn show(&mut self, review: Option<usize>) {
        if self.given().is_some() || self.is_over() {
            self.progress.review = review.filter(|&index| index < self.progress.answers.len());
            self.playhead = Playhead::idle();
        }
    }
}

impl Tab for Practice {
    const NAME: ModeName = ModeName::Practice;

    fn new(settings: &Settings) -> Practice {
        let (seed, progress) = (settings.seed, settings.practice.clone());
        Practice { seed, progress, function: function_in(settings), playhead: Playhead::idle() }
    }
}

impl Mode for Practice {
    fn write(&self, settings: &mut Settings) {
        (settings.seed, settings.practice) = (self.seed, self.progress.clone());
        (settings.check.source, settings.check.packed) =
            (self.function.source().into(), String::new());
    }

    fn revise(&mut self, settings: &Settings) {
        if settings.check.source != self.function.source() || !settings.check.packed.is_empty() {
            self.function = function_in(settings);
        }
        if (settings.seed, &settings.practice) != (self.seed, &self.progress) {
            (self.seed, self.progress, self.playhead) =
                (settings.seed, settings.practice.clone(), Playhead::idle());
        }
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        match command {
            // The tree and the code are only to be looked at.
            Command::Choose(_) | Command::Fold(..) | Command::RunTo(_) => {}
            // The explanation speaks of where a play-out ends, so one that is cut short goes there.
            Command::Pause if self.playhead.is_playing() => self.playhead.command(Command::Last),
            _ => self.playhead.command(command),
        }
    }

    /// `words`, in the names of the learner's function if questions can be asked about that.
    fn in_own_names(&self, words: Words) -> Words {
        let renamed = self.function.in_own_names(words.clone());
        let is_usable = self.function.is_textbook_shaped()
            && Listing::new(Program::Own, &renamed).parts(&renamed).is_some();
        if is_usable { renamed } else { words }
    }

    fn frame(&self, words: &Words) -> Frame {
        self.question_frame(words)
    }
}
