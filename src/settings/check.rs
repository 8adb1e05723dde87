//! Check's settings.

use super::ModeName::{Check, Practice, Watch};
use super::setting::{declare, store};
use super::{Allowed, Choice, Settings, Tower, choice, typed};
use crate::puzzle::{Disk, Peg};
use crate::transcript::{Corrections, Judge, MOST_RUNS, Verdict};
use engine::syntax::Language;

const MOST_READINGS: u64 = 8;
const MOST_INPUT_BYTES: usize = 4000;

choice!(for Judge {
    None = "none", Boj11729 = "boj11729", Boj1914 = "boj1914", Programmers12946 = "programmers12946", Cses2165 = "cses2165",
    Leetcode0806 = "leetcode0806", Geeksforgeeks = "geeksforgeeks", Freecodecamp = "freecodecamp", Jungol1161 = "jungol1161",
});
choice!(for Language {
    Python = "python", Java = "java", Cpp = "cpp", C = "c", JavaScript = "javascript", TypeScript = "typescript",
    CSharp = "csharp", Kotlin = "kotlin", Go = "go", Rust = "rust", Swift = "swift", Ruby = "ruby",
});
choice!(for Verdict {
    Optimal = "optimal", Longer = "longer", Unfinished = "unfinished", Illegal = "illegal",
    Unreadable = "unreadable", Endless = "endless", Broken = "broken", Other = "other",
});

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The output to check, while it is short enough for a link.
    pub text: String,
    /// A program, which takes that text's place.
    pub source: String,
    /// Either, as `packed::pack` writes it. The tab unpacks it, so that the first view need not.
    pub packed: String,
    /// The program's standard input, where that is more than n.
    pub input: String,
    pub corrections: Corrections,
    /// The program's, in place of the guessed one.
    pub language: Option<Language>,
    /// Whether a figure says what is right or wrong with the program.
    pub has_marks: bool,
}

impl Default for Options {
    fn default() -> Options {
        let [text, source, packed, input] = Default::default();
        Options {
            text,
            source,
            packed,
            input,
            corrections: Corrections::default(),
            language: None,
            has_marks: true,
        }
    }
}

/// By any of the names that it goes by.
pub fn language_named(name: &str) -> Option<Language> {
    Language::named(name).or(Language::read(name))
}

/// A number that `accept` takes, or nothing at all.
fn optional<T>(text: &str, accept: fn(u64) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { accept(typed::number(text)?).map(Some) }
}

fn spelled(number: Option<u8>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Beside a function, `n` says how many disks it runs with.
fn disks_for_source(all: &Settings) -> Option<Disk> {
    let is_named = all.tower.disks != Tower::default().disks;
    (is_named && !all.check.source.is_empty()).then_some(all.tower.disks)
}

declare! {
    /// It opens the tab that follows programs, and with as many disks as the link names.
    SOURCE "source" {
        read: |all, text| {
            all.check.source = (text.len() <= engine::MOST_BYTES).then(|| text.into())?;
            if all.mode == Watch && !text.is_empty() {
                all.mode = Check;
            }
            all.check.corrections.disks = all.check.corrections.disks.or(disks_for_source(all));
            Some(())
        },
        write: |all| all.check.source.clone(),
        allowed: |_| Allowed::Bytes(engine::MOST_BYTES),
        modes: &[Check, Practice],
        picks_puzzle: true,
        is_private: true,
    }
    TEXT "text" {
        read: |all, text| {
            store(&mut all.check.text, (text.len() <= engine::MOST_BYTES).then(|| text.into()))
        },
        write: |all| all.check.text.clone(),
        allowed: |_| Allowed::Bytes(engine::MOST_BYTES),
        modes: &[Check],
        picks_puzzle: true,
        is_private: true,
    }
    PACKED "z" {
        read: |all, text| store(&mut all.check.packed, Some(text.trim().into())),
        write: |all| all.check.packed.clone(),
        allowed: |_| Allowed::Bytes(engine::MOST_BYTES),
        modes: &[Check, Practice],
        picks_puzzle: true,
        is_private: true,
    }
    INPUT "input" {
        read: |all, text| store(&mut all.check.input, (text.len() <= MOST_INPUT_BYTES).then(|| text.into())),
        write: |all| all.check.input.clone(),
        allowed: |_| Allowed::Bytes(MOST_INPUT_BYTES),
        modes: &[Check],
        is_private: true,
    }
    MARKS "marks" = check.has_marks: switch { modes: &[Check], }
    JUDGE "judge" {
        read: |all, text| {
            store(&mut all.check.corrections.judge, Judge::read(&text.replace(['-', '_'], "")))
        },
        write: |all| all.check.corrections.judge.word().into(),
        allowed: |_| Allowed::OneOf(Judge::WORDS),
        modes: &[Check],
    }
    LANGUAGE "language" {
        read: |all, text| {
            let chosen = language_named(text);
            store(&mut all.check.language, (chosen.is_some() || text.is_empty()).then_some(chosen))
        },
        write: |all| all.check.language.map_or("", Language::word).into(),
        allowed: |_| Allowed::OneOf(Language::WORDS),
        modes: &[Check],
    }
    /// The number of disks, in place of the inferred one.
    GIVEN "given" {
        read: |all, text| {
            all.check.corrections.disks = optional(text, Disk::new)?.or(disks_for_source(all));
            Some(())
        },
        write: |all| spelled(all.check.corrections.disks.map(Disk::number)),
        allowed: |_| Allowed::Number(1..=Disk::LARGEST.number().into()),
        modes: &[Check],
    }
    /// The start peg, in place of the inferred one.
    START "start" {
        read: |all, text| store(&mut all.check.corrections.start, optional(text, Peg::from_number)),
        write: |all| spelled(all.check.corrections.start.map(Peg::number)),
        allowed: |_| Allowed::Number(1..=3),
        modes: &[Check],
    }
    /// Which of the offered readings is meant, from 1.
    READING "reading" {
        read: |all, text| {
            let index = |number| (1..=MOST_READINGS).contains(&number).then(|| number as usize - 1);
            store(&mut all.check.corrections.reading, optional(text, index))
        },
        write: |all| spelled(all.check.corrections.reading.map(|index| index as u8 + 1)),
        allowed: |_| Allowed::Number(1..=MOST_READINGS),
        modes: &[Check],
    }
    /// Which of the text's runs is shown, from 1.
    RUN "run" {
        read: |all, text| {
            let index = |number| (1..=MOST_RUNS as u64).contains(&number).then(|| number as usize - 1);
            store(&mut all.check.corrections.run, optional(text, index))
        },
        write: |all| spelled(all.check.corrections.run.map(|index| index as u8 + 1)),
        allowed: |_| Allowed::Number(1..=MOST_RUNS as u64),
        modes: &[Check],
    }
}
