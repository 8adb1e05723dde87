//! What stands around the moves: the count, error messages, and lines to skip.

use super::{Reading, Source};

/// How many skipped lines are remembered, from each end.
const KEPT_LINES: usize = 6;

/// Signs that the text, or part of it, is not a list of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Signs {
    pub is_program: bool,
    pub overflowed: bool,
    /// Java prints an array as its address, such as `[[I@5f184fc6`.
    pub has_address: bool,
    /// How many items Node left out of a printed list.
    pub omitted: Option<u64>,
}

impl Signs {
    /// Looks at both ends, where such things stand.
    pub fn of(text: &str) -> Signs {
        let boundary = |at: usize| {
            (at..)
                .find(|&at| text.is_char_boundary(at.min(text.len())))
                .unwrap_or(0)
                .min(text.len())
        };
        let ends =
            [&text[..boundary(1 << 16)], &text[boundary(text.len().saturating_sub(1 << 17))..]];
        let has =
            |marks: &[&str]| ends.iter().any(|end| marks.iter().any(|mark| end.contains(mark)));
        let defines = |line: &str| {
            let starts = [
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
            ];
            starts.iter().any(|start| line.trim_start().starts_with(start))
                && line.contains(['(', '<'])
        };
        let omitted = ends[1]
            .rsplit_once(" more item")
            .and_then(|(before, _)| before.rsplit_once("... ")?.1.parse().ok());
        Signs {
            is_program: ends[0].lines().any(defines),
            overflowed: has(&[
                "RecursionError",
                "StackOverflow",
                "Maximum call stack",
                "stack overflow",
                "too much recursion",
            ]),
            has_address: has(&["[I@", "[J@", "System.Int32[", "System.Collections.Generic.List"]),
            omitted,
        }
    }
}

/// A line that is one number and nothing else.
#[derive(Clone, Debug, PartialEq)]
pub enum Lone {
    Whole(u128),
    /// As written, such as `7.0` or `1.04858e+06`.
    Float(String),
}

impl Lone {
    pub fn of(line: &str) -> Option<Lone> {
        let is_numeric = line.len() <= 48
            && line.starts_with(|c: char| c.is_ascii_digit())
            && line.bytes().all(|byte| b"0123456789.eE+".contains(&byte));
        is_numeric.then(|| line.parse().map_or_else(|_| Lone::Float(line.to_owned()), Lone::Whole))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Missing,
    First(Lone),
    Last(Lone),
    InSentence,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    pub count: Count,
    pub skipped: u64,
    /// Where the first skipped lines start.
    pub first_skipped: Vec<usize>,
}

impl Surroundings {
    pub fn of(source: &Source, reading: &Reading) -> Surroundings {
        let (mut skipped, mut first_skipped, mut next) = (0, Vec::new(), 0);
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (span, line) in source.lines() {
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
            _ => Count::Missing,
        };
        Surroundings { count, skipped, first_skipped }
    }
}
