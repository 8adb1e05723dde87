//! From settings to names and values.

use super::{Choice, Key, Mode, Pairs, Set, Settings};
use crate::puzzle::Position;

impl Settings {
    /// The settings that differ from their defaults, such that reading them gives `self`.
    pub fn pairs(&self) -> Pairs {
        let defaults = Settings::default();
        // A game's moves are not in the link, so neither is anything that counts them.
        let is_game = self.mode == Mode::Play && self.replayed.is_some();
        let keys = Key::ALL.iter().filter(|key| match key {
            Key::Step => !is_game,
            Key::Fold | Key::Unfold => self.replayed.is_none(),
            _ => true,
        });
        let pairs = keys.map(|&key| (key, self.value(key)));
        pairs.filter(|(key, value)| *value != defaults.value(*key)).collect()
    }

    /// The query string, without its `?`.
    pub fn query(&self) -> String {
        query_of_pairs(&self.pairs())
    }

    /// What follows the page's path in a link. The learner's text goes in the fragment, which a
    /// browser never sends to a server.
    pub fn address(&self) -> String {
        let (text, rest): (Pairs, Pairs) =
            self.pairs().into_iter().partition(|(key, _)| *key == Key::Text);
        let mut address = String::new();
        for (mark, pairs) in [("?", rest), ("#", text)] {
            if !pairs.is_empty() && (mark == "?" || self.mode == Mode::Check) {
                address.extend([mark, &query_of_pairs(&pairs)]);
            }
        }
        address
    }

    /// Like `value`, but with the range that applies when none is set.
    pub fn spelled_out(&self, key: Key) -> String {
        Settings { range: Some((self.steps().start() + 1, *self.steps().end())), ..self.clone() }
            .value(key)
    }

    /// One setting as a link spells it.
    pub fn value(&self, key: Key) -> String {
        let optional =
            |number: Option<usize>| number.map(|number| number.to_string()).unwrap_or_default();
        let switch = |on: bool| u8::from(on).to_string();
        match key {
            Key::Mode => self.mode.word().into(),
            Key::Disks => self.disks.number().to_string(),
            Key::Solver => self.solver.word().into(),
            Key::Step => self.cursor.step.to_string(),
            Key::Line => self.cursor.line.to_string(),
            Key::Open => self.open.map(Set::words).unwrap_or_default(),
            Key::Code => self.code.word().into(),
            Key::Args => self.args.word().into(),
            Key::Format => self.format.word().into(),
            Key::From => self.from.number().to_string(),
            Key::To => self.to.number().to_string(),
            Key::Pegs => self.pegs.joined(),
            Key::Panels => self.panels.map(Set::words).unwrap_or_default(),
            Key::Tree => self.tree.map_or("", Choice::word).into(),
            Key::Fold => numbers(&self.folds.folded),
            Key::Unfold => numbers(&self.folds.unfolded),
            Key::Speed => self.speed.to_string(),
            Key::Range => {
                self.range.map(|(first, last)| format!("{first}-{last}")).unwrap_or_default()
            }
            Key::Position => self.position.map(digits).unwrap_or_default(),
            Key::Predict => self.predict.word().into(),
            Key::Coach => switch(self.coach),
            Key::Judge => self.judge.word().into(),
            Key::Given => optional(self.corrections.disks.map(|disks| disks.number().into())),
            Key::Start => optional(self.corrections.start.map(|peg| peg.number().into())),
            Key::Reading => optional(self.corrections.reading.map(|index| index + 1)),
            Key::Text => self.text.to_string(),
            Key::Print => self.print.word().into(),
            Key::Loop => switch(self.loops),
            Key::Autoplay => switch(self.autoplay),
            Key::Lang => self.lang.map_or("", Choice::word).into(),
            Key::Theme => self.theme.word().into(),
            Key::Embed => switch(self.embed),
        }
    }
}

fn digits(position: Position) -> String {
    position
        .largest()
        .tower()
        .map(|disk| char::from(b'0' + position.peg_of(disk).number()))
        .collect()
}

fn numbers(list: &[u64]) -> String {
    list.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

pub fn query_of_pairs(pairs: &Pairs) -> String {
    let fields = pairs.iter().map(|(key, value)| {
        let pieces = form_urlencoded::byte_serialize(value.as_bytes());
        // Commas need no escape, and links read better without one.
        [
            key.word(),
            "=",
            &pieces.map(|piece| if piece == "%2C" { "," } else { piece }).collect::<String>(),
        ]
        .concat()
    });
    fields.collect::<Vec<_>>().join("&")
}
