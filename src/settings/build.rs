//! How far the reader is in building the function.

use super::ModeName::Build;
use super::setting::{declare, store};
use super::{Allowed, Choice, choice, typed};

pub const PIECES: u8 = 7;
pub const NEEDED_PIECES: usize = 4;
pub const BLANKS: usize = 3;
const MOST_FILLED_BYTES: usize = 600;

choice!(Stage { Lines = "lines", Blanks = "blanks" });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    pub stage: Stage,
    /// The pieces in the function, each by its place among those offered.
    pub placed: Vec<u8>,
    pub filled: [String; BLANKS],
}

declare! {
    STAGE "stage" = build.stage: Stage { modes: &[Build], }
    PLACED "placed" {
        read: |all, text| {
            let piece = |item: &String| item.parse().ok().filter(|&piece| piece < PIECES);
            let placed: Vec<u8> = typed::list(text).iter().map(piece).collect::<Option<_>>()?;
            let has_repeat = (0..placed.len()).any(|index| placed[..index].contains(&placed[index]));
            store(&mut all.build.placed, (!has_repeat).then_some(placed))
        },
        write: |all| all.build.placed.iter().map(u8::to_string).collect::<Vec<_>>().join(","),
        allowed: |_| Allowed::Pieces,
        modes: &[Build],
        is_progress: true,
        is_private: true,
    }
    /// A line for each blank.
    FILLED "filled" {
        read: |all, text| {
            let mut lines = (text.len() <= MOST_FILLED_BYTES).then(|| text.lines())?;
            all.build.filled.iter_mut().for_each(|blank| *blank = lines.next().unwrap_or_default().into());
            Some(())
        },
        write: |all| all.build.filled.join("\n").trim_end_matches('\n').into(),
        allowed: |_| Allowed::Bytes(MOST_FILLED_BYTES),
        modes: &[Build],
        is_progress: true,
        is_private: true,
    }
}
