//! The line under the slider.

use super::{Markup, decimal, tag};
use crate::mode::Timeline;

/// The line, how much of it lies behind `at`, and the steps of a marked call.
pub fn progress(timeline: Timeline, at: u128, marked: Option<[u128; 2]>) -> Markup {
    let bar = |class, from, to| {
        let (left, right) = (timeline.percent(from), timeline.percent(to));
        tag("rect", class)
            .set("x", &percentage(left))
            .set("width", &percentage((right - left).max(0.4)))
    };
    let line = |class, to| bar(class, timeline.first, to).set("y", "16.5").set("height", "3");
    let span = marked
        .map(|[from, to]| bar("span", from, to).set("y", "9").set("height", "18").set("rx", "3"));
    tag("svg", "").child(line("track", timeline.last)).child(line("played", at)).maybe(span)
}

fn percentage(value: f32) -> String {
    decimal(value) + "%"
}
