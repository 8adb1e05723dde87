//! Records of one wording, as rows of values.

use super::records::{Layout, records};
use super::tokens::{Token, Tokens};
use super::vocabulary::{Value, Vocabulary};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// A record's later values are not looked at.
pub const MOST_COLUMNS: usize = 12;
/// These bound the time and memory that a text without structure can take.
const MOST_WORDINGS: usize = 4096;
const MOST_TABLES: usize = 24;
/// Korean particles change with the sound before them, so they are no part of a wording.
const CHANGING_WORDS: [&str; 9] = ["을", "를", "은", "는", "이", "가", "로", "으로", "으"];

pub struct Table<'a> {
    pub layout: Layout,
    pub vocabulary: Rc<Vocabulary<'a>>,
    /// The first record, and its values' places.
    pub example: Range<usize>,
    pub fields: Vec<Range<usize>>,
    pub values: Vec<Value>,
    /// Where each row starts in the text.
    pub starts: Vec<u32>,
}

impl Table<'_> {
    pub fn width(&self) -> usize {
        self.fields.len()
    }

    pub fn rows(&self) -> usize {
        self.starts.len()
    }

    pub fn cell(&self, row: usize, column: usize) -> Value {
        self.values[row * self.width() + column]
    }
}

/// The kinds of a record's values, and its other words and symbols as a set of bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wording {
    kinds: u32,
    pub words: u128,
    symbols: u128,
}

impl Wording {
    pub fn add_word(&mut self, word: &str) {
        if !CHANGING_WORDS.contains(&word) {
            let hash = word.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
            self.words |= 1 << (hash >> 25) | 1 << (hash >> 11 & 127);
        }
    }
}

/// The largest tables of a text, largest first.
pub fn tables(text: &str, layout: Layout) -> Vec<Table<'_>> {
    let vocabulary = Rc::new(Vocabulary::learn(text, records(text, layout)));
    let (mut tables, mut places) = (Vec::<Table>::new(), BTreeMap::new());
    let (mut values, mut fields, mut latest) = (Vec::new(), Vec::new(), None);
    for record in records(text, layout) {
        let mut wording = Wording::default();
        values.clear();
        fields.clear();
        for (span, token) in Tokens::new(text, record.clone(), false) {
            match (vocabulary.value(token), token) {
                (Some(_), _) if values.len() == MOST_COLUMNS => break,
                (Some(value), _) => {
                    wording.kinds = wording.kinds << 2 | (value.kind() + 1);
                    values.push(value);
                    fields.push(span);
                }
                (None, Token::Word(word)) if !vocabulary.is_part_of_name(word) => {
                    wording.add_word(word)
                }
                (None, Token::Symbol(b',' | b'.' | b';' | b'\'' | b'"' | b'-')) => {}
                (None, Token::Symbol(symbol)) => wording.symbols |= 1 << symbol,
                _ => {}
            }
        }
        let place = match latest {
            _ if values.len() < 2 => continue,
            Some((same, place)) if same == wording => place,
            _ if tables.len() == MOST_WORDINGS && !places.contains_key(&wording) => continue,
            _ => *places.entry(wording).or_insert(tables.len()),
        };
        if place == tables.len() {
            let (vocabulary, example, fields) =
                (vocabulary.clone(), record.clone(), fields.clone());
            tables.push(Table {
                layout,
                vocabulary,
                example,
                fields,
                values: Vec::new(),
                starts: Vec::new(),
            });
        }
        latest = Some((wording, place));
        tables[place].values.extend_from_slice(&values);
        tables[place].starts.push(record.start as u32);
    }
    tables.sort_by_key(|table| usize::MAX - table.rows());
    tables.truncate(MOST_TABLES);
    tables
}

/// Among the first lines, the most that share a word and their punctuation.
pub fn longest_list(text: &str) -> usize {
    let lines: Vec<&str> = records(text, Layout::Lines)
        .take(64)
        .filter(|line| line.len() < 400)
        .map(|line| &text[line])
        .collect();
    let words = |line| {
        str::split(line, |c: char| c.is_ascii() && !c.is_ascii_alphabetic())
            .filter(|word| !word.is_empty())
            .take(16)
    };
    let shape =
        |line: &str| line.bytes().filter(|byte| byte.is_ascii_punctuation()).collect::<Vec<u8>>();
    let like = |line, word| {
        lines
            .iter()
            .filter(|other| {
                words(other).any(|theirs| theirs == word) && shape(other) == shape(line)
            })
            .count()
    };
    lines.iter().flat_map(|line| words(line).map(move |word| like(line, word))).max().unwrap_or(0)
}
