//! Checking a program or its output. The work is done elsewhere: `request` says what is to be checked,
//! and `receive` takes the answer.

mod input;
mod other;
mod picture;
mod program_run;

pub use crate::shared::Shared;
pub use input::{Answer, Excerpt, Input, MOST_EDITED_BYTES, Question, Request};

use super::{Command, Frame, Mode, Playhead, Tab, TreeFrame};
use crate::learner::Review;
use crate::puzzle::{Disk, Move};
use crate::settings::check::Options;
use crate::settings::{ModeName, Playback, Settings, Tower, packed};
use crate::solution::{Cursor, Solver};
use crate::text::check::{review, trouble};
use crate::text::{Words, solvers};
use crate::transcript::{Corrections, Findings, Trouble};
use picture::Picture;

/// How far the request is.
#[derive(Clone, Debug, PartialEq)]
enum State {
    Asked {
        /// The answer to an earlier request, which stays on screen meanwhile.
        earlier: Option<Shared<Answer>>,
        /// Where to open its picture, in place of the first wrong step.
        opening: Option<Cursor>,
        /// Whether the text is the last one, edited.
        is_edit: bool,
    },
    /// Its verdict is there, and its large sizes or its fix are still to come.
    Begun(Shared<Answer>),
    Answered(Shared<Answer>),
}

/// What the reader asked for, which a picture may not have room for.
#[derive(Clone, Debug, PartialEq)]
struct Wishes {
    solver: Solver,
    /// Its stride and range count. Only a program has any stride but moves.
    playback: Playback,
    /// The number of disks, while a wrong program is shown with another.
    replaced_disks: Option<Option<Disk>>,
    /// Whether the link calls the text a program.
    is_program: bool,
    has_marks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    request: Request,
    state: State,
    /// While an edit has none, that of the last text that had one.
    picture: Picture,
    wishes: Wishes,
    playhead: Playhead,
}

impl Check {
    pub fn input(&self) -> &Input {
        &self.request.input
    }

    pub fn answer(&self) -> Option<&Shared<Answer>> {
        match &self.state {
            State::Asked { earlier, .. } => earlier.as_ref(),
            State::Begun(answer) | State::Answered(answer) => Some(answer),
        }
    }

    /// The answer to the text as it stands, once no stage of it is still to come.
    pub fn final_answer(&self) -> Option<&Shared<Answer>> {
        self.answer()
            .filter(|_| self.request().is_none() && self.request.input != Input::Text("".into()))
    }

    /// What waits to be checked.
    pub fn request(&self) -> Option<&Request> {
        (!matches!(self.state, State::Answered(_))).then_some(&self.request)
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.answer()?.findings()
    }

    /// Whether its picture is of an earlier text than its answer.
    pub fn is_stale(&self) -> bool {
        let has_trace = |answer: &&Shared<Answer>| {
            answer.program.as_ref().is_some_and(|review| match self.picture {
                Picture::Other(_) => review.recursion().is_some(),
                _ => review.trace().is_some(),
            })
        };
        self.picture != Picture::None
            && self.findings().is_none()
            && self.answer().filter(has_trace).is_none()
    }

    /// Whether it holds a function that is right for every n.
    pub fn is_proven(&self) -> bool {
        !self.is_stale()
            && self.picture.program_run().is_some_and(|program| program.trace.is_proven())
    }

    /// Whether its function is proven, and makes the same calls as the textbook's with its base case.
    pub fn is_textbook_shaped(&self) -> bool {
        let trace =
            self.picture.program_run().map(|program| &program.trace).filter(|_| self.is_proven());
        trace.is_some_and(|trace| {
            trace.run.call_count() == solvers::call_count(trace.disks, trace.base())
        })
    }

    /// Empty if it is too long to edit.
    pub fn source(&self) -> &str {
        match &self.request.input {
            Input::Text(text) => text,
            Input::Held(_) => "",
        }
    }

    /// Why its text has no replay.
    pub fn problem(&self, words: &Words) -> Option<String> {
        let Answer { program, digest, .. } = &**self.answer()?;
        match (program, digest.result.as_ref().err()?) {
            (Some(traced), _) => (traced.trace().is_none() && traced.recursion().is_none())
                .then(|| review::headline(words, traced)),
            (None, Trouble::Empty) => None,
            (None, other) => Some(trouble::describe(words, other, digest.judge)),
        }
    }

    /// Whether a link can hold its text.
    pub fn fits_link(&self) -> bool {
        self.request.input == Input::Text(self.linked_text().into())
    }

    fn linked_text(&self) -> &str {
        Some(self.source()).filter(|text| text.len() <= MOST_EDITED_BYTES).unwrap_or_default()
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
        self.picture.program_run().filter(|_| !self.is_stale())?.comparison()
    }

    /// Takes another text. Corrections belong to the text that they were made for. The judge outlasts
    /// it, and so does what was chosen before there was a text.
    pub fn hand_in(&mut self, input: Input) {
        self.take(input, false);
    }

    /// Takes the same text, changed. Its number of disks and its language stay.
    pub fn edit(&mut self, text: &str) {
        self.take(Input::Text(text.into()), true);
    }

    fn take(&mut self, input: Input, is_edit: bool) {
        let keeps = is_edit || self.request.input == Input::Text("".into());
        let Question { corrections: Corrections { disks, judge, .. }, language, .. } =
            self.request.question;
        let disks = self.wishes.replaced_disks.take().unwrap_or(disks).filter(|_| keeps);
        let corrections = Corrections { disks, judge, ..Corrections::default() };
        let earlier = self.answer().cloned().filter(|_| matches!(input, Input::Text(_)));
        if earlier.is_none() {
            self.picture = Picture::None;
        }
        let input_text = if keeps { self.request.question.input.clone() } else { String::new() };
        let question = Question {
            corrections,
            language: language.filter(|_| keeps),
            input: input_text,
            ..Question::default()
        };
        (self.request, self.state) =
            (Request { input, question }, State::Asked { earlier, opening: None, is_edit });
        self.playhead.command(Command::Pause);
        self.playhead.forget_folds();
        self.answer_if_empty(Trouble::Empty);
    }

    fn answer_if_empty(&mut self, trouble: Trouble) {
        if self.request.input == Input::Text("".into()) {
            self.receive(&self.request.clone(), Answer::of_trouble(trouble));
        }
    }

    /// The check has failed, so the report on an earlier text must not pass for this one's.
    pub fn forget_earlier(&mut self) {
        if let State::Asked { earlier, .. } = &mut self.state {
            *earlier = None;
        }
    }

    /// A fix is for the text that was checked. Once that has changed, it would undo the change.
    pub fn apply(&mut self, mended: &str) {
        if !matches!(self.state, State::Asked { .. }) {
            self.edit(mended);
        }
    }

    /// An answer to anything but the latest request is dropped.
    pub fn receive(&mut self, request: &Request, answer: Answer) {
        if self.request() != Some(request) {
            return;
        }
        let (answer, was_stale) = (Shared::new(answer), self.is_stale());
        self.wishes.is_program = answer.program.is_some();
        self.request.question.earlier =
            answer.program.clone().filter(|review| review.pending.is_some());
        let state =
            if self.request.question.earlier.is_some() { State::Begun } else { State::Answered };
        let picture = Picture::of(&answer, self.wishes.has_marks);
        let State::Asked { opening, is_edit, .. } =
            std::mem::replace(&mut self.state, state(answer.clone()))
        else {
            // A later stage has the same run, in which the reader may have moved on. Only its marks are new.
            if matches!((&self.picture, &picture), (Picture::Program(_), Picture::Program(_))) {
                self.picture = picture;
            } else if picture == Picture::None && !was_stale {
                // The search for a fix has shown that the run was not the program's own.
                self.picture = picture;
                self.play(&self.playhead.playback().clone());
            }
            return;
        };
        // While a solution is being typed, its board stays through the errors on the way.
        let has_error = answer.program.as_ref().is_some_and(|review| review.error().is_some());
        let is_lesser = picture == Picture::None
            || has_error && self.picture.program_run().is_some() && picture.program_run().is_none();
        if !(is_lesser && is_edit && !self.source().is_empty()) {
            let marked = self.wishes.has_marks.then(|| picture.opening());
            let cursor = opening.or(marked).unwrap_or_default();
            self.picture = picture;
            self.follow_disks();
            self.play(&Playback { cursor, ..self.playhead.playback().clone() });
        }
    }

    /// Whether the program reads more than the n that we can give it, or is no solution and reads at all.
    pub fn takes_input(&self) -> bool {
        let review = self.answer().and_then(|answer| answer.program.as_deref());
        !self.request.question.input.is_empty() && review.is_some()
            || review.is_some_and(Review::takes_input)
    }

    /// The menu and the link say how many disks are shown.
    fn follow_disks(&mut self) {
        let (given, usual) = (&mut self.request.question.corrections.disks, Tower::default().disks);
        if let Some(shown) = self
            .picture
            .program_run()
            .map(|program| program.trace.disks)
            .filter(|&shown| shown != given.unwrap_or(usual))
        {
            self.wishes
                .replaced_disks
                .get_or_insert(std::mem::replace(given, (shown != usual).then_some(shown)));
        }
    }

    fn play(&mut self, playback: &Playback) {
        let Playback { range, stride, .. } = self.wishes.playback;
        let playback = Playback { range, stride, ..playback.clone() };
        let playhead = match self.answer() {
            Some(_) => self.picture.play(self.wishes.solver, &playback),
            None => Playhead::over_list(&playback, u64::MAX),
        };
        self.playhead = playhead.continuing(&self.playhead);
    }

    /// A step that is asked for before there is a picture is where that opens.
    fn open_at(&mut self, cursor: Cursor) {
        if let State::Asked { opening, .. } = &mut self.state {
            *opening = Some(cursor);
        }
    }
}

/// `None` if a packed text is damaged.
fn linked_in(options: &Options) -> Option<String> {
    let plain = [&options.source, &options.text].into_iter().find(|text| !text.is_empty());
    plain.cloned().or_else(|| packed::unpack(&options.packed))
}

impl Tab for Check {
    const NAME: ModeName = ModeName::Check;

    fn new(settings: &Settings) -> Check {
        let (options, playback) = (&settings.check, &settings.playback);
        let (text, opening) =
            (linked_in(options), Some(playback.cursor).filter(|&at| at != Cursor::default()));
        // A link to a step means the tree that has that step.
        let question = Question {
            corrections: options.corrections,
            language: options.language,
            input: options.input.clone(),
            insists: opening.is_some() || !options.has_marks,
            earlier: None,
        };
        let is_program = options.text.is_empty();
        let mut check = Check {
            request: Request {
                input: Input::Text(text.as_deref().unwrap_or_default().into()),
                question,
            },
            state: State::Asked { earlier: None, opening, is_edit: false },
            picture: Picture::None,
            wishes: Wishes {
                solver: settings.watch.solver,
                playback: playback.clone(),
                replaced_disks: None,
                is_program,
                has_marks: options.has_marks,
            },
            playhead: Playhead::over_list(playback, u64::MAX),
        };
        check.answer_if_empty(if text.is_some() { Trouble::Empty } else { Trouble::DamagedLink });
        check
    }
}

impl Mode for Check {
    fn write(&self, settings: &mut Settings) {
        let (Question { corrections, language, input, .. }, is_program) =
            (&self.request.question, self.wishes.is_program);
        settings.check = Options {
            corrections: *corrections,
            language: *language,
            input: input.clone(),
            has_marks: self.wishes.has_marks,
            ..Options::default()
        };
        *(if is_program { &mut settings.check.source } else { &mut settings.check.text }) =
            self.linked_text().into();
        settings.playback = self.playhead.playback().clone();
        settings.watch.solver = if is_program { self.wishes.solver } else { Solver::default() };
        if is_program {
            settings.playback.stride = self.wishes.playback.stride;
            if let State::Asked { opening: Some(cursor), .. } = self.state {
                settings.playback.cursor = cursor;
            }
        }
    }

    fn revise(&mut self, settings: &Settings) {
        if linked_in(&settings.check).as_deref() != Some(self.linked_text()) {
            return *self = Check::new(settings);
        }
        let mut is_moved = settings.playback.cursor.step != self.playhead.step();
        let is_refolded = settings.playback.folds != self.playhead.playback().folds;
        (self.wishes.playback, self.wishes.solver) =
            (settings.playback.clone(), settings.watch.solver);
        let was_marked = std::mem::replace(&mut self.wishes.has_marks, settings.check.has_marks);
        if let Some(answer) = self.answer().filter(|_| was_marked != self.wishes.has_marks) {
            self.picture = Picture::of(answer, self.wishes.has_marks);
        }
        self.play(&settings.playback);
        let (earlier, Options { corrections, language, input, .. }) =
            (self.answer().cloned(), &settings.check);
        let question = &mut self.request.question;
        if (*corrections, *language, input)
            != (question.corrections, question.language, &question.input)
        {
            let is_same_run = *corrections
                == Corrections { judge: corrections.judge, ..question.corrections }
                && (*language, input) == (question.language, &question.input);
            question.input.clone_from(input);
            if corrections.disks != question.corrections.disks {
                (question.insists, self.wishes.replaced_disks) = (true, None);
            }
            (question.corrections, question.language, question.earlier) =
                (*corrections, *language, None);
            is_moved |= is_same_run;
            // Another run has another tree, in which the reader's folds mean nothing.
            if !is_refolded && !is_same_run {
                self.playhead.forget_folds();
            }
            self.state = State::Asked { earlier, opening: None, is_edit: self.is_stale() };
            self.answer_if_empty(Trouble::Empty);
        }
        if is_moved {
            self.open_at(settings.playback.cursor);
        }
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        self.playhead.command(command);
        if let Command::Seek(cursor) = command {
            self.open_at(cursor);
        }
    }

    fn made(&self) -> Option<Move> {
        self.picture.made(self.playhead.step())
    }

    fn frame(&self, words: &Words) -> Frame {
        let frame = self.picture.frame(words, &self.playhead);
        if self.wishes.has_marks {
            frame
        } else {
            self.picture.unjudged(frame, words, &self.playhead)
        }
    }

    fn in_own_names(&self, words: Words) -> Words {
        self.picture.in_own_names(words)
    }

    fn textbook_function(&self) -> Option<&str> {
        self.is_textbook_shaped().then(|| self.source())
    }

    fn disks(&self) -> Option<Disk> {
        self.picture.disks()
    }
}
