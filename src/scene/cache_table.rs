//! The memoised solver's cache: a row for each size of tower, filling as calls return.

use super::{Markup, chip, tag};
use crate::puzzle::Disk;
use crate::solution::{Call, Line, Program, Statement};
use crate::text::{Words, solvers};

/// Whether the run, `step` moves in and at `statement`, has put `entry` in the cache.
pub fn is_stored(entry: Call, step: u64, statement: Statement) -> bool {
    let is_still_inside = match statement.running() {
        Some(running) if running == entry => !matches!(statement.line, Line::Store | Line::Return),
        Some(running) => entry.contains(running.number) && running.disk < entry.disk,
        None => false,
    };
    entry.last() <= step && !is_still_inside
}

pub fn row(
    program: &Program,
    disk: Disk,
    step: u64,
    statement: Statement,
    words: &Words,
) -> Markup {
    let entries = program.cache.as_ref().map_or(&[][..], |cache| cache.entries(disk));
    let hit = statement.running().and_then(|running| program.earlier(running));
    let names = words.pegs.abbreviated();
    let cells = entries.iter().map(|&entry| match is_stored(entry, step, statement) {
        true => tag("button", "entry")
            .class_if(hit == Some(entry), "hit")
            .number("data-seek", entry.number)
            .set("aria-label", &words.about(solvers::STORED, entry, &[]))
            .text(&[names.of(entry.from), "→", names.of(entry.to)].concat()),
        false => tag("span", "entry"),
    });
    tag("div", "row")
        .key(disk.number().into())
        .set("role", "listitem")
        .child(chip(disk))
        .children(cells.collect())
}
