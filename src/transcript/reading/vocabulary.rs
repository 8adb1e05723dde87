//! Which words are peg names. Three words are, if record after record holds two of them, in
//! changing pairs.

use super::records::Records;
use super::tokens::{LARGEST_NUMBER, Token, Tokens};
use engine::ordering::Order as _;

const SAMPLED_RECORDS: usize = 128;
const LOWER_CASE: u32 = 0x20;
const MOST_TOKENS: usize = 64;
/// The search tries every three of this many words.
const MOST_CANDIDATES: usize = 32;

/// What a field holds: a number, a letter or a peg's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    bits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Letter,
    Word,
}

impl Value {
    pub const fn number(number: u32) -> Value {
        Value { bits: number }
    }

    pub fn letter(letter: char) -> Value {
        Value { bits: 1 << 30 | u32::from(letter) }
    }

    pub fn kind(self) -> Kind {
        match self.bits >> 30 {
            0 => Kind::Number,
            1 => Kind::Letter,
            _ => Kind::Word,
        }
    }

    /// Whether both could name pegs of one program: the same kind, and letters in the same case.
    pub fn is_like(self, other: Value) -> bool {
        self.kind() == other.kind()
            && (self.kind() != Kind::Letter || (self.bits ^ other.bits) & LOWER_CASE == 0)
    }

    pub fn upper_case(self) -> Value {
        if self.kind() == Kind::Letter { Value { bits: self.bits & !LOWER_CASE } } else { self }
    }

    pub fn as_number(self) -> Option<u32> {
        (self.kind() == Kind::Number).then_some(self.bits)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Vocabulary<'a> {
    /// Each peg's words. The first stands for it, and the others always come along.
    names: Vec<Vec<&'a str>>,
    /// Words that two of the names have in common.
    shared: Vec<&'a str>,
}

/// A word, with a bit for each sampled record that has it.
#[derive(Clone, Copy)]
struct Seen<'a> {
    word: &'a str,
    records: u128,
    /// A bit for each place among the words of a record that it first stands at, counted from either
    /// end, since a prompt or a longer name shifts the words on one side.
    places: [u64; 2],
}

impl Seen<'_> {
    fn wanders(&self) -> bool {
        self.places.iter().all(|places| places.count_ones() > 1)
    }
}

impl<'a> Vocabulary<'a> {
    pub fn learn(text: &'a str, records: Records) -> Vocabulary<'a> {
        let seen = survey(text, records);
        // Words that always come together are one candidate, and a name is the part that wanders.
        let together = |records: u128, within: u128| -> Vec<&'a str> {
            let group =
                || seen.iter().filter(move |other| other.records & within == records & within);
            let any_wanders = group().any(Seen::wanders);
            group().filter(|seen| seen.wanders() == any_wanders).map(|seen| seen.word).collect()
        };
        let mut candidates: Vec<Seen> = Vec::new();
        for word in &seen {
            match candidates.iter_mut().find(|other| other.records == word.records) {
                Some(other) if word.word.len() == 1 && other.word.len() > 1 => *other = *word,
                Some(_) => {}
                None => candidates.push(*word),
            }
        }
        candidates.order_by_key(|seen| seen.records.count_zeros());
        candidates.truncate(MOST_CANDIDATES);
        let best = best_three(&candidates);
        let is_shared = |word: &&Seen| {
            best.is_some_and(|(pegs, moves)| {
                word.records & moves != moves
                    && pegs.iter().any(|peg| {
                        word.records & moves == moves & !peg.records
                            && pegs
                                .iter()
                                .filter(|other| other.records & peg.records & moves != 0)
                                .count()
                                == 1
                    })
            })
        };
        let shared = seen.iter().filter(is_shared).map(|seen| seen.word).collect();
        let names: Vec<Vec<&str>> = match best {
            Some((pegs, _)) if pegs.iter().all(|peg| peg.word.len() == 1) => Vec::new(),
            Some((pegs, moves)) => pegs.map(|peg| together(peg.records, moves)).into(),
            None => changing_places(&seen, &candidates).unwrap_or_default(),
        };
        Vocabulary { names, shared }
    }

    pub fn value(&self, token: Token) -> Option<Value> {
        let mut buffer = [0; 4];
        let (word, fallback) = match token {
            Token::Number(number) => return Some(Value { bits: number }),
            Token::Symbol(_) => return None,
            Token::Letter(letter) => {
                (&*letter.encode_utf8(&mut buffer), Some(Value::letter(letter)))
            }
            Token::Word(word) => (word, None),
        };
        self.names
            .iter()
            .position(|name| name[0] == word)
            .map(|index| Value { bits: 2 << 30 | index as u32 })
            .or(fallback)
    }

    pub fn is_part_of_name(&self, word: &str) -> bool {
        self.shared.contains(&word) || self.names.iter().any(|name| name.contains(&word))
    }

    pub fn spell(&self, value: Value) -> String {
        let payload = value.bits & !(3 << 30);
        match value.kind() {
            Kind::Number if payload >= LARGEST_NUMBER => format!("-{}", payload - LARGEST_NUMBER),
            Kind::Number => payload.to_string(),
            Kind::Letter => char::from_u32(payload).map(String::from).unwrap_or_default(),
            Kind::Word => {
                let words = &self.names[payload as usize];
                words.join(if words.iter().all(|word| word.chars().count() == 1) {
                    ""
                } else {
                    " "
                })
            }
        }
    }
}

fn survey<'a>(text: &'a str, records: Records) -> Vec<Seen<'a>> {
    let mut seen: Vec<Seen> = Vec::new();
    for (index, record) in records.take(SAMPLED_RECORDS).enumerate() {
        let tokens = Tokens::new(text, record, false).take(MOST_TOKENS);
        let words = tokens.filter(|(_, token)| matches!(token, Token::Word(_) | Token::Letter(_)));
        let words: Vec<&str> = words.map(|(span, _)| &text[span]).collect();
        for (place, &word) in words.iter().enumerate() {
            let places = [1 << place, 1 << (words.len() - 1 - place)];
            match seen.iter_mut().find(|seen| seen.word == word) {
                Some(seen) => {
                    if seen.records >> index == 0 {
                        seen.places = [0, 1].map(|end| seen.places[end] | places[end]);
                    }
                    seen.records |= 1 << index;
                }
                None => seen.push(Seen { word, records: 1 << index, places }),
            }
        }
    }
    seen
}

/// The three words that best behave as pegs, and the records in which they do.
fn best_three<'a>(words: &[Seen<'a>]) -> Option<([Seen<'a>; 3], u128)> {
    let (mut best_worth, mut best) = (0, None);
    for (index, &a) in words.iter().enumerate() {
        for (offset, &b) in words[index + 1..].iter().enumerate() {
            for &c in &words[index + offset + 2..] {
                let (worth, moves) = worth_as_pegs([a, b, c], words);
                if worth > best_worth && are_one_kind([a, b, c]) {
                    (best_worth, best) = (worth, Some(([a, b, c], moves)));
                }
            }
        }
    }
    best
}

/// What the records say for three words being the pegs, and which records would then be moves.
fn worth_as_pegs(three: [Seen; 3], words: &[Seen]) -> (u32, u128) {
    /// A record with just two of them is what a move looks like.
    const PAIR: u32 = 8;
    /// One with one or all three counts against, but by less: a heading may name the pegs too.
    const STRAY: u32 = 5;
    /// A move may name only its target. Any three words that take turns look so, hence the low worth.
    const TARGET: u32 = 2;

    let [x, y, z] = three.map(|seen| seen.records);
    let pairs = [x & y & !z, x & !y & z, !x & y & z];
    let (any, paired) = (x | y | z, pairs[0] | pairs[1] | pairs[2]);
    if !pairs.contains(&0) {
        let strays = (any & !paired).count_ones();
        return ((PAIR * paired.count_ones()).saturating_sub(STRAY * strays), paired);
    }
    let take_turns = x ^ y ^ z == any && x & y & z == 0 && any.count_ones() > 6;
    let are_targets = take_turns && words.iter().any(|word| word.records == any);
    if are_targets { (TARGET * any.count_ones(), any) } else { (0, 0) }
}

fn are_one_kind(three: [Seen; 3]) -> bool {
    three.iter().all(|seen| (seen.word.len() == 1) == (three[0].word.len() == 1))
        || three.iter().all(|seen| ["I", "II", "III"].contains(&seen.word))
}

/// Where every move also names the spare, the names are three words that share three places.
fn changing_places<'a>(seen: &[Seen<'a>], candidates: &[Seen]) -> Option<Vec<Vec<&'a str>>> {
    candidates.iter().filter(|common| common.records.count_ones() > 2).find_map(|common| {
        let names: Vec<&Seen> =
            seen.iter().filter(|seen| seen.wanders() && seen.records == common.records).collect();
        let places = names.iter().fold(0, |places, name| places | name.places[1]);
        let are_words = names.iter().all(|name| name.word.len() > 1);
        (names.len() == 3 && places.count_ones() == 3 && are_words)
            .then(|| names.iter().map(|name| vec![name.word]).collect())
    })
}
