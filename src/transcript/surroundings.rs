//! What stands around a run's moves: the count, and lines to skip.

use super::bare_count::labelled;
use super::counts::{Count, Lone};
use super::signs::Signs;
use super::{Layout, Reading, Source};
use std::ops::Range;

/// How many skipped lines are remembered, from each end.
const KEPT_LINES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    /// The run's part of the text.
    pub within: Range<usize>,
    pub count: Count,
    pub skipped: u64,
    /// Where the first skipped lines start.
    pub first_skipped: Vec<usize>,
}

impl Surroundings {
    pub fn of(
        source: &Source,
        within: Range<usize>,
        reading: &Reading,
        signs: &Signs,
    ) -> Surroundings {
        let (mut skipped, mut first_skipped, mut next) = (0, Vec::new(), 0);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        // Where each line between the first move and the last has a move, none of those is skipped.
        let (first, last) =
            (reading.starts[0] as usize, reading.starts[reading.starts.len() - 1] as usize);
        let is_solid = reading.layout == Layout::Lines
            && source.line_number(last) - source.line_number(first) + 1
                == reading.starts.len() as u64;
        let parts =
            if is_solid { [within.start..first, last..within.end] } else { [within.clone(), 0..0] };
        for (span, line) in parts.into_iter().flat_map(|part| source.lines_in(part)) {
            let passed = reading.starts[next..]
                .iter()
                .take_while(|&&start| (start as usize) < span.end)
                .count();
            next += passed;
            // The brackets of a list that is spread over lines are part of it.
            if passed > 0 || line.bytes().all(|byte| b"[](){},".contains(&byte)) {
                continue;
            }
            skipped += 1;
            first_skipped.extend((first_skipped.len() < KEPT_LINES).then_some(span.start));
            if next == 0 {
                before.insert(0, line);
                before.truncate(KEPT_LINES);
            } else if next == reading.starts.len() && after.len() < KEPT_LINES {
                after.push(line);
            }
        }
        let moves = reading.moves.len() as u128;
        let lone_in = |lines: &[&str]| lines.first().and_then(|line| Lone::of(line));
        let mentions = |line: &&str| {
            line.replace(',', "")
                .split(|c: char| !c.is_ascii_digit())
                .any(|digits| digits.parse() == Ok(moves))
        };
        let first_line =
            source.text[..reading.starts[0] as usize].rsplit('\n').next().unwrap_or_default();
        let count = match (lone_in(&before), lone_in(&after)) {
            (Some(first), last)
                if first == Lone::Whole(moves) || last.is_none() && !after.iter().any(mentions) =>
            {
                Count::First(first)
            }
            (_, Some(last)) => Count::Last(last),
            _ if before.iter().chain(&after).chain([&first_line]).any(mentions) => {
                Count::InSentence
            }
            _ => after
                .iter()
                .chain(&before)
                .find_map(|line| labelled(line))
                .map_or(Count::Missing, Count::Labelled),
        };
        Surroundings {
            within,
            count: signs.joined_count.map_or(count, Count::Joined),
            skipped,
            first_skipped,
        }
    }
}
