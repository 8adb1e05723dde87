use super::Fit;
use super::card::NODE_HEIGHT;
use super::fit::{FOOT, HEAD, SHORTEST_ROW, SIDE, height_of};
use crate::mode::TreeFrame;
use crate::scene::folding::Folding;
use crate::scene::silhouette::Extent;
use crate::scene::{Point, Size};
use crate::settings::Zoom;

const TALLEST_ROW: f32 = 80.0;
/// A small tree grows by at most this much for each pixel of width.
const FIT_PER_PIXEL: f32 = 1.0 / 620.0;

/// How the reader looks at the diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lens {
    /// How far it was dragged from where it follows the playhead.
    pub pan: Point,
    /// The item with the keyboard's focus.
    pub held: Option<u64>,
    /// The line of the run that the silhouette was dragged to.
    pub peek: Option<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub centre: Point,
    pub width: f32,
    /// Whether the card shows its call, and not its move alone.
    pub is_spelled: bool,
}

/// A laid-out tree. Lengths are in the units of its `viewBox`, which are at least a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub folding: Folding,
    /// One for each item.
    pub places: Vec<Place>,
    pub(super) fit: Fit,
    pub(super) size: Size,
    pub view: Size,
    /// The lens's pan, cut to the edges of the tree.
    pub pan: Point,
    pub(super) is_dragged: bool,
    pub(super) followed: usize,
    pub(super) current_move: Option<u64>,
    pub(super) axis_y: f32,
    /// Whether the tree goes on below the axis.
    pub(super) axis_covers: bool,
    /// The least distance between two neighbours' x.
    pub(super) pitch: f32,
}

impl Diagram {
    pub fn new(frame: &TreeFrame, fit: &Fit, size: Size, lens: Lens) -> Diagram {
        let folding = Folding::new(frame, fit.levels, lens.peek);
        let items = &folding.items;
        let spelled: Vec<bool> = items.iter().map(|item| fit.must_spell(&folding, item)).collect();
        let widths: Vec<f32> =
            items.iter().zip(&spelled).map(|(item, &is)| fit.width(item, is)).collect();
        let (centres, natural_width) = fit.side_by_side(items, &widths);
        let rows = items.iter().map(|item| item.depth).max().unwrap_or(0);
        let (natural_height, rows) = (height_of(rows + 1), f32::from(rows));

        // Spare room first spreads the cards out until their calls fit, and then enlarges them.
        let room_for = |scale: f32| Size {
            width: size.width / scale - 2.0 * SIDE,
            height: size.height / scale,
        };
        let mut places: Vec<Place> = (centres.iter().zip(widths).zip(spelled))
            .map(|((&x, width), is_spelled)| Place {
                centre: Point { x, y: 0.0 },
                width,
                is_spelled,
            })
            .collect();
        let full_width = room_for(1.0).width.max(natural_width);
        let needed = spell_rows(fit, &folding, &mut places, natural_width, full_width);
        let enlarged =
            (size.width / (needed + 2.0 * SIDE)).min(size.height / (natural_height + rows * 20.0));
        let enlarged =
            if fit.is_whole { enlarged.min(size.width * FIT_PER_PIXEL).max(1.0) } else { 1.0 };
        let room = room_for(enlarged);
        let spread_width = room.width.min(needed * 1.2 + 300.0).max(needed);
        let stretch = spread_width / natural_width.max(1.0);
        let row = (SHORTEST_ROW + (room.height - natural_height) / rows.max(1.0)).min(TALLEST_ROW);
        let row = if row < SHORTEST_ROW { SHORTEST_ROW + 6.0 } else { row };
        for (place, item) in places.iter_mut().zip(items) {
            let y = HEAD + NODE_HEIGHT / 2.0 + f32::from(item.depth) * row;
            place.centre = Point { x: SIDE + place.centre.x * stretch, y };
        }

        let scale = enlarged * magnification(fit.zoom);
        let world = Size {
            width: spread_width + 2.0 * SIDE,
            height: HEAD + NODE_HEIGHT + rows * row + FOOT,
        };
        let mut diagram = Diagram {
            followed: folding.followed(lens.held),
            folding,
            places,
            fit: fit.clone(),
            size,
            view: Size { width: size.width / scale, height: size.height / scale },
            pan: Point::default(),
            is_dragged: lens.pan != Point::default() || fit.is_magnified(),
            current_move: frame.current_move.or(frame.moment.event.made.map(|made| made.number)),
            axis_y: 0.0,
            axis_covers: false,
            pitch: (fit.short_width + fit.gap()) * stretch / 2.0,
        };
        diagram.look(world, lens.pan, scale);
        diagram
    }

    /// Shifts everything so that the view holds the block if it can, and the followed item always.
    fn look(&mut self, world: Size, pan: Point, scale: f32) {
        let Some(&Place { centre, width, .. }) = self.places.get(self.followed) else { return };
        let block = self.folding.block.and_then(|block| self.folding.index_of(block.id.key()));
        let anchor = block.map_or(centre, |index| self.places[index].centre);
        let in_block = self
            .places
            .iter()
            .zip(&self.folding.items)
            .filter(|(_, item)| self.folding.is_in_block(item));
        let lowest = centre.y + if block.is_some() { 0.0 } else { 56.0 };
        let lowest = in_block.fold(lowest, |y, (place, _)| y.max(place.centre.y));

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

    /// Whether any of the box between two points is in view.
    pub(super) fn shows(&self, one: Point, other: Point, reach: f32) -> bool {
        one.x.max(other.x) + reach > 0.0
            && one.x.min(other.x) - reach < self.view.width
            && one.y.max(other.y) + NODE_HEIGHT / 2.0 > 0.0
            && one.y.min(other.y) - NODE_HEIGHT / 2.0 < self.axis_y - 10.0
    }

    /// The part of the run whose calls are open to view.
    pub fn extent(&self) -> Option<Extent> {
        let items = self.folding.items.iter().zip(&self.places);
        let in_view = items.filter(|(_, place)| self.shows(place.centre, place.centre, 0.0));
        Extent::of(in_view.map(|(item, _)| item), self.folding.items.get(self.followed))
    }
}

fn magnification(zoom: Zoom) -> f32 {
    match zoom {
        Zoom::Compact | Zoom::Normal => 1.0,
        Zoom::Large => 1.4,
        Zoom::Largest => 2.0,
    }
}

/// Writes out the calls of every row that has room for them once the tree, `natural` wide, is spread
/// to `most`. Gives the least width that those rows need.
fn spell_rows(fit: &Fit, folding: &Folding, places: &mut [Place], natural: f32, most: f32) -> f32 {
    let block_depth = folding.block.map_or(u16::MAX, |block| block.depth);
    let mut needed = natural;
    for depth in (block_depth..).take(if block_depth == u16::MAX { 0 } else { fit.levels.into() }) {
        let items = folding.items.iter().enumerate().filter(|(_, item)| item.depth == depth);
        let row: Vec<(usize, bool, f32)> = items
            .map(|(index, item)| {
                let is_spelled = fit.may_spell(item);
                (index, is_spelled, fit.width(item, is_spelled))
            })
            .collect();
        let cards = row
            .iter()
            .map(|&(index, _, width)| (places[index].centre.x, (width + fit.gap()) / 2.0));
        let (mut last, mut stretch) = ((0.0, 0.0), 1f32);
        for (x, half) in cards.chain([(natural, 0.0)]) {
            stretch = stretch.max((half + last.1) / (x - last.0).max(0.01));
            last = (x, half);
        }
        if natural * stretch <= most + 0.01 {
            needed = needed.max(natural * stretch);
            for (index, is_spelled, width) in row {
                places[index] = Place { width, is_spelled, ..places[index] };
            }
        }
    }
    needed
}
