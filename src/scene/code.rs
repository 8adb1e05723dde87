//! Code in coloured pieces, and the running call's values. Code stays as it is written.

use super::{Markup, tag};
use crate::learner::{Review, Slot};
use crate::mode::ProgramFrame;
use crate::puzzle::Role;
use crate::solution::Line;
use crate::text::check::problem;
use crate::text::check::review::failure;
use crate::text::listing::{self, Listing, Program};
use crate::text::syntax::{self, Kind};
use crate::text::{Words, calls};
use engine::machine::{Cause, Problem};

/// A piece of text, and its class.
pub type Span = (String, &'static str);

/// With `has_roles`, each peg's variable has the colour of its role.
pub fn spans(line: &str, has_roles: bool, words: &Words) -> Vec<Span> {
    let class = |text: &str, kind| match kind {
        Kind::Name if has_roles => {
            Role::ALL.into_iter().find(|&role| text == words.parameter(role)).map_or("", Role::word)
        }
        Kind::Keyword => "keyword",
        Kind::Text => "string",
        Kind::Plain | Kind::Name | Kind::Number => "",
    };
    syntax::pieces(line).into_iter().map(|(text, kind)| (text.into(), class(text, kind))).collect()
}

/// What the shown call's parameters hold, such as `n = 2`.
pub fn values(frame: &ProgramFrame, words: &Words) -> Vec<Span> {
    let Some(call) = &frame.shown_call().filter(|call| frame.hidden != Some(call.id)) else {
        return Vec::new();
    };
    if call.is_recorded() {
        return frame.variables.iter().map(|held| (held.clone(), "")).collect();
    }
    let signature = words
        .trace
        .as_ref()
        .map(|trace| &trace.run.signature)
        .filter(|_| frame.program == Program::Own);
    let has_height = signature
        .is_none_or(|signature| signature.is_recursive && signature.named(Slot::Height).is_some());
    let height = has_height.then(|| {
        (
            format!(
                "{} = {}",
                words.height(),
                call.n + signature.map_or(0, |signature| signature.offset)
            ),
            "",
        )
    });
    let pegs = calls::pieces(words, call).into_iter().filter_map(|(passed, role)| {
        let value = if signature.is_some() {
            passed
        } else {
            listing::held_for(words, role?.peg(call.pegs?))
        };
        Some(([words.parameter(role?), " = ", &value].concat(), role?.word()))
    });
    height.into_iter().chain(pegs).collect()
}

/// A line that the editor marks, from 1, and a note that stands after it. Line 0 is above the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub line: u32,
    pub class: &'static str,
    pub note: String,
}

/// The one to keep in view is first. `frame` is `None` where no line of this text is running.
pub fn marks(review: &Review, frame: Option<&ProgramFrame>, words: &Words) -> Vec<Mark> {
    let mark = |line: u32, class, note| Mark { line, class, note };
    let (faulty, problem) = (review.faulty_lines(), failure(review).or(review.problem()));
    let is_overflow = |problem: &Problem| problem.cause == Cause::Depth;
    let error = problem.filter(|problem| !is_overflow(problem)).map(|problem| {
        mark(problem.line, "faulty", problem::cause(words, &Problem { line: 0, ..problem.clone() }))
    });
    let first_call = words.trace.as_ref().and_then(|trace| trace.run.signature.first_call);
    let running = frame.and_then(|frame| match frame.shown_line() {
        Line::Own(_, line) => Some(mark(line, "running", String::new())),
        _ => Some(mark(first_call?, "running", String::new())),
    });
    let held = frame.map(|frame| {
        let texts: Vec<_> = values(frame, words).into_iter().map(|(text, _)| text).collect();
        mark(0, "values", texts.join(", "))
    });
    let named = error.as_ref().map(|error| error.line);
    let mended = faulty.into_iter().filter(|&line| Some(line) != named);
    let mut marks: Vec<_> =
        error.into_iter().chain(mended.map(|line| mark(line, "faulty", String::new()))).collect();
    // Until the reader steps, the line to change matters more than the one that would run first.
    let has_begun = frame.is_some_and(|frame| frame.moment.event.line != Line::Main);
    marks.splice(if has_begun { 0..0 } else { marks.len()..marks.len() }, running);
    let highlighted = frame.iter().flat_map(|frame| &frame.spotlight.lines);
    marks.splice(
        0..0,
        highlighted.map(|&line| mark(line.try_into().unwrap_or(0), "highlighted", String::new())),
    );
    marks.extend(held);
    marks
}

pub fn draw_spans(spans: Vec<Span>) -> Vec<Markup> {
    spans.into_iter().map(|(text, class)| tag("span", class).text(&text)).collect()
}

pub fn draw_line(
    listing: &Listing,
    index: usize,
    is_running: bool,
    has_roles: bool,
    words: &Words,
) -> Markup {
    let pieces = spans(
        &listing.lines[index],
        has_roles && is_running && listing.function().contains(&index),
        words,
    );
    tag("div", "code-line")
        .class_if(listing.faulty == Some(index), "faulty")
        .set("role", "listitem")
        .set_if(is_running, "aria-current", "true")
        .set_if(listing.line_at(index).is_some(), "data-index", &index.to_string())
        .child(tag("span", "gutter").text(&(index + 1).to_string()))
        .child(tag("code", "").children(draw_spans(pieces)))
}
