//! The calls above the subtree that is drawn whole: one under another, from the root.

use super::layout::{Gap, HEAD, SIDE};
use super::{Diagram, Face, Place};
use crate::scene::item::{Form, Status};
use crate::solution::Node;

/// The share of the width, at each side, for the calls that branch off the spine.
const WING: f32 = 0.25;
/// How far under a call in a wing those inside it stand, if the reader has opened it.
const WING_ROW: f32 = 15.0;

impl Diagram {
    /// The root and the running call are always shown, and the last calls as far as there are `rows`.
    pub(super) fn place_spine(&mut self, rows: usize, height: f32, richest: Face) {
        let items = &self.folding.items;
        let index_of = |call: &Node| {
            items.iter().position(|item| item.call.id == call.id && item.form == Form::Open)
        };
        let spine: Vec<usize> = self.folding.spine.iter().filter_map(index_of).collect();
        if spine.is_empty() {
            return;
        }
        let last = if spine.len() <= rows { 0 } else { spine.len() - rows.saturating_sub(2) };
        let running = spine
            .iter()
            .position(|&index| items[index].status == Status::Running || items[index].is_current);
        let last = if running.is_some_and(|running| 0 < running && running < last) {
            spine.len()
        } else {
            last
        };
        let is_kept = |depth: usize| depth == 0 || depth >= last || Some(depth) == running;
        // A gap takes a row, so it never stands for one call alone.
        let is_shown = |depth: usize| is_kept(depth) || is_kept(depth - 1) && is_kept(depth + 1);
        let depths: Vec<usize> = (0..spine.len()).collect();
        let entries: Vec<&[usize]> =
            depths.chunk_by(|&a, &b| !is_shown(a) && !is_shown(b)).collect();
        let (row, middle) = (height / entries.len() as f32, self.view.width / 2.0);
        for (number, entry) in entries.into_iter().enumerate() {
            let (index, y) = (spine[entry[0]], HEAD + row * number as f32);
            if entry.len() > 1 {
                let are_waiting = entry
                    .iter()
                    .all(|&depth| self.folding.items[spine[depth]].status == Status::Waiting);
                let [top, bottom] = [entry[0], entry[entry.len() - 1]]
                    .map(|at| self.folding.items[spine[at]].depth);
                let is_placed = self.place_beside_gap(index, y, richest);
                self.gaps.push(Gap {
                    y,
                    count: usize::from(bottom - top) + usize::from(!is_placed),
                    are_waiting,
                });
                continue;
            }
            self.place_level(&[(index, middle)], self.view.width, richest);
            self.places[index].iter_mut().for_each(|place| place.centre.y = y);
            self.place_wings(index, y + row, richest);
        }
        self.card_height = self.card_height.min((row - 2.0).max(15.0));
    }

    /// The first call of a gap takes its own wing, if that is free, so that its caller has both its calls.
    fn place_beside_gap(&mut self, index: usize, y: f32, richest: Face) -> bool {
        let (width, (rank, siblings)) = (self.view.width * WING, self.folding.items[index].rank);
        let x = match rank {
            _ if siblings != 2 => return false,
            1 => SIDE + width / 2.0,
            _ => self.view.width - SIDE - width / 2.0,
        };
        self.place_level(&[(index, x)], width, richest);
        self.places[index].iter_mut().for_each(|place| place.centre.y = y);
        true
    }

    /// The top of a lopsided block can stand in a wing, whose calls then shrink to dots.
    pub(super) fn clear_wings(&mut self, top: Option<usize>) {
        let Some(top) = top.and_then(|index| self.places[index]) else { return };
        let (left, right) = self.span(top.centre.x, top.width);
        for index in 0..self.places.len() {
            let Some(place) = self.places[index]
                .filter(|place| *place != top && (place.centre.y - top.centre.y).abs() < 1.0)
            else {
                continue;
            };
            let (from, to) = self.span(place.centre.x, place.width);
            if from < right && left < to {
                self.places[index] =
                    Some(Place { level_face: Face::Dot, face: Face::Dot, width: 0.0, ..place });
            }
        }
    }

    /// What a call of the spine does besides the call that leads on.
    fn place_wings(&mut self, parent: usize, y: f32, richest: Face) {
        let (folding, width) = (&self.folding, self.view.width * WING);
        let items = &folding.items;
        let leads_on =
            |index: usize| folding.is_in_spine(&items[index]) || folding.is_in_block(&items[index]);
        let spine_above = |index: usize| {
            std::iter::successors(Some(index), |&at| items[at].parent).find(|&at| leads_on(at))
        };
        let Some(next) =
            (0..items.len()).find(|&index| items[index].parent == Some(parent) && leads_on(index))
        else {
            return;
        };
        let (left, right): (Vec<usize>, Vec<usize>) = (0..items.len())
            .filter(|&index| index != parent && spine_above(index) == Some(parent))
            .partition(|&index| index < next);
        let top = items[parent].depth + 1;
        for (wing, start) in [(left, SIDE), (right, self.view.width - width - SIDE)] {
            for (slot, &index) in wing.iter().enumerate() {
                let (x, below) = (
                    start + width * (slot as f32 + 0.5) / wing.len() as f32,
                    self.folding.items[index].depth - top,
                );
                let room = if below == 0 {
                    width
                        / wing
                            .iter()
                            .filter(|&&member| self.folding.items[member].depth == top)
                            .count() as f32
                } else {
                    8.0
                };
                self.place_level(&[(index, x)], room, richest);
                let lower = 2.0 * WING_ROW * f32::from(below) / f32::from(below + 1)
                    + if below > 0 { 4.0 } else { 0.0 };
                self.places[index].iter_mut().for_each(|place| place.centre.y = y + lower);
            }
        }
    }
}
