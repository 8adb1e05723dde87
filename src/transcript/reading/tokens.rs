//! Numbers, letters, words and symbols, in any script.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(u32),
    /// A word of one letter, which is usually a name.
    Letter(char),
    Word(&'a str),
    Symbol(u8),
}

/// Larger numbers are cut to this. It also marks a negative one.
pub const LARGEST_NUMBER: u32 = 1 << 28;

/// Korean particles of direction, longest first. They are split from the name that they follow.
const PARTICLES: [&str; 9] =
    ["에서부터", "으로부터", "로부터", "에서", "부터", "으로", "까지", "로", "에"];

#[derive(Clone, Copy, PartialEq)]
enum Script {
    Alphabet,
    Hangul,
    Hiragana,
    Katakana,
    /// Chinese characters and pictures, each of which is a word.
    Single,
}

fn script(character: char) -> Script {
    match character {
        '가'..='힣' => Script::Hangul,
        '\u{3041}'..='\u{309f}' => Script::Hiragana,
        '\u{30a1}'..='\u{30ff}' => Script::Katakana,
        ..'\u{2000}' if character.is_alphabetic() => Script::Alphabet,
        _ => Script::Single,
    }
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    end: usize,
    /// Whether `31` and `CA` are two values each, as where line breaks are missing.
    splits_runs: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, span: Range<usize>, splits_runs: bool) -> Tokens<'a> {
        Tokens { text, at: span.start, end: span.end, splits_runs }
    }

    fn byte(&self, at: usize) -> u8 {
        if at < self.end { self.text.as_bytes()[at] } else { 0 }
    }

    fn number(&mut self, start: usize) -> Token<'a> {
        let mut value = 0;
        while self.byte(self.at).is_ascii_digit() && !(self.splits_runs && self.at > start) {
            value = (value * 10 + u32::from(self.byte(self.at) - b'0')).min(LARGEST_NUMBER - 1);
            self.at += 1;
        }
        let after = [self.byte(self.at), self.byte(self.at + 1)];
        let is_suffix = matches!(&after, b".0" | b"st" | b"nd" | b"rd" | b"th");
        if is_suffix && !self.byte(self.at + 2).is_ascii_alphanumeric() {
            self.at += 2;
        }
        let is_negative = matches!(
            self.text.as_bytes()[..start],
            [b'-'] | [.., b' ' | b'\n' | b'[' | b'(' | b',', b'-']
        );
        Token::Number(if is_negative { LARGEST_NUMBER + value } else { value })
    }

    fn word(&mut self, start: usize, first: char) -> Token<'a> {
        let rest = &self.text[start..self.end];
        let length = match script(first) {
            Script::Single => first.len_utf8(),
            Script::Alphabet => self.alphabetic_length(rest, first),
            first_script => {
                let run = rest
                    .find(|character| script(character) != first_script)
                    .map_or(rest, |end| &rest[..end]);
                let stem = PARTICLES.iter().find_map(|particle| run.strip_suffix(particle));
                stem.filter(|stem| !stem.is_empty()).unwrap_or(run).len()
            }
        };
        self.at = start + length;
        // The letter of `T2` is a prefix, and the number is the name.
        let is_prefix = !self.splits_runs && self.byte(self.at).is_ascii_digit();
        if length == 1 && !is_prefix { Token::Letter(first) } else { Token::Word(&rest[..length]) }
    }

    /// A word also ends where a capital starts another: `pegA`, `CMove`, `AtoC`.
    fn alphabetic_length(&self, rest: &str, first: char) -> usize {
        let bytes = rest.as_bytes();
        if matches!(bytes, [b'A'..=b'Z', b't', b'o', b'A'..=b'Z', ..]) {
            return 1;
        }
        let is_run = |byte: &u8| matches!(byte, b'A'..=b'C');
        let is_pair =
            matches!(bytes, [b'a'..=b'c', b'a'..=b'c'] | [b'a'..=b'c', b'a'..=b'c', ..b'A', ..]);
        if self.splits_runs && (is_pair || bytes.len() > 1 && bytes[..2].iter().all(is_run)) {
            return 1;
        }
        let starts_word = |at: usize| {
            bytes[at].is_ascii_uppercase()
                && (bytes[at - 1].is_ascii_lowercase()
                    || bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase))
        };
        let ends = |&(at, character): &(usize, char)| {
            at > 0 && (script(character) != Script::Alphabet || starts_word(at))
        };
        rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at).max(first.len_utf8())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Range<usize>, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.end && self.byte(self.at) <= b' ' {
            self.at += 1;
        }
        let start = self.at;
        let token = match self.byte(start) {
            0 => return None,
            b'0'..=b'9' => self.number(start),
            symbol if symbol.is_ascii() && !symbol.is_ascii_alphabetic() => {
                self.at += 1;
                Token::Symbol(symbol)
            }
            _ => self.word(start, self.text[start..].chars().next()?),
        };
        Some((start..self.at, token))
    }
}
