//! Settings whose value is one of a few words, or a set of them.

use super::typed;
use crate::solution::{Predict, Print, Solver};
use crate::transcript::{Format, Judge};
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
    ("memoized", "memo"),
    ("memoised", "memo"),
    ("english", "en"),
    ("korean", "ko"),
    ("kr", "ko"),
    ("한국어", "ko"),
];

fn position_of(words: &[&str], text: &str) -> Option<usize> {
    let text = typed::word(text);
    let alias = ALIASES.iter().find(|(alias, _)| *alias == text);
    let text = alias.map_or(text.as_str(), |(_, word)| word);
    words.iter().position(|word| *word == text)
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        $crate::settings::choice!(for $name { $($variant = $word),+ });
    };
    // The words for an enum of a lower layer, in the order of its variants.
    (for $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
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

choice!(Lang { English = "en", Korean = "ko" });
choice!(Mode { Watch = "watch", Play = "play", Check = "check", Countdown = "countdown" });
choice!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
choice!(TreeLayout { Diagram = "diagram", Outline = "outline" });
choice!(Panel { Board = "board", Tree = "tree", Code = "code", Stack = "stack", Output = "output" });

choice!(
    /// A part of the page that opens on request.
    Drawer { Code = "code", Output = "output", Count = "count", Race = "race" }
);
choice!(Code { Python = "python", Java = "java", Cpp = "cpp", JavaScript = "javascript", Rust = "rust" });
choice!(Args { FromToVia = "from,to,via", FromViaTo = "from,via,to", FromTo = "from,to" });
choice!(for Predict { Off = "off", Move = "move", Call = "call" });
choice!(for Judge { None = "none", Boj11729 = "boj11729", Boj1914 = "boj1914", Programmers12946 = "programmers12946", Cses2165 = "cses2165" });
choice!(for Print { Before = "before", After = "after" });
choice!(for Solver { Recursive = "recursive", Memo = "memo", Iterative = "iterative" });
choice!(for Format { Pairs = "pairs", Array = "array", Disks = "disks", Count = "count", Sentences = "sentences" });

impl Lang {
    /// Reads a language tag such as `ko-KR` or `en_US`.
    pub fn of_tag(tag: &str) -> Option<Lang> {
        Lang::read(typed::word(tag).split(['-', '_']).next()?)
    }
}

/// Some of a choice's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<T>(u32, PhantomData<T>);

impl<T: Choice> Set<T> {
    pub fn of(values: &[T]) -> Set<T> {
        Set(values.iter().fold(0, |bits, value| bits | 1 << value.index()), PhantomData)
    }

    pub fn has(self, value: T) -> bool {
        self.0 & 1 << value.index() != 0
    }

    pub fn toggled(self, value: T) -> Set<T> {
        Set(self.0 ^ 1 << value.index(), PhantomData)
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
        if self.0 == 0 {
            return "none".into();
        }
        let chosen = T::ALL.iter().filter(|&&value| self.has(value));
        chosen.map(|value| value.word()).collect::<Vec<_>>().join(",")
    }
}
