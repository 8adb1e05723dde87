//! The menus with which a learner corrects how Check has read their text.

use super::{Control, MenuItem, Row, Situation};
use crate::learner::{LARGEST_DRAWN, Reach};
use crate::mode::check::Answer;
use crate::puzzle::{Disk, Peg};
use crate::settings::{Choice, Key, Tower, check, watch};
use crate::solution::Solver;
use crate::text::check::form::*;
use crate::text::check::program;
use crate::text::{Phrase, Words, controls};
use crate::transcript::Digest;
use engine::syntax::Language;

/// The language that a program was taken for.
pub fn language(now: &Situation, answer: &Answer) -> Option<Control> {
    answer.program.as_ref().map(|review| {
        let unchosen = match now.settings.check.language {
            None => inferred(now.words, review.language.name()),
            Some(_) => MenuItem::new("", now.words.say(LIKELIEST)),
        };
        let all =
            Language::ALL.iter().map(|language| MenuItem::new(language.word(), language.name()));
        now.menu(LANGUAGE, check::LANGUAGE, [unchosen].into_iter().chain(all).collect())
    })
}

/// With how many disks a program is shown, and whether as it is written.
pub fn of_program(now: &Situation, answer: &Answer, is_proven: bool) -> Row {
    let reach = answer.program.as_ref().and_then(|review| review.trace()).map(|trace| trace.reach);
    let is_offered = |disk: &Disk| match reach {
        Some(Reach::From(_)) => true,
        Some(Reach::Small | Reach::FailsAt(_)) => disk.number() <= LARGEST_DRAWN,
        _ => false,
    };
    let item = |disk: Disk| {
        let number = disk.number().to_string();
        MenuItem::new(if disk == Tower::default().disks { "" } else { &number }, &number)
    };
    let sizes: Vec<_> = Disk::LARGEST.tower().filter(is_offered).map(item).collect();
    let solvers = now.named(&Solver::WORDS[..2], &[program::AS_WRITTEN, program::WITH_CACHE]);
    vec![
        (!sizes.is_empty()).then(|| now.menu(controls::DISKS, check::GIVEN, sizes)),
        now.menu(program::SHOWN, watch::SOLVER, solvers).shown_if(is_proven),
    ]
}

/// Each is there only if it has a choice to offer.
pub fn of_output(now: &Situation, digest: &Digest) -> Row {
    let menu = |label: &Phrase, setting: Key, items: Vec<MenuItem>| {
        (items.len() > 1).then(|| now.menu(label, setting, items))
    };
    vec![
        menu(controls::DISKS, check::GIVEN, disks(digest, now.words)),
        menu(controls::START_PEG, check::START, starts(digest, now.words)),
        menu(READING, check::READING, readings(digest, now.words)),
    ]
}

fn inferred(words: &Words, value: &str) -> MenuItem {
    MenuItem::new("", &words.fill(INFERRED, &[("value", value)]))
}

fn disks(digest: &Digest, words: &Words) -> Vec<MenuItem> {
    let Ok(found) = &digest.result else { return Vec::new() };
    let numbers = Disk::LARGEST.tower().map(|disk| MenuItem::plain(&disk.number().to_string()));
    [inferred(words, &found.inferred_disks.number().to_string())]
        .into_iter()
        .chain(numbers)
        .collect()
}

fn starts(digest: &Digest, words: &Words) -> Vec<MenuItem> {
    let Ok(found) = &digest.result else { return Vec::new() };
    let pegs = Peg::ALL.map(|peg| MenuItem::new(&peg.number().to_string(), words.pegs.of(peg)));
    [inferred(words, words.pegs.of(found.inferred_start))].into_iter().chain(pegs).collect()
}

fn readings(digest: &Digest, words: &Words) -> Vec<MenuItem> {
    let unpicked =
        MenuItem::new("", words.say(if digest.result.is_ok() { LIKELIEST } else { PICK }));
    let numbered = (1u8..).zip(&digest.alternatives);
    let items = numbered
        .map(|(number, reading)| MenuItem::new(&number.to_string(), &alternative(words, reading)));
    [unpicked].into_iter().chain(items).collect()
}
