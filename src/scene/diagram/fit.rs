//! How much of a tree a panel has room for. It does not depend on the playhead.

use super::card::{self, NODE_HEIGHT};
use crate::mode::TreeFrame;
use crate::scene::Size;
use crate::scene::folding::Folding;
use crate::scene::item::{Form, Item};
use crate::settings::{Label, PegNames, Zoom};
use crate::solution::Tree;
use crate::text::Words;

pub(super) const SHORTEST_ROW: f32 = 42.0;
/// Room for the note above the root, and for the move numbers below the leaves.
pub(super) const HEAD: f32 = 16.0;
pub(super) const FOOT: f32 = 26.0;
pub(super) const SIDE: f32 = 6.0;
/// The most that any screen shows whole with readable labels: six disks, and their empty calls.
const MOST_LEVELS: u16 = 7;
/// A narrower panel has no room to write out the calls around its block.
const NARROWEST_ROOMY: f32 = 600.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// How many levels are shown in full.
    pub(super) levels: u16,
    pub is_whole: bool,
    pub(super) label: Option<Label>,
    pub(super) zoom: Zoom,
    /// With the pegs' names as the cards have room for them.
    pub(super) words: Words,
    pub(super) is_roomy: bool,
    /// The width of a card that shows only its move.
    pub(super) short_width: f32,
}

impl Fit {
    /// Whole names are kept while the whole tree still fits.
    pub fn new(tree: &Tree, words: &Words, size: Size, label: Option<Label>, zoom: Zoom) -> Fit {
        let fits = |fit: &Fit| {
            let needed = (fit.levels <= MOST_LEVELS).then(|| fit.natural_size(tree));
            needed.is_some_and(|needed| needed.width <= size.width && needed.height <= size.height)
        };
        let named = Fit::whole(tree, words, label, zoom);
        if fits(&named) {
            return named;
        }
        let brief = Fit::brief(tree, words, label, zoom);
        if brief.words != named.words && fits(&brief) {
            return brief;
        }
        let widest =
            if label == Some(Label::Call) { card::USUAL_CALL_WIDTH } else { brief.short_width };
        let has_room = |&levels: &u16| {
            f32::from(1u8 << (levels - 1)) * (widest + brief.gap()) + 2.0 * SIDE <= size.width
                && height_of(levels) <= size.height
        };
        let has_empty_calls = tree.root().is_some_and(|root| i32::from(root.height) > root.n);
        let room = (1..MOST_LEVELS).rev().find(has_room).unwrap_or(1);
        // A block one level lower leaves room for the folded calls beside it.
        let levels = (room - 1).max(2) + u16::from(has_empty_calls);
        Fit { levels, is_whole: false, is_roomy: size.width >= NARROWEST_ROOMY, ..brief }
    }

    /// For all of a tree, however much room that takes, with short names for the pegs.
    pub fn brief(tree: &Tree, words: &Words, label: Option<Label>, zoom: Zoom) -> Fit {
        Fit::whole(tree, &Words { pegs: brief_names(&words.pegs), ..words.clone() }, label, zoom)
    }

    fn whole(tree: &Tree, words: &Words, label: Option<Label>, zoom: Zoom) -> Fit {
        Fit {
            levels: tree.root().map_or(1, |root| root.height),
            is_whole: true,
            label,
            zoom,
            words: words.clone(),
            is_roomy: false,
            short_width: card::short_width(&words.pegs, zoom == Zoom::Compact),
        }
    }

    /// The least room for a whole tree with nothing folded.
    pub fn natural_size(&self, tree: &Tree) -> Size {
        let folding = Folding::new(&TreeFrame::at_start(tree.clone()), self.levels, None);
        let widths: Vec<f32> = folding
            .items
            .iter()
            .map(|item| self.width(item, self.must_spell(&folding, item)))
            .collect();
        Size {
            width: self.side_by_side(&folding.items, &widths).1 + 2.0 * SIDE,
            height: height_of(self.levels),
        }
    }

    pub fn is_magnified(&self) -> bool {
        matches!(self.zoom, Zoom::Large | Zoom::Largest)
    }

    pub(super) fn is_compact(&self) -> bool {
        self.zoom == Zoom::Compact
    }

    pub(super) fn gap(&self) -> f32 {
        if self.is_compact() { 2.0 } else { 7.0 }
    }

    /// Whether an item may show its call, if there is room.
    pub(super) fn may_spell(&self, item: &Item) -> bool {
        self.label != Some(Label::Move)
            && !self.is_compact()
            && !item.is_empty()
            && item.form != Form::FurtherMove
    }

    /// Whether room is made for an item's call.
    pub(super) fn must_spell(&self, folding: &Folding, item: &Item) -> bool {
        let is_asked = self.label == Some(Label::Call) || item.call.pegs.is_none();
        self.may_spell(item) && (is_asked || self.is_roomy && !folding.is_in_block(item))
    }

    /// Each item's x, and the whole width. A closed item takes up room; an open call stands on the
    /// border between its subtrees, or as near to it as its neighbours allow.
    pub(super) fn side_by_side(&self, items: &[Item], widths: &[f32]) -> (Vec<f32>, f32) {
        let mut row_edges =
            vec![0f32; items.iter().map(|item| usize::from(item.depth) + 1).max().unwrap_or(0)];
        let (mut edge, mut follows_open) = (0f32, false);
        let centres = items.iter().zip(widths).map(|(item, width)| {
            let (half, is_open) = ((width + self.gap()) / 2.0, item.form == Form::Open);
            let step = match (is_open, follows_open) {
                (true, false) => 0.0,
                (true, true) => (self.short_width + self.gap()) / 2.0,
                (false, _) => half,
            };
            let row_edge = &mut row_edges[usize::from(item.depth)];
            let x = (edge + step).max(*row_edge + half);
            (*row_edge, edge, follows_open) =
                (x + half, if is_open { x } else { x + half }, is_open);
            x
        });
        (centres.collect(), row_edges.into_iter().fold(0.0, f32::max))
    }
}

pub(super) fn height_of(levels: u16) -> f32 {
    HEAD + NODE_HEIGHT + f32::from(levels - 1) * SHORTEST_ROW + FOOT
}

/// Short names stay as they are.
fn brief_names(names: &PegNames) -> PegNames {
    let is_short =
        card::short_width(names, false) <= card::short_width(&PegNames::default(), false);
    if is_short { names.clone() } else { names.abbreviated() }
}
