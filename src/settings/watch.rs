//! Watch's settings.

use super::ModeName::{Check, Watch};
use super::setting::{declare, store};
use super::{Allowed, Choice, Settings, Tower, choice, typed};
use crate::solution::{Arithmetic, Base, Cache, Cursor, Predict, Script, Solver, Tree};
use crate::transcript::Format;

choice!(for Solver { Recursive = "recursive", Memo = "memo", Iterative = "iterative" });
choice!(for Base { One = "1", Zero = "0" });
choice!(for Predict { Off = "off", Move = "move", Call = "call" });
choice!(for Format { Pairs = "pairs", Array = "array", Disks = "disks", Count = "count", Sentences = "sentences" });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub solver: Solver,
    pub base: Base,
    pub format: Format,
    pub predict: Predict,
}

impl Options {
    /// The solver's run.
    pub fn tree(self, tower: Tower) -> Tree {
        let script = match self.solver {
            Solver::Memo => return Cache::of(tower.solution(), self.base).tree,
            Solver::Recursive => Script::Recursive(self.base),
            Solver::Iterative => Script::Loop,
        };
        Tree::new(Arithmetic::new(tower.solution(), script))
    }
}

impl Settings {
    /// Goes to the place in this program that is most like `cursor` in an `earlier` one.
    pub(super) fn take_place_of(&mut self, earlier: Options, cursor: Cursor) {
        let is_same = (earlier.solver, earlier.base) == (self.watch.solver, self.watch.base);
        if cursor.line > 0 && !is_same {
            let moment = earlier.tree(self.tower).moment_at(cursor).filter(|_| self.mode == Watch);
            let place =
                moment.map(|moment| self.watch.tree(self.tower).place_like(cursor.step, &moment));
            self.playback.cursor = place.unwrap_or(Cursor::at_move(cursor.step));
        }
    }
}

/// Another program has other lines.
fn change_program(all: &mut Settings, watch: Options) {
    let earlier = std::mem::replace(&mut all.watch, watch);
    all.take_place_of(earlier, all.playback.cursor);
}

declare! {
    SOLVER "solver" {
        read: |all, text| {
            Solver::read(text).map(|solver| change_program(all, Options { solver, ..all.watch }))
        },
        write: |all| all.watch.solver.word().into(),
        allowed: |_| Allowed::OneOf(Solver::WORDS),
        modes: &[Watch, Check],
    }
    BASE "base" {
        read: |all, text| {
            change_program(all, Options { base: Base::read(text)?, ..all.watch });
            // The calls for one disk have nothing to fold unless they call for none.
            let folds = &mut all.playback.folds;
            for calls in [&mut folds.folded, &mut folds.unfolded] {
                calls.retain(|call| all.watch.base == Base::Zero || call.key().is_multiple_of(2));
            }
            Some(())
        },
        write: |all| all.watch.base.word().into(),
        allowed: |_| Allowed::OneOf(Base::WORDS),
        modes: &[Watch],
        is_about_code: true,
    }
    FORMAT "format" = watch.format: Format { modes: &[Watch], }
    /// It also reads as a switch, which asks for moves.
    PREDICT "predict" {
        read: |all, text| {
            let switched = typed::switch("predict", text);
            let switched = switched.map(|on| if on { Predict::Move } else { Predict::Off });
            store(&mut all.watch.predict, Predict::read(text).or(switched))
        },
        write: |all| all.watch.predict.word().into(),
        allowed: |_| Allowed::OneOf(Predict::WORDS),
        modes: &[Watch],
        is_switch: true,
    }
}
