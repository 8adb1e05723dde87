//! The ruler under the slider. A slider's value is a float, so it counts notches and not moves.

use super::{Markup, colour_class, decimal, tag};
use crate::solution::{Branch, Call, Solution};

const MOST_NOTCHES: u64 = 4096;
const TICK_LEVELS: u8 = 6;

/// The steps from `first` to `last`, laid along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub first: u64,
    pub last: u64,
}

impl Timeline {
    pub fn clamp(self, step: u64) -> u64 {
        step.min(self.last).max(self.first)
    }

    pub fn notches(self) -> u64 {
        (self.last - self.first).clamp(1, MOST_NOTCHES)
    }

    pub fn notch_of(self, step: u64) -> u64 {
        rescale(self.clamp(step) - self.first, self.last - self.first, self.notches())
    }

    pub fn step_at(self, notch: u64) -> u64 {
        self.first + rescale(notch.min(self.notches()), self.notches(), self.last - self.first)
    }

    fn percent(self, step: u64) -> f32 {
        rescale(self.clamp(step) - self.first, self.last - self.first, 10_000) as f32 / 100.0
    }

    fn bar(self, class: &str, from: u64, to: u64) -> Markup {
        let (left, right) = (self.percent(from), self.percent(to));
        tag("rect", class)
            .set("x", &percentage(left))
            .set("width", &percentage((right - left).max(0.4)))
    }

    /// A tick for each move of the largest disks, taller for a larger disk.
    pub fn draw_ticks(self, solution: Solution) -> Markup {
        let mut ticks = Vec::new();
        let spans_all = |call: &Call| call.first - 1 <= self.first && self.last <= call.last();
        let mut level: Vec<Call> =
            solution.stack(self.last).filter(spans_all).last().into_iter().collect();
        for depth in 0..TICK_LEVELS {
            let height = 18.0 - 2.6 * f32::from(depth);
            let shown =
                level.iter().filter(|call| self.first < call.number && call.number <= self.last);
            ticks.extend(shown.map(|call| {
                let tick = tag("rect", "tick").class(colour_class(call.disk));
                tick.set("x", &percentage(self.percent(call.number)))
                    .length("y", 20.0 - height)
                    .length("height", height)
                    .set("width", "3")
            }));
            let children = level.iter().flat_map(|&call| {
                [Branch::First, Branch::Second].map(|branch| solution.child(call, branch))
            });
            level = children.flatten().collect();
        }
        tag("svg", "ticks").children(ticks)
    }

    /// The line, how much of it is behind us, and the span of a marked call.
    pub fn draw_progress(self, step: u64, marked: Option<Call>) -> Markup {
        let line = |bar: Markup| bar.set("y", "20").set("height", "3");
        let span = marked.map(|call| {
            self.bar("span", call.first - 1, call.last()).set("height", "28").set("rx", "3")
        });
        tag("svg", "")
            .child(line(self.bar("track", self.first, self.last)))
            .child(line(self.bar("played", self.first, step)))
            .maybe(span)
    }
}

fn percentage(value: f32) -> String {
    decimal(value) + "%"
}

/// `value` out of `from`, as the nearest value out of `to`.
fn rescale(value: u64, from: u64, to: u64) -> u64 {
    let from = u128::from(from.max(1));
    ((u128::from(value) * u128::from(to) + from / 2) / from) as u64
}
