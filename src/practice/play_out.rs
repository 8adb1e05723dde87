//! What would happen on the board if an answer were true.

use super::{Answer, Flaw, Job, Order, Question, Then};
use crate::puzzle::{Attempts, Peg, Role};
use crate::solution::{Base, Branch, Node};

pub const RIGHT_ORDERS: [Order; 2] =
    [[Role::From, Role::To, Role::Via], [Role::Via, Role::From, Role::To]];

type Moves = Vec<(Peg, Peg)>;

/// A function of the usual shape, right or wrong.
#[derive(Clone, Copy)]
struct Recipe {
    calls: [Order; 2],
    is_backwards: bool,
    base: Base,
}

const RIGHT: Recipe = Recipe { calls: RIGHT_ORDERS, is_backwards: false, base: Base::One };

impl Recipe {
    fn with(self, Flaw { part, roles: [one, other] }: Flaw) -> Recipe {
        let swap = |role| {
            if role == one {
                other
            } else if role == other {
                one
            } else {
                role
            }
        };
        let mut calls = self.calls;
        if part != 1 {
            calls[part / 2] = calls[part / 2].map(swap);
        }
        Recipe { calls, is_backwards: part == 1, ..self }
    }

    fn moves(self, Job { n, pegs: pegs @ [from, _, to] }: Job) -> Moves {
        if n <= self.base.n().into() {
            return Vec::from_iter((n == 1).then_some((from, to)));
        }
        let [first, second] = self
            .calls
            .map(|order| self.moves(Job { n: n - 1, pegs: order.map(|role| role.peg(pegs)) }));
        [first, vec![if self.is_backwards { (to, from) } else { (from, to) }], second].concat()
    }
}

/// A call's own move and its second call.
fn rest_of(call: &Node) -> Moves {
    let job = Job::from(call);
    [vec![(job.pegs[0], job.pegs[2])], RIGHT.moves(job.inner(Branch::Second))].concat()
}

impl Question {
    /// From the question's position, up to the first move that breaks a rule.
    pub fn play_out(&self, answer: &Answer) -> Attempts {
        let (start, moves) = (self.solution.position(self.step()), self.moves_if(answer));
        let legal = start.play(&moves).count();
        Attempts::new(start, moves.into_iter().take(legal + 1))
    }

    fn moves_if(&self, answer: &Answer) -> Moves {
        let (job, usual) = (Job::from(&self.call), Recipe { base: self.base, ..RIGHT });
        let onwards = |step: u64, count: u64| -> Moves {
            let calls = (step + 1..=step + count).filter_map(|number| self.solution.call(number));
            calls.map(|call| (call.from, call.to)).collect()
        };
        match answer {
            &Answer::Move(from, to) => vec![(from, to)],
            &Answer::Peg(spare) => {
                // The peg that was the spare takes the role that this one had.
                let pegs = job.pegs.map(|peg| match peg {
                    _ if peg == spare => job.pegs[1],
                    _ if peg == job.pegs[1] => spare,
                    _ => peg,
                });
                RIGHT.moves(Job { pegs, ..job })
            }
            &Answer::Call(job) => RIGHT.moves(job),
            &Answer::Count(count) => onwards(self.step(), count),
            Answer::Return(call, Then::Moves) => rest_of(call)[..1].into(),
            Answer::Return(call, Then::Begins) => RIGHT.moves(call.into()),
            Answer::Return(call, Then::Ends) => onwards(call.end.moves(), 1),
            Answer::Stack(stack) => {
                let has_yet_to_move =
                    |call: &&Node| call.own_move.is_some_and(|made| made.number > self.step());
                let waiting = stack.iter().rev().skip(1).filter(has_yet_to_move);
                RIGHT.moves(job).into_iter().chain(waiting.flat_map(rest_of)).collect()
            }
            Answer::Disk(_) => onwards(0, self.own_move()),
            &Answer::Calls(calls) => Recipe { calls, ..usual }.moves(job),
            &Answer::Part(part) => {
                let left = self.flaw.filter(|flaw| flaw.part != part);
                left.map_or(usual, |flaw| usual.with(flaw)).moves(job)
            }
        }
    }
}
