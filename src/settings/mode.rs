//! Which mode is open.

use super::setting::{declare, store};
use super::{Allowed, Choice, choice};

const MOST_MOVES_BYTES: usize = 4000;

choice!(ModeName { Watch = "watch", Play = "play", Check = "check", Countdown = "countdown", Moves = "moves", Practice = "practice", Worksheet = "worksheet", Build = "build" });

impl ModeName {
    /// Whether it sets the reader a task, and chooses its own panels for that.
    pub fn is_exercise(self) -> bool {
        matches!(self, ModeName::Practice | ModeName::Worksheet | ModeName::Build)
    }

    /// Whether it shows a run whose next step can be hidden.
    pub fn has_future(self) -> bool {
        matches!(self, ModeName::Watch | ModeName::Check | ModeName::Countdown)
    }
}

declare! {
    MODE "mode" {
        read: |all, text| store(&mut all.mode, Choice::read(text)),
        write: |all| all.mode.word().into(),
        allowed: |_| Allowed::OneOf(ModeName::WORDS),
        picks_puzzle: true,
    }
    /// It opens the mode that shows them. That reads them, since the reader is not in the first view.
    MOVES "moves" {
        read: |all, text| {
            all.moves = (text.len() <= MOST_MOVES_BYTES).then(|| text.trim().into())?;
            if all.mode == ModeName::Watch && !all.moves.is_empty() {
                all.mode = ModeName::Moves;
            }
            Some(())
        },
        write: |all| all.moves.clone(),
        allowed: |_| Allowed::Bytes(MOST_MOVES_BYTES),
        modes: &[ModeName::Moves],
        picks_puzzle: true,
    }
}
