//! English and Korean. A phrase holds both, so a missing translation does not compile.

/// Declares phrases: a name, the English, the Korean. `{slot}` marks a value to fill in.
macro_rules! phrases {
    ($($name:ident: $english:literal, $korean:literal;)+) => {
        $(pub const $name: &$crate::text::Phrase =
            &$crate::text::Phrase { english: $english, korean: $korean };)+

        #[test]
        fn both_languages_fill_the_same_slots() {
            $(assert_eq!(
                $crate::text::slots($english), $crate::text::slots($korean), stringify!($name)
            );)+
        }
    };
}

pub mod alt;
pub mod build;
pub mod calls;
pub mod check;
pub mod coach;
pub mod code;
pub mod controls;
pub mod countdown;
mod direction;
pub mod figure;
mod korean;
pub mod listing;
pub mod moves;
pub mod narration;
pub mod notices;
mod numbers;
pub mod output;
pub mod practice;
pub mod predict;
mod route;
pub mod share;
pub mod solvers;
pub mod syntax;
pub mod teach;
mod words;
pub mod worksheet;

pub use direction::{in_order, kept_in_place};
pub use numbers::{compact, grouped, power_of_two, shortened, tower_moves};
pub use route::RouteLabel;
pub use words::{Phrase, Slots, Words};

#[cfg(test)]
fn slots(template: &str) -> std::collections::BTreeSet<&str> {
    template.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
}
