//! Whether a program is about the three-peg puzzle at all. Without evidence, nothing is judged.

use super::moves::Place;
use super::shape::key;
use super::subject::{Seen, Subject};
use crate::learner::run::{WrittenCall, calls_in, calls_itself, is_height_name};
use crate::transcript::Verdict;
use engine::machine::{Expr, Function, Program, Var};
use engine::ordering::Order as _;

/// Two disks take three moves, and so do the pairs of 1, 2 and 3 in order.
const FEWEST_TELLING_MOVES: usize = 7;
/// A recursion that never ends has many more.
const CALLS_LOOKED_AT: usize = 40;

/// How many of its parameters change places in its calls: three in `move(n - 1, a, c, b)` with
/// `move(n - 1, b, a, c)`. The name that it calls may be misspelt.
fn passed_round(function: &Function, program: &Program) -> usize {
    let (mut moved, calls) = (Vec::new(), calls_in(function, program));
    // `next(n - 1, b, c, a + b + c)` shifts its values along, and never has all three again.
    let hands_on_three =
        |call: &WrittenCall| call.arguments.iter().filter_map(parameter_in).count() > 2;
    for call in calls.iter().filter(|call| hands_on_three(call)) {
        let is_like_its_own = call.arguments.len() == function.shown().len();
        for (place, argument) in function.shown().zip(call.arguments).filter(|_| is_like_its_own) {
            if let Some(source) = parameter_in(argument).filter(|&source| source != place)
                && function.shown().contains(&source)
            {
                moved.extend([place, source]);
            }
        }
    }
    moved.order();
    moved.dedup();
    moved.len()
}

fn parameter_in(argument: &Expr) -> Option<usize> {
    match argument.bare() {
        Expr::Get(Var::Local(at)) => Some(usize::from(*at)),
        Expr::Address(inner) | Expr::Deref(inner) | Expr::Convert(inner, ..) => parameter_in(inner),
        _ => None,
    }
}

impl Subject<'_> {
    pub fn shows_puzzle(&self, seen: &Seen) -> bool {
        let (program, Some(journal)) = (&self.loaded.program, &seen.ended.machine.journal) else {
            return false;
        };
        let has_run = |id: &u32| journal.calls.iter().any(|call| call.function == *id);
        let ran: Vec<_> = (0..).zip(&program.functions).filter(|(id, _)| has_run(id)).collect();
        let is_recursive = |function: &Function| calls_itself(function, program);
        if ran
            .iter()
            .any(|(_, function)| is_recursive(function) && passed_round(function, program) > 3)
        {
            return false;
        }
        // It may have crashed before it could show more. `main` may come before the function.
        let is_stopped = seen.ended.result.is_err();
        let is_written_so = (0..).zip(&program.functions).any(|(id, function)| {
            function.shown().len() > 3
                && passed_round(function, program) == 3
                && (is_stopped || has_run(&id))
        });
        if is_written_so || self.passes_pegs(seen) {
            return true;
        }
        if ran.iter().any(|(_, function)| is_recursive(function)) {
            let solves = |verdict| matches!(verdict, Verdict::Optimal | Verdict::Longer);
            return seen.moves.all.len() >= FEWEST_TELLING_MOVES
                && self.trace(seen).is_some_and(|trace| solves(trace.verdict));
        }
        seen.moves.all.len() > 1 || seen.height_beside_pegs().is_some()
    }

    /// Whether its recursive function gets three values in changing roles, or else makes moves with
    /// pegs that it mostly hands on.
    fn passes_pegs(&self, seen: &Seen) -> bool {
        let (Some(calls), Some(journal)) = (self.calls(seen), &seen.ended.machine.journal) else {
            return false;
        };
        let pegs_of = |call: usize| -> Vec<_> {
            let arguments = &journal.calls[call].arguments;
            self.shape.pegs.iter().filter_map(|at| key(arguments.get((*at)?)?)).collect()
        };
        let pairs: Vec<_> =
            calls.pairs().take(CALLS_LOOKED_AT).map(|pair| pair.map(pegs_of)).collect();
        let distinct = |pegs: &mut dyn Iterator<Item = &String>| {
            let mut all: Vec<_> = pegs.collect();
            all.order();
            all.dedup();
            all.len()
        };
        let goes_round = distinct(&mut pairs.iter().flatten().flatten()) == 3
            && pairs.iter().flatten().all(|pegs| distinct(&mut pegs.iter()) == pegs.len())
            && pairs.iter().any(|[outer, inner]| outer != inner);
        let has_height = self.shape.height.is_some() || seen.moves.place == Place::Piles;
        let hands_on =
            pairs.iter().all(|[outer, inner]| inner.iter().any(|peg| outer.contains(peg)));
        let is_peg = |name: &String| pairs.iter().flatten().flatten().any(|peg| peg == name);
        let moves_them = seen.moves.place == Place::Piles
            || seen.moves.all.first().is_some_and(|made| is_peg(&made.from) && is_peg(&made.to));
        goes_round && (has_height || self.shape.pegs.iter().all(Option::is_some))
            || has_height && hands_on && moves_them
    }
}

impl Seen {
    /// Any program may print a line with two numbers. They are a move if they are two of the pegs that
    /// a function was given. This is the height that it was given with them, though it never recursed.
    pub(super) fn height_beside_pegs(&self) -> Option<i64> {
        let (made, machine) = (self.moves.all.first()?, &self.ended.machine);
        machine.journal.as_ref()?.calls.iter().find_map(|call| {
            let function = &machine.program.functions[call.function as usize];
            let height =
                function.shown().find(|&at| is_height_name(&function.variables[at].name))?;
            let is_peg = |name| {
                function.shown().any(|at| {
                    at != height && call.arguments.get(at).and_then(key).as_ref() == Some(name)
                })
            };
            call.arguments
                .get(height)?
                .whole()
                .ok()
                .filter(|_| is_peg(&made.from) && is_peg(&made.to))
        })
    }
}
