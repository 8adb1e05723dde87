//! Moves with nothing between them: a flattened list, or output without line breaks.

use super::cells::Cells;
use super::records::{Layout, records};
use super::table::{Table, Wording};
use super::tokens::{Token, Tokens};
use super::vocabulary::{Value, Vocabulary};
use std::ops::Range;
use std::rc::Rc;

/// A line with this many values holds more than one move.
const LONG_LINE: usize = 4;
/// The most digits of a count that runs into the first move.
const COUNT_DIGITS: usize = 8;

/// The values of the richest line and of those worded like it, cut into rows of each likely width.
pub fn tables(text: &str, splits_runs: bool) -> impl Iterator<Item = Table<'_>> {
    let vocabulary = Rc::new(Vocabulary::default());
    let survey = |line: Range<usize>| {
        let (mut wording, mut count) = (Wording::default(), 0);
        for (_, token) in Tokens::new(text, line, splits_runs) {
            match token {
                Token::Word(word) => wording.add_word(word),
                Token::Symbol(_) => {}
                _ => count += 1,
            }
        }
        (count, wording.words)
    };
    let (most, words) = records(text, Layout::RunTogether).map(survey).max().unwrap_or_default();
    let is_lone_number =
        |line: &Range<usize>| text[line.clone()].trim().bytes().all(|byte| byte.is_ascii_digit());
    let has_spaced_lines = most >= LONG_LINE
        && records(text, Layout::RunTogether).any(|line| {
            matches!(survey(line.clone()), (count, _) if count == most) && !is_lone_number(&line)
        });
    let (mut values, mut starts, mut spans) = (Vec::new(), Vec::new(), Vec::new());
    for line in records(text, Layout::RunTogether) {
        let (_, line_words) = survey(line.clone());
        // A sentence with one value is never half of a move.
        if most == 1 && words != 0
            || line_words != words
            || has_spaced_lines && is_lone_number(&line)
        {
            continue;
        }
        for (span, value) in Tokens::new(text, line, splits_runs)
            .filter_map(|(span, token)| Some((span, vocabulary.value(token)?)))
        {
            values.push(value);
            starts.push(span.start as u32);
            spans.extend((spans.len() < COUNT_DIGITS + 4).then_some(span));
        }
    }
    (2..=4).filter_map(move |width| {
        let skips = 0..=if splits_runs { COUNT_DIGITS } else { 1 };
        let skip = skips.rev().find(|&skip| is_count_then_rows(&values, skip, width))?;
        let fields = spans[skip..skip + width].to_vec();
        Some(Table {
            layout: Layout::RunTogether,
            vocabulary: vocabulary.clone(),
            example: fields[0].start..fields[width - 1].end,
            fields,
            cells: Cells::plain(width, values[skip..].to_vec()),
            starts: Rc::new(starts[skip..].iter().step_by(width).copied().collect()),
        })
    })
}

/// Whether two or more whole rows follow the first `skip` values, and those spell their number.
fn is_count_then_rows(values: &[Value], skip: usize, width: usize) -> bool {
    let Some((count, rest)) = values.split_at_checked(skip) else { return false };
    let count = count
        .iter()
        .try_fold(0u64, |count, digit| Some(count * 10 + u64::from(digit.as_number()?)));
    let rows = rest.len() / width;
    rows >= 2
        && rest.len().is_multiple_of(width)
        && (skip == 0 || count == Some(rows as u64) && values[0] != Value::number(0))
}
