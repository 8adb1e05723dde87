//! Pieces of the lists that are HTML.

use super::{Markup, colour_class, tag};
use crate::puzzle::{Disk, Move};
use crate::text::{Words, shortened};

/// A disk's number on its colour, for a row of HTML.
pub fn chip(disk: Disk) -> Markup {
    tag("span", "chip").class(colour_class(disk)).text(&disk.number().to_string())
}

/// A move's number, as wide as the `last` one.
pub fn gutter(label: &str, last: u64) -> Markup {
    tag("span", "gutter")
        .set("style", &format!("width:{}ch", shortened(last).chars().count()))
        .text(label)
}

/// A row that leads to step `number` of `last`. The arrow keys step too, so it is no tab stop.
pub fn step_row(number: u64, last: u64, step: u64) -> Markup {
    tag("button", "row")
        .key(number)
        .number("data-seek", number)
        .set("tabindex", "-1")
        .set_if(number == step, "aria-current", "true")
        .child(gutter(&shortened(number), last))
}

pub fn move_parts(made: Move, words: &Words) -> Vec<Markup> {
    let pegs = [words.pegs.of(made.from), " → ", words.pegs.of(made.to)].concat();
    vec![chip(made.disk), tag("span", "pegs").text(&pegs)]
}
