//! A solver against the clock.

use super::{Format, Output};
use crate::puzzle::{Disk, Peg};
use crate::solution::{Base, Cache, Solution, Solver};
use serde::{Deserialize, Serialize};

pub const MOST_DISKS: u64 = 20;
/// A browser's clock can be as coarse as a millisecond, so a solver runs again until this has passed.
const LEAST_MILLIS: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lap {
    pub millis: f32,
    pub calls: u64,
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
            Solver::Memo => {
                Cache::of(Solution::tower(disks, Peg::First, Peg::Third), Base::One).calls()
            }
            Solver::Iterative => 0,
        };
        Lap { millis, calls }
    }
}
