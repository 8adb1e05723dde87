//! The whole tree in a strip, for when its panel shows only a part. Its cost has a fixed bound.

use super::item::{Form, Item};
use super::{Markup, Size, layer, tag};
use crate::solution::{Moment, Node, Tree};

pub const HEIGHT: f32 = 46.0;
const MARGIN: f32 = 5.0;
/// Deeper calls are too many to tell apart, and are drawn as one band.
const DRAWN_LEVELS: u16 = 6;
/// How much of the height the drawn levels take, when there is a band.
const DRAWN_SHARE: f32 = 0.66;
/// Below this depth a path goes straight down, as far as any screen can show.
const PATH_LEVELS: usize = 12;
const SMALLEST_MARK: f32 = 7.0;

/// A part of a tree: some lines of its run, at some depths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    lines: (u128, u128),
    depths: (u16, u16),
}

impl Extent {
    /// Around the leaves among `items`, or else around `followed`, at the depths of all of them.
    pub fn of<'a>(
        items: impl Iterator<Item = &'a Item>,
        followed: Option<&Item>,
    ) -> Option<Extent> {
        let span = |call: &Node| (call.start.lines(), call.end.lines());
        let followed = followed?;
        let (mut lines, mut depths) = (None, (followed.depth, followed.depth));
        for item in items {
            depths = (depths.0.min(item.depth), depths.1.max(item.depth));
            if matches!(item.form, Form::Leaf | Form::Hit(_)) {
                let (first, last) = span(&item.call);
                lines = Some((lines.map_or(first, |(first, _)| first), last));
            }
        }
        Some(Extent { lines: lines.unwrap_or(span(&followed.call)), depths })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Silhouette {
    width: f32,
    lines: u128,
    levels: u16,
    shape: Markup,
}

impl Silhouette {
    pub fn new(tree: &Tree, width: f32) -> Silhouette {
        let (lines, levels) = (tree.total().lines(), tree.root().map_or(1, |root| root.height));
        let mut silhouette = Silhouette { width, lines, levels, shape: tag("g", "") };
        let (mut edges, mut row): (Vec<[f32; 4]>, Vec<Node>) =
            (Vec::new(), tree.root().into_iter().collect());
        for _ in 1..DRAWN_LEVELS {
            let mut below = Vec::new();
            for call in &row {
                for child in tree.children(Some(call)) {
                    let ([x, y], [child_x, child_y]) =
                        (silhouette.point(call), silhouette.point(&child));
                    edges.push([x, y, child_x, child_y]);
                    below.push(child);
                }
            }
            row = below;
        }
        let commands: Vec<_> = edges.iter().map(|edge| ('M', &edge[..])).collect();
        let bands = row.iter().filter(|call| call.height > 1).map(|call| {
            let ([x, y], bottom) =
                (silhouette.point(call), silhouette.y(call.depth + call.height - 1));
            let (left, right) = (silhouette.x(call.start.lines()), silhouette.x(call.end.lines()));
            let shoulder = (y + 4.0).min(bottom);
            [x, y, left, shoulder, left, bottom, right, bottom, right, shoulder]
        });
        let bands: Vec<_> = bands.collect();
        let bands: Vec<_> = bands.iter().map(|band| ('M', &band[..])).collect();
        let parts =
            vec![tag("path", "depths").path(&bands), tag("path", "branches").path(&commands)];
        silhouette.shape = layer("shape", parts);
        silhouette
    }

    fn x(&self, line: u128) -> f32 {
        let share = (line * 100_000 / self.lines.max(1)) as u32 as f32 / 100_000.0;
        MARGIN + share * (self.width - 2.0 * MARGIN).max(0.0)
    }

    fn y(&self, depth: u16) -> f32 {
        let (drawn, last) = (DRAWN_LEVELS - 1, (self.levels - 1).max(1));
        let share = match last.checked_sub(drawn + 2) {
            None => f32::from(depth) / f32::from(last),
            Some(_) if depth <= drawn => DRAWN_SHARE * f32::from(depth) / f32::from(drawn),
            Some(_) => {
                DRAWN_SHARE
                    + (1.0 - DRAWN_SHARE) * f32::from(depth - drawn) / f32::from(last - drawn)
            }
        };
        MARGIN + share * (HEIGHT - 2.0 * MARGIN)
    }

    fn point(&self, call: &Node) -> [f32; 2] {
        [self.x(call.start.lines().midpoint(call.end.lines())), self.y(call.depth)]
    }

    /// The line of the run that lies at `x`.
    pub fn line_at(&self, x: f32) -> u128 {
        let share = ((x - MARGIN) / (self.width - 2.0 * MARGIN).max(1.0)).clamp(0.0, 1.0);
        self.lines * u128::from((share * 100_000.0) as u32) / 100_000
    }

    /// With the finished part, the path to the running call, and the part in view.
    pub fn draw(&self, moment: &Moment, in_view: Option<Extent>) -> Markup {
        let finished = tag("rect", "finished")
            .at(MARGIN, 0.0)
            .length("width", self.x(moment.event.end.lines()) - MARGIN)
            .length("height", HEIGHT);
        let path = moment.stack.iter().take(PATH_LEVELS).chain(moment.running());
        let points: Vec<f32> = path.flat_map(|call| self.point(call)).collect();
        let running = moment.running().map(|call| self.point(call)).map(|[x, y]| {
            let dot = tag("circle", "here").length("cx", x).length("cy", y).length("r", 3.0);
            vec![tag("path", "way").path(&[('M', &points)]), dot]
        });
        let window = in_view.map(|Extent { lines, depths }| {
            let (left, right, top, bottom) =
                (self.x(lines.0), self.x(lines.1), self.y(depths.0), self.y(depths.1));
            let (width, height) = ((right - left).max(SMALLEST_MARK), bottom - top + SMALLEST_MARK);
            tag("rect", "window")
                .centred((left + right) / 2.0, (top + bottom) / 2.0, width, height)
                .length("rx", 2.0)
        });
        let size = Size { width: self.width, height: HEIGHT };
        tag("svg", "silhouette")
            .sized(size, size)
            .set("aria-hidden", "true")
            .child(layer("finished", vec![finished]))
            .child(self.shape.clone())
            .child(layer("marks", running.unwrap_or_default()).maybe(window))
    }
}
