//! The smallest change to a learner's text that makes it right, found by trying edits and following
//! each result.

use super::edits::{SMALL, edits};
use super::following::{Machine, Shape};
use super::judge;
use super::reading::Source;
use super::trace::Reading;
use serde::{Deserialize, Serialize};

/// Each try reads the whole text again, so a long text gets fewer.
const MOST_BYTES_READ: usize = 3_000_000;
const MOST_EDITS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The whole text, changed.
    pub text: String,
    /// The stretch that differs: its first line, and its lines before and after.
    pub line: u32,
    pub before: Vec<String>,
    pub after: Vec<String>,
}

impl Fix {
    fn between(old: &str, new: String) -> Fix {
        let (before, after): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let same = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        let (before, after) = (&before[same..], &after[same..]);
        let kept =
            before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
        let [before, after] = [before, after]
            .map(|lines| lines[..lines.len() - kept].iter().map(|&line| line.into()).collect());
        Fix { line: same as u32 + 1, before, after, text: new }
    }

    /// The lines that it changes, or the one that it adds to.
    pub fn lines(&self) -> Vec<u32> {
        let is_changed = |index: &usize| self.after.get(*index) != self.before.get(*index);
        let changed =
            (0..self.before.len()).filter(is_changed).map(|index| self.line + index as u32);
        changed.chain(self.before.is_empty().then(|| self.line - 1)).collect()
    }
}

/// Reads `text` as a version of `original`: the same function, with the same parameter in each role.
fn reread<T>(text: &str, original: &Reading, use_it: impl FnOnce(&Reading) -> T) -> Option<T> {
    let (source, own) = (Source::read(text).ok()?, &original.shape);
    let function = source.functions.iter().find(|other| other.named_at == own.function.named_at)?;
    let shape = Shape { names: own.names.clone(), ..Shape::of(&source, function)? };
    let is_same = shape.pegs == own.pegs && shape.height == own.height;
    is_same.then(|| use_it(&Reading { source: &source, shape, roles: original.roles }))
}

/// Whether it is right, and else how near it is.
fn assess(reading: &Reading) -> (bool, u32) {
    let mut machine = Machine::new(reading.source, &reading.shape, 3);
    let roots: Vec<_> =
        (1..=3).map_while(|disks| machine.follow(disks, [0, 1, 2], 6).ok()).collect();
    let bodies = reading.cast(&machine);
    let right = roots.iter().filter(|&&root| judge::fault(&bodies, root).is_none()).count() as u32;
    let nearness = judge::likeness(&bodies, [0, 1, 2]) + 4 * right + roots.len() as u32;
    (right == 3 && machine.doubt.is_none() && reading.prove(1).is_some(), nearness)
}

pub fn search(text: &str, original: &Reading) -> Option<Fix> {
    let (mut best, mut tries) =
        ((text.to_owned(), assess(original).1), MOST_BYTES_READ / text.len().max(1));
    for _ in 0..MOST_EDITS {
        let mut edits = reread(&best.0, original, |reading| edits(&best.0, reading))?;
        edits.sort_by_key(|edit| edit.size);
        let (base, nearness) = best.clone();
        for edit in edits {
            tries = tries.checked_sub(1)?;
            let changed = [&base[..edit.span.start], &edit.text, &base[edit.span.end..]].concat();
            match reread(&changed, original, assess) {
                Some((true, _)) => return Some(Fix::between(text, changed)),
                // Only edits within a line build on each other, so that the fix stays the learner's text.
                Some((_, near)) if near > best.1 && edit.size <= SMALL => best = (changed, near),
                _ => {}
            }
        }
        (best.1 > nearness).then_some(())?;
    }
    None
}
