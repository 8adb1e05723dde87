use crate::puzzle::Peg;
use crate::scene::folding::{Folding, Tree};
use crate::scene::node::{Form, Node};
use crate::scene::{Point, Size, text_width};
use crate::settings::PegNames;
use crate::solution::Call;
use crate::text::{Words, figure, shortened};

pub const NODE_HEIGHT: f32 = 34.0;
pub const LABEL_SIZE: f32 = 12.0;
const NODE_WIDTH: f32 = 36.0;
const COMPACT_WIDTH: f32 = 20.0;
const GAP: f32 = 7.0;
const SHORTEST_ROW: f32 = 40.0;
const TALLEST_ROW: f32 = 76.0;
/// Room for the note above the root, and for the move numbers below the leaves.
const HEAD: f32 = 18.0;
const FOOT: f32 = 28.0;
const SIDE: f32 = 6.0;
/// Six levels is the most that any width shows whole with readable labels.
const MOST_LEVELS: u8 = 6;
/// A small tree grows by at most this much for each pixel of width.
const FIT_PER_PIXEL: f32 = 1.0 / 580.0;

/// Zooming out drops the pegs from the labels, since text never gets smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    Compact,
    #[default]
    Normal,
    Large,
    Largest,
}

impl Zoom {
    pub fn closer(self) -> Zoom {
        [Zoom::Normal, Zoom::Large, Zoom::Largest, Zoom::Largest][self as usize]
    }

    pub fn further(self) -> Zoom {
        [Zoom::Compact, Zoom::Compact, Zoom::Normal, Zoom::Large][self as usize]
    }

    fn scale(self) -> f32 {
        [1.0, 1.0, 1.4, 2.0][self as usize]
    }
}

/// How the reader looks at the diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    pub zoom: Zoom,
    /// How far it was dragged from where it follows the cursor.
    pub pan: Point,
    /// The node with the keyboard's focus.
    pub focused: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub centre: Point,
    pub width: f32,
}

/// A laid-out tree. Lengths are in the units of its `viewBox`, which are at least a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub folding: Folding,
    /// One for each node.
    pub places: Vec<Place>,
    pub(super) size: Size,
    pub view: Size,
    /// The lens's pan, cut to the edges of the tree.
    pub pan: Point,
    pub(super) followed: usize,
    pub(super) names: PegNames,
    pub(super) is_compact: bool,
    pub(super) axis_y: f32,
    /// Whether the tree goes on below the axis.
    pub(super) axis_covers: bool,
    /// The least distance between two neighbours' x.
    pub(super) pitch: f32,
}

impl Diagram {
    pub fn new(tree: &Tree, words: &Words, size: Size, lens: Lens) -> Diagram {
        let height = tree.height();
        let is_compact = lens.zoom == Zoom::Compact;
        let (names, node_width) = labels(&words.pegs, height, size, is_compact);
        let slot = node_width + if is_compact { 2.0 } else { GAP };
        let fitting = levels_that_fit(size, slot);

        let width_of = |node: &Node| match node.form {
            Form::Folded => folded_width(node, node_width),
            Form::Hit(earlier) => {
                (node_width + 22.0).max(text_width(&hit_label(earlier), 11.0) + 8.0)
            }
            _ => node_width,
        };
        // Cache hits make a tree narrower than a perfect one of its height.
        let fits_pruned =
            || side_by_side(&tree.fold(height).nodes, &width_of, GAP).1 + 2.0 * SIDE <= size.width;
        let is_whole = height <= fitting
            || tree.cache.is_some()
                && height <= MOST_LEVELS
                && tall_enough(size, height)
                && fits_pruned();
        // A block one level lower leaves room for the folded calls beside it.
        let folding = tree.fold(if is_whole { height } else { (fitting - 1).max(2) });
        let (mut places, natural_width) =
            side_by_side(&folding.nodes, &width_of, slot - node_width);
        let rows = f32::from(folding.nodes.iter().map(|node| node.depth).max().unwrap_or(0));
        let natural_height = HEAD + NODE_HEIGHT + rows * SHORTEST_ROW + FOOT;
        let fit = (size.width / (natural_width + 2.0 * SIDE))
            .min(size.height / (natural_height + rows * 8.0));
        let fit = if is_whole { fit.min(size.width * FIT_PER_PIXEL).max(1.0) } else { 1.0 };

        // Spare room spreads the nodes out, up to a point.
        let room = Size { width: size.width / fit - 2.0 * SIDE, height: size.height / fit };
        let spread_width = room.width.min(natural_width * 1.2 + 300.0).max(natural_width);
        let stretch = spread_width / natural_width.max(1.0);
        let row = (SHORTEST_ROW + (room.height - natural_height) / rows.max(1.0)).min(TALLEST_ROW);
        let row = if row < SHORTEST_ROW { SHORTEST_ROW + 8.0 } else { row };
        for (place, node) in places.iter_mut().zip(&folding.nodes) {
            let y = HEAD + NODE_HEIGHT / 2.0 + f32::from(node.depth) * row;
            place.centre = Point { x: SIDE + place.centre.x * stretch, y };
        }

        let scale = fit * lens.zoom.scale();
        let view = Size { width: size.width / scale, height: size.height / scale };
        let world = Size {
            width: spread_width + 2.0 * SIDE,
            height: HEAD + NODE_HEIGHT + rows * row + FOOT,
        };
        let followed = folding.followed(lens.focused);
        let (pitch, pan) = (slot * stretch / 2.0, Point::default());
        let mut diagram = Diagram {
            folding,
            places,
            size,
            view,
            pan,
            followed,
            names,
            is_compact,
            axis_y: 0.0,
            axis_covers: false,
            pitch,
        };
        diagram.look(world, lens.pan, scale);
        diagram
    }

    /// Shifts everything so that the view holds the block if it can, and the followed node always.
    fn look(&mut self, world: Size, pan: Point, scale: f32) {
        let Some(&Place { centre, width }) = self.places.get(self.followed) else { return };
        let block = self.folding.block.and_then(|block| self.folding.index_of(block.number));
        let anchor = block.map_or(centre, |index| self.places[index].centre);
        let in_block =
            |node: &Node| self.folding.block.is_some_and(|block| block.contains(node.call.number));
        let lowest = self.places.iter().zip(&self.folding.nodes).filter(|(_, node)| in_block(node));
        let lowest = lowest
            .fold(centre.y + if block.is_some() { 0.0 } else { 56.0 }, |y, (place, _)| {
                y.max(place.centre.y)
            });

        let (reach_x, above, below) =
            (width / 2.0 + SIDE, NODE_HEIGHT / 2.0 + HEAD + 6.0, NODE_HEIGHT / 2.0 + FOOT);
        let left = (anchor.x - self.view.width / 2.0)
            .max(centre.x + reach_x - self.view.width)
            .min(centre.x - reach_x);
        let top = (lowest + below - self.view.height)
            .min(centre.y - above)
            .max(centre.y + below - self.view.height);
        let within = |start: f32, view: f32, world: f32| {
            if world <= view { (world - view) / 2.0 } else { start.min(world - view).max(0.0) }
        };
        let (left, top) = (
            within(left, self.view.width, world.width),
            within(top, self.view.height, world.height),
        );
        let panned_left = within(left - pan.x / scale, self.view.width, world.width);
        let panned_top = within(top - pan.y / scale, self.view.height, world.height);

        self.pan = Point { x: (left - panned_left) * scale, y: (top - panned_top) * scale };
        self.axis_y = (world.height - panned_top).min(self.view.height) - 10.0;
        self.axis_covers = world.height - panned_top > self.view.height + 1.0;
        for place in &mut self.places {
            place.centre =
                Point { x: place.centre.x - panned_left, y: place.centre.y - panned_top };
        }
    }
}

/// The peg names to print and the width of a node: whole names while the tree still fits.
fn labels(names: &PegNames, height: u8, size: Size, is_compact: bool) -> (PegNames, f32) {
    let width_with = |names: &PegNames| {
        let widths = Peg::ALL.map(|peg| text_width(names.of(peg), LABEL_SIZE));
        let narrowest = widths[0].min(widths[1]).min(widths[2]);
        (widths.iter().sum::<f32>() - narrowest + text_width("→", LABEL_SIZE) + 8.0).max(NODE_WIDTH)
    };
    let whole = width_with(names);
    if is_compact {
        (names.clone(), COMPACT_WIDTH)
    } else if whole <= NODE_WIDTH || height <= levels_that_fit(size, whole + GAP) {
        (names.clone(), whole)
    } else {
        (names.abbreviated(), width_with(&names.abbreviated()))
    }
}

fn levels_that_fit(size: Size, slot: f32) -> u8 {
    let fits = |&levels: &u8| {
        f32::from(1u8 << (levels - 1)) * slot + 2.0 * SIDE <= size.width
            && tall_enough(size, levels)
    };
    (1..=MOST_LEVELS).rev().find(fits).unwrap_or(1)
}

fn tall_enough(size: Size, levels: u8) -> bool {
    HEAD + NODE_HEIGHT + f32::from(levels - 1) * SHORTEST_ROW + FOOT <= size.height
}

/// Names the move of the call that a cache hit repeats.
pub fn hit_label(earlier: Call) -> String {
    ["↩ ", &shortened(earlier.number)].concat()
}

pub fn pile_label(node: &Node, words: &Words) -> (String, f32) {
    let label = words.about(figure::FOLDED_PILE, node.call, &[]);
    let width = text_width(&label, LABEL_SIZE) + 8.0;
    (label, width)
}

/// Wide enough for the longest label of its kind, which spares formatting nodes that are out of view.
fn folded_width(node: &Node, node_width: f32) -> f32 {
    let span = match node.call.last() {
        ..1_000 => 92.0,
        1_000..10_000 => 112.0,
        10_000..1_000_000 => 142.0,
        _ => 100.0,
    };
    (node_width.max(NODE_WIDTH) + 64.0).max(span)
}

/// Each node's x, and the whole width. Leaves and folded calls take up room; an open call stands
/// on the border between its subtrees.
fn side_by_side(nodes: &[Node], width_of: &dyn Fn(&Node) -> f32, gap: f32) -> (Vec<Place>, f32) {
    let mut edge = 0.0;
    let mut follows_leaf = false;
    let places = nodes.iter().map(|node| {
        let width = width_of(node);
        let is_leaf = node.form != Form::Open;
        if is_leaf || !follows_leaf {
            edge += (width + gap) / 2.0;
        }
        let x = edge;
        if is_leaf {
            edge += (width + gap) / 2.0;
        }
        follows_leaf = is_leaf;
        Place { centre: Point { x, y: 0.0 }, width }
    });
    (places.collect(), edge)
}
