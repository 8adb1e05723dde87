//! From names and values to settings.

use super::{
    Choice, Folds, Key, Lang, MOST_LINKED_BYTES, Mode, PegNames, Set, Settings, Speed, Theme,
    TreeLayout, typed,
};
use crate::puzzle::{Disk, Peg};
use crate::solution::{Countdown, Cursor, Predict};

/// Settings as they were written.
pub type Pairs = Vec<(Key, String)>;

/// A value that could not be used, and fell back to its default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub key: Key,
    pub value: String,
}

/// The settings that a query string and its fragment name. Other names are dropped.
pub fn pairs_of_query(query: &str) -> Pairs {
    let parts = query.trim_start_matches('?').splitn(2, '#');
    let pairs = parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let known = pairs.filter_map(|(name, value)| {
        // An editor that escapes a link turns `&step` into `&amp;step`, sometimes twice.
        let key = Key::read(typed::word(&name).rsplit(';').next()?)?;
        Some((key, value.into_owned()))
    });
    known.collect()
}

impl Settings {
    /// Never fails: a value that cannot be used falls back alone. Of two values the later counts.
    pub fn read(pairs: &[(Key, String)]) -> (Settings, Vec<Notice>) {
        let mut settings = Settings::default();
        let mut notices = Vec::new();
        // What a value may be depends on others: steps on the disks, the goal on the start.
        let first = [Key::Mode, Key::Disks, Key::Position, Key::Pegs, Key::From];
        let rest = Key::ALL.iter().filter(|key| !first.contains(key));
        let mut has_start = false;
        for &key in first.iter().chain(rest) {
            let Some((_, value)) = pairs.iter().rfind(|(other, _)| *other == key) else { continue };
            match settings.take(key, value, has_start) {
                Some(()) => has_start |= key == Key::From,
                None => notices.push(Notice { key, value: value.clone() }),
            }
        }
        (settings, notices)
    }

    /// Changes one setting to what the reader typed.
    pub fn assign(&mut self, key: Key, text: &str) -> Result<(), Notice> {
        self.take(key, text, false).ok_or_else(|| Notice { key, value: text.to_owned() })
    }

    fn take(&mut self, key: Key, text: &str, has_start: bool) -> Option<()> {
        let total = if self.mode == Mode::Countdown {
            Countdown::steps_from(self.disks.number())
        } else {
            self.disks.tower_moves()
        };
        let switch = || typed::switch(key.word(), text);
        match key {
            Key::Disks => self.set_disks(Disk::new(typed::number(text)?)?),
            Key::Solver => (self.solver, self.cursor.line) = (Choice::read(text)?, 0),
            Key::Step => {
                self.cursor = Cursor {
                    step: typed::number(text).filter(|step| self.steps().contains(step))?,
                    line: 0,
                }
            }
            Key::Line => {
                let cursor = Cursor { line: typed::number(text)?.try_into().ok()?, ..self.cursor };
                self.cursor = self.program().statement(cursor).and(Some(cursor))?;
            }
            Key::Open => self.open = Some(Set::read(text)?),
            Key::Code => self.code = Choice::read(text)?,
            Key::Args => self.args = Choice::read(&typed::list(text).join(","))?,
            Key::Format => self.format = Choice::read(text)?,
            Key::From => self.set_from(self.pegs.find(text)?),
            Key::To => {
                let is_free = |&peg: &Peg| !has_start || peg != self.from;
                self.set_to(self.pegs.find(text).filter(is_free)?);
            }
            Key::Pegs => self.pegs = PegNames::read(text)?,
            Key::Panels => self.panels = Some(Set::read(text)?),
            Key::Tree => self.tree = Some(TreeLayout::read(text)?),
            Key::Fold => self.folds.folded = move_numbers(text, total)?,
            Key::Unfold => self.folds.unfolded = move_numbers(text, total)?,
            Key::Speed => self.speed = Speed::read(text)?,
            Key::Mode => self.mode = Choice::read(text)?,
            Key::Range if typed::word(text).is_empty() => self.range = None,
            Key::Range => {
                let (first, last) = move_range(text)
                    .filter(|&(first, last)| 1 <= first && first <= last && last <= total)?;
                (self.range, self.cursor) =
                    (Some((first, last)), Cursor { step: first - 1, line: 0 });
            }
            Key::Position => {
                let position = typed::position(text).ok()?;
                self.set_disks(position.largest());
                self.position = Some(position);
            }
            Key::Predict => {
                self.predict = Choice::read(text)
                    .or(switch().map(|on| if on { Predict::Move } else { Predict::Off }))?
            }
            Key::Coach => self.coach = switch()?,
            Key::Judge => self.judge = Choice::read(&text.split(['-', '_']).collect::<String>())?,
            Key::Given => self.corrections.disks = optional(text, &Disk::new)?,
            Key::Start => self.corrections.start = optional(text, &Peg::from_number)?,
            Key::Reading => {
                self.corrections.reading = optional(text, &|number| {
                    (1..=8).contains(&number).then(|| number as usize - 1)
                })?
            }
            Key::Text => {
                self.text = Some(text).filter(|text| text.len() <= MOST_LINKED_BYTES)?.into()
            }
            Key::Print => self.print = Choice::read(text)?,
            Key::Loop => self.loops = switch()?,
            Key::Autoplay => self.autoplay = switch()?,
            Key::Lang => self.lang = Some(Lang::of_tag(text)?),
            Key::Theme => self.theme = Theme::read(text)?,
            Key::Embed => self.embed = switch()?,
        }
        Some(())
    }
}

/// A number that `accept` takes, or nothing at all.
fn optional<T>(text: &str, accept: &dyn Fn(u64) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { accept(typed::number(text)?).map(Some) }
}

/// `4-8`, with any dash, a tilde or two dots between; or one move alone.
fn move_range(text: &str) -> Option<(u64, u64)> {
    let text = typed::clean(text);
    let (first, last) = text.split_once(['-', '–', '—', '~', '.']).unwrap_or((&text, &text));
    let last = if text.contains('.') { last.strip_prefix('.')? } else { last };
    Some((typed::number(first)?, typed::number(last)?))
}

/// Calls that have a subtree, which are those with an even number.
fn move_numbers(text: &str, total: u64) -> Option<Vec<u64>> {
    let has_subtree = |number: &u64| (2..=total).contains(number) && number.is_multiple_of(2);
    let items = typed::list(text);
    let numbers = items.iter().map(|item| typed::number(item).filter(has_subtree));
    numbers.collect::<Option<Vec<u64>>>().filter(|numbers| numbers.len() <= Folds::LIMIT)
}
