//! A pasted text as a program that is ready to run.

use crate::languages::{self, Needs};
use crate::machine::{Program, Stop, Typing};
use crate::odd_characters;
use crate::problem::{Cause, Problem, Stage};
use crate::syntax::{self, Language, Parser};
use std::rc::Rc;

pub const MOST_BYTES: usize = 200_000;

/// A text that could be lowered. It may still have problems, which its methods sort by kind.
#[derive(Clone)]
pub struct Loaded {
    /// Without a blog's wrapping, and repaired if it had to be.
    pub text: String,
    pub language: Language,
    pub program: Rc<Program>,
    /// The character for which it would not compile as it was pasted.
    pub repaired: Option<Problem>,
}

/// A text that cannot be run at all.
pub struct Unloaded {
    /// The one that it was taken for.
    pub language: Language,
    pub problem: Problem,
}

pub type Loading = Result<Loaded, Unloaded>;

/// A text that looks like a program.
struct Pasted {
    /// Without a blog's wrapping.
    text: String,
    /// And without odd characters.
    plain: String,
    language: Language,
}

impl Pasted {
    fn read(pasted: &str, chosen: Option<Language>) -> Option<Pasted> {
        let text = syntax::unwrapped(&pasted[..pasted.floor_char_boundary(MOST_BYTES)]);
        let plain = syntax::plain_characters(&text);
        let guessed = syntax::guess(&plain)?;
        Some(Pasted { text, plain, language: chosen.unwrap_or(guessed) })
    }
}

/// The language in which `Loaded::of` would first try a text, which takes no grammar to tell.
/// `None` if it is no program.
pub fn language_of(pasted: &str, chosen: Option<Language>) -> Option<Language> {
    Pasted::read(pasted, chosen).map(|pasted| pasted.language)
}

fn is_missing_import(problem: &Problem) -> bool {
    matches!(problem.cause, Cause::MissingImport { .. })
}

impl Loaded {
    /// With no language chosen, it is guessed. `None` if the text is no program.
    pub fn of(
        pasted: &str,
        chosen: Option<Language>,
        parser: Parser,
    ) -> Result<Option<Loading>, Needs> {
        let Some(Pasted { text, plain, language }) = Pasted::read(pasted, chosen) else {
            return Ok(None);
        };
        if pasted.len() > MOST_BYTES {
            let problem = Stop::new(Stage::Limit, Cause::TooLong, "").problem;
            return Ok(Some(Err(Unloaded { language, problem })));
        }
        let loading = Loaded::repairing(&text, &plain, language, parser)?;
        let is_unparsed = loading.as_ref().is_err_and(|unloaded| {
            matches!(unloaded.problem.cause, Cause::Syntax | Cause::Unparsed)
        });
        match language.wider().filter(|_| chosen.is_none() && is_unparsed) {
            Some(wider) => Ok(Some(Loaded::repairing(&text, &plain, wider, parser)?.or(loading))),
            None => Ok(Some(loading)),
        }
    }

    /// The text as it stands, with nothing guessed and nothing repaired.
    pub fn exactly(text: &str, language: Language, parser: Parser) -> Result<Loading, Needs> {
        Ok(match languages::load(text, language, parser)? {
            Ok(program) => Ok(Loaded {
                text: text.into(),
                language,
                program: Rc::new(program),
                repaired: None,
            }),
            Err(problem) => Err(Unloaded { language, problem: quoting_its_line(problem, text) }),
        })
    }

    /// Odd characters do no harm in a comment or a string, so the text is first tried as it is.
    fn repairing(
        text: &str,
        plain: &str,
        language: Language,
        parser: Parser,
    ) -> Result<Loading, Needs> {
        let as_pasted = Loaded::exactly(text, language, parser)?;
        let failure = match &as_pasted {
            Ok(loaded) => loaded.program.problems.first(),
            Err(unloaded) => Some(&unloaded.problem),
        };
        let Some(failure) = failure.filter(|_| text != plain) else { return Ok(as_pasted) };
        Ok(match Loaded::exactly(plain, language, parser)? {
            Ok(mended) if !mended.program.problems.contains(failure) => {
                let repaired =
                    odd_characters::culprit(text, plain, language, failure.line).map(|mut stop| {
                        mended.program.rules.explain(&mut stop);
                        stop.problem
                    });
                Ok(Loaded { repaired, ..mended })
            }
            _ => as_pasted,
        })
    }

    /// A problem of its own or of one of its runs, as a learner is to read it.
    pub fn explained(&self, problem: Problem) -> Problem {
        quoting_its_line(languages::cautious(self.language, problem), &self.text)
    }

    fn problems(&self) -> impl Iterator<Item = Problem> {
        self.program.problems.iter().map(|problem| self.explained(problem.clone()))
    }

    /// What keeps it from compiling, and leaves nothing worth running.
    pub fn error(&self) -> Option<Problem> {
        self.problems()
            .find(|problem| problem.stage == Stage::Compile && !is_missing_import(problem))
    }

    /// What keeps it from running as it stands, though we can see what it means.
    pub fn slip(&self) -> Option<Problem> {
        self.repaired.clone().or_else(|| self.problems().find(is_missing_import))
    }

    /// The same, where someone else puts the lines that import the standard library above it.
    pub fn slip_beside_imports(&self) -> Option<Problem> {
        let has_no_cure = |problem: &Problem| problem.cause == Cause::MISSING_IMPORT;
        self.repaired.clone().or_else(|| self.problems().find(has_no_cure))
    }

    /// What we could not lower. Where there are types, that may change what other parts mean, so
    /// the whole program is not run.
    pub fn refusal(&self) -> Option<Problem> {
        let has_types = self.program.rules.typing != Typing::Dynamic;
        self.problems()
            .find(|problem| has_types && matches!(problem.stage, Stage::Refused | Stage::Limit))
    }
}

/// A refusal of something that has no name quotes the line instead.
fn quoting_its_line(problem: Problem, text: &str) -> Problem {
    let line = text.lines().nth((problem.line as usize).wrapping_sub(1));
    match line.filter(|_| problem.cause == Cause::Unsupported && problem.subject.is_empty()) {
        Some(line) => Stop::new(problem.stage, problem.cause, line).on(problem.line).problem,
        None => problem,
    }
}
