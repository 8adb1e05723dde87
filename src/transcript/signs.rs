//! Signs that a text, or a part of it, is not a list of moves.

use super::crash::{self, Crash};
use super::source::Source;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Such things stand at the ends of a text, so only this much of each end is looked at.
const HEAD_BYTES: usize = 1 << 15;
const TAIL_BYTES: usize = 1 << 17;
const DEFINITIONS: &[&str] = &[
    "def ",
    "void ",
    "function ",
    "fn ",
    "func ",
    "fun ",
    "public ",
    "static ",
    "int main",
    "#include",
    "let rec ",
    "(def",
];
const ADDRESSES: &[&str] = &["[I@", "[J@", "System.Int32[", "System.Collections.Generic.List"];

/// A kind of text that holds moves only now and then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foreign {
    Program,
    /// Java prints an array as its address, such as `[[I@5f184fc6`.
    Address,
    Json,
    Log,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signs {
    pub foreign: Option<Foreign>,
    /// With where its message starts.
    pub crash: Option<(usize, Crash)>,
    /// How many items Node left out of a printed list.
    pub omitted: Option<u64>,
    /// A count that has the first move on its line.
    pub joined_count: Option<u128>,
}

impl Signs {
    /// Blanks out error messages, dates and a joined count, so that their numbers are no pegs.
    pub fn take_from(source: &mut Source) -> Signs {
        let text = &source.text;
        let head = text.floor_char_boundary(HEAD_BYTES);
        let tail = text.floor_char_boundary(text.len().saturating_sub(TAIL_BYTES));
        let ends = if tail <= head { [0..text.len(), 0..0] } else { [0..head, tail..text.len()] };
        let (messages, crash) = crash::messages(text, &ends);
        let crash = messages.first().map(|first| first.start).zip(crash);
        source.blank(&messages);

        let (opening, closing) = (&source.text[..head], &source.text[tail..]);
        let lines = || opening.lines().filter(|line| !line.trim().is_empty());
        let dated = lines().filter(|line| stamps(line).next().is_some()).count();
        let has_address = |end: &str| ADDRESSES.iter().any(|mark| end.contains(mark));
        let kinds = [
            (lines().any(defines), Foreign::Program),
            (has_address(opening) || has_address(closing), Foreign::Address),
            (
                opening.trim_start().starts_with(['{', '[']) && opening.contains("\":"),
                Foreign::Json,
            ),
            (dated * 2 > lines().count(), Foreign::Log),
        ];
        let foreign = kinds.into_iter().find_map(|(holds, kind)| holds.then_some(kind));
        let omitted = closing
            .rsplit_once(" more item")
            .and_then(|(before, _)| before.rsplit_once("... ")?.1.parse().ok());
        let (span, joined_count) = joined_count(opening).unzip();
        let prompt = glued_prompt(&source.text);
        source.blank(&[span.as_slice(), prompt.as_slice()].concat());
        if dated > 0 {
            source.blank(&stamps(&source.text).collect::<Vec<_>>());
        }
        Signs { foreign, crash, omitted, joined_count }
    }

    pub fn overflowed(&self) -> bool {
        self.crash.as_ref().is_some_and(|(_, crash)| crash.is_overflow)
    }
}

/// Whether a line begins a function. In Haskell that is an equation, with the name on both sides.
fn defines(line: &str) -> bool {
    let line = line.trim_start();
    let calls_itself = || {
        let (head, body) = line.split_once(" = ")?;
        let (name, _parameters) = head.split_once(' ')?;
        Some(name.starts_with(char::is_lowercase) && body.contains(&[name, " ("].concat()))
    };
    DEFINITIONS.iter().any(|start| line.starts_with(start)) && line.contains(['(', '<'])
        || calls_itself() == Some(true)
}

/// Text has next to no control characters. UTF-16 that lacks its mark has zeros, but singly.
pub fn is_binary(raw: &str) -> bool {
    let head = &raw.as_bytes()[..raw.len().min(HEAD_BYTES)];
    let controls = head.iter().filter(|byte| matches!(byte, 1..=6 | 14..=25 | 28..=31)).count();
    controls * 50 > head.len().max(50) || head.windows(3).any(|run| run == [0; 3])
}

/// Dates such as `2025-01-03` or `3/1/2025`, and times such as `10:30:00`.
fn stamps(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_part = |c: char| c.is_ascii_digit() || "-/.:".contains(c);
    let is_stamp = |run: &str| {
        let lengths: Vec<usize> = run.split(['-', '/', '.', ':']).take(3).map(str::len).collect();
        let is_year = |at| run.split(['-', '/', '.']).nth(at).is_some_and(is_year);
        match lengths[..] {
            [4, 1..=2, 1..=2] => is_year(0),
            [1..=2, 1..=2, 4] => is_year(2),
            [1..=2, 2, 2] => run.matches(':').count() == 2,
            _ => false,
        }
    };
    let mut at = 0;
    text.split_inclusive(move |c| !is_part(c)).filter_map(move |piece| {
        let (start, run) = (at, piece.trim_end_matches(|c| !is_part(c)));
        at += piece.len();
        (run.len() > 6 && is_stamp(run)).then_some(start..start + run.len())
    })
}

fn is_year(digits: &str) -> bool {
    digits.starts_with("19") || digits.starts_with("20")
}

/// The 7 of `71 3` or `7 1 3`, where bare pairs follow: the count lacks its line break.
fn joined_count(text: &str) -> Option<(Range<usize>, u128)> {
    let is_pair = |line: &str| matches!(line.trim().as_bytes(), [b'0'..=b'3', b' ', b'0'..=b'3']);
    let start = text.len() - text.trim_start().len();
    let mut lines = text[start..].lines();
    let first = lines.next()?.trim_end();
    let (count, pair) = first.split_at_checked(first.len().checked_sub(3)?)?;
    let follows = lines.next().map_or(!count.ends_with(' '), is_pair);
    let value = count.trim_end().parse().ok().filter(|_| is_pair(pair) && follows)?;
    Some((start..start + count.len(), value))
}

/// The console's prompt in `1 3user@host:~$`: the last move lacks its line break. That move has as
/// many words as the one before it, and ends as some earlier one does.
fn glued_prompt(text: &str) -> Option<Range<usize>> {
    const CLOSINGS: &[&str] =
        &["Press any key", "계속하려면", "Process ", "➜", "[Done]", "[Finished", "PS ", "[Program"];
    let text = text.trim_end();
    let mut lines = text.rsplit('\n');
    let (last, earlier): (_, Vec<&str>) = (lines.next()?, lines.take(8).collect());
    let before_last_word = earlier.first()?.split_whitespace().count().checked_sub(1)?;
    let word = last.split_whitespace().nth(before_last_word)?;
    let start = last
        .split_inclusive(char::is_whitespace)
        .scan(0, |at, piece| Some((std::mem::replace(at, *at + piece.len()), piece)));
    let (start, _) = start.filter(|(_, piece)| !piece.trim().is_empty()).nth(before_last_word)?;
    let endings = earlier.iter().filter_map(|line| line.split_whitespace().next_back());
    let rest =
        &last[start + endings.filter(|ending| word.starts_with(ending)).map(str::len).max()?..];
    let is_prompt = rest.ends_with(['$', '#', '%', '>', '❯'])
        || CLOSINGS.iter().any(|closing| rest.starts_with(closing));
    is_prompt.then(|| text.len() - rest.len()..text.len())
}
