//! Settings whose value is one of a few words, or a set of them.

use super::typed;
use std::marker::PhantomData;

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    /// The word for each of `ALL`, as links spell it.
    const WORDS: &'static [&'static str];

    fn index(self) -> usize;

    fn word(self) -> &'static str {
        Self::WORDS[self.index()]
    }

    fn read(text: &str) -> Option<Self> {
        position_of(Self::WORDS, text).map(|index| Self::ALL[index])
    }
}

/// Other spellings that people use, and the word that each stands for.
const ALIASES: &[(&str, &str)] = &[
    ("c++", "cpp"),
    ("c", "cpp"),
    ("js", "javascript"),
    ("py", "python"),
    ("python3", "python"),
    ("py3", "python"),
    ("pycon", "python"),
    ("ipython3", "python"),
    ("cc", "cpp"),
    ("cxx", "cpp"),
    ("mjs", "javascript"),
    ("node", "javascript"),
    ("kt", "kotlin"),
    ("golang", "go"),
    ("rs", "rust"),
    ("rb", "ruby"),
    ("memoized", "memo"),
    ("memoised", "memo"),
    ("counter", "tree"),
    ("english", "en"),
    ("korean", "ko"),
    ("kr", "ko"),
    ("한국어", "ko"),
];

fn position_of(words: &[&str], text: &str) -> Option<usize> {
    let text = typed::word(text);
    let position = |text: &str| words.iter().position(|word| *word == text);
    position(&text).or_else(|| position(ALIASES.iter().find(|(alias, _)| *alias == text)?.1))
}

/// Declares an enum with a word for each variant. The first is its default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { #[default] $($variant),+ }

        $crate::settings::choice!(for $name { $($variant = $word),+ });
    };
    // The words for an enum of a lower layer, in the order of its variants.
    (for $name:ty { $($variant:ident = $word:literal),+ $(,)? }) => {
        impl $crate::settings::Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const WORDS: &'static [&'static str] = &[$($word),+];

            fn index(self) -> usize {
                self as usize
            }
        }
    };
}
pub(crate) use choice;

/// Some of a choice's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<T> {
    bits: u32,
    of: PhantomData<T>,
}

impl<T: Choice> Set<T> {
    pub fn of(values: &[T]) -> Set<T> {
        Set {
            bits: values.iter().fold(0, |bits, value| bits | 1 << value.index()),
            of: PhantomData,
        }
    }

    pub fn has(self, value: T) -> bool {
        self.bits & 1 << value.index() != 0
    }

    pub fn toggled(self, value: T) -> Set<T> {
        Set { bits: self.bits ^ 1 << value.index(), of: PhantomData }
    }

    /// `None` if the list is empty or has a word that is not a choice. `none` is the empty set.
    pub fn read(text: &str) -> Option<Set<T>> {
        if typed::word(text) == "none" {
            return Some(Set::of(&[]));
        }
        let values: Option<Vec<T>> = typed::list(text).iter().map(|word| T::read(word)).collect();
        values.filter(|values| !values.is_empty()).map(|values| Set::of(&values))
    }

    pub fn words(self) -> String {
        if self.bits == 0 {
            return "none".into();
        }
        let chosen = T::ALL.iter().filter(|&&value| self.has(value));
        chosen.map(|value| value.word()).collect::<Vec<_>>().join(",")
    }
}
