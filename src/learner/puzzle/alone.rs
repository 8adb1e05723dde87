//! A function with no caller, which we call ourselves.

use super::shape::spelled;
use super::subject::{MOST_CANDIDATES, Seen, Subject};
use crate::learner::run::{Argument, Guess, Plan, Start};
use crate::transcript::Verdict;
use engine::Loaded;
use engine::machine::*;
use engine::ordering::Order as _;
use engine::syntax::Parser;

impl<'a> Subject<'a> {
    /// Calls the function that gives the best result, or else the likeliest.
    pub fn alone(
        loaded: &Loaded,
        only: Option<FunctionId>,
        parser: Parser<'a>,
    ) -> Option<(Subject<'a>, Seen)> {
        let program = &loaded.program;
        let is_callable = |function: &Function| {
            !function.name.is_empty()
                && !["main", "Main", program.rules.constructor].contains(&&*function.name)
                && !function.shown().is_empty()
        };
        let mut candidates: Vec<_> = (0..)
            .zip(&program.functions)
            .filter(|(id, function)| is_callable(function) && only.is_none_or(|only| *id == only))
            .collect();
        candidates.order_by_key(|(id, function)| {
            (
                function.name != "solution",
                usize::from(function.required).saturating_sub(function.shown().start),
                std::cmp::Reverse(*id),
            )
        });
        let mut best: Option<(u8, Subject, Seen)> = None;
        for plan in
            candidates.into_iter().take(MOST_CANDIDATES).flat_map(|(id, _)| Plan::all(program, id))
        {
            let (mut subject, mut seen, _) =
                Subject::probed(loaded, Start::Alone(plan.clone()), parser);
            if let Some(recast) = subject.recast(&plan).filter(|recast| *recast != plan) {
                (subject, seen, _) = Subject::probed(loaded, Start::Alone(recast), parser);
            }
            let rank = match subject.trace(&seen) {
                // No arguments of ours cause that, and odd ones that never reach the name would hide it.
                _ if seen.problem().is_some_and(|problem| problem.cause == Cause::UnknownName) => 5,
                Some(trace)
                    if trace.verdict == Verdict::Optimal
                        && seen.problem().is_none()
                        && trace.run.root().job().is_some_and(|job| job.to == trace.goal) =>
                {
                    return Some((subject, seen));
                }
                Some(trace) if seen.problem().is_none() && trace.run.signature.is_recursive => {
                    3 + u8::from(trace.run.move_count() > 2 && trace.verdict != Verdict::Endless)
                }
                Some(trace) if seen.problem().is_none() && trace.run.move_count() > 2 => 2,
                _ if plan.arguments.len() > 2
                    || program.functions[plan.function as usize].name == "solution" =>
                {
                    1
                }
                _ => 0,
            };
            if best.as_ref().is_none_or(|(best, ..)| *best < rank) {
                best = Some((rank, subject, seen));
            }
        }
        best.filter(|(rank, ..)| *rank > 0).map(|(_, subject, seen)| (subject, seen))
    }

    /// So that the tower goes from the first peg to the third.
    fn recast(&self, plan: &Plan) -> Option<Plan> {
        let (skipped, mut recast) = (
            self.loaded.program.functions
                [self.shape.function.filter(|&id| id == plan.function)? as usize]
                .shown()
                .start,
            plan.clone(),
        );
        for (peg, at) in (1..).zip(self.shape.pegs) {
            if let Some(argument @ Argument::Peg(_)) =
                at.and_then(|at| recast.arguments.get_mut(at - skipped))
            {
                *argument = Argument::Peg(peg);
            }
        }
        // A role that was not seen keeps its peg, which another may now have too.
        let is_given_once = |peg| {
            recast.arguments.iter().filter(|given| **given == Argument::Peg(peg)).count() <= 1
        };
        (1..=3).all(is_given_once).then_some(recast)
    }

    /// The call that we make, if we make one.
    pub fn own_call(&self, seen: &mut Seen) -> Option<String> {
        let Start::Alone(plan) = &self.start else { return None };
        let function = &self.loaded.program.functions[plan.function as usize];
        let argument =
            |((argument, value), parameter): ((&Argument, &Value), &Variable)| match argument {
                Argument::Height => "n".into(),
                Argument::Peg(peg) if plan.guess == Guess::Piles => {
                    if *peg == 1 { "[n, …, 1]" } else { "[]" }.into()
                }
                Argument::Peg(_) => spelled(&mut seen.ended.machine, value),
                Argument::Sink => parameter.name.clone(),
            };
        let given: Vec<_> = plan
            .arguments
            .iter()
            .zip(&seen.ended.arguments)
            .zip(&function.variables[function.shown()])
            .map(argument)
            .collect();
        Some([&function.name, "(", &given.join(", "), ")"].concat())
    }
}
