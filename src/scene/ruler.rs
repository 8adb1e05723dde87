//! The ruler under the slider.

use super::{Markup, colour_class, decimal, tag};
use crate::mode::Timeline;
use crate::solution::{Node, Part, Stride, Tree};

const TICK_LEVELS: u8 = 6;

/// A tick for each move of the largest disks, taller for a larger disk.
pub fn ticks(timeline: Timeline, tree: &Tree, stride: Stride) -> Markup {
    let spans_all =
        |call: &&Node| call.start[stride] <= timeline.first && timeline.last <= call.end[stride];
    let stack = tree.moment(stride, timeline.last).stack;
    let mut level: Vec<Node> =
        stack.iter().rfind(spans_all).copied().or(tree.root()).into_iter().collect();
    let mut ticks = Vec::new();
    for depth in 0..TICK_LEVELS {
        let (height, mut below) = (18.0 - 2.6 * f32::from(depth), Vec::new());
        for call in &level {
            for part in tree.parts(Some(call)) {
                let at = part.end()[stride];
                match part {
                    Part::Call(child) => below.push(child),
                    Part::Event(event)
                        if event.made.is_some() && timeline.first < at && at <= timeline.last =>
                    {
                        let tick =
                            tag("rect", "tick").class(colour_class(call.n)).set("width", "3");
                        let tick = tick.set("x", &percentage(timeline.percent(at)));
                        ticks.push(tick.length("y", 20.0 - height).length("height", height));
                    }
                    Part::Event(_) => {}
                }
            }
        }
        level = below;
    }
    tag("svg", "ticks").children(ticks)
}

/// The line, how much of it lies behind `at`, and the steps of a marked call.
pub fn progress(timeline: Timeline, at: u128, marked: Option<(u128, u128)>) -> Markup {
    let bar = |class, from, to| {
        let (left, right) = (timeline.percent(from), timeline.percent(to));
        tag("rect", class)
            .set("x", &percentage(left))
            .set("width", &percentage((right - left).max(0.4)))
    };
    let line = |class, to| bar(class, timeline.first, to).set("y", "20").set("height", "3");
    let span = marked.map(|(from, to)| bar("span", from, to).set("height", "28").set("rx", "3"));
    tag("svg", "").child(line("track", timeline.last)).child(line("played", at)).maybe(span)
}

fn percentage(value: f32) -> String {
    decimal(value) + "%"
}
