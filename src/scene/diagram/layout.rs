//! Where each call stands, and what it shows. Neither depends on the playhead while the tree is whole,
//! but for the labels of the calls on the stack.

use super::face::{Face, Scribe};
use crate::mode::TreeFrame;
use crate::scene::folding::Folding;
use crate::scene::item::Status;
use crate::scene::{Point, Size};
use crate::settings::Zoom;
use crate::solution::{Stride, Tree};
use crate::text::Words;

/// Above the root's centre.
pub(super) const HEAD: f32 = 15.0;
pub(super) const SHORTEST_ROW: f32 = 26.0;
const ROOMY_ROW: f32 = 58.0;
const TALLEST_ROW: f32 = 116.0;
/// Under the centre of the lowest calls: half a label, and the row of moves.
const LEAST_FOOT: f32 = 36.0;
const MOST_FOOT: f32 = 76.0;
/// Leaves are every other call, so each has twice this.
const NARROWEST_SLOT: f32 = 2.2;
const MOST_WHOLE_CALLS: usize = 400;
pub(super) const SIDE: f32 = 4.0;
const GAP: f32 = 3.0;
pub(super) const FLAG_HEIGHT: f32 = 18.0;
/// From a label's centre to that of a dot under it, with the dot's flag between them.
const FLAG_ROW: f32 = 35.0;
/// Dots need less room under them than labels do.
const DOTS_SAVING: f32 = 8.0;
/// Rows that are closer than this have no room between them for a handle.
const HANDLE_ROW: f32 = 34.0;
pub(super) const HANDLE_RADIUS: f32 = 6.0;
/// What the words in a gap take, at most.
const GAP_NOTE: Size = Size { width: 130.0, height: 12.0 };
/// A larger panel shows this view enlarged.
const LARGEST_VIEW: Size = Size { width: 760.0, height: 440.0 };
const SMALLEST_ZOOMED_VIEW: Size = Size { width: 230.0, height: 130.0 };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub centre: Point,
    /// What its level shows.
    pub level_face: Face,
    /// What it shows. With a label on a level of dots, it is a dot under a flag.
    pub face: Face,
    /// Of its label.
    pub width: f32,
    /// The distance to its nearest neighbours on the level.
    pub room: f32,
    /// Whether its dot, or its label's handle, meets another call's flag or the words in a gap.
    pub is_covered: bool,
}

/// A laid-out tree. Lengths are in the units of its `viewBox`, which are at least a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub folding: Folding,
    /// One for each item; `None` for the part of a long spine that is left out.
    pub places: Vec<Option<Place>>,
    pub size: Size,
    pub view: Size,
    pub(super) gaps: Vec<Gap>,
    pub(super) scribe: Scribe,
    pub(super) card_height: f32,
    /// Whether every call's handle fits between the rows.
    pub(super) is_roomy: bool,
    /// Under the lowest calls.
    pub(super) foot: f32,
    pub(super) next_move_x: f32,
    pub(super) followed: usize,
    pub(super) moves_made: u64,
    /// Whether the running call has just made a move.
    pub(super) has_moved: bool,
    pub(super) numbers_moves: bool,
    pub(super) hides_future: bool,
}

/// The least room in which a tree is whole and its leaves have labels.
pub fn whole_size(tree: &Tree, words: &Words) -> Size {
    let frame = TreeFrame::at(tree.clone(), tree.moment(Stride::Line, 0));
    let items = Folding::whole(&frame, u16::MAX, MOST_WHOLE_CALLS).unwrap_or_default().items;
    let scribe = Scribe::new(words, f32::MAX);
    let widest =
        items.iter().map(|item| scribe.inscribe(item, Face::Bare).width()).fold(0.0, f32::max);
    let levels = items.iter().map(|item| item.depth).max().unwrap_or(0);
    let width = (widest + GAP + 1.0) * (items.len() + 1) as f32 / 2.0 + 2.0 * SIDE;
    Size { width, height: HEAD + f32::from(levels) * 48.0 + MOST_FOOT }
}

fn view_of(size: Size, zoom: Zoom, levels: u16) -> Size {
    // Few levels need less height, and so are enlarged sooner.
    let largest = Size {
        height: LARGEST_VIEW.height.min(MOST_FOOT + ROOMY_ROW * f32::from(levels)),
        ..LARGEST_VIEW
    };
    let share = |view: Size| (size.width / view.width).min(size.height / view.height).max(1.0);
    let magnification = match zoom {
        Zoom::Compact | Zoom::Normal => 1.0,
        Zoom::Large => 1.4,
        Zoom::Largest => 2.0,
    };
    let scale = (share(largest) * magnification).min(share(SMALLEST_ZOOMED_VIEW));
    // A panel has no size until it is laid out.
    Size { width: (size.width / scale).max(120.0), height: (size.height / scale).max(80.0) }
}

/// From a label's centre down to that of its handle.
pub(super) fn handle_y(card_height: f32) -> f32 {
    card_height / 2.0 + HANDLE_RADIUS - 1.0
}

/// Calls of the spine that are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub y: f32,
    pub count: usize,
    pub are_waiting: bool,
}

impl Diagram {
    /// `held` is the item with the keyboard's focus.
    pub fn new(
        frame: &TreeFrame,
        words: &Words,
        size: Size,
        zoom: Zoom,
        held: Option<u64>,
    ) -> Diagram {
        let view = view_of(size, zoom, frame.tree.root().map_or(0, |root| root.height.clamp(3, 8)));
        let rows = (((view.height - HEAD - LEAST_FOOT) / SHORTEST_ROW) as u16 + 1).max(4);
        let calls =
            (((view.width - 2.0 * SIDE) / NARROWEST_SLOT) as usize).clamp(15, MOST_WHOLE_CALLS);
        let block_levels = (rows - 2).min(if view.width < 560.0 { 4 } else { 5 });
        let folding = Folding::whole(frame, rows, calls)
            .unwrap_or_else(|| Folding::around(frame, block_levels));
        let event = frame.moment.event;
        let mut diagram = Diagram {
            followed: folding.followed(held),
            places: vec![None; folding.items.len()],
            folding,
            size,
            view,
            gaps: Vec::new(),
            scribe: Scribe::new(words, view.width),
            card_height: 0.0,
            is_roomy: false,
            foot: 0.0,
            next_move_x: 0.0,
            moves_made: frame.current_move.unwrap_or(event.end.moves()),
            has_moved: event.made.is_some(),
            numbers_moves: frame.hides_progress,
            hides_future: frame.hides_future,
        };
        let richest = if zoom == Zoom::Compact { Face::Short } else { Face::Full };
        let levels = diagram.spread_block(richest);
        diagram.stack_rows(&levels, rows, block_levels, richest);
        levels.iter().for_each(|level| diagram.label_stack(level, richest));
        diagram.clear_wings(levels.first().map(|top| top[0]));
        diagram.find_covered();
        if diagram.places.get(diagram.followed) == Some(&None) {
            diagram.followed = diagram.folding.followed(None);
        }
        diagram
    }

    /// Gives the block's items their x and their faces, and lists them level by level.
    fn spread_block(&mut self, richest: Face) -> Vec<Vec<usize>> {
        let items = &self.folding.items;
        let block: Vec<usize> =
            (0..items.len()).filter(|&index| self.folding.is_in_block(&items[index])).collect();
        // Under a spine, the row of moves ends with the one that follows the block's.
        let slots = block.len() + usize::from(!self.folding.spine.is_empty());
        let pitch = (self.view.width - 2.0 * SIDE) / (slots as f32 + 0.4);
        self.next_move_x = SIDE + pitch * (block.len() as f32 + 0.7);
        let mut levels: Vec<Vec<(usize, f32)>> = Vec::new();
        for (slot, index) in block.into_iter().enumerate() {
            let level = usize::from(items[index].depth) - self.folding.spine.len();
            levels.resize(levels.len().max(level + 1), Vec::new());
            levels[level].push((index, SIDE + pitch * (slot as f32 + 0.7)));
        }
        levels.iter().for_each(|level| self.place_level(level, self.view.width, richest));
        levels.iter().map(|level| level.iter().map(|&(index, _)| index).collect()).collect()
    }

    /// Items at some x each, all with the richest face that leaves a gap between them.
    pub(super) fn place_level(&mut self, level: &[(usize, f32)], most_width: f32, richest: Face) {
        let (prints, level): (Vec<_>, Vec<_>) = level
            .iter()
            .copied()
            .partition(|&(index, _)| self.folding.items[index].is_bare_print());
        for (index, x) in prints {
            let (centre, face) = (Point { x, y: 0.0 }, Face::Dot);
            self.places[index] = Some(Place {
                centre,
                level_face: face,
                face,
                width: 0.0,
                room: 6.0,
                is_covered: false,
            });
        }
        let room = level
            .array_windows()
            .map(|&[(_, x), (_, next_x)]| next_x - x)
            .fold(most_width, f32::min);
        let faces = [Face::Full, Face::Short, Face::Bare]
            .into_iter()
            .filter(|&face| face >= richest && room > 18.0);
        let fitting = faces.into_iter().find_map(|face| {
            let width = |&(index, _): &(usize, f32)| {
                self.scribe.inscribe(&self.folding.items[index], face).width()
            };
            let widths: Vec<f32> = level.iter().map(width).collect();
            let spans: Vec<_> = level
                .iter()
                .zip(&widths)
                .map(|(&(_, centre), &width)| self.span(centre, width))
                .collect();
            let is_clear =
                spans.array_windows().all(|&[(_, right), (next_left, _)]| right + GAP <= next_left);
            (is_clear && widths.iter().all(|&width| width <= most_width)).then_some((face, widths))
        });
        let (face, widths) = fitting.unwrap_or((Face::Dot, vec![0.0; level.len()]));
        for (&(index, x), width) in level.iter().zip(widths) {
            self.places[index] = Some(Place {
                centre: Point { x, y: 0.0 },
                level_face: face,
                face,
                width,
                room,
                is_covered: false,
            });
        }
    }

    /// The left and right of a label, which is shifted as little as keeps it in view.
    pub fn span(&self, x: f32, width: f32) -> (f32, f32) {
        let left = (x - width / 2.0).min(self.view.width - width - 2.0).max(2.0);
        (left, left + width)
    }

    /// Gives every level its y. The spine takes the same room at every step.
    fn stack_rows(&mut self, levels: &[Vec<usize>], rows: u16, block_levels: u16, richest: Face) {
        let (spine_rows, block_rows) = match self.folding.spine.len() {
            0 => (0, levels.len()),
            spine => (
                spine.min(usize::from(rows - block_levels)).min(4),
                levels.len().max(block_levels.into()),
            ),
        };
        let is_dotted =
            |level: &Vec<usize>| self.places[level[0]].is_some_and(|place| place.face == Face::Dot);
        let steps = (spine_rows + block_rows).saturating_sub(1).max(1) as f32;
        let has_dotted_leaves = levels.last().is_some_and(is_dotted);
        let least_foot = LEAST_FOOT - if has_dotted_leaves { DOTS_SAVING } else { 0.0 };
        // A flag needs more room under a label than under a dot.
        let other_rows = (self.view.height - HEAD - least_foot - FLAG_ROW) / (steps - 1.0).max(1.0);
        let for_flag = (FLAG_ROW - other_rows).clamp(6.0, 16.0);
        let extra: Vec<f32> = levels
            .windows(2)
            .map(|pair| if is_dotted(&pair[1]) && !is_dotted(&pair[0]) { for_flag } else { 0.0 })
            .collect();
        let room = self.view.height - HEAD - extra.iter().sum::<f32>();
        // With a bound that varies, `clamp` brings in the code that formats floats, for its panic.
        self.foot = (room - steps * (SHORTEST_ROW + 6.0)).max(least_foot).min(MOST_FOOT);
        let even = ((room - self.foot) / steps).min(TALLEST_ROW);
        let spine_height = spine_rows as f32 * even.min(SHORTEST_ROW + 8.0);
        let row = ((room - self.foot - spine_height) / block_rows.saturating_sub(1).max(1) as f32)
            .min(TALLEST_ROW);
        self.card_height = (even - 8.0).clamp(FLAG_HEIGHT, 24.0);
        self.is_roomy = even >= HANDLE_ROW;
        // What the rows leave over goes above and below the tree, and not between it and its moves.
        self.view.height -=
            (room - self.foot - spine_height - row * block_rows.saturating_sub(1) as f32).max(0.0);
        let mut y = HEAD + spine_height;
        self.place_spine(spine_rows, spine_height, richest);
        for (level, extra) in levels.iter().zip(extra.into_iter().chain([0.0])) {
            for &index in level {
                // A print branches off between two levels, where it is not taken for a call.
                let item = &self.folding.items[index];
                let lift =
                    if item.is_bare_print() && item.parent.is_some() { 0.45 * row } else { 0.0 };
                self.places[index].iter_mut().for_each(|place| place.centre.y = y - lift);
            }
            y += row + extra;
        }
    }

    /// A flag stands over its dot, where a low panel has the dots or the handles of the level above.
    fn find_covered(&mut self) {
        let flags = self
            .places
            .iter()
            .flatten()
            .filter(|place| place.level_face == Face::Dot && place.face != Face::Dot);
        let flags: Vec<_> = flags
            .map(|flag| {
                (self.span(flag.centre.x, flag.width), flag.centre.y - flag.dot_radius() - 2.0)
            })
            .collect();
        for place in self.places.iter_mut().flatten() {
            let (x, y, radius) = match place.level_face {
                Face::Dot => (place.centre.x, place.centre.y, place.dot_radius()),
                _ => (place.centre.x, place.centre.y + handle_y(self.card_height), HANDLE_RADIUS),
            };
            let is_on_note = |gap: &Gap| {
                (x - self.view.width / 2.0).abs() < GAP_NOTE.width / 2.0
                    && (y - gap.y).abs() < GAP_NOTE.height / 2.0 + radius
            };
            let is_handle = place.level_face != Face::Dot;
            place.is_covered = is_handle && self.gaps.iter().any(is_on_note)
                || flags.iter().any(|&((left, right), bottom)| {
                    (left - radius..right + radius).contains(&x)
                        && (bottom - FLAG_HEIGHT - radius..bottom + radius).contains(&y)
                });
        }
    }

    /// The calls on the stack always have a label, and the running one the richest that covers no neighbour.
    fn label_stack(&mut self, level: &[usize], richest: Face) {
        let Some(&index) = level.iter().find(|&&index| self.folding.items[index].is_on_stack())
        else {
            return;
        };
        let (item, Some(place)) = (self.folding.items[index], self.places[index]) else { return };
        let wanted = match place.face {
            _ if item.status == Status::Running => richest,
            Face::Dot => Face::Short,
            face => face,
        };
        let neighbours: Vec<(f32, f32)> = level
            .iter()
            .filter_map(|&other| self.places[other].filter(|_| other != index))
            .filter(|other| other.face != Face::Dot)
            .map(|other| self.span(other.centre.x, other.width))
            .collect();
        let labelled =
            |face| Place { face, width: self.scribe.inscribe(&item, face).width(), ..place };
        let is_clear = |place: &Place| {
            let (left, right) = self.span(place.centre.x, place.width);
            neighbours.iter().all(|&(from, to)| right + GAP <= from || to + GAP <= left)
        };
        let faces = [Face::Full, Face::Short]
            .into_iter()
            .filter(|&face| wanted <= face && face < place.face);
        self.places[index] = faces.map(labelled).find(is_clear).or(Some(place));
    }
}
