//! The learner's text: its encoding, its cleaning, and its lines.

use super::characters::{is_invisible, narrow};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The most that is checked: 64 MiB.
pub const MOST_BYTES: usize = 64 << 20;
/// Line numbers are counted on from the start of a block of this size.
const BLOCK: usize = 4096;
const MOST_QUOTED: usize = 80;

/// Of a file, by its `opening`. A byte order mark decides; without one, legacy text is most likely Korean.
pub fn encoding_of(opening: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(opening, false);
    Encoding::for_bom(opening)
        .map_or(detector.guess(Some(b"kr"), Utf8Detection::Allow), |(marked, _)| marked)
}

/// A line of the text, cut short if it is long.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    /// From 1.
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub text: String,
    /// How many lines end before each block.
    lines_before: Vec<u32>,
}

impl Source {
    pub fn new(raw: String) -> Source {
        let is_plain =
            raw.is_ascii() && ['\u{1b}', '\r', '\0'].iter().all(|&mark| !raw.contains(mark));
        let text = if is_plain { raw } else { cleaned(&raw) };
        let mut lines_before = vec![0];
        for block in text.as_bytes().chunks(BLOCK) {
            lines_before.push(lines_before[lines_before.len() - 1] + line_breaks(block));
        }
        Source { text, lines_before }
    }

    /// Turns parts of lines into spaces.
    pub(super) fn blank(&mut self, spans: &[Range<usize>]) {
        for span in spans {
            self.text.replace_range(span.clone(), &" ".repeat(span.len()));
        }
    }

    /// From 1.
    pub fn line_number(&self, at: usize) -> u64 {
        (self.lines_before[at / BLOCK]
            + line_breaks(&self.text.as_bytes()[at / BLOCK * BLOCK..at])
            + 1)
        .into()
    }

    /// The rest of the line from `at`.
    pub fn quote(&self, at: usize) -> Quote {
        let mut line = self.text[at..]
            .chars()
            .take(MOST_QUOTED * 4)
            .take_while(|&character| character != '\n')
            .skip_while(|character| *character == ' ');
        let quoted: String = line.by_ref().take(MOST_QUOTED).collect();
        let text =
            if line.next().is_some() { quoted + "…" } else { quoted.trim_end().to_owned() };
        Quote { line: self.line_number(at), text }
    }

    /// The lines that are not blank, and where each stands.
    pub fn lines(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.lines_in(0..self.text.len())
    }

    pub fn lines_in(&self, part: Range<usize>) -> impl Iterator<Item = (Range<usize>, &str)> {
        let mut start = part.start;
        let lines = self.text[part].split_inclusive('\n').map(move |line| {
            start += line.len();
            (start - line.len()..start, line.trim_ascii())
        });
        lines.filter(|(_, line)| !line.is_empty())
    }
}

pub(super) fn line_breaks(bytes: &[u8]) -> u32 {
    bytecount::count(bytes, b'\n') as u32
}

/// With one kind of line break, space and digit, and without colour codes or invisible marks.
fn cleaned(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut characters = anstream::adapter::strip_str(raw).flat_map(str::chars).peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek().is_some_and(|next| matches!(next, '\n' | '\r')) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{fe0f}' | '\u{20e3}' => {}
            ..'\u{80}' => text.push(character),
            '①'..='⑨' => text.push(char::from(b'1' + (character as u32 - '①' as u32) as u8)),
            _ if is_invisible(character) => {}
            _ if character.is_whitespace() => text.push(' '),
            _ => text.push(narrow(character)),
        }
    }
    text
}
