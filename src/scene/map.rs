//! Every position as a point, and every move as a line: the Sierpinski graph.

use super::{Markup, Point, Size, colour_class, layer, tag};
use crate::mode::MapFrame;
use crate::puzzle::{Disk, Peg, Position};
use crate::settings::Tower;
use crate::solution::Solution;
use crate::text::{Words, coach, grouped};

/// Of the player's path, this many of the last moves are drawn.
const LONGEST_PATH: u64 = 1000;
const MARGIN: f32 = 26.0;
/// How near a pointer must be to a point.
const REACH: u32 = 30;

/// The three whole towers are its corners. The goal's is at the right, and the start's at the left.
pub struct Map {
    corners: [Point; 3],
    disks: Disk,
}

impl Map {
    pub fn new(tower: Tower, size: Size) -> Map {
        let side = (size.width - 2.0 * MARGIN).min((size.height - 2.0 * MARGIN) / 0.866).max(1.0);
        let (middle, bottom) = (size.width / 2.0, (size.height + side * 0.866) / 2.0);
        let corner = |peg| match peg {
            _ if peg == tower.from => Point { x: middle - side / 2.0, y: bottom },
            _ if peg == tower.to => Point { x: middle + side / 2.0, y: bottom },
            _ => Point { x: middle, y: bottom - side * 0.866 },
        };
        Map { corners: Peg::ALL.map(corner), disks: tower.disks }
    }

    /// Each disk picks a third of its triangle, in which the other two corners have changed places.
    pub fn point(&self, position: Position) -> Point {
        let (mut corners, mut sum) = (self.corners, Point::default());
        for disk in self.disks.tower().rev() {
            let (peg, weight) = (position.peg_of(disk).index(), (disk.smaller_moves() + 1) as f32);
            sum = Point { x: sum.x + corners[peg].x * weight, y: sum.y + corners[peg].y * weight };
            corners.swap((peg + 1) % 3, (peg + 2) % 3);
        }
        let total = self.disks.tower_moves() as f32;
        Point { x: sum.x / total, y: sum.y / total }
    }

    fn line(&self, class: &str, positions: impl Iterator<Item = Position>) -> Markup {
        let points: Vec<f32> =
            positions.map(|position| self.point(position)).flat_map(|at| [at.x, at.y]).collect();
        tag("path", class).path(&[('M', &points)])
    }

    fn positions(&self) -> Vec<Position> {
        let start = vec![Position::tower(self.disks, Peg::First)];
        self.disks.tower().fold(start, |all, disk| {
            all.iter()
                .flat_map(|position| Peg::ALL.map(|peg| position.with_disk(disk, peg)))
                .collect()
        })
    }

    /// The position whose point is nearest, if any is near.
    pub fn position_at(&self, at: Point) -> Option<Position> {
        let distance = |position: &Position| {
            let Point { x, y } = self.point(*position);
            ((x - at.x).powi(2) + (y - at.y).powi(2)) as u32
        };
        self.positions()
            .into_iter()
            .min_by_key(distance)
            .filter(|nearest| distance(nearest) < REACH * REACH)
    }

    /// A ring round its point, and its disks in the corner that the triangle leaves free.
    pub fn pointed(&self, position: Position) -> Markup {
        let (Point { x, y }, count) = (self.point(position), f32::from(self.disks.number()));
        let (floor, peg_x) = (20.0 + 8.0 * count, |peg: Peg| 24.0 + 36.0 * peg.index() as f32);
        let pegs = Peg::ALL.map(|peg| {
            tag("rect", "wood").centred(peg_x(peg), floor / 2.0 + 5.0, 2.0, floor - 10.0)
        });
        let disks = self.disks.tower().map(|disk| {
            let (peg, width) =
                (position.peg_of(disk), 10.0 + 24.0 * f32::from(disk.number()) / count);
            let y = floor - 8.0 * (f32::from(position.height_on(disk, peg)) + 0.5);
            tag("g", "disk")
                .class(colour_class(disk.number()))
                .child(tag("rect", "").centred(peg_x(peg), y, width, 7.0).length("rx", 2.0))
        });
        layer(
            "pointed",
            vec![
                tag("circle", "ring").length("cx", x).length("cy", y).length("r", 7.0),
                tag("rect", "cell")
                    .centred(60.0, floor / 2.0 + 5.0, 116.0, floor + 4.0)
                    .length("rx", 8.0),
            ],
        )
        .children(pegs.into())
        .children(disks.collect())
    }

    /// It depends only on the tower and the size.
    pub fn graph(&self) -> Markup {
        let all = self.positions();
        let pairs =
            [(Peg::First, Peg::Second), (Peg::First, Peg::Third), (Peg::Second, Peg::Third)];
        let moves = all.iter().flat_map(|&position| {
            pairs.into_iter().filter_map(move |(from, to)| {
                Some([position, position.after(position.attempt(from, to).ok()?)])
            })
        });
        let ends: Vec<[f32; 4]> = moves
            .map(|two| two.map(|at| self.point(at)))
            .map(|[a, b]| [a.x, a.y, b.x, b.y])
            .collect();
        let commands: Vec<(char, &[f32])> = ends.iter().map(|ends| ('M', &ends[..])).collect();
        // A line of no length is a dot, as wide as its stroke.
        let points: Vec<[f32; 4]> =
            all.iter().map(|&at| self.point(at)).map(|at| [at.x, at.y, at.x, at.y]).collect();
        let dots: Vec<(char, &[f32])> = points.iter().map(|point| ('M', &point[..])).collect();
        let spacing = (self.corners[0].x - self.corners[1].x)
            .hypot(self.corners[0].y - self.corners[1].y)
            / self.disks.tower_moves() as f32;
        let dots = tag("path", "points")
            .path(&dots)
            .length("stroke-width", (spacing * 0.4).clamp(1.6, 7.0));
        layer("graph", vec![tag("path", "ways").path(&commands), dots])
    }

    pub fn draw(&self, graph: Markup, frame: &MapFrame, words: &Words, size: Size) -> Markup {
        let (game, step) = (&frame.game, frame.step);
        let best = Solution::new(game.start(), game.goal());
        let Point { x, y } = self.point(game.position(step));
        let names = Peg::ALL.map(|peg| {
            let at = self.corners[peg.index()];
            // Under a small map the two names would meet, so they turn outwards.
            let is_small = (at.x - size.width / 2.0).abs() < size.width / 4.0;
            let anchor = if (peg == frame.tower.from) != is_small { "start" } else { "end" };
            let is_top = peg != frame.tower.from && peg != frame.tower.to;
            let name = words.fill(coach::ALL_ON, &[("peg", &words.peg(peg))]);
            let text = tag("text", "corner").class_if(!is_top, anchor).text(&name);
            text.at(at.x, at.y + if is_top { -10.0 } else { 20.0 })
        });
        let paths = vec![
            self.line("shortest", (0..=best.total()).map(|step| best.position(step))),
            self.line(
                "walked",
                (step.saturating_sub(LONGEST_PATH)..=step).map(|step| game.position(step)),
            ),
            tag("circle", "here").length("cx", x).length("cy", y).length("r", 5.0),
        ];
        tag("svg", "map")
            .sized(size, size)
            .set("role", "img")
            .set("aria-label", &describe(frame, words))
            .child(graph)
            .child(layer("paths", paths))
            .child(layer("corners", names.into()))
    }
}

pub fn describe(MapFrame { game, step, tower }: &MapFrame, words: &Words) -> String {
    let count = grouped(3u64.pow(tower.disks.number().into()));
    let extra = grouped(game.best_total(*step) - u128::from(game.minimum()));
    words.fill(coach::MAP_SPOKEN, &[("count", &count), ("extra", &extra)])
}
