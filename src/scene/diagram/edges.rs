//! The lines between cards.

use super::Diagram;
use super::card::NODE_HEIGHT;
use crate::scene::item::Form;
use crate::scene::{Markup, Point, tag};
use crate::solution::Branch;
use crate::text::figure;

const LABEL_WIDTH: f32 = 26.0;
const LABEL_HEIGHT: f32 = 18.0;

impl Diagram {
    /// From an item's parent to it.
    pub(super) fn edge(&self, index: usize) -> Option<Markup> {
        let item = &self.folding.items[index];
        let (from, to) = (self.places[item.parent?].centre, self.places[index].centre);
        let radius = (to.x - from.x).abs().min(10.0);
        let corner = to.x - radius.copysign(to.x - from.x);
        self.shows(from, to, 0.0).then(|| {
            tag("path", "edge").key(item.key()).class(item.status.class()).path(&[
                ('M', &[from.x, from.y]),
                ('H', &[corner]),
                ('Q', &[to.x, from.y, to.x, from.y + radius]),
                ('V', &[to.y]),
            ])
        })
    }

    /// Which call an edge is: between the rows if they are far enough apart, else at its bend.
    pub(super) fn edge_label(&self, index: usize) -> Option<Markup> {
        let (item, place) = (&self.folding.items[index], self.places[index]);
        let parent = self.places[item.parent?];
        let phrase = match item.call.branch? {
            _ if item.rank.1 < 2 || item.form == Form::FurtherMove || place.width < LABEL_WIDTH => {
                return None;
            }
            Branch::First => figure::EDGE_FIRST,
            Branch::Second => figure::EDGE_SECOND,
            Branch::Later => return None,
        };
        let is_beside =
            (place.centre.x - parent.centre.x).abs() * 2.0 >= parent.width + LABEL_WIDTH;
        let y = match place.centre.y - parent.centre.y - NODE_HEIGHT {
            LABEL_HEIGHT.. => (place.centre.y + parent.centre.y) / 2.0,
            _ if is_beside => parent.centre.y + 8.0,
            _ => return None,
        };
        let at = Point { x: place.centre.x, y };
        let is_in_view = y > LABEL_HEIGHT && self.shows(at, at, -LABEL_WIDTH / 2.0);
        is_in_view.then(|| {
            tag("text", "edge-label")
                .key(item.key())
                .at(at.x, at.y)
                .text(self.fit.words.say(phrase))
        })
    }

    /// From the followed item, if it is a cache hit, to the call that it repeats.
    pub(super) fn hit_arrow(&self) -> Option<Markup> {
        let Form::Hit(earlier) = self.folding.items.get(self.followed)?.form else { return None };
        let shown = self.folding.items.iter().rposition(|item| {
            item.call.id == earlier
                || item.form == Form::Folded && item.call.makes_move(earlier.key())
        })?;
        let (from, to) = (self.places[self.followed].centre, self.places[shown].centre);
        let tip = Point { x: to.x + 10.0, y: to.y - NODE_HEIGHT / 2.0 - 2.0 };
        let crest = from.y.min(to.y) - 58.0;
        Some(tag("path", "hit-arrow").path(&[
            ('M', &[from.x - 10.0, from.y - NODE_HEIGHT / 2.0]),
            ('C', &[from.x - 20.0, crest, tip.x + 20.0, crest, tip.x, tip.y]),
            ('m', &[-1.0, -8.0]),
            ('l', &[1.0, 8.0, 7.0, -4.0]),
        ]))
    }
}
