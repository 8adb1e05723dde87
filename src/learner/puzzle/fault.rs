//! Each call against its own job, taking it on trust that the calls inside it do theirs.

use super::table::{Body, Deed, peg};
use crate::puzzle::Disk;
use crate::solution::{Call, Solution};
use serde::{Deserialize, Serialize};

/// Where a call first parts from a right one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub body: u32,
    /// The step that leads to it in each of its callers, from the root.
    pub path: Vec<usize>,
    /// The right moves that it has made by then.
    pub made: u64,
    /// An index of its steps. `None` if it returns too early.
    pub step: Option<usize>,
    pub line: u32,
}

/// How many moves a right call has made by its first wrong step, and that step.
pub fn first_slip(bodies: &[Body], body: &Body) -> Option<(u64, Option<usize>)> {
    let right = body.job().map(|job| Solution::tower(job.disk, job.from, job.to));
    let mut made = 0u64;
    // A recursive call that moves a smaller disk itself is right by luck, and to blame if it then goes wrong.
    let (mut lucky, has_calls) = (None, body.calls().next().is_some());
    for (index, step) in body.steps.iter().enumerate() {
        let (disks, from, to) = match step.deed {
            Deed::Line | Deed::Test => continue,
            Deed::Move(from, to) => (1, from, to),
            Deed::Call(inner) => {
                let Body { disks, pegs: [from, via, to], .. } = bodies[inner as usize];
                let has_spare = disks < 2 || via < 3 && via != from && via != to;
                if disks >= body.disks || !has_spare {
                    return lucky.or(Some((made, Some(index))));
                }
                (disks, from, to)
            }
        };
        let Some(pile) = u64::try_from(disks).ok().and_then(Disk::new) else { continue };
        // A pile's moves are right if the right solution has a call here that moves it likewise.
        let middle = made.checked_add(pile.smaller_moves() + 1);
        let call = right.zip(middle).and_then(|(right, middle)| right.call(middle));
        let is_alike = |call: &Call| {
            (Some(call.from), Some(call.to)) == (peg(from), peg(to))
                && (disks == 1 || call.disk == pile)
        };
        match call.filter(is_alike) {
            Some(call) => {
                if has_calls
                    && matches!(step.deed, Deed::Move(..))
                    && i32::from(call.disk.number()) < body.disks
                {
                    lucky.get_or_insert((made, Some(index)));
                }
                made = call.number + pile.smaller_moves();
            }
            None => return lucky.or(Some((made, Some(index)))),
        }
    }
    (body.returns && made != right.map_or(0, Solution::total)).then_some((made, None))
}

/// The first call to run that is given a proper job and does not do it, though the calls that it has
/// made so far did theirs.
pub fn fault(bodies: &[Body], root: u32) -> Option<Fault> {
    let slips: Vec<_> = bodies.iter().map(|body| first_slip(bodies, body)).collect();
    let mut is_wrong = Vec::new();
    for (body, slip) in bodies.iter().zip(&slips) {
        is_wrong.push(slip.is_some() || body.calls().any(|(_, inner)| is_wrong[inner as usize]));
    }
    let (mut index, mut path) = (root, Vec::new());
    loop {
        let (body, slip) = (&bodies[index as usize], slips[index as usize]);
        let is_before_slip = |step| slip.and_then(|(_, step)| step).is_none_or(|slip| step < slip);
        let inner = match body.returns {
            true => {
                body.calls().find(|&(step, inner)| is_before_slip(step) && is_wrong[inner as usize])
            }
            false => body.calls().last().filter(|&(_, inner)| {
                let inner = &bodies[inner as usize];
                !inner.returns && (1..body.disks).contains(&inner.disks)
            }),
        };
        if let Some((step, inner)) = inner {
            path.push(step);
            index = inner;
            continue;
        }
        let last = body.steps.len().checked_sub(1);
        let (made, step) = if body.returns { slip? } else { (0, last) };
        // Where n runs on past zero, it is the test that should have stopped it.
        let is_descent =
            |&(_, inner): &(usize, u32)| !body.returns && bodies[inner as usize].disks < body.disks;
        let test = body
            .calls()
            .last()
            .filter(is_descent)
            .and(body.steps.iter().find(|s| s.deed == Deed::Test));
        let line = test.or(step.or(last).map(|step| &body.steps[step])).map_or(0, |step| step.line);
        return Some(Fault { body: index, path, step, made, line });
    }
}

/// How much of a right function the bodies have. It tells which parameter is meant as which peg, also
/// in a wrong function.
pub fn likeness(bodies: &[Body]) -> u32 {
    let of_height = |disks| bodies.iter().find(|body| body.disks == disks);
    let mut score = 0;
    for body in [1, 2].into_iter().filter_map(of_height).chain(bodies.last()) {
        let [from, via, to] = body.pegs;
        let mut passed = Vec::new();
        for step in &body.steps {
            match step.deed {
                Deed::Move(source, target) => {
                    score += 2 * u32::from(source == from) + 2 * u32::from(target == to)
                }
                Deed::Call(inner) if body.disks >= 2 => passed.push(bodies[inner as usize].pegs),
                _ => {}
            }
        }
        let last = passed.last().filter(|_| passed.len() > 1);
        for (given, right) in [(passed.first(), [from, to, via]), (last, [via, from, to])] {
            score += given.map_or(0, |given| {
                given.iter().zip(right).filter(|(given, right)| *given == right).count() as u32
            });
        }
    }
    score
}
