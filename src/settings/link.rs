//! Settings from and to names and values, as links and attributes hold them.

use super::{Choice, Key, Label, MODE, ModeName, Setting, Settings, all, names, tower, typed};
use std::borrow::Cow;

/// Settings as they were written.
pub type Pairs = Vec<(Key, String)>;

/// A value that could not be used.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub key: Key,
    pub value: String,
}

impl Setting {
    pub fn named(name: &str) -> Option<Key> {
        // An editor that escapes a link turns `&step` into `&amp;step`, sometimes twice.
        let name = typed::word(name);
        all().find(|key| Some(key.name) == name.rsplit(';').next())
    }
}

/// The names and values in a query string and in its fragment.
pub fn fields_of_query(query: &str) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    let parts = query.trim_start_matches('?').splitn(2, '#');
    parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()))
}

/// The settings among those. Other names are dropped.
pub fn pairs_of_query(query: &str) -> Pairs {
    fields_of_query(query)
        .filter_map(|(name, value)| Some((Setting::named(&name)?, value.into_owned())))
        .collect()
}

impl Settings {
    /// Never fails: a value that cannot be used falls back alone. Of two values the later counts.
    pub fn read(pairs: &[(Key, String)]) -> (Settings, Vec<Notice>) {
        let (mut settings, mut notices, mut named_start) = (Settings::default(), Vec::new(), None);
        for key in all() {
            let Some((_, value)) = pairs.iter().rfind(|(other, _)| *other == key) else { continue };
            // A goal that meets the default start swaps with it, but never with one that was named.
            let meets_start = key == tower::TO
                && named_start.is_some()
                && settings.look.pegs.find(value) == named_start;
            if meets_start || (key.read)(&mut settings, value).is_none() {
                notices.push(Notice { key, value: value.clone() });
            } else if key == tower::FROM {
                named_start = Some(settings.tower.from);
            } else if let Some(named) =
                settings.look.disks.largest().filter(|_| key == names::DISK_NAMES)
            {
                // Until `n` says otherwise, there is a disk for each name.
                settings.tower.disks = named;
            }
        }
        // A link drops a default value, so what naming it has done must be written down.
        let is_usual = |key: Key| settings.value(key) == Settings::default().value(key);
        if pairs.iter().any(|&(key, _)| {
            key.is_about_code
                && is_usual(key)
                && notices.iter().all(|notice: &Notice| notice.key != key)
        }) {
            settings.layout.label.get_or_insert(Label::Call);
        }
        (settings, notices)
    }

    /// Those of a query that the app has written itself, which can need no notice.
    pub fn of_query(query: &str) -> Settings {
        let (settings, _) = Settings::read(&pairs_of_query(query));
        settings
    }

    /// Without the settings that `mode` does not have.
    pub fn for_mode(&self, mode: ModeName) -> Settings {
        let mut pairs = self.pairs();
        pairs.retain(|(key, _)| key.belongs_to(mode));
        pairs.push((MODE, mode.word().into()));
        // Or else the names of the disks would say how many there are.
        pairs.extend(
            (!tower::DISKS.belongs_to(mode))
                .then(|| (tower::DISKS, Settings::default().value(tower::DISKS))),
        );
        let (settings, _) = Settings::read(&pairs);
        settings
    }

    /// Changes one setting to what the reader typed.
    pub fn assign(&mut self, key: Key, text: &str) -> Result<(), Notice> {
        (key.read)(self, text).ok_or_else(|| Notice { key, value: text.to_owned() })
    }

    /// One setting as a link spells it.
    pub fn value(&self, key: Key) -> String {
        (key.write)(self)
    }

    /// The settings that differ from their defaults, such that reading them gives `self`.
    pub fn pairs(&self) -> Pairs {
        let mut defaults = Settings::default();
        defaults.tower.disks = self.look.disks.largest().unwrap_or(defaults.tower.disks);
        let pairs = all().map(|key| (key, self.value(key)));
        pairs.filter(|(key, value)| *value != defaults.value(key)).collect()
    }

    /// The query string, without its `?`.
    pub fn query(&self) -> String {
        query_of_pairs(&self.pairs())
    }

    /// What follows the page's path in a link.
    pub fn address(&self) -> String {
        let (fragment, query): (Pairs, Pairs) =
            self.pairs().into_iter().partition(|(key, _)| key.is_private);
        let parts =
            [("?", query), ("#", fragment)].into_iter().filter(|(_, pairs)| !pairs.is_empty());
        parts.map(|(mark, pairs)| mark.to_owned() + &query_of_pairs(&pairs)).collect()
    }
}

fn query_of_pairs(pairs: &Pairs) -> String {
    let fields = pairs.iter().map(|(key, value)| {
        let pieces = form_urlencoded::byte_serialize(value.as_bytes());
        // Commas need no escape, and links read better without one.
        let value: String = pieces.map(|piece| if piece == "%2C" { "," } else { piece }).collect();
        [key.name, "=", &value].concat()
    });
    fields.collect::<Vec<_>>().join("&")
}
