//! What an author points at, as in `highlight=call:2,line:5-7`.

use super::{Choice, ModeName, Settings, choice, typed};
use crate::puzzle::Disk;

const MOST_TARGETS: usize = 64;

choice!(Kind { Call = "call", Level = "level", Disk = "disk", Peg = "peg", Line = "line" });

/// One thing that is pointed at.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// By its own move. In a program that is not the puzzle, by the order in which calls begin.
    Call(u64),
    /// The root's is 1.
    Level(u64),
    Disk(Disk),
    /// By its number or its name. A program's names are known only once it has run.
    Peg(String),
    Line(u64),
}

impl Target {
    /// As a link spells it.
    pub fn spelled(&self) -> String {
        let (kind, value) = match self {
            Target::Call(number) => (Kind::Call, number.to_string()),
            Target::Level(number) => (Kind::Level, number.to_string()),
            Target::Disk(disk) => (Kind::Disk, disk.number().to_string()),
            Target::Peg(name) => (Kind::Peg, name.clone()),
            Target::Line(number) => (Kind::Line, number.to_string()),
        };
        [kind.word(), ":", &value].concat()
    }

    /// `None` for a number that no figure with these settings has.
    fn numbered(kind: Kind, number: u64, all: &Settings) -> Option<Target> {
        let disks = match all.mode {
            ModeName::Watch | ModeName::Play | ModeName::Countdown => {
                all.tower.disks.number().into()
            }
            _ => u64::MAX,
        };
        let (most, target) = match kind {
            Kind::Call => (all.last_step(), Target::Call(number)),
            Kind::Level => (disks.saturating_add(1), Target::Level(number)),
            Kind::Disk => (disks, Target::Disk(Disk::new(number)?)),
            Kind::Peg => (3, Target::Peg(number.to_string())),
            Kind::Line => (u64::MAX, Target::Line(number)),
        };
        (1..=most).contains(&number).then_some(target)
    }

    fn named(kind: Kind, name: &str, all: &Settings) -> Option<Target> {
        match kind {
            Kind::Disk => {
                let has_name = |&disk: &Disk| {
                    all.look.disks.of(disk).map(typed::clean).as_deref() == Some(name)
                };
                Disk::LARGEST.tower().find(has_name).map(Target::Disk)
            }
            Kind::Peg if all.mode == ModeName::Check || all.look.pegs.find(name).is_some() => {
                Some(Target::Peg(name.into()))
            }
            _ => None,
        }
    }
}

/// A kind holds for the values after it, so `line:5,6` names two lines.
pub(super) fn read(text: &str, all: &Settings) -> Option<Vec<Target>> {
    let (text, mut targets, mut kind) = (typed::clean(text), Vec::new(), None);
    if text == "none" {
        return Some(targets);
    }
    for item in text.split([',', ';']).filter(|item| !item.trim().is_empty()) {
        let value = match item.split_once(':') {
            Some((word, value)) => {
                kind = Kind::read(word);
                value.trim()
            }
            None => item.trim(),
        };
        let (first, last) = value.split_once(['-', '–', '~']).unwrap_or((value, value));
        let numbers =
            typed::number(first).zip(typed::number(last)).filter(|(first, last)| first <= last);
        let numbered = numbers.and_then(|(first, last)| {
            let numbers = (first..=last).take(MOST_TARGETS + 1);
            numbers.map(|number| Target::numbered(kind?, number, all)).collect::<Option<Vec<_>>>()
        });
        targets.extend(numbered.or_else(|| Some(vec![Target::named(kind?, value, all)?]))?);
    }
    (targets.len() <= MOST_TARGETS).then_some(targets)
}
