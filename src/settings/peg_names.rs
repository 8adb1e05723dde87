use super::typed;
use crate::puzzle::Peg;

/// What the pegs are called on screen: three different names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames {
    names: [String; 3],
}

impl Default for PegNames {
    fn default() -> PegNames {
        PegNames { names: Peg::ALL.map(|peg| peg.number().to_string()) }
    }
}

impl PegNames {
    pub const MAX_CHARS: usize = 40;

    /// `None` unless the text holds three different names of 1 to `MAX_CHARS` characters.
    pub fn read(text: &str) -> Option<PegNames> {
        typed::names(text, Self::MAX_CHARS)?.try_into().ok().map(|names| PegNames { names })
    }

    /// `text` with each peg's name, where it stands as a word, turned into its number.
    pub fn numbered_in(&self, text: &str) -> String {
        let is_in_word = |c: char| c.is_ascii_alphanumeric();
        let (mut numbered, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            let stands_here = |peg: &Peg| {
                let after = rest.strip_prefix(self.of(*peg));
                let is_joined = |after: &str| {
                    after.starts_with(is_in_word) && self.of(*peg).ends_with(is_in_word)
                };
                after.is_some_and(|after| !is_joined(after))
                    && !(numbered.ends_with(is_in_word) && is_in_word(first))
            };
            let peg =
                Peg::ALL.into_iter().filter(stands_here).max_by_key(|&peg| self.of(peg).len());
            numbered.push(peg.map_or(first, |peg| char::from(b'0' + peg.number())));
            rest = &rest[peg.map_or(first.len_utf8(), |peg| self.of(peg).len())..];
        }
        numbered
    }

    pub fn of(&self, peg: Peg) -> &str {
        &self.names[peg.index()]
    }

    /// A peg by its number from the left, or else by its name.
    pub fn find(&self, text: &str) -> Option<Peg> {
        let named = |&peg: &Peg| typed::word(self.of(peg)) == typed::word(text);
        typed::number(text).and_then(Peg::from_number).or_else(|| Peg::ALL.into_iter().find(named))
    }

    /// For small labels: as few letters as tell the names apart, after any that all begin with. Else numbers.
    pub fn abbreviated(&self) -> PegNames {
        let [first, second, third] = Peg::ALL.map(|peg| self.of(peg).chars());
        let shared = first
            .zip(second)
            .zip(third)
            .take_while(|&((first, second), third)| first == second && second == third)
            .count();
        let letters = |count: usize| {
            let letters = Peg::ALL
                .map(|peg| self.of(peg).chars().skip(shared).take(count).collect::<String>());
            PegNames::read(&letters.join(","))
        };
        (1..=3).find_map(letters).unwrap_or_default()
    }

    /// Their sum, if all three are numbers that a program can write as they are.
    pub fn sum(&self) -> Option<u32> {
        let number =
            |name: &String| name.parse::<u16>().ok().filter(|number| number.to_string() == *name);
        self.names.iter().map(|name| number(name).map(u32::from)).sum()
    }

    /// Whether they are 1, 2 and 3.
    pub fn are_usual(&self) -> bool {
        self.names == ["1", "2", "3"]
    }

    pub fn joined(&self) -> String {
        self.names.join(",")
    }
}
