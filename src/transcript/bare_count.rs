//! Output that is a count and no moves.

use super::Source;
use super::counts::Lone;
use super::height::tower_of;
use super::writing::move_count;
use serde::{Deserialize, Serialize};

const COUNT_WORDS: &[&str] = &[
    "count",
    "total",
    "moves",
    "steps",
    "횟수",
    "총",
    "이동 수",
    "번 이동",
    "회 이동",
    "回数",
    "次数",
];

/// With one of these, a number may count something else.
const OTHER_WORDS: &[&str] = &[
    "disk", "disc", "ring", "call", "time", "sec", "ms", "n =", "n=", "원판", "원반", "개", "호출",
    "시간",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BareCount {
    /// For this many disks.
    Right(u32),
    /// For the disks that were stated, if any were.
    Wrong(Option<u32>),
    Float,
}

impl BareCount {
    /// The count may follow the n that was typed, and stand in a sentence after the given one.
    pub(super) fn of(source: &Source, given: Option<u32>) -> Option<BareCount> {
        let lines: Vec<&str> = source.lines().take(3).map(|(_, line)| line).collect();
        let (typed, count) = match lines[..] {
            [count] => (None, count),
            [typed, count] => (Some(only_number(typed)?.parse::<u32>().ok()), count),
            _ => return None,
        };
        let is_named = COUNT_WORDS.iter().any(|word| count.to_lowercase().contains(word));
        let after_n = || only_number(count.split_once(&given.filter(|_| is_named)?.to_string())?.1);
        let number = only_number(count).or_else(after_n)?;
        if count.contains(char::is_alphabetic) && count != number && !is_named {
            return None;
        }
        let disks = given.or(typed.flatten()).filter(|&n| move_count(n.into()).is_some());
        Some(match Lone::of(number.trim_start_matches('-'))? {
            Lone::Float(_) => BareCount::Float,
            Lone::Whole(count) => tower_of(count)
                .filter(|&n| !number.starts_with('-') && disks.is_none_or(|disks| disks == n))
                .map_or(BareCount::Wrong(disks), BareCount::Right),
        })
    }
}

/// The number in a line that calls it the count of moves.
pub(super) fn labelled(line: &str) -> Option<u128> {
    let has = |words: &[&str]| words.iter().any(|word| line.to_lowercase().contains(word));
    only_number(line).filter(|_| has(COUNT_WORDS) && !has(OTHER_WORDS))?.parse().ok()
}

/// The one number in a line, without the commas that mark its thousands.
fn only_number(line: &str) -> Option<String> {
    let is_part = |c: char| c.is_ascii_digit() || c == '-';
    let first = line.find(|c: char| c.is_ascii_digit())?;
    let start = first - usize::from(line[..first].ends_with('-'));
    let number = &line[start..=line.rfind(is_part)?];
    let is_grouped = number.split(',').skip(1).all(|group| group.len() == 3);
    let number = is_grouped.then(|| number.replace(',', ""))?;
    Lone::of(number.trim_start_matches('-')).map(|_| number)
}
