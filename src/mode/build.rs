//! Putting the function together. Each attempt is a program that Check runs.

use super::check::Input;
use super::{Arrival, BoardFrame, Check, Command, Frame, Marks, Mode, Playhead, Tab};
use crate::learner::{Review, Trace};
use crate::puzzle::Move;
use crate::settings::build::{NEEDED_PIECES, Options, Stage};
use crate::settings::{Choice, Code, ModeName, Settings, Speed, Tower};
use crate::solution::Cursor;
use crate::text::check::review;
use crate::text::{Words, build};
use crate::transcript::Verdict;
use engine::syntax::Language;

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    /// `None` until the screen has thrown the dice.
    pub seed: Option<u64>,
    pub progress: Options,
    /// It has no text until the reader runs the function as it now stands.
    pub attempt: Check,
    /// Where a line was last taken out of a complete function. The next that is tapped goes there.
    pub vacancy: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub is_right: bool,
    pub sentence: String,
    /// In the whole program, from 1.
    pub faulty_line: Option<u32>,
}

impl Build {
    /// Puts a piece at `index` of the function, or with `None` takes it out.
    pub fn place(&mut self, piece: u8, index: Option<usize>) {
        let placed = &mut self.progress.placed;
        let is_replacing = index.is_none() && placed.len() == NEEDED_PIECES;
        self.vacancy = placed.iter().position(|&other| other == piece).filter(|_| is_replacing);
        placed.retain(|&other| other != piece);
        index.into_iter().for_each(|index| placed.insert(index.min(placed.len()), piece));
    }

    /// Takes a piece out of the function, or else puts it into the gap.
    pub fn tap(&mut self, piece: u8) {
        let gap = self.vacancy.unwrap_or(self.progress.placed.len());
        self.place(piece, (!self.progress.placed.contains(&piece)).then_some(gap));
    }

    pub fn run(&mut self, program: &str, code: Code) {
        let mut settings = Settings::default();
        (settings.check.source, settings.check.language) =
            (program.into(), Language::read(code.word()));
        settings.playback.speed = Speed::read("2").unwrap_or_default();
        self.attempt = Check::new(&settings);
    }

    /// What was found of one function says nothing of the next.
    pub fn withdraw_unless(&mut self, program: Option<&str>) {
        if program != Some(self.attempt.source()) {
            self.attempt.hand_in(Input::Text("".into()));
        }
    }

    fn review(&self) -> Option<&Review> {
        self.attempt.answer()?.program.as_deref()
    }

    fn trace(&self) -> Option<&Trace> {
        self.review()?.trace().map(|trace| &**trace)
    }

    /// From the start to where it breaks. An endless one has no moves to watch, and shows its descent.
    pub fn play_out(&mut self) {
        match self.trace().map(|trace| trace.verdict) {
            Some(Verdict::Endless) => self.attempt.command(Command::Out),
            Some(_) => [Command::First, Command::Play]
                .into_iter()
                .for_each(|command| self.attempt.command(command)),
            None => {}
        }
    }

    pub fn outcome(&self, words: &Words) -> Option<Outcome> {
        let (found, Tower { from, to, .. }) = (self.review()?, Tower::default());
        let moved = self.trace().filter(|_| self.attempt.is_proven() && found.error().is_none());
        let is_right = moved.is_some_and(|trace| (trace.start, trace.goal) == (from, to));
        // With a line too many, a change to a right one may mend it too, and that is not the one to blame.
        if !is_right
            && self.progress.stage == Stage::Lines
            && self.progress.placed.len() > NEEDED_PIECES
        {
            return Some(Outcome {
                is_right,
                sentence: words.say(build::TOO_MANY).into(),
                faulty_line: None,
            });
        }
        let sentence = match moved {
            _ if is_right => words.say(build::SOLVED).into(),
            Some(trace) => words.fill(
                build::WRONG_GOAL,
                &[("end", &words.peg(trace.goal)), ("goal", &words.peg(to))],
            ),
            None => review::in_short(words, found),
        };
        Some(Outcome { is_right, sentence, faulty_line: found.faulty_lines().first().copied() })
    }
}

impl Tab for Build {
    const NAME: ModeName = ModeName::Build;

    fn new(settings: &Settings) -> Build {
        Build {
            seed: settings.seed,
            progress: settings.build.clone(),
            attempt: Check::new(&Settings::default()),
            vacancy: None,
        }
    }
}

impl Mode for Build {
    fn write(&self, settings: &mut Settings) {
        (settings.seed, settings.build) = (self.seed, self.progress.clone());
    }

    fn revise(&mut self, settings: &Settings) {
        (self.seed, self.progress) = (settings.seed, settings.build.clone());
    }

    fn playhead(&self) -> &Playhead {
        self.attempt.playhead()
    }

    fn command(&mut self, command: Command) {
        self.attempt.command(command);
        let broken = self
            .trace()
            .and_then(|trace| trace.first_illegal)
            .filter(|&at| self.playhead().step() >= at);
        if let (Command::Advance(_), Some(at)) = (command, broken) {
            self.attempt.command(Command::Seek(Cursor::at_move(at)));
        }
    }

    fn made(&self) -> Option<Move> {
        self.attempt.made()
    }

    fn in_own_names(&self, words: Words) -> Words {
        self.attempt.in_own_names(words)
    }

    fn frame(&self, words: &Words) -> Frame {
        let solution = Tower::default().solution();
        let waiting = BoardFrame {
            position: solution.start(),
            marks: Marks::of(solution, None),
            arrival: Arrival::OneByOne,
            pace: None,
        };
        let frame = self.attempt.frame(words);
        Frame {
            board: frame.board.or(Some(waiting)),
            program: None,
            count: None,
            verdict: None,
            ..frame
        }
    }
}
