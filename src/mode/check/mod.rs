//! Checking a program or its output. The work is done elsewhere: `request` says what is to be checked,
//! and `receive` takes the answer.

mod input;
mod own;

pub use crate::shared::Shared;
pub use input::{Answer, Excerpt, Input, MOST_EDITED_BYTES, Question};
use own::OwnRun;

use super::{BoardFrame, Command, Frame, Marks, Mode, Playhead, Tab, TreeFrame, Watch};
use crate::puzzle::{Disk, Move};
use crate::settings::check::{MOST_LINKED_BYTES, Options};
use crate::settings::{ModeName, PegNames, Playback, Settings, Tower};
use crate::solution::{Cursor, Solver, Stride};
use crate::text::check::{review, trouble, verdict};
use crate::text::{Words, solvers};
use crate::transcript::{Corrections, Findings, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub input: Input,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    request: Request,
    /// While `is_pending`, the answer to an earlier request, which stays on screen meanwhile.
    answer: Option<Shared<Answer>>,
    own: Option<OwnRun>,
    /// With `Memo`, a right function is shown as it would run with a cache.
    solver: Solver,
    memoised: Option<Watch>,
    /// Whether the text is a program, as far as that is known.
    is_program: bool,
    is_pending: bool,
    /// The number of disks that was asked for, while a wrong program is shown with another.
    replaced_disks: Option<Option<Disk>>,
    /// Where to open the next answer. Without it, that opens at its first wrong move.
    linked: Option<Cursor>,
    /// Only a program has any but moves.
    stride: Stride,
    /// The text's length is not known when a link is read, so the playhead may not have all of this.
    range: Option<(u64, u64)>,
    playhead: Playhead,
}

impl Check {
    pub fn input(&self) -> &Input {
        &self.request.input
    }

    pub fn answer(&self) -> Option<&Shared<Answer>> {
        self.answer.as_ref()
    }

    /// What waits to be checked.
    pub fn request(&self) -> Option<&Request> {
        self.is_pending.then_some(&self.request)
    }

    fn awaits_tree(&self) -> bool {
        self.is_pending && self.request.question.earlier.is_none()
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.answer.as_ref()?.digest.result.as_ref().ok()
    }

    /// Whether it holds a function that is right for every n.
    pub fn is_proven(&self) -> bool {
        self.own.as_ref().is_some_and(|own| own.trace.is_proven())
    }

    /// Whether its function is proven, and makes the same calls as the textbook's with its base case.
    pub fn is_textbook_shaped(&self) -> bool {
        let calls = |own: &OwnRun| solvers::call_count(own.trace.disks, own.trace.base());
        self.is_proven()
            && self.own.as_ref().is_some_and(|own| own.trace.run.call_count() == calls(own))
    }

    pub fn source(&self) -> &str {
        match &self.request.input {
            Input::Text(text) => text,
            Input::Held(_) => "",
        }
    }

    /// Why its text has no replay.
    pub fn problem(&self, words: &Words) -> Option<String> {
        let Answer { program, digest, .. } = &**self.answer.as_ref()?;
        match (program, digest.result.as_ref().err()?) {
            (Some(traced), _) => traced.trace.is_none().then(|| review::headline(words, traced)),
            (None, Trouble::Empty) => None,
            (None, other) => Some(trouble::describe(words, other, digest.judge)),
        }
    }

    /// Whether a link can hold its text.
    pub fn fits_link(&self) -> bool {
        self.request.input == Input::Text(self.linked_text().into())
    }

    /// Does here and now what the worker would.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn settle(&mut self) {
        while let Some(request @ Request { input: Input::Text(text), question }) =
            &self.request().cloned()
            && let Ok(answer) =
                Answer::of(text.to_string(), question.clone(), &crate::learner::Tools::native())
        {
            self.receive(request, answer);
        }
    }

    /// A wrong function's tree and a right one's, each at the step where the two part.
    pub fn comparison(&self) -> Option<[TreeFrame; 2]> {
        self.own.as_ref()?.comparison()
    }

    /// Corrections belong to the text that they were made for. The judge outlasts it, and so does a
    /// number of disks that was given before there was a text, or while that is being typed.
    pub fn hand_in(&mut self, input: Input) {
        let keeps_disks = match (&self.request.input, &input) {
            (Input::Text(before), _) if before.is_empty() => true,
            (Input::Text(before), Input::Text(after)) => input::is_keystroke(before, after),
            _ => false,
        };
        let Question { corrections: Corrections { disks, judge, .. }, language, .. } =
            self.request.question;
        let disks = self.replaced_disks.take().unwrap_or(disks).filter(|_| keeps_disks);
        if matches!(input, Input::Held(_)) {
            (self.answer, self.own, self.memoised) = (None, None, None);
        }
        let corrections = Corrections { disks, judge, ..Corrections::default() };
        self.request = Request {
            input,
            question: Question {
                corrections,
                language: language.filter(|_| keeps_disks),
                ..Question::default()
            },
        };
        self.playhead.command(Command::Pause);
        self.ask_anew();
    }

    /// Another request has another tree, in which the reader's folds mean nothing.
    fn ask_anew(&mut self) {
        self.playhead.forget_folds();
        self.ask();
    }

    fn ask(&mut self) {
        (self.is_pending, self.linked, self.request.question.earlier) = (true, None, None);
        if self.request.input == Input::Text("".into()) {
            let digest = Trouble::Empty.into();
            self.receive(
                &self.request.clone(),
                Answer { excerpt: Excerpt::Whole(String::new()), digest, program: None },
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
        self.is_program = answer.program.is_some();
        let unfinished = answer.program.clone().filter(|review| review.pending.is_some());
        let own = answer.program.as_ref().and_then(|review| review.trace.clone());
        (self.answer, self.is_pending) = (Some(Shared::new(answer)), unfinished.is_some());
        // A later stage has the same tree, in which the reader may have moved on.
        if std::mem::replace(&mut self.request.question.earlier, unfinished).is_some() {
            return self.linked = None;
        }
        self.own = own.as_ref().map(OwnRun::new);
        self.follow_disks();
        let first_wrong = self.findings().and_then(Findings::first_wrong);
        let mut playback = self.playhead.playback().clone();
        let opening = self.own.as_ref().map(OwnRun::opening).or(first_wrong.map(Cursor::at_move));
        playback.cursor = self.linked.take().or(opening).unwrap_or_default();
        self.set_playback(&playback);
    }

    /// The menu and the link say how many disks are shown.
    fn follow_disks(&mut self) {
        let (given, usual) = (&mut self.request.question.corrections.disks, Tower::default().disks);
        if let Some(shown) = self
            .own
            .as_ref()
            .map(|own| own.trace.disks)
            .filter(|&shown| shown != given.unwrap_or(usual))
        {
            self.replaced_disks
                .get_or_insert(std::mem::replace(given, (shown != usual).then_some(shown)));
        }
    }

    fn set_playback(&mut self, playback: &Playback) {
        let steps = self.findings().map_or(0, |found| found.replay.steps());
        let playback = Playback { range: self.range, stride: self.stride, ..playback.clone() };
        let cached = self.own.as_ref().filter(|_| self.solver == Solver::Memo);
        self.memoised = cached.and_then(|own| own.memoised(&playback));
        let playhead = match (&self.memoised, &self.own) {
            (Some(watch), _) => watch.playhead().clone(),
            (_, Some(own)) => Playhead::over_run(
                &playback,
                own.tree.clone(),
                own.trace.run.signature.is_recursive,
            ),
            _ => Playhead::over_list(&playback, steps),
        };
        self.playhead = playhead.continuing(&self.playhead);
    }

    fn linked_text(&self) -> &str {
        match &self.request.input {
            Input::Text(text) if self.is_program || text.len() <= MOST_LINKED_BYTES => text,
            _ => "",
        }
    }
}

fn linked_in(options: &Options) -> &str {
    if options.source.is_empty() { &options.text } else { &options.source }
}

impl Tab for Check {
    const NAME: ModeName = ModeName::Check;

    fn new(settings: &Settings) -> Check {
        let (options, playback) = (&settings.check, &settings.playback);
        let is_program = !options.source.is_empty();
        let input = Input::Text(linked_in(options).into());
        // A link to a step means the tree that has that step.
        let insists = playback.cursor != Cursor::default();
        let question = Question {
            corrections: options.corrections,
            language: options.language,
            insists,
            earlier: None,
        };
        let mut check = Check {
            request: Request { input, question },
            answer: None,
            own: None,
            solver: settings.watch.solver,
            memoised: None,
            is_program,
            is_pending: false,
            replaced_disks: None,
            linked: None,
            stride: playback.stride,
            range: playback.range,
            playhead: Playhead::over_list(playback, u64::MAX),
        };
        check.ask();
        check.linked =
            Some(playback.cursor).filter(|&at| at != Cursor::default() && check.is_pending);
        check
    }
}

impl Mode for Check {
    fn write(&self, settings: &mut Settings) {
        let Options { text, source, .. } = &mut settings.check;
        (*text, *source) = Default::default();
        *(if self.is_program { source } else { text }) = self.linked_text().into();
        settings.check.corrections = self.request.question.corrections;
        settings.check.language = self.request.question.language;
        settings.playback = self.playhead.playback().clone();
        settings.watch.solver = if self.is_program { self.solver } else { Solver::default() };
        if self.is_program {
            let cursor = self.linked.unwrap_or(settings.playback.cursor);
            (settings.playback.stride, settings.playback.cursor) = (self.stride, cursor);
        }
    }

    fn revise(&mut self, settings: &Settings) {
        if linked_in(&settings.check) != self.linked_text() {
            return *self = Check::new(settings);
        }
        let mut is_moved = settings.playback.cursor.step != self.playhead.step();
        self.range = settings.playback.range;
        let is_refolded = settings.playback.folds != self.playhead.playback().folds;
        (self.stride, self.solver) = (settings.playback.stride, settings.watch.solver);
        if self.answer.is_some() {
            self.set_playback(&settings.playback);
        } else {
            self.playhead =
                Playhead::over_list(&settings.playback, u64::MAX).continuing(&self.playhead);
        }
        let (question, Options { corrections, language, .. }) =
            (&mut self.request.question, &settings.check);
        if (*corrections, *language) != (question.corrections, question.language) {
            let is_same_run = *corrections
                == Corrections { judge: corrections.judge, ..question.corrections }
                && *language == question.language;
            if corrections.disks != question.corrections.disks {
                (question.insists, self.replaced_disks) = (true, None);
            }
            (question.corrections, question.language) = (*corrections, *language);
            is_moved |= is_same_run;
            if is_refolded || is_same_run { self.ask() } else { self.ask_anew() }
        }
        if is_moved && self.awaits_tree() {
            self.linked = Some(settings.playback.cursor);
        }
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        self.playhead.command(command);
        if let (Command::Seek(cursor), true) = (command, self.awaits_tree()) {
            self.linked = Some(cursor);
        }
    }

    fn made(&self) -> Option<Move> {
        let step = self.playhead.step();
        self.own.as_ref().map_or_else(|| self.findings()?.replay.made(step), |own| own.made(step))
    }

    /// The learner's moves on the board, beside the calls that should have made them.
    fn frame(&self, words: &Words) -> Frame {
        if let Some(watch) = &self.memoised {
            // The learner's text has no cache, so no line of it is running.
            return Frame { program: None, ..watch.at(&self.playhead).frame(words) };
        }
        if let Some(own) = &self.own {
            return own.frame(words, &self.playhead);
        }
        let Some(found) = self.findings() else { return Frame::default() };
        let (playhead, step, replay) = (&self.playhead, self.playhead.step(), &found.replay);
        let marks = Marks {
            refused: replay.refusal().filter(|_| step == replay.steps()),
            ..Marks::of(found.solution(), playhead.picked().and_then(|call| call.job()))
                .after(self.made())
        };
        let (position, arrival) = (replay.position(step), playhead.arrival());
        Frame {
            board: Some(BoardFrame { position, marks, arrival, pace: playhead.pace() }),
            tree: Some(TreeFrame::of_plan(found.solution(), step, playhead)),
            verdict: Some(verdict::headline(words, found)),
            caption: verdict::caption(words, found, step),
            ..Frame::default()
        }
    }

    /// `words`, with the names that the text uses, if they can be shown.
    fn in_own_names(&self, words: Words) -> Words {
        let names = self.findings().and_then(|found| PegNames::read(&found.names.join(",")));
        match &self.own {
            Some(own) => words.following(&own.trace),
            None => Words { pegs: names.unwrap_or(words.pegs), ..words },
        }
    }

    fn disks(&self) -> Option<Disk> {
        self.own.as_ref().map(|own| own.trace.disks).or(self.findings().map(|found| found.disks))
    }
}
