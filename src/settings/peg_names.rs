use super::typed;
use crate::puzzle::Peg;
use crate::transcript::characters::{is_invisible, narrow};

/// What the pegs are called on screen: three different names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames([String; 3]);

impl Default for PegNames {
    fn default() -> PegNames {
        PegNames(Peg::ALL.map(|peg| peg.number().to_string()))
    }
}

impl PegNames {
    pub const MAX_CHARS: usize = 40;

    /// `None` unless the text holds three different names of 1 to `MAX_CHARS` characters.
    pub fn read(text: &str) -> Option<PegNames> {
        let printable = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
        let visible = text.chars().filter(|&c| !is_invisible(c));
        let text: String = visible.map(|c| if printable(c) { c } else { ' ' }).collect();
        let is_comma = |character: char| narrow(character) == ',';
        let names: Vec<&str> = if text.contains(is_comma) {
            text.trim().trim_end_matches(is_comma).split(is_comma).map(str::trim).collect()
        } else {
            text.split_whitespace().collect()
        };
        let [a, b, c] = names[..] else { return None };
        let fits = |name: &&str| (1..=Self::MAX_CHARS).contains(&name.chars().count());
        let usable = names.iter().all(fits) && a != b && b != c && a != c;
        usable.then(|| PegNames([a, b, c].map(str::to_owned)))
    }

    pub fn of(&self, peg: Peg) -> &str {
        &self.0[peg.index()]
    }

    /// A peg by its number from the left, or else by its name.
    pub fn find(&self, text: &str) -> Option<Peg> {
        let named = |&peg: &Peg| typed::word(self.of(peg)) == typed::word(text);
        typed::number(text).and_then(Peg::from_number).or_else(|| Peg::ALL.into_iter().find(named))
    }

    /// One character a peg, for small labels: initials, else last letters, else numbers.
    pub fn abbreviated(&self) -> PegNames {
        let letters = |pick: fn(&str) -> Option<char>| {
            let letters =
                Peg::ALL.map(|peg| pick(self.of(peg)).map(String::from).unwrap_or_default());
            PegNames::read(&letters.join(","))
        };
        letters(|name| name.chars().next())
            .or_else(|| letters(|name| name.chars().next_back()))
            .unwrap_or_default()
    }

    /// Whether they are 1, 2 and 3.
    pub fn are_usual(&self) -> bool {
        self.0 == ["1", "2", "3"]
    }

    pub fn joined(&self) -> String {
        self.0.join(",")
    }
}
