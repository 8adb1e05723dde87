//! Records of one wording, as rows of values.

use super::cells::Cells;
use super::records::{Layout, lines, records};
use super::tokens::{Token, Tokens};
use super::vocabulary::{Value, Vocabulary};
use engine::ordering::Order as _;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// A record's later values are not looked at.
pub const MOST_COLUMNS: usize = 12;
/// How many bytes after its last value belong to a table's example. A whole list may be one line.
const MOST_TRAILING: usize = 200;
/// These bound the time and memory that a text without structure can take.
const MOST_WORDINGS: usize = 4096;
const MOST_TABLES: usize = 24;
const BATCH_RECORDS: u32 = 1 << 16;
/// How many lines back, and how many marks into a line, a prompt is looked for.
const PROMPT_REACH: usize = 8;
/// Korean particles change with the sound before them, so they are no part of a wording.
const CHANGING_WORDS: [&str; 9] = ["을", "를", "은", "는", "이", "가", "로", "으로", "으"];

#[derive(Clone)]
pub struct Table<'a> {
    pub layout: Layout,
    pub vocabulary: Rc<Vocabulary<'a>>,
    /// The first record, and its values' places.
    pub example: Range<usize>,
    pub fields: Vec<Range<usize>>,
    pub cells: Cells,
    /// Where each row starts in the text.
    pub starts: Rc<Vec<u32>>,
}

impl Table<'_> {
    pub fn width(&self) -> usize {
        self.fields.len()
    }

    pub fn rows(&self) -> usize {
        self.starts.len()
    }

    pub fn cell(&self, row: usize, column: usize) -> Value {
        self.cells.row(row)[column]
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

/// A record taken apart. One is reused for all records, to spare allocations.
#[derive(Default)]
struct Record {
    wording: Wording,
    values: Vec<Value>,
    fields: Vec<Range<usize>>,
}

impl Record {
    fn read(&mut self, text: &str, span: Range<usize>, vocabulary: &Vocabulary) {
        self.wording = Wording::default();
        self.values.clear();
        self.fields.clear();
        for (span, token) in Tokens::new(text, span, false) {
            match (vocabulary.value(token), token) {
                (Some(_), _) if self.values.len() == MOST_COLUMNS => break,
                (Some(value), _) => {
                    self.wording.kinds = self.wording.kinds << 2 | (value.kind() as u32 + 1);
                    self.values.push(value);
                    self.fields.push(span);
                }
                (None, Token::Word(word)) if !vocabulary.is_part_of_name(word) => {
                    self.wording.add_word(word)
                }
                (None, Token::Symbol(b',' | b'.' | b';' | b'\'' | b'"' | b'-')) => {}
                (None, Token::Symbol(symbol)) => self.wording.symbols |= 1 << symbol,
                _ => {}
            }
        }
    }
}

/// Where the last record with some text went: its table, and its kind of row there.
#[derive(Clone, Copy)]
struct Seen<'a> {
    bytes: &'a [u8],
    hash: u64,
    table: usize,
    kind: u8,
}

/// A record with a running number, such as `17. Move disk 1 from A to C`. No two of those are the
/// same, but the text around the number comes again and again.
#[derive(Clone)]
struct Numbered<'a> {
    around: [&'a [u8]; 2],
    table: usize,
    values: Vec<Value>,
    /// Which of the values is the number.
    column: usize,
}

/// The first run of digits that is too long for a disk or a peg.
fn running_number(bytes: &[u8]) -> Option<Range<usize>> {
    const FEWEST_DIGITS: usize = 3;
    let start = bytes.windows(FEWEST_DIGITS).position(|run| run.iter().all(u8::is_ascii_digit))?;
    Some(start..start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count())
}

fn hash_of(bytes: &[u8], earlier: u64) -> u64 {
    bytes.iter().fold(earlier, |hash, &byte| hash.rotate_left(9) ^ u64::from(byte))
}

/// Sorts records into tables by their wording.
struct Sorter<'a> {
    text: &'a str,
    layout: Layout,
    vocabulary: Rc<Vocabulary<'a>>,
    /// Each with its starts so far.
    tables: Vec<(Table<'a>, Vec<u32>)>,
    places: BTreeMap<Wording, usize>,
    record: Record,
    /// By a hash of the text, so that a record's like need not be taken apart.
    seen: Vec<Option<Seen<'a>>>,
    /// The same, by a hash of the text around the number.
    numbered: Vec<Option<Numbered<'a>>>,
}

impl Sorter<'_> {
    const HASH_BITS: u32 = 10;

    fn slot_of(hash: u64) -> usize {
        (hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::HASH_BITS)) as usize
    }

    fn add_all(&mut self, mut records: impl Iterator<Item = Range<usize>>, progress: &dyn Fn(f32)) {
        let mut is_first = true;
        while let Some(end) = self.add_batch(&mut records) {
            let share = end as f32 / self.text.len() as f32;
            progress(share);
            if std::mem::take(&mut is_first) {
                self.make_room(1.0 / share);
            }
        }
    }

    /// Gives where a whole batch ends. A browser optimises a busy function only for its next call,
    /// so the loop over records has one of its own.
    #[inline(never)]
    fn add_batch(&mut self, records: &mut impl Iterator<Item = Range<usize>>) -> Option<usize> {
        (0..BATCH_RECORDS).try_fold(0, |_, _| {
            let span = records.next()?;
            self.add(span.clone());
            Some(span.end)
        })
    }

    #[inline(always)]
    fn add(&mut self, span: Range<usize>) {
        let bytes = &self.text.as_bytes()[span.clone()];
        let hash = hash_of(bytes, 0);
        let slot = Self::slot_of(hash);
        // Up to seven bytes, the hash holds them all.
        if let Some(seen) = self.seen[slot]
            && (seen.hash, seen.bytes.len()) == (hash, bytes.len())
            && (bytes.len() < 8 || seen.bytes == bytes)
            && let (table, starts) = &mut self.tables[seen.table]
            && table.cells.repeat(seen.kind)
        {
            starts.push(span.start as u32);
        } else if let Some((table, kind)) = self.add_unseen(span) {
            self.seen[slot] = Some(Seen { bytes, hash, table, kind });
        }
    }

    /// Gives its table and its kind of row there, if rows still have kinds.
    #[inline(never)]
    fn add_unseen(&mut self, span: Range<usize>) -> Option<(usize, u8)> {
        let (place, values) = match self.read_numbered(span.clone())? {
            Read::Whole { table } => (table, &self.record.values),
            Read::Numbered { slot } => {
                self.numbered[slot].as_ref().map(|known| (known.table, &known.values))?
            }
        };
        let (table, starts) = &mut self.tables[place];
        starts.push(span.start as u32);
        Some((place, table.cells.push(values)?))
    }

    /// A record that differs from an earlier one only in its running number is not taken apart again.
    fn read_numbered(&mut self, span: Range<usize>) -> Option<Read> {
        let bytes = &self.text.as_bytes()[span.clone()];
        let Some(digits) = running_number(bytes) else {
            return Some(Read::Whole { table: self.take_apart(span)? });
        };
        let around = [&bytes[..digits.start], &bytes[digits.end..]];
        let slot = Self::slot_of(hash_of(around[1], hash_of(around[0], 0)));
        let number_start = span.start + digits.start;
        if self.numbered[slot].as_ref().is_none_or(|known| known.around != around) {
            let table = self.take_apart(span.clone())?;
            let Record { values, fields, .. } = &self.record;
            let Some(column) = fields.iter().position(|field| field.start == number_start) else {
                return Some(Read::Whole { table });
            };
            self.numbered[slot] = Some(Numbered { around, table, values: values.clone(), column });
        }
        let Numbered { values, column, .. } = self.numbered[slot].as_mut()?;
        let (_, number) = Tokens::new(self.text, number_start..span.end, false).next()?;
        values[*column] = self.vocabulary.value(number)?;
        Some(Read::Numbered { slot })
    }

    /// Reads a record into `self.record`, and gives the table for its wording.
    #[cold]
    fn take_apart(&mut self, span: Range<usize>) -> Option<usize> {
        let Sorter { text, layout, vocabulary, tables, places, record, .. } = self;
        record.read(text, span.clone(), vocabulary);
        if record.values.len() < 2
            || tables.len() == MOST_WORDINGS && !places.contains_key(&record.wording)
        {
            return None;
        }
        let place = *places.entry(record.wording).or_insert(tables.len());
        if place == tables.len() {
            let end = text.floor_char_boundary(record.fields.last()?.end + MOST_TRAILING);
            let table = Table {
                layout: *layout,
                vocabulary: vocabulary.clone(),
                example: span.start..span.end.min(end),
                fields: record.fields.clone(),
                cells: Cells::new(record.fields.len()),
                starts: Rc::default(),
            };
            tables.push((table, Vec::new()));
        }
        Some(place)
    }

    /// A list that doubles as it grows leaves its old room behind, which a wasm never gives back. So
    /// the tables grow once, to `times` their rows and a little more.
    fn make_room(&mut self, times: f32) {
        for (table, starts) in &mut self.tables {
            let more = (starts.len() as f32 * (times * 1.02 - 1.0)) as usize;
            table.cells.reserve(more);
            starts.reserve_exact(more);
        }
    }
}

/// Where the `Sorter` has left a record's values.
enum Read {
    /// In its `record`.
    Whole { table: usize },
    /// In its `numbered`.
    Numbered { slot: usize },
}

/// The largest tables of a text, largest first.
pub fn tables<'a>(text: &'a str, layout: Layout, progress: &dyn Fn(f32)) -> Vec<Table<'a>> {
    let mut sorter = Sorter {
        text,
        layout,
        vocabulary: Rc::new(Vocabulary::learn(text, records(text, layout))),
        tables: Vec::new(),
        places: BTreeMap::new(),
        record: Record::default(),
        seen: vec![None; 1 << Sorter::HASH_BITS],
        numbered: vec![None; 1 << Sorter::HASH_BITS],
    };
    match layout {
        // Without the cost of a call through a pointer for each.
        Layout::Lines => sorter.add_all(lines(text), progress),
        _ => sorter.add_all(records(text, layout), progress),
    }
    sorter.tables.order_by_key(|(_, starts)| usize::MAX - starts.len());
    let largest = sorter.tables.into_iter().take(MOST_TABLES);
    largest.map(|(table, starts)| Table { starts: Rc::new(starts), ..table }).collect()
}

impl Table<'_> {
    /// With a row of this wording that stands behind a prompt, just before the first row. Piped
    /// input leaves the first move there. A line that `is_listed` elsewhere is no prompt.
    pub fn with_row_behind_prompt(
        &self,
        text: &str,
        is_listed: &dyn Fn(u32) -> bool,
    ) -> Option<Self> {
        let (mut example, mut other) = (Record::default(), Record::default());
        example.read(text, self.example.clone(), &self.vocabulary);
        let mut end = self.example.start;
        let start = (0..PROMPT_REACH).find_map(|_| {
            let line_end = text[..end].trim_ascii_end().len();
            end = text[..line_end].rfind('\n').map_or(0, |at| at + 1);
            let mut prompt_ends =
                text[end..line_end].match_indices([':', '?', '>', '=']).take(PROMPT_REACH);
            prompt_ends.find_map(|(at, _)| {
                other.read(text, end + at + 1..line_end, &self.vocabulary);
                (other.wording == example.wording && !is_listed(end as u32)).then_some(end as u32)
            })
        })?;
        let mut cells = Cells::new(self.width());
        let rows = (0..self.rows()).map(|row| self.cells.row(row));
        [&other.values[..]].into_iter().chain(rows).for_each(|row| _ = cells.push(row));
        let starts = Rc::new([&[start], &self.starts[..]].concat());
        (self.rows() > 1).then(|| Table { cells, starts, ..self.clone() })
    }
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
