//! The learner's text: its encoding, its cleaning, and its lines.

use super::characters::{is_invisible, narrow};
use std::ops::Range;

/// The most that is checked: 64 MiB.
pub const MOST_BYTES: usize = 64 << 20;
/// Line numbers are counted on from the start of a block of this size.
const BLOCK: usize = 4096;
const MOST_QUOTED: usize = 80;

/// The label for a browser's `TextDecoder`. Its `euc-kr` is CP949.
pub fn encoding_of(bytes: &[u8]) -> &'static str {
    let zeros = |parity: usize| {
        bytes.iter().take(400).skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
    };
    let many = bytes.len().min(400) / 16;
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if zeros(1) > many && zeros(1) > zeros(0) => "utf-16le",
        _ if zeros(0) > many => "utf-16be",
        // A file that was cut may end inside a character.
        _ if std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some()) => "euc-kr",
        _ => "utf-8",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub text: String,
    /// How many lines end before each block.
    lines_before: Vec<u32>,
}

impl Source {
    pub fn new(raw: &str) -> Source {
        let is_plain =
            raw.bytes().all(|byte| byte.is_ascii() && byte != 0x1b && byte != b'\r' && byte != 0);
        let text = if is_plain { raw.to_owned() } else { cleaned(raw) };
        let mut lines_before = vec![0];
        for block in text.as_bytes().chunks(BLOCK) {
            lines_before.push(lines_before[lines_before.len() - 1] + line_breaks(block));
        }
        Source { text, lines_before }
    }

    /// From 1.
    pub fn line_number(&self, at: usize) -> u64 {
        (self.lines_before[at / BLOCK]
            + line_breaks(&self.text.as_bytes()[at / BLOCK * BLOCK..at])
            + 1)
        .into()
    }

    /// The line from `at`, cut short if it is long.
    pub fn quote(&self, at: usize) -> String {
        let mut line = self.text[at..]
            .chars()
            .take(MOST_QUOTED * 4)
            .take_while(|&character| character != '\n')
            .skip_while(|character| *character == ' ');
        let quoted: String = line.by_ref().take(MOST_QUOTED).collect();
        if line.next().is_some() { quoted + "…" } else { quoted.trim_end().to_owned() }
    }

    /// The lines that are not blank, and where each stands.
    pub fn lines(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        let mut start = 0;
        let lines = self.text.split_inclusive('\n').map(move |line| {
            start += line.len();
            (start - line.len()..start, line.trim_ascii())
        });
        lines.filter(|(_, line)| !line.is_empty())
    }
}

fn line_breaks(bytes: &[u8]) -> u32 {
    bytes.iter().map(|&byte| u32::from(byte == b'\n')).sum()
}

/// With one kind of line break, space and digit, and without colour codes or invisible marks.
fn cleaned(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut characters = raw.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\u{1b}' if characters.next_if_eq(&'[').is_some() => {
                _ = characters.find(char::is_ascii_alphabetic)
            }
            '\r' if characters.peek().is_some_and(|next| matches!(next, '\n' | '\r')) => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\0' | '\u{fe0f}' | '\u{20e3}' => {}
            ..'\u{80}' => text.push(character),
            '①'..='⑨' => text.push(char::from(b'1' + (character as u32 - '①' as u32) as u8)),
            _ if is_invisible(character) => {}
            _ if character.is_whitespace() => text.push(' '),
            _ => text.push(narrow(character)),
        }
    }
    text
}
