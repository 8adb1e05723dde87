//! The seed, and how far a round of practice is.

use super::ModeName::{Build, Play, Practice, Worksheet};
use super::setting::{declare, store};
use super::{Allowed, typed};
use crate::practice::QUESTIONS;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// The index of each first answer.
    pub answers: Vec<u8>,
    /// The answered question that is on show, from 0. Without it, the next one is.
    pub review: Option<usize>,
    /// Whether a worksheet comes with its answers.
    pub has_key: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { answers: Vec::new(), review: None, has_key: true }
    }
}

declare! {
    SEED "seed" {
        read: |all, text| {
            let seed = Some(typed::number(text)?);
            if std::mem::replace(&mut all.seed, seed) != seed {
                (all.practice.answers, all.practice.review) = (Vec::new(), None);
            }
            Some(())
        },
        write: |all| all.seed.map(|seed| seed.to_string()).unwrap_or_default(),
        allowed: |_| Allowed::Number(0..=u64::MAX),
        modes: &[Play, Practice, Worksheet, Build],
        picks_puzzle: true,
    }
    KEY "key" = practice.has_key: switch { modes: &[Worksheet], }
    ANSWERS "answers" {
        read: |all, text| {
            let answers: Vec<u8> =
                typed::list(text).iter().map(|item| item.parse().ok()).collect::<Option<_>>()?;
            let fits = answers.len() <= QUESTIONS && all.seed.is_some();
            store(&mut all.practice, fits.then_some(Options { answers, ..Options::default() }))
        },
        write: |all| all.practice.answers.iter().map(u8::to_string).collect::<Vec<_>>().join(","),
        allowed: |_| Allowed::Answers,
        modes: &[Practice],
        is_progress: true,
        is_private: true,
    }
    REVIEW "review" {
        read: |all, text| {
            let index = usize::try_from(typed::number(text)?.checked_sub(1)?).ok();
            store(
                &mut all.practice.review,
                index.filter(|&index| index < all.practice.answers.len()).map(Some),
            )
        },
        write: |all| all.practice.review.map(|index| (index + 1).to_string()).unwrap_or_default(),
        allowed: |_| Allowed::Answers,
        modes: &[Practice],
        is_progress: true,
        is_private: true,
    }
}
