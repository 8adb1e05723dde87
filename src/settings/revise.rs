//! Changing some of an element's attributes while a reader is using it.

use super::playback::LINE;
use super::{Key, Notice, Pairs, Settings, all};

impl Settings {
    /// The settings of the attributes `after`. What the reader has changed since `before` stays,
    /// unless its attribute was `touched`, or it was progress in what is now another puzzle.
    pub fn revised(
        &self,
        before: &Pairs,
        after: &Pairs,
        touched: &[Key],
    ) -> (Settings, Vec<Notice>) {
        let ((was, _), (written, notices)) = (Settings::read(before), Settings::read(after));
        let is_new_puzzle =
            all().any(|key| key.picks_puzzle && was.value(key) != written.value(key));
        let is_kept = |key: Key| {
            let is_stale = is_new_puzzle && key.is_progress
                || touched.iter().any(|other| key.reset_by.contains(&other.name));
            !is_stale
                && key.belongs_to(self.mode)
                && !touched.contains(&key)
                && self.value(key) != was.value(key)
        };
        let mut pairs = after.clone();
        pairs.extend(all().filter(|&key| is_kept(key)).map(|key| (key, self.value(key))));
        let (mut revised, _) = Settings::read(&pairs);
        if is_kept(LINE) {
            revised.take_place_of(self.watch, self.playback.cursor);
        }
        (revised, notices)
    }
}
