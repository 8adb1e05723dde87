//! The three solvers against the clock.

use super::{Markup, decimal, tag};
use crate::puzzle::{Disk, Peg};
use crate::settings::Choice;
use crate::solution::{Cache, Solution, Solver};
use crate::text::{Words, controls, grouped, solvers};
use crate::transcript::{Format, Output};

pub const MOST_DISKS: u64 = 20;
/// A browser's clock can be as coarse as a millisecond, so a solver runs again until this has passed.
const LEAST_MILLIS: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lap {
    solver: Solver,
    millis: f32,
    calls: u64,
}

impl Lap {
    pub fn run(solver: Solver, disks: Disk, clock: &dyn Fn() -> f64) -> Lap {
        let output = Output::new(disks, Peg::First, Peg::Third, Format::Pairs);
        let write = || drop(std::hint::black_box(output.write(solver)));
        // The first run pays for the memory and for compiling.
        write();
        let (start, mut runs) = (clock(), 0.0);
        while clock() - start < LEAST_MILLIS {
            write();
            runs += 1.0;
        }
        let millis = ((clock() - start) / f64::max(runs, 1.0)) as f32;
        let calls = match solver {
            Solver::Recursive => disks.tower_moves(),
            Solver::Memo => Cache::of(Solution::tower(disks, Peg::First, Peg::Third)).calls(),
            Solver::Iterative => 0,
        };
        Lap { solver, millis, calls }
    }
}

pub fn draw(laps: &[Lap], words: &Words) -> Vec<Markup> {
    let slowest = laps.iter().fold(f32::MIN_POSITIVE, |slowest, lap| slowest.max(lap.millis));
    let most_calls = laps.iter().map(|lap| lap.calls).max().unwrap_or(0).max(1);
    let bar = |class, share: f32, label: &str| {
        let width = ["width:", &decimal(share * 50.0), "%"].concat();
        tag("div", "bar")
            .child(tag("span", class).set("style", &width))
            .child(tag("span", "").text(label))
    };
    let rows = laps.iter().map(|lap| {
        let time = if lap.millis < 0.1 {
            decimal(lap.millis * 1000.0) + " µs"
        } else {
            decimal(lap.millis) + " ms"
        };
        let calls = words.fill(solvers::CALLS, &[("count", &grouped(lap.calls))]);
        tag("div", "lap")
            .child(tag("strong", "").text(words.say(controls::SOLVER_NAMES[lap.solver.index()])))
            .child(bar("time", lap.millis / slowest, &time))
            .child(bar("calls", lap.calls as f32 / most_calls as f32, &calls))
    });
    rows.collect()
}
