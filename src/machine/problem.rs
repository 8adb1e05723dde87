//! Why a program does not compile, does not end normally, or is not run.

use super::Value;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Compile,
    Runtime,
    /// The language does not say what happens next.
    Undefined,
    /// We do not understand it. That says nothing against the program.
    Refused,
    /// It went past one of our limits.
    Limit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Syntax,
    Indentation,
    /// A character that an editor or a blog put in.
    Character,
    UnknownName,
    NoMember,
    MissingImport,
    AmbiguousName,
    Redeclared,
    ArgumentCount,
    Type,
    Constant,
    /// A variable changes, though a lambda uses it.
    Captured,
    UndeclaredException,
    NotStatic,
    MissingReturn,
    Unreachable,
    Unused,
    /// The program has no function or class of the name by which it is started.
    NoEntry,
    /// A judge that runs `java Main` would not find it.
    NotMain,
    Unset,
    Index,
    Empty,
    Key,
    Null,
    NotANumber,
    /// Bytes are used as a text.
    NotText,
    InputEnded,
    Division,
    Overflow,
    Value,
    Format,
    Closed,
    Depth,
    Thrown,
    /// Its subject is the status.
    Exit,
    Unsupported,
    Nesting,
    TooLong,
    Steps,
    Memory,
    Output,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub stage: Stage,
    pub cause: Cause,
    /// From 1; 0 if it has none.
    pub line: u32,
    /// The name or the text that it is about.
    pub subject: String,
    /// What the language's own tools say.
    pub words: String,
}

impl Problem {
    /// Whether a run used up what it may have.
    pub fn is_exhaustion(&self) -> bool {
        matches!(self.cause, Cause::Steps | Cause::Memory | Cause::Output)
    }
}

/// A problem on its way up, with the exception that the program threw, if it threw one.
pub struct Stop {
    pub problem: Problem,
    pub thrown: Option<Value>,
}

pub type Outcome<T = Value> = Result<T, Box<Stop>>;

const LONGEST_SUBJECT: usize = 48;

impl Stop {
    #[cold]
    #[inline(never)]
    pub fn new(stage: Stage, cause: Cause, subject: &str) -> Box<Stop> {
        let whole = subject.trim().lines().next().unwrap_or_default();
        let mut subject: String = whole.chars().take(LONGEST_SUBJECT).collect();
        subject.extend((subject.len() < whole.len()).then_some('…'));
        let problem = Problem { stage, cause, line: 0, subject, words: String::new() };
        Box::new(Stop { problem, thrown: None })
    }

    pub fn saying(mut self: Box<Stop>, words: &str) -> Box<Stop> {
        self.problem.words = words.chars().take(4 * LONGEST_SUBJECT).collect();
        self
    }

    /// The innermost line stands.
    pub fn on(mut self: Box<Stop>, line: u32) -> Box<Stop> {
        if self.problem.line == 0 {
            self.problem.line = line;
        }
        self
    }
}

/// An error at run time, which the program may catch.
pub fn fail(cause: Cause, subject: &str) -> Box<Stop> {
    Stop::new(Stage::Runtime, cause, subject)
}

/// What a compiler rejects. Types are checked as values meet, so this can end a run too.
pub fn invalid(cause: Cause, subject: &str) -> Box<Stop> {
    Stop::new(Stage::Compile, cause, subject)
}

pub fn undefined(cause: Cause, subject: &str) -> Box<Stop> {
    Stop::new(Stage::Undefined, cause, subject)
}

pub fn refuse(subject: &str) -> Box<Stop> {
    Stop::new(Stage::Refused, Cause::Unsupported, subject)
}
