//! What a setting is. Its one declaration says all that links, attributes and modes need of it.

use super::{ModeName, Settings};
use std::fmt;
use std::ops::RangeInclusive;

pub struct Setting {
    pub name: &'static str,
    /// Takes a value as people type it. With `None` it has changed nothing.
    pub(super) read: fn(&mut Settings, &str) -> Option<()>,
    /// The value as a link spells it.
    pub(super) write: fn(&Settings) -> String,
    pub allowed: fn(&Settings) -> Allowed,
    /// The modes that each have a value of their own, which their links hold. With none, all share one.
    pub modes: &'static [ModeName],
    /// Whether it says which puzzle it is. A change resets every setting that `is_progress`.
    pub picks_puzzle: bool,
    /// Whether it says how far the reader is in the puzzle.
    pub is_progress: bool,
    /// The names of other settings whose change resets the reader's value for it.
    pub reset_by: &'static [&'static str],
    /// What the reader wrote or played follows the `#`, which a browser never sends to a server.
    pub is_private: bool,
    /// A switch can stand alone, and is a property of the element.
    pub is_switch: bool,
    /// Whether naming it makes the tree write calls as the code does.
    pub is_about_code: bool,
}

impl Setting {
    /// What a declaration leaves unsaid.
    pub(super) const PLAIN: Setting = Setting {
        name: "",
        read: |_, _| None,
        write: |_| String::new(),
        allowed: |_| Allowed::OneOf(&["1", "0"]),
        modes: &[],
        picks_puzzle: false,
        is_progress: false,
        reset_by: &[],
        is_private: false,
        is_switch: false,
        is_about_code: false,
    };

    pub fn belongs_to(&self, mode: ModeName) -> bool {
        self.modes.is_empty() || self.modes.contains(&mode)
    }
}

pub type Key = &'static Setting;

impl PartialEq for Setting {
    fn eq(&self, other: &Setting) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// The values that a setting takes, for a notice to spell out.
#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Number(RangeInclusive<u64>),
    OneOf(&'static [&'static str]),
    AnyOf(&'static [&'static str]),
    /// Two move numbers up to this one.
    Range(u64),
    /// Steps up to this one.
    Strip(u64),
    Bytes(usize),
    Answers,
    Calls,
    DiskNames,
    Game,
    Line,
    Names,
    Peg,
    Pieces,
    Position,
    Speed,
    Targets,
}

/// Stores a value that could be read.
pub(super) fn store<T>(field: &mut T, value: Option<T>) -> Option<()> {
    value.map(|value| *field = value)
}

/// Declares a group's settings, in the order that they are read. Each gives the fields of a `Setting`
/// that are not `PLAIN`. A field that is a `Choice` or a switch needs no `read`, `write` or `allowed`.
macro_rules! declare {
    ($($(#[$doc:meta])* $key:ident $name:literal $(= $group:ident.$field:ident: $kind:ident)? { $($fields:tt)* })+) => {
        $($(#[$doc])* pub const $key: $crate::settings::Key = &$crate::settings::Setting {
            name: $name,
            $($fields)*
            ..$crate::settings::setting::stored_in!($name $(, $group.$field: $kind)?)
        };)+

        pub(super) const DECLARED: &[$crate::settings::Key] = &[$($key),+];
    };
}

macro_rules! stored_in {
    ($name:literal) => {
        $crate::settings::Setting::PLAIN
    };
    ($name:literal, $group:ident.$field:ident: switch) => {
        $crate::settings::Setting {
            read: |all, text| {
                $crate::settings::typed::switch($name, text).map(|on| all.$group.$field = on)
            },
            write: |all| u8::from(all.$group.$field).to_string(),
            is_switch: true,
            ..$crate::settings::Setting::PLAIN
        }
    };
    ($name:literal, $group:ident.$field:ident: $choice:ident) => {
        $crate::settings::Setting {
            read: |all, text| $choice::read(text).map(|choice| all.$group.$field = choice),
            write: |all| all.$group.$field.word().into(),
            allowed: |_| $crate::settings::Allowed::OneOf($choice::WORDS),
            ..$crate::settings::Setting::PLAIN
        }
    };
}
pub(super) use {declare, stored_in};
