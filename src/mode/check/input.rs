//! What the learner handed in, and what the worker makes of it.

use crate::learner::{Asked, Review, Tools};
use crate::settings::Tower;
use crate::shared::Shared;
use crate::text::Words;
use crate::text::check::findings::{self, Paragraph};
use crate::text::check::form::{JUDGE_NAMES, NEEDS_PROGRAM};
use crate::text::check::review;
use crate::transcript::{
    Corrections, Digest, Findings, Foreign, Judge, Remark, Trouble, TypedMoves, Verdict,
    check_with_progress,
};
use engine::languages::Needs;
use engine::machine::Cause;
use engine::syntax::Language;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::sync::Arc;

/// Any program that can be run can be edited.
pub const MOST_EDITED_BYTES: usize = engine::MOST_BYTES;
const MOST_MOVES_IN_CODE: u64 = 64;
const OPENING_CHARS: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Text(Arc<str>),
    /// A long file or paste. It stays with the browser, which hands it to the worker.
    Held(Shared<dyn Any + Send + Sync>),
}

/// The beginning of a text that is too long to edit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    pub bytes: u64,
}

/// What is asked about a text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// It stands first, so that the checker of output can read it alone.
    pub corrections: Corrections,
    pub language: Option<Language>,
    /// A program's standard input. If it is empty, the program is given n.
    pub input: String,
    /// Whether a wrong program is shown with the disks that are asked for, and not the fewest that fail.
    pub insists: bool,
    /// What is known so far, if its next stage is wanted.
    pub earlier: Option<Shared<Review>>,
}

/// A text, and what the worker is to find out about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub input: Input,
    pub question: Question,
}

impl Request {
    /// That of its text, if that is at hand and is a program.
    pub fn language(&self) -> Option<Language> {
        let Input::Text(text) = &self.input else { return None };
        engine::language_of(text, self.question.language)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub excerpt: Excerpt,
    pub digest: Digest,
    /// If the text is a program.
    pub program: Option<Shared<Review>>,
    /// The chosen judge, if the text is output and that judge needs the program.
    pub unapplied: Option<Judge>,
}

/// The calls of a half-typed function can pass for moves.
fn has_moves_beside_code(text: &str) -> bool {
    let is_code = |line: &str| {
        line.contains(['=', ';'])
            || line
                .as_bytes()
                .windows(2)
                .any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(')
    };
    let rest: String = text.split_inclusive('\n').filter(|line| !is_code(line)).collect();
    TypedMoves::of_output(&rest).is_ok_and(|read| read.moves.len() > 2)
}

/// An error message quotes code, and a console shows code above its output. Neither parses.
fn is_output(text: &str, digest: &Digest) -> bool {
    match &digest.result {
        Ok(found) => {
            found.remarks.iter().any(|remark| matches!(remark, Remark::Crash(_)))
                || found.moves > 2
                    && 2 * found.moves > text.lines().count() as u64
                    && (found.moves > MOST_MOVES_IN_CODE || has_moves_beside_code(text))
        }
        Err(trouble) => matches!(trouble, Trouble::Crash(_) | Trouble::Binary | Trouble::TooLarge),
    }
}

impl Excerpt {
    fn of(text: &str) -> Excerpt {
        Excerpt { text: text.chars().take(OPENING_CHARS).collect(), bytes: text.len() as u64 }
    }
}

impl Answer {
    /// For a text that is no program. It takes nothing of the engine.
    pub fn of_output(text: String, corrections: Corrections, progress: &dyn Fn(f32)) -> Answer {
        let unapplied = Some(corrections.judge).filter(|judge| !judge.reads_pasted_output());
        let judge = if unapplied.is_some() { Judge::None } else { corrections.judge };
        let excerpt = Excerpt::of(&text);
        let report = check_with_progress(text, Corrections { judge, ..corrections }, progress);
        Answer { excerpt, digest: report.into(), program: None, unapplied }
    }

    pub fn of(text: String, question: Question, tools: &Tools) -> Result<Answer, Needs> {
        let Question { corrections, language, input, insists, earlier } = question;
        let asked = Asked {
            disks: corrections.disks.unwrap_or(Tower::default().disks),
            insists,
            judge: corrections.judge,
            language,
            input: Some(&*input).filter(|input| !input.trim().is_empty()),
            wants_calls: false,
        };
        let review = match earlier.map(|earlier| (*earlier).clone()) {
            Some(mut review) => review.advance(&text, asked, tools).map(|()| Some(review))?,
            None => Review::begin(&text, asked, tools)?,
        };
        let as_output = |text| Answer::of_output(text, corrections, &*tools.progress);
        let is_unparsed = |review: &Review| {
            review.problem().is_some_and(|problem| {
                matches!(
                    problem.cause,
                    Cause::Syntax | Cause::Unparsed | Cause::Indentation | Cause::TooLong
                )
            })
        };
        let Some(review) = review else { return Ok(as_output(text)) };
        let output = is_unparsed(&review).then(|| as_output(text.clone()));
        Ok(output.filter(|output| is_output(&text, &output.digest)).unwrap_or_else(|| Answer {
            excerpt: Excerpt::of(&text),
            digest: Trouble::Foreign(Foreign::Program).into(),
            program: Some(Shared::new(review)),
            unapplied: None,
        }))
    }

    pub fn of_trouble(trouble: Trouble) -> Answer {
        Answer {
            excerpt: Excerpt { text: String::new(), bytes: 0 },
            digest: trouble.into(),
            program: None,
            unapplied: None,
        }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.digest.result.as_ref().ok()
    }

    pub fn verdict(&self) -> Verdict {
        let of_output = || self.findings().map_or(Verdict::Unreadable, |found| found.verdict);
        self.program.as_ref().map_or_else(of_output, |review| review.verdict())
    }

    pub fn report(&self, words: &Words) -> Vec<Paragraph> {
        match &self.program {
            Some(found) => review::report(words, found),
            None => {
                let name = |judge: Judge| words.say(JUDGE_NAMES[judge as usize]);
                let note = self
                    .unapplied
                    .map(|judge| words.fill(NEEDS_PROGRAM, &[("judge", name(judge))]));
                findings::write(words, &self.digest)
                    .into_iter()
                    .chain(note.map(Paragraph::Plain))
                    .collect()
            }
        }
    }
}
