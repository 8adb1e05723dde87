//! Changing some of an element's attributes while a reader is using it.

use super::{Choice, Key, Notice, Pairs, Settings};

/// The settings that say which puzzle it is, and those that say how far the reader is in it.
const PUZZLE: &[Key] = &[Key::Mode, Key::Disks, Key::Position, Key::Range, Key::Text];
const PROGRESS: &[Key] = &[Key::Step, Key::Line, Key::Fold, Key::Unfold, Key::Position];

impl Settings {
    /// The settings of the attributes `after`. What the reader has changed since `before` stays,
    /// unless its attribute was `touched`, or it was progress in what is now another puzzle.
    pub fn revised(
        &self,
        before: &Pairs,
        after: &Pairs,
        touched: &[Key],
    ) -> (Settings, Vec<Notice>) {
        let (was, (written, notices)) = (Settings::read(before).0, Settings::read(after));
        let is_new_puzzle = PUZZLE.iter().any(|&key| was.value(key) != written.value(key));
        let is_kept = |key: Key| {
            let is_stale = is_new_puzzle && PROGRESS.contains(&key)
                || key == Key::Line && touched.contains(&Key::Step);
            !is_stale && !touched.contains(&key) && self.value(key) != was.value(key)
        };
        let kept = Key::ALL.iter().filter(|&&key| is_kept(key));
        let mut pairs = after.clone();
        pairs.extend(kept.map(|&key| (key, self.value(key))));
        let mut revised = Settings::read(&pairs).0;
        if self.replayed.is_some()
            && !is_new_puzzle
            && !touched.iter().any(|key| PROGRESS.contains(key))
        {
            (revised.replayed, revised.cursor) = (self.replayed, self.cursor);
        }
        (revised, notices)
    }
}
