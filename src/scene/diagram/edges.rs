//! The lines between calls, and the way along them from one call to another.

use super::{Diagram, Face, Place};
use crate::scene::item::Form;
use crate::scene::{Markup, Point, tag};

/// How many straight pieces stand for an edge in a route.
const PIECES: u8 = 6;

/// It leaves and arrives upright.
#[derive(Clone, Copy)]
struct Curve {
    from: Point,
    to: Point,
}

impl Curve {
    fn numbers(self) -> [f32; 8] {
        let Curve { from, to } = self;
        let middle = (from.y + to.y) / 2.0;
        [from.x, from.y, from.x, middle, to.x, middle, to.x, to.y]
    }

    fn at(self, along: f32) -> Point {
        let (numbers, rest) = (self.numbers(), 1.0 - along);
        let weights = [
            rest * rest * rest,
            3.0 * rest * rest * along,
            3.0 * rest * along * along,
            along * along * along,
        ];
        let blend =
            |axis: usize| (0..4).map(|point| weights[point] * numbers[2 * point + axis]).sum();
        Point { x: blend(0), y: blend(1) }
    }
}

impl Diagram {
    /// The nearest call above an item that is drawn.
    fn shown_parent(&self, index: usize) -> Option<usize> {
        let parent = |&index: &usize| self.folding.items[index].parent;
        std::iter::successors(parent(&index), parent).find(|&above| self.places[above].is_some())
    }

    fn curve(&self, index: usize) -> Option<Curve> {
        let end = |place: Place, side: f32| {
            let half = if place.level_face == Face::Dot { 0.0 } else { self.card_height / 2.0 };
            Point { y: place.centre.y + side * half, ..place.centre }
        };
        let to = end(self.places[index]?, -1.0);
        Some(Curve { from: end(self.places[self.shown_parent(index)?]?, 1.0), to })
    }

    /// The edges that lead to some items, as one path.
    pub(super) fn edges(&self, class: &str, indices: impl Iterator<Item = usize>) -> Markup {
        let curves: Vec<[f32; 8]> =
            indices.filter_map(|index| self.curve(index)).map(Curve::numbers).collect();
        let commands: Vec<_> =
            curves.iter().flat_map(|curve| [('M', &curve[..2]), ('C', &curve[2..])]).collect();
        tag("path", class).path(&commands)
    }

    /// Points on the way from the item with one key to that with another: up to the call that holds
    /// both, and down again. It is empty unless both are drawn.
    pub fn route(&self, from: u64, to: u64) -> Vec<Point> {
        let [mut up, mut down] = [from, to].map(|key| {
            let index = self.folding.index_of(key).filter(|&index| self.places[index].is_some());
            std::iter::successors(index, |&index| self.shown_parent(index)).collect::<Vec<_>>()
        });
        if up.is_empty() || down.is_empty() {
            return Vec::new();
        }
        while !up.is_empty() && up.last() == down.last() {
            up.pop();
            down.pop();
        }
        let points = |&index: &usize| {
            let curve = self.curve(index);
            (0..=PIECES)
                .filter_map(move |piece| Some(curve?.at(f32::from(piece) / f32::from(PIECES))))
        };
        up.iter()
            .flat_map(|index| points(index).rev())
            .chain(down.iter().rev().flat_map(points))
            .collect()
    }

    /// From the followed item, if it is a cache hit, to the call that it repeats.
    pub(super) fn hit_arrow(&self) -> Option<Markup> {
        let Form::Hit(earlier) = self.folding.items.get(self.followed)?.form else { return None };
        let shown = self.folding.items.iter().rposition(|item| {
            item.call.id == earlier
                || item.form == Form::Folded && item.call.makes_move(earlier.key())
        })?;
        let (from, to) = (self.places[self.followed]?.centre, self.places[shown]?.centre);
        let (drop, sag) = (self.card_height / 2.0 + 2.0, from.y.max(to.y) + 40.0);
        Some(tag("path", "hit-arrow").path(&[
            ('M', &[from.x - 8.0, from.y + drop]),
            ('C', &[from.x - 20.0, sag, to.x + 28.0, sag, to.x + 8.0, to.y + drop]),
            ('m', &[0.0, 8.0]),
            ('l', &[0.0, -8.0, 7.0, 3.0]),
        ]))
    }
}
