//! Counting the steps of a stride, where a sealed call is one step.

use crate::settings::Folds;
use crate::solution::{Node, Part, Shape, Stride, Tree};

/// Converts between steps and the tree's own tally, which counts inside sealed calls too.
pub struct Steps<'a> {
    tree: &'a Tree,
    folds: &'a Folds,
    stride: Stride,
    known: Vec<(Shape, u128)>,
}

impl<'a> Steps<'a> {
    pub fn new(tree: &'a Tree, folds: &'a Folds, stride: Stride) -> Steps<'a> {
        Steps { tree, folds, stride, known: Vec::new() }
    }

    /// The steps that are complete at `tally`.
    pub fn until(mut self, tally: u128) -> u128 {
        let (before, steps, open) = self.walk(&|end, _| end > tally);
        steps
            + if open.is_some_and(|part| matches!(part, Part::Event(_))) {
                tally - before
            } else {
                0
            }
    }

    /// The tally once `count` steps are complete.
    pub fn tally_of(mut self, count: u128) -> u128 {
        match self.walk(&|_, steps| steps >= count) {
            (_, _, Some(Part::Call(sealed))) => sealed.end[self.stride],
            (before, steps, _) => before.saturating_add(count - steps),
        }
    }

    pub fn seals_nothing(&self) -> bool {
        self.folds.depth.is_none() && self.folds.folded.is_empty()
    }

    /// Goes down to the first line or sealed call whose tally and steps at its end are `far_enough`.
    /// Gives the tally and the steps before it too.
    fn walk(&mut self, far_enough: &dyn Fn(u128, u128) -> bool) -> (u128, u128, Option<Part>) {
        let (mut tally, mut steps) = (0, 0);
        let mut parts = self.tree.parts(None).into_iter();
        while let Some(part) = parts.next() {
            let (end, own) = (part.end()[self.stride], self.of_part(&part, tally));
            match part {
                _ if !far_enough(end, steps + own) => (tally, steps) = (end, steps + own),
                Part::Call(call) if !self.folds.seals(&call) => {
                    parts = self.tree.parts(Some(&call)).into_iter()
                }
                _ => return (tally, steps, Some(part)),
            }
        }
        (tally, steps, None)
    }

    fn of_part(&mut self, part: &Part, before: u128) -> u128 {
        match part {
            Part::Event(event) => event.end[self.stride] - before,
            Part::Call(call) => self.of_call(call),
        }
    }

    fn of_call(&mut self, call: &Node) -> u128 {
        let (folds, mut before) = (self.folds, call.start[self.stride]);
        let (whole, is_regular) = (call.end[self.stride] - before, !folds.has_exception_in(call));
        if folds.seals(call) {
            return whole.min(1);
        }
        if is_regular && folds.depth.is_none_or(|depth| call.depth + call.height <= depth) {
            return whole;
        }
        if let Some(known) = self.known.iter().find(|known| is_regular && known.0 == call.shape()) {
            return known.1;
        }
        let parts = self.tree.parts(Some(call));
        let steps = parts
            .iter()
            .map(|part| self.of_part(part, std::mem::replace(&mut before, part.end()[self.stride])))
            .sum();
        self.known.extend(is_regular.then_some((call.shape(), steps)));
        steps
    }
}
