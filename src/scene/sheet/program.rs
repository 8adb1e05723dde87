//! The code and the stack. Each gives its layers and its height.

use super::fitted::MOST_LISTED_LINES;
use super::prose::MARGIN;
use crate::mode::{Light, ProgramFrame};
use crate::scene::code::{self, Span};
use crate::scene::heights::{MOST_STACK_ROWS, stack_height};
use crate::scene::stack::{Entry, ROW_HEIGHT, Texts};
use crate::scene::{Markup, code_width, colour_class, layer, tag};
use crate::text::{Words, code as phrases, grouped};

const SIZE: f32 = 13.0;
const LINE: f32 = 21.0;
const GUTTER: f32 = 42.0;
const MOST_LINES: usize = 30;
/// At this the type has 11 pixels.
const LEAST_SCALE: f32 = 0.85;
const HANGING: &str = "        ";
/// Room for the marks that may follow a word.
const ENDING: f32 = 24.0;

/// Code from `left` on. It shrinks to end by `right`.
fn spans(spans: &[Span], left: f32, right: f32, y: f32) -> Markup {
    let (mut x, mut parts) = (0.0, Vec::new());
    for (text, class) in spans {
        // SVG drops spaces at a text's ends.
        let indent = code_width(&text[..text.len() - text.trim_start().len()], SIZE);
        let piece = tag("text", "code left").class(class).at(x + indent, 0.0).text(text.trim());
        parts.extend((!text.trim().is_empty()).then_some(piece));
        x += code_width(text, SIZE);
    }
    let x =
        x - spans.last().map_or(0.0, |(text, _)| code_width(&text[text.trim_end().len()..], SIZE));
    let scale = ((right - left) / x.max(1.0)).min(1.0);
    let scaled = tag("g", "").set_if(
        scale < 1.0,
        "transform",
        &format!("scale({})", crate::scene::decimal(scale)),
    );
    tag("g", "").moved(left, y).child(scaled.children(parts))
}

/// A line in as many rows as keep its type legible. It breaks at spaces, and goes on further in.
fn rows(line: &[Span], room: f32) -> Vec<Vec<Span>> {
    let (mut rows, mut used) = (vec![Vec::<Span>::new()], 0.0);
    for (word, class) in line
        .iter()
        .flat_map(|(text, class)| text.split_inclusive(' ').map(move |word| (word, *class)))
    {
        let is_after_space = rows
            .last()
            .and_then(|row| row.last())
            .is_some_and(|(last, _)| last.ends_with([' ', '(']));
        if is_after_space
            && word != " "
            && (used + code_width(word, SIZE) + ENDING) * LEAST_SCALE > room
        {
            rows.push(vec![(HANGING.into(), "")]);
            used = code_width(HANGING, SIZE);
        }
        used += code_width(word, SIZE);
        match rows.last_mut() {
            Some(row) if row.last().is_some_and(|&(_, last)| last == class) => {
                row.last_mut().into_iter().for_each(|(last, _)| *last += word)
            }
            row => row.into_iter().for_each(|row| row.push((word.into(), class))),
        }
    }
    rows
}

fn band(class: &str, y: f32, width: f32, height: f32) -> Markup {
    tag("rect", class).centred(width / 2.0, y, width - MARGIN, height).length("rx", 4.0)
}

/// The values, and the function alone; of a long one, the part around the running line.
pub fn code(
    frame: &ProgramFrame,
    words: &Words,
    width: f32,
    lists_program: bool,
) -> (Vec<Markup>, f32) {
    let listing = frame.listing(words);
    let (function, running) = (listing.function(), listing.index_of(frame.shown_line()));
    let is_whole = lists_program && listing.lines.len() <= MOST_LISTED_LINES;
    let function = if is_whole { 0..listing.lines.len() } else { function };
    let pointed = frame.spotlight.lines.iter().map(|&number| number as usize - 1);
    let pointed: Vec<usize> = pointed.filter(|&index| index < listing.lines.len()).collect();
    let function = pointed
        .iter()
        .fold(function, |shown, &index| shown.start.min(index)..shown.end.max(index + 1));
    let count = function.len().min(MOST_LINES);
    let first = pointed
        .first()
        .copied()
        .or(running)
        .unwrap_or(0)
        .saturating_sub(MOST_LINES / 2)
        .clamp(function.start, function.start + function.len() - count);
    let values: Vec<Span> =
        code::values(frame, words).into_iter().map(|(text, class)| (text + "   ", class)).collect();
    let (mut bands, mut lines, mut top) = (Vec::new(), Vec::new(), 4.0);
    let mut write = |line: &[Span], class, lines: &mut Vec<Markup>| {
        let start = top;
        for row in rows(line, width - MARGIN - GUTTER) {
            lines.push(spans(&row, GUTTER, width - MARGIN, top + LINE / 2.0).class(class));
            top += LINE;
        }
        (start, top - start)
    };
    write(&values, "values", &mut lines);
    for (index, line) in listing.lines.iter().enumerate().skip(first).take(count) {
        let pieces = code::spans(line, frame.program.has_roles() && Some(index) == running, words);
        let (light, mut rows) = (frame.spotlight.on_line(index as u64 + 1), Vec::new());
        let (start, height) = write(&pieces, "", &mut rows);
        lines.push(tag("g", "").lit(light).children(rows));
        bands.extend(
            (light == Light::Named)
                .then(|| band("named-line", start + height / 2.0, width, height)),
        );
        for (marked, class) in [(running, "running-line"), (listing.faulty, "faulty-line")] {
            bands.extend(
                (Some(index) == marked).then(|| band(class, start + height / 2.0, width, height)),
            );
        }
        lines.push(
            tag("text", "code gutter")
                .at(GUTTER - 10.0, start + LINE / 2.0)
                .text(&(index + 1).to_string()),
        );
    }
    (vec![layer("bands", bands), layer("lines", lines)], top + 12.0)
}

/// Of a deep stack, the innermost calls.
pub fn stack(frame: &ProgramFrame, words: &Words, width: f32) -> (Vec<Markup>, f32) {
    let (listing, depth) = (frame.listing(words), frame.moment.stack.len());
    let first = depth.saturating_sub(MOST_STACK_ROWS.into());
    let summary = match depth {
        0 => words.say(phrases::STACK_EMPTY).into(),
        _ => words.fill(phrases::DEPTH, &[("depth", &grouped(depth as u64))]),
    };
    let head = tag("text", "left")
        .at(MARGIN, 22.0)
        .child(tag("tspan", "heading").text(words.say(phrases::STACK)))
        .child(tag("tspan", "aside").length("dx", 8.0).text(&summary));
    let (mut bands, mut rows) = (Vec::new(), vec![head]);
    for (row, entry) in (first..depth).filter_map(|depth| Entry::at(frame, depth)).enumerate() {
        let (y, Texts { n, call, line }) = (
            34.0 + (row as f32 + 0.5) * ROW_HEIGHT,
            entry.texts(words, &listing, width - 2.0 * MARGIN),
        );
        bands.extend(entry.waits_at.is_none().then(|| band("running-line", y, width, ROW_HEIGHT)));
        let chip = n.map(|n| {
            tag("g", "chip")
                .class(colour_class(n))
                .child(tag("rect", "").centred(MARGIN + 11.0, y, 22.0, 17.0).length("rx", 6.0))
                .child(tag("text", "").at(MARGIN + 11.0, y).text(&words.chip(n)))
        });
        let aside = tag("text", "aside right").at(width - MARGIN, y + 4.0).text(&line);
        let left = if chip.is_some() { GUTTER } else { MARGIN };
        let parts = chip.into_iter().chain([spans(&[(call, "")], left, width - MARGIN, y), aside]);
        rows.extend(parts.map(|part| part.dimmed_in(entry.light)));
    }
    (vec![layer("bands", bands), layer("rows", rows)], stack_height(depth as u16))
}
