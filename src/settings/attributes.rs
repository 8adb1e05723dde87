//! An element's attributes, with its code block and its current cue, as settings.

use super::check::{self, language_named};
use super::{Choice, Key, MODE, Pairs, Setting, Settings, Theme};
use super::{fields_of_query, figure, layout, look, pairs_of_query};

/// Beside the attributes, the element's script passes the cue's query under this name.
const CUE: &str = "hanoi-cue";
/// And under this one the words in its code block's classes, of which one may name a language.
const BLOCK_CLASSES: &str = "hanoi-classes";

/// What an element says.
#[derive(Clone, Debug, PartialEq)]
pub struct Attributes {
    /// Its settings, with the cue's on top.
    pub pairs: Pairs,
    cued: Vec<Key>,
}

impl Attributes {
    /// They arrive as a query string.
    pub fn read(query: &str) -> Attributes {
        let field = |wanted: &str| {
            let (_, value) =
                fields_of_query(query).find(|(name, _)| name == wanted).unwrap_or_default();
            value
        };
        let (mut written, cue) = (pairs_of_query(query), pairs_of_query(&field(CUE)));
        if !cue.is_empty() {
            drop_outdated(&mut written, &cue);
        }
        let cued = cue.iter().map(|&(key, _)| key).collect();
        written.extend(cue);
        written.retain(|&(key, _)| key != layout::EMBED);

        let has = |wanted: Key| written.iter().any(|&(key, _)| key == wanted);
        let mut pairs: Pairs = vec![(look::THEME, Theme::Page.word().into())];
        // A program alone is an author's figure, which has no box to paste into.
        if has(check::SOURCE) && !has(MODE) {
            pairs.push((figure::BOX, "0".into()));
        }
        let language = field(BLOCK_CLASSES).split(' ').find_map(language_named);
        pairs.extend(language.map(|language| (check::LANGUAGE, language.word().into())));
        pairs.extend(written);
        Attributes { pairs, cued }
    }

    /// The settings that are to be read anew since `earlier`. `names` has those of the attributes
    /// that were set or removed, with commas between them.
    pub fn touched_since(&self, earlier: &Attributes, names: &str) -> Vec<Key> {
        let mut touched: Vec<Key> = names.split(',').filter_map(Setting::named).collect();
        if Attributes::is_cue_among(names) {
            touched.extend([&earlier.cued[..], &self.cued].concat());
        }
        touched
    }

    pub fn is_cue_among(names: &str) -> bool {
        names.split(',').any(|name| name == CUE)
    }

    /// Those of an element that shows `settings`.
    pub fn query_of(settings: &Settings) -> String {
        [&settings.query(), "&theme=", settings.look.theme.word()].concat()
    }
}

/// A figure's `line` counts from its own `step`, and that means nothing in a cue's other puzzle.
fn drop_outdated(written: &mut Pairs, cue: &Pairs) {
    let [(plain, _), (cued, _)] = [&written[..], &[&written[..], cue].concat()].map(Settings::read);
    let is_other_puzzle =
        cue.iter().any(|&(key, _)| key.picks_puzzle && plain.value(key) != cued.value(key));
    written.retain(|(key, _)| {
        let is_reset = cue.iter().any(|(other, _)| key.reset_by.contains(&other.name));
        !(is_reset || is_other_puzzle && key.is_progress)
    });
}
