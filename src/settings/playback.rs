//! Where a mode's playhead is, and how it moves.

use super::ModeName::{Check, Countdown, Moves, Play, Watch};
use super::setting::{declare, store};
use super::{Allowed, Choice, Folds, ModeName, Settings, Speed, choice, typed};
use crate::solution::{CallId, Cursor, Stride, countdown};
use std::ops::RangeInclusive;

const STEPPED: &[ModeName] = &[Watch, Play, Check, Countdown, Moves];
const DEPTHS: RangeInclusive<u64> = 1..=64;

choice!(for Stride { Move = "move", Call = "call", Line = "line" });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Playback {
    pub cursor: Cursor,
    pub stride: Stride,
    /// The first and the last move that a figure shows.
    pub range: Option<(u64, u64)>,
    pub folds: Folds,
    pub speed: Speed,
    pub autoplay: bool,
    pub loops: bool,
}

impl Playback {
    /// The steps that the cursor may be at, in a run of `total`.
    pub fn steps(&self, total: u64) -> RangeInclusive<u64> {
        self.range.map_or(0..=total, |(first, last)| (first - 1).min(total)..=last.min(total))
    }
}

impl Settings {
    /// The last step that a link can name.
    pub fn last_step(&self) -> u64 {
        match self.mode {
            ModeName::Countdown => countdown::lines(self.tower.disks.number()),
            // A text is read later, and may be of any length.
            ModeName::Check | ModeName::Moves => u64::MAX,
            ModeName::Play if let Some((game, _)) = &self.play.game => {
                game.length().max(self.tower.disks.tower_moves())
            }
            _ => self.tower.disks.tower_moves(),
        }
    }

    pub fn steps(&self) -> RangeInclusive<u64> {
        self.playback.steps(self.last_step())
    }
}

/// `4-8`, with any dash, a tilde or two dots between; or one move alone.
fn move_range(text: &str) -> Option<(u64, u64)> {
    let text = typed::clean(text);
    let (first, last) = text.split_once(['-', '–', '—', '~', '.']).unwrap_or((&text, &text));
    let last = if text.contains('.') { last.strip_prefix('.')? } else { last };
    Some((typed::number(first)?, typed::number(last)?))
}

/// Calls, each by the number of its own move.
fn calls(text: &str, all: &Settings) -> Option<Vec<CallId>> {
    // In the textbook's tree, the calls with odd numbers call nothing.
    let is_textbook = all.mode == ModeName::Watch && all.watch.base.n() == 1;
    let has_subtree = |number: &u64| {
        (1..=all.last_step()).contains(number) && (!is_textbook || number.is_multiple_of(2))
    };
    let items = typed::list(text);
    let calls =
        items.iter().map(|item| typed::number(item).filter(has_subtree).map(CallId::of_move));
    calls.collect::<Option<Vec<_>>>().filter(|calls| calls.len() <= Folds::LIMIT)
}

fn listed(calls: &[CallId]) -> String {
    calls.iter().map(CallId::to_string).collect::<Vec<_>>().join(",")
}

declare! {
    BY "by" = playback.stride: Stride { modes: STEPPED, }
    /// It opens just before its first move.
    RANGE "range" {
        read: |all, text| {
            if typed::word(text).is_empty() {
                return store(&mut all.playback.range, Some(None));
            }
            let (first, last) = move_range(text)
                .filter(|&(first, last)| 1 <= first && first <= last && last <= all.last_step())?;
            all.playback.cursor = Cursor::at_move(first - 1);
            store(&mut all.playback.range, Some(Some((first, last))))
        },
        write: |all| {
            all.playback.range.map(|(first, last)| format!("{first}-{last}")).unwrap_or_default()
        },
        allowed: |all| Allowed::Range(all.last_step()),
        modes: STEPPED,
        picks_puzzle: true,
    }
    /// Moves made, whatever the stride.
    STEP "step" {
        read: |all, text| {
            let step = typed::number(text).filter(|step| all.steps().contains(step));
            store(&mut all.playback.cursor, step.map(Cursor::at_move))
        },
        write: |all| all.playback.cursor.step.to_string(),
        allowed: |all| Allowed::Number(all.steps()),
        modes: STEPPED,
        is_progress: true,
    }
    /// Lines run since that move.
    LINE "line" {
        read: |all, text| {
            let cursor = Cursor { line: typed::number(text)?.try_into().ok()?, ..all.playback.cursor };
            // The learner's function is read later.
            let exists =
                all.mode == ModeName::Check || all.watch.tree(all.tower).moment_at(cursor).is_some();
            store(&mut all.playback.cursor, exists.then_some(cursor))
        },
        write: |all| all.playback.cursor.line.to_string(),
        allowed: |_| Allowed::Line,
        modes: STEPPED,
        is_progress: true,
        reset_by: &["step"],
    }
    /// How many levels below the root are open.
    DEPTH "depth" {
        read: |all, text| {
            let depth = match typed::word(text).as_str() {
                "" | "all" => None,
                _ => Some(typed::number(text).filter(|depth| DEPTHS.contains(depth))? as u16),
            };
            store(&mut all.playback.folds.depth, Some(depth))
        },
        write: |all| all.playback.folds.depth.map(|depth| depth.to_string()).unwrap_or_default(),
        allowed: |_| Allowed::Number(DEPTHS),
        modes: &[Watch, Check],
    }
    FOLD "fold" {
        read: |all, text| calls(text, all).map(|calls| all.playback.folds.folded = calls),
        write: |all| listed(&all.playback.folds.folded),
        allowed: |_| Allowed::Calls,
        modes: STEPPED,
        is_progress: true,
    }
    UNFOLD "unfold" {
        read: |all, text| calls(text, all).map(|calls| all.playback.folds.unfolded = calls),
        write: |all| listed(&all.playback.folds.unfolded),
        allowed: |_| Allowed::Calls,
        modes: STEPPED,
        is_progress: true,
    }
    SPEED "speed" {
        read: |all, text| store(&mut all.playback.speed, Speed::read(text)),
        write: |all| all.playback.speed.to_string(),
        allowed: |_| Allowed::Speed,
        modes: STEPPED,
    }
    AUTOPLAY "autoplay" = playback.autoplay: switch { modes: STEPPED, }
    LOOP "loop" = playback.loops: switch { modes: STEPPED, }
}
