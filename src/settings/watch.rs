//! Watch's settings.

use super::setting::{setting, store};
use super::{Allowed, Choice, Key, Setting, Settings, Tower, choice, typed};
use crate::solution::{Arithmetic, Base, Cache, Predict, Script, Solver, Tree};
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

/// Another program has other lines.
fn change_program(all: &mut Settings, watch: Options) {
    if watch != all.watch {
        (all.watch, all.playback.cursor.line) = (watch, 0);
    }
}

pub const SOLVER: Key = &Setting {
    name: "solver",
    read: |all, text| {
        Solver::read(text).map(|solver| change_program(all, Options { solver, ..all.watch }))
    },
    write: |all| all.watch.solver.word().into(),
    allowed: |_| Allowed::OneOf(Solver::WORDS),
};

pub const BASE: Key = &Setting {
    name: "base",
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
};

pub const FORMAT: Key = setting!("format", watch.format: Format);

/// It also reads as a switch, which asks for moves.
pub const PREDICT: Key = &Setting {
    name: "predict",
    read: |all, text| {
        let switched = typed::switch("predict", text);
        let switched = switched.map(|on| if on { Predict::Move } else { Predict::Off });
        store(&mut all.watch.predict, Predict::read(text).or(switched))
    },
    write: |all| all.watch.predict.word().into(),
    allowed: |_| Allowed::OneOf(Predict::WORDS),
};
