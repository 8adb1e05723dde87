//! All that is known of a pasted program. It is found in stages, so that the slow ones delay nothing.

use super::blame::{self, Blame, Fix, Symptoms};
use super::judge::{self, Ruling, SMALL_SIZES, Submission};
use super::puzzle::{Choice, Puzzle, Reach, Shown, Study, Trace, choose};
use super::run::{Failure, MOST_CALLS, Recursion, Start, calls_itself, record};
use super::{Asked, Tools};
use crate::shared::Shared;
use crate::transcript::{Judge, Verdict};
use engine::languages::Needs;
use engine::machine::{Cause, Problem, Stage, Stop};
use engine::ordering::Order as _;
use engine::syntax::Language;
use engine::{Loaded, Unloaded};
use serde::{Deserialize, Serialize};

/// The stage that is still to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pending {
    LargeSizes,
    Fix,
}

/// What a program turned out to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    /// It does not compile, or we cannot run it.
    Unrun,
    /// A recursive function that nothing calls. We do not know what it takes.
    Uncalled {
        name: String,
        parameters: Vec<String>,
    },
    /// It ran, and showed nothing of the three-peg puzzle.
    Other,
    Puzzle(Puzzle),
}

/// The whole report on one text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub language: Language,
    pub finding: Finding,
    /// Its calls as they happened, unless the puzzle has a picture of its own.
    pub run: Option<Shared<Recursion>>,
    /// Why it did not end normally, or was not run whole.
    pub failure: Option<Failure>,
    /// What compiles and runs, but is surely not what its author meant.
    pub suspect: Option<Problem>,
    pub submission: Option<Submission>,
    /// The judge whose entry it has, while none is chosen.
    pub suggested_judge: Option<Judge>,
    pub blame: Blame,
    pub pending: Option<Pending>,
}

impl Review {
    fn new(language: Language) -> Review {
        let (run, failure, suspect, submission, suggested_judge, blame, pending) =
            Default::default();
        let finding = Finding::Unrun;
        Review {
            language,
            finding,
            run,
            failure,
            suspect,
            submission,
            suggested_judge,
            blame,
            pending,
        }
    }

    fn unrun(language: Language, judge: Judge, problem: Problem) -> Review {
        Review {
            submission: (judge != Judge::None).then(|| Submission::stopped(judge, problem.clone())),
            failure: Some(problem.into()),
            ..Review::new(language)
        }
    }

    /// For a caller who says that a text is a program, where it looks like none.
    pub fn of_no_program(Asked { judge, language, .. }: Asked) -> Review {
        let problem = Stop::new(Stage::Refused, Cause::NoEntry, "").problem;
        Review::unrun(language.unwrap_or(Language::Python), judge, problem)
    }

    /// `None` if the text is no program.
    pub fn begin(pasted: &str, asked: Asked, tools: &Tools) -> Result<Option<Review>, Needs> {
        let loaded = match Loaded::of(pasted, asked.language, tools.parser)? {
            None => return Ok(None),
            Some(Err(Unloaded { language, problem })) => {
                return Ok(Some(Review::unrun(language, asked.judge, problem)));
            }
            Some(Ok(loaded)) => loaded,
        };
        let mut review = match loaded.error() {
            Some(error) => Review::unrun(loaded.language, asked.judge, error),
            None => Review::of_compiled(&loaded, asked, tools),
        };
        if loaded.repaired.is_some() && loaded.error().is_none() {
            let fix = Fix::between(&engine::syntax::unwrapped(pasted), loaded.text.clone(), None);
            review.blame.fix = Some(fix);
        }
        review.plan();
        Ok(Some(review))
    }

    fn of_compiled(loaded: &Loaded, asked: Asked, tools: &Tools) -> Review {
        let (judge, is_judged) = (asked.judge, asked.judge != Judge::None);
        let mut review = Review::new(loaded.language);
        review.suspect = loaded.program.suspects.first().cloned();
        review.suggested_judge = judge::suggested(loaded).filter(|_| !is_judged);
        let slip = match judge.rules().supplies_imports {
            true => loaded.slip_beside_imports(),
            // A function alone is an excerpt, whose imports were left behind.
            false if !is_judged && !loaded.program.has_entry => loaded.repaired.clone(),
            false => loaded.slip(),
        };
        review.submission = is_judged.then(|| {
            match slip.clone().or(loaded.refusal()).map_or_else(|| judge::start(loaded, judge), Err)
            {
                Ok(start) => {
                    let mut submission = Submission::new(judge, Ruling::Pending);
                    submission.try_sizes(loaded, &start, &SMALL_SIZES, tools.parser, None);
                    submission
                }
                Err(problem) => Submission::stopped(judge, problem),
            }
        });
        review.examine(loaded, asked, tools);
        review.failure = slip.map(Failure::from).or(review.failure);
        review
    }

    /// Finds what it is.
    fn examine(&mut self, loaded: &Loaded, asked: Asked, tools: &Tools) {
        let is_judged = asked.judge != Judge::None;
        let start = judge::shown_start(loaded, asked);
        let Choice { chosen, refusal } = choose(loaded, start.clone(), is_judged, tools.parser);
        let limit = chosen
            .as_ref()
            .and_then(|(_, seen)| seen.problem())
            .filter(|problem| problem.is_exhaustion())
            .cloned();
        let studied = chosen.and_then(|(subject, seen)| {
            let is_evident = is_judged || subject.shows_puzzle(&seen);
            let may_count = subject.is_resizable() && seen.prints_the_count();
            let study = (is_evident || may_count).then(|| Study::of(&subject, seen, asked))?;
            let counts = matches!(study.puzzle.shown, Shown::Count { .. });
            (is_evident || counts).then_some((subject, study))
        });
        let Some((subject, Study { mut puzzle, failure })) = studied else {
            self.examine_other(loaded, &start, refusal, asked, tools);
            // With no calls to show, we have only the search for moves, and that did not get to the end.
            if self.recursion().is_none() && self.failure.is_none() {
                self.failure = limit.map(Failure::from);
            }
            return;
        };
        // Our own call lacks whatever the refused part sets up, so its failure proves nothing.
        self.failure = match (refusal, &puzzle.shown) {
            (Some(refusal), _) => Some(refusal.into()),
            (None, _) => failure,
        };
        // The judge has compared the very output, so moves that say otherwise were misread.
        let passes =
            self.submission.as_ref().is_some_and(|judged| judged.ruling == Ruling::Pending);
        if passes
            && asked.judge.rules().wants.has_moves()
            && puzzle.fails_at().is_some_and(|disks| SMALL_SIZES.contains(&disks))
        {
            puzzle.shown = Shown::Nothing;
        }
        let disks = puzzle.trace().map(|trace| trace.disks.number());
        let is_ours_to_blame = self.failure.is_some() && self.error().is_none();
        if asked.wants_calls || disks.is_none() && !is_ours_to_blame {
            let failing = self.failure.as_ref().and_then(|failure| failure.disks);
            let disks = disks.or(failing).or(subject.own_size).unwrap_or(asked.disks.number());
            let (run, _) = record(loaded, &subject.start, disks, tools.parser);
            self.run = Some(Shared::new(run));
        }
        self.finding = Finding::Puzzle(puzzle);
    }

    fn examine_other(
        &mut self,
        loaded: &Loaded,
        start: &Start,
        refusal: Option<Problem>,
        asked: Asked,
        tools: &Tools,
    ) {
        let program = &loaded.program;
        if loaded.refusal().is_some() {
            return self.failure = refusal.map(Failure::from);
        }
        let (run, problem) = record(loaded, start, asked.disks.number(), tools.parser);
        let uncalled = program.functions.iter().find(|function| calls_itself(function, program));
        self.finding = match uncalled.filter(|_| run.calls().is_empty() && problem.is_none()) {
            Some(function) => Finding::Uncalled {
                name: function.name.clone(),
                parameters: function
                    .shown()
                    .map(|at| function.variables[at].name.clone())
                    .collect(),
            },
            None => Finding::Other,
        };
        let lacks_input = refusal.filter(|refusal| refusal.cause == Cause::InputEnded);
        // Our limit on a run that is already too long to draw says nothing more.
        let problem = problem
            .filter(|problem| problem.cause != Cause::Steps || run.calls().len() < MOST_CALLS);
        self.failure = lacks_input.or(problem).map(Failure::from);
        self.run = Some(Shared::new(run));
    }

    fn symptoms(&self) -> Symptoms<'_> {
        Symptoms {
            is_puzzle: self.puzzle().is_some(),
            error: self.error(),
            has_wrong_moves: self.fails_at().is_some() && self.verdict() != Verdict::Longer,
            has_flaw: self.puzzle().is_some_and(|puzzle| puzzle.flaw.is_some()),
            submission: self.submission.as_ref(),
        }
    }

    fn plan(&mut self) {
        let ruling = self.submission.as_ref().map(|submission| &submission.ruling);
        self.pending = if ruling == Some(&Ruling::Pending) {
            Some(Pending::LargeSizes)
        } else {
            (self.symptoms().are_mendable() && self.blame.fix.is_none()).then_some(Pending::Fix)
        };
    }

    /// Does the stage that is pending.
    pub fn advance(&mut self, pasted: &str, asked: Asked, tools: &Tools) -> Result<(), Needs> {
        let (Some(Ok(loaded)), Some(stage)) =
            (Loaded::of(pasted, Some(self.language), tools.parser)?, self.pending.take())
        else {
            return Ok(());
        };
        match (stage, &mut self.submission) {
            (Pending::LargeSizes, Some(submission))
                if let Ok(start) = judge::start(&loaded, submission.judge) =>
            {
                submission.ruling = judge::last_ruling(&loaded, submission.judge);
                let sizes = submission.judge.rules().large_sizes;
                submission.try_sizes(&loaded, &start, sizes, tools.parser, Some(&tools.progress));
                self.plan();
            }
            _ => self.blame = blame::search(&loaded, self.symptoms(), asked, tools),
        }
        // Such a program runs nothing. What we saw came of our own call, with arguments that we guessed.
        if self.blame.indented_call().is_some() {
            (self.finding, self.run, self.failure) = (Finding::Other, None, None);
        }
        Ok(())
    }

    /// With every stage done.
    pub fn whole(pasted: &str, asked: Asked, tools: &Tools) -> Result<Option<Review>, Needs> {
        let mut review = Review::begin(pasted, asked, tools)?;
        while let Some(review) = review.as_mut().filter(|review| review.pending.is_some()) {
            review.advance(pasted, asked, tools)?;
        }
        Ok(review)
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        if let Finding::Puzzle(puzzle) = &self.finding { Some(puzzle) } else { None }
    }

    pub fn trace(&self) -> Option<&Shared<Trace>> {
        self.puzzle()?.trace()
    }

    /// Its run, where that is the picture to show.
    pub fn recursion(&self) -> Option<&Shared<Recursion>> {
        self.run.as_ref().filter(|run| self.trace().is_none() && !run.calls().is_empty())
    }

    /// Whether it wants more input than n, or is no solution and reads any.
    pub fn takes_input(&self) -> bool {
        self.problem()
            .is_some_and(|problem| problem.cause == Cause::InputEnded && self.submission.is_none())
            || self.finding == Finding::Other
                && self.run.as_ref().is_some_and(|run| run.reads_input)
    }

    pub fn fails_at(&self) -> Option<u8> {
        self.puzzle()?.fails_at()
    }

    pub fn problem(&self) -> Option<&Problem> {
        self.failure.as_ref().map(|failure| &failure.problem)
    }

    /// An error of the program's, as against a limit of ours.
    pub fn error(&self) -> Option<&Problem> {
        self.problem().filter(|problem| !matches!(problem.stage, Stage::Refused | Stage::Limit))
    }

    pub fn verdict(&self) -> Verdict {
        match (self.error(), self.trace(), &self.finding) {
            (Some(error), ..) if error.cause == Cause::Depth => Verdict::Endless,
            (Some(_), ..) => Verdict::Broken,
            (_, Some(trace), _) => trace.verdict,
            (_, _, Finding::Other) if self.failure.is_none() => Verdict::Other,
            (_, _, Finding::Uncalled { .. }) => Verdict::Other,
            _ => Verdict::Unreadable,
        }
    }

    /// Those that the language's own error names, or whose change mends it. The likeliest is first.
    pub fn faulty_lines(&self) -> Vec<u32> {
        let judged = self.submission.as_ref().and_then(Submission::error);
        // A stack overflows wherever it happens to be full, so that line is not the one to change.
        let named = self.error().or(judged).filter(|error| error.cause != Cause::Depth);
        let mut lines: Vec<_> = named.map(|error| error.line).into_iter().collect();
        let mut mended = self.blame.fix.iter().flat_map(Fix::lines).collect::<Vec<_>>();
        let parting = self.trace().and_then(|trace| trace.fault.as_ref()).map(|fault| fault.line);
        mended.order_by_key(|&line| Some(line) != parting);
        mended.retain(|line| !lines.contains(line));
        lines.extend(mended);
        lines.retain(|&line| line > 0);
        lines
    }

    /// The line that the judge's ruling is about.
    pub fn submission_line(&self) -> Option<u32> {
        match &self.submission.as_ref()?.ruling {
            Ruling::NotRun(problem) => Some(problem.line).filter(|&line| line > 0),
            Ruling::Fails(error) if error.cause != Cause::Depth && error.line > 0 => {
                Some(error.line)
            }
            ruling => self.faulty_lines().first().copied().filter(|_| ruling.is_rejection()),
        }
    }
}

impl Puzzle {
    pub fn trace(&self) -> Option<&Shared<Trace>> {
        if let Shown::Moves(trace) = &self.shown { Some(trace) } else { None }
    }

    /// The fewest disks for which its moves are known to be wrong.
    pub fn fails_at(&self) -> Option<u8> {
        if let Reach::FailsAt(disks) = self.trace()?.reach { Some(disks) } else { None }
    }
}
