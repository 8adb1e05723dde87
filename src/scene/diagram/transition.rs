//! How one diagram turns into the next.

use super::Diagram;
use crate::scene::Point;
use crate::scene::item::Status;

/// A call on its way to a new place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glide {
    pub path: [Point; 2],
    /// It was not drawn before, and comes out of the nearest caller that was.
    pub is_new: bool,
}

impl Diagram {
    /// Whether the same calls stand in the same places in both.
    pub fn is_laid_out_as(&self, other: &Diagram) -> bool {
        let same_place = |index: usize| {
            let [one, other] = [self, other].map(|diagram| {
                let item = &diagram.folding.items[index];
                (
                    item.key(),
                    item.form,
                    diagram.places[index].map(|place| (place.centre, place.level_face)),
                )
            });
            one == other
        };
        (self.view, self.places.len()) == (other.view, other.places.len())
            && (0..self.places.len()).all(same_place)
    }

    /// One for each call that is drawn, in order.
    pub fn glides_from(&self, earlier: &Diagram) -> Vec<Glide> {
        let items = &self.folding.items;
        let before = |index: usize| {
            Some(earlier.places[earlier.folding.index_of(items[index].key())?]?.centre)
        };
        let glide = |index: usize| {
            let to = self.places[index]?.centre;
            let from = std::iter::successors(Some(index), |&at| items[at].parent).find_map(before);
            Some(Glide { path: [from.unwrap_or(to), to], is_new: before(index).is_none() })
        };
        (0..items.len()).filter_map(glide).collect()
    }

    /// The way that the highlight takes since `earlier`, in pixels.
    pub fn highlight_from(&self, earlier: &Diagram) -> Vec<Point> {
        let running = |diagram: &Diagram| {
            let items = &diagram.folding.items;
            let running = items.iter().find(|item| item.status == Status::Running);
            Some(running.or(items.iter().find(|item| item.depth == 0))?.key())
        };
        let route = running(earlier).zip(running(self)).map(|(from, to)| self.route(from, to));
        let scale = self.size.width / self.view.width;
        let margin = (self.size.height - self.view.height * scale) / 2.0;
        route
            .into_iter()
            .flatten()
            .map(|at| Point { x: at.x * scale, y: at.y * scale + margin })
            .collect()
    }
}
