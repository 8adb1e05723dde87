//! The blocks that are text alone. Each gives its layers and its height.

use crate::mode::CountFrame;
use crate::scene::{Markup, layer, tag, text_width};
use crate::text::narration::Caption;
use crate::text::{Words, controls, solvers};

pub const MARGIN: f32 = 12.0;
const SIZE: f32 = 14.0;
const LINE: f32 = 19.5;

/// Breaks at spaces, and inside a word only if it is wider than a line.
fn wrapped(text: &str, width: f32) -> Vec<String> {
    let (mut lines, room) = (Vec::<String>::new(), width - 2.0 * MARGIN);
    let pieces = text.split_inclusive(' ').flat_map(|word| {
        let is_long = text_width(word, SIZE) > room;
        word.split_inclusive(move |_| is_long)
    });
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if text_width(&[line, piece.trim_end()].concat(), SIZE) <= room => {
                *line += piece
            }
            _ => lines.push(piece.into()),
        }
    }
    lines
}

/// Centred lines from `top` down, and where they end.
pub fn paragraph(text: &str, class: &str, width: f32, top: f32) -> (Vec<Markup>, f32) {
    // Bold and fixed-width type are wider than the estimate.
    let lines =
        wrapped(text, if matches!(class, "lead" | "formula") { width * 0.9 } else { width });
    let drawn = lines.iter().enumerate().map(|(index, line)| {
        let y = top + (index as f32 + 0.75) * LINE;
        tag("text", "subtitle").class(class).at(width / 2.0, y).text(line.trim_end())
    });
    (drawn.collect(), top + lines.len() as f32 * LINE)
}

/// Paragraphs with their classes, one under another.
pub fn stacked(parts: &[(&str, &str)], width: f32, top: f32) -> (Vec<Markup>, f32) {
    parts.iter().fold((Vec::new(), top), |(earlier, top), (text, class)| {
        let (lines, bottom) = paragraph(text, class, width, top);
        ([earlier, lines].concat(), bottom)
    })
}

fn block(parts: &[(&str, &str)], width: f32) -> (Vec<Markup>, f32) {
    let (lines, bottom) = stacked(parts, width, 7.0);
    (vec![layer("text", lines)], bottom + 6.5)
}

pub fn caption(Caption { lead, sentence }: &Caption, width: f32) -> Option<(Vec<Markup>, f32)> {
    (!lead.is_empty() || !sentence.is_empty())
        .then(|| block(&[(lead, "lead"), (sentence, "")], width))
}

pub fn verdict(text: &str, width: f32) -> (Vec<Markup>, f32) {
    block(&[(text, "lead")], width)
}

pub fn printed(numbers: &[i32], words: &Words, width: f32) -> (Vec<Markup>, f32) {
    let numbers: Vec<String> = numbers.iter().map(i32::to_string).collect();
    block(&[(words.say(controls::OUTPUT), "lead"), (&(numbers.join(" ") + " "), "formula")], width)
}

pub fn count(
    CountFrame { call, base, solver, .. }: CountFrame,
    words: &Words,
    width: f32,
) -> (Vec<Markup>, f32) {
    let [in_general, for_call] = solvers::recurrence_phrases(solver);
    let parts = [
        (words.say(in_general), ""),
        (solvers::FORMULA, "formula"),
        (" ", ""),
        (&words.about(for_call, call, &[]), ""),
        (&solvers::recurrence(call, base), "formula"),
    ];
    block(&parts, width)
}
