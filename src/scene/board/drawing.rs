use super::{BoardLayout, DISKS, RolePlace};
use crate::mode::{BoardFrame, Marks};
use crate::puzzle::{Disk, Peg};
use crate::scene::motion::Motion;
use crate::scene::{Markup, Point, Size, colour_class, ellipsized, layer, tag, text_width};
use crate::text::{Words, figure};

const NARROWEST_WITH_ROLES_BESIDE: f32 = 300.0;

/// Everything that the board shows.
#[derive(Clone)]
pub struct Board {
    pub layout: BoardLayout,
    pub words: Words,
    pub motion: Motion,
    pub marks: Marks,
}

impl Board {
    pub fn at_rest(frame: &BoardFrame, words: &Words, size: Size) -> Board {
        let has_short_names = Peg::ALL.iter().all(|&peg| words.pegs.of(peg).chars().count() == 1);
        let roles = match frame.marks.shows_roles {
            true if has_short_names && size.width >= NARROWEST_WITH_ROLES_BESIDE => {
                RolePlace::BesideNames
            }
            true => RolePlace::UnderNames,
            false => RolePlace::Nowhere,
        };
        Board {
            layout: BoardLayout::new(size, frame.position.largest(), roles),
            words: words.clone(),
            motion: Motion::at_rest(frame.position),
            marks: frame.marks,
        }
    }

    pub fn draw(&self) -> Markup {
        self.framed(tag("svg", "").sized(self.layout.pixels, self.layout.size))
            .children(self.layers())
    }

    /// Makes `outermost` the board for style sheets and screen readers.
    pub(super) fn framed(&self, outermost: Markup) -> Markup {
        outermost
            .class("board")
            .class_if(self.marks.is_picked, "marking")
            .set("role", "img")
            .set("aria-label", &self.spoken())
    }

    pub(super) fn layers(&self) -> Vec<Markup> {
        let disks = self.disks().map(|disk| {
            let Point { x, y } = self.centre(disk);
            self.disk(disk).moved(x, y)
        });
        vec![self.stand(), self.roles(), self.pointers(), layer(DISKS, disks.collect())]
    }

    fn spoken(&self) -> String {
        let position = figure::describe(&self.words, self.motion.target());
        let Some(pegs) = self.marks.roles.filter(|_| self.marks.shows_roles) else {
            return position;
        };
        let [from, spare, to] = pegs.map(|peg| self.words.peg(peg));
        [
            position,
            self.words.fill(figure::ROLES, &[("from", &from), ("spare", &spare), ("to", &to)]),
        ]
        .join(" ")
    }

    /// In the order that they are drawn.
    pub fn disks(&self) -> impl Iterator<Item = Disk> + use<> {
        self.motion.target().largest().tower().rev()
    }

    pub fn centre(&self, disk: Disk) -> Point {
        let landed = self.motion.landed();
        let Point { x, y } = match self.motion.flight().filter(|flight| flight.carries(disk)) {
            Some(flight) => {
                let lowest = self.layout.flying(landed, flight);
                let above = f32::from(flight.made.disk.number() - disk.number());
                Point { y: lowest.y - above * self.layout.thickness, ..lowest }
            }
            None => match self.motion.flock() {
                Some(progress) => {
                    self.layout.in_flock(landed, self.motion.target(), disk, progress)
                }
                None => self.layout.resting(landed, disk, landed.peg_of(disk)),
            },
        };
        match self.marks.held == Some(disk) {
            true => self.marks.dragged.unwrap_or(Point { x, y: y - self.layout.thickness * 0.35 }),
            false => Point { x, y },
        }
    }

    /// Where each disk that is under way will be, at even intervals of `Motion::TICK` until all have
    /// landed.
    pub fn flight_plan(mut self) -> Vec<(Disk, Vec<Point>)> {
        let flying = self
            .disks()
            .filter(|&disk| self.motion.is_under_way(disk) && !self.is_inside_block(disk));
        let mut plan: Vec<_> = flying.map(|disk| (disk, vec![self.centre(disk)])).collect();
        while !self.motion.is_at_rest() {
            self.motion.advance(Motion::TICK);
            plan.iter_mut().for_each(|(disk, points)| points.push(self.centre(*disk)));
        }
        plan
    }

    /// The largest disk of a sealed pile draws the block for all of them.
    fn is_inside_block(&self, disk: Disk) -> bool {
        self.marks.sealed.is_some_and(|largest| disk < largest)
    }

    /// The outline of a pile whose largest disk has this centre.
    pub(super) fn pile_outline(&self, largest: Disk, Point { x, y }: Point) -> Markup {
        let [narrow, wide] =
            [Disk::SMALLEST, largest].map(|disk| self.layout.disk_width(disk) / 2.0 - 1.0);
        let below = y + self.layout.thickness / 2.0 - 1.0;
        let above = below - f32::from(largest.number()) * self.layout.thickness + 2.0;
        let corners = [x - narrow, above, x + narrow, above, x + wide, below, x - wide, below];
        tag("path", "").path(&[('M', &corners), ('Z', &[])])
    }

    fn block(&self, largest: Disk) -> Vec<Markup> {
        let (n, room) = (largest.number(), self.layout.disk_width(largest));
        let name = Some(figure::disks(&self.words, n.into()))
            .filter(|name| text_width(name, 12.0) < room * 0.85);
        let y =
            -(f32::from(n) * self.layout.thickness * 0.3 - self.layout.thickness / 2.0).max(0.0);
        let name = tag("text", "disk-number")
            .length("y", y)
            .text(&name.unwrap_or_else(|| ["×", &n.to_string()].concat()));
        vec![self.pile_outline(largest, Point::default()).class("block"), name]
    }

    pub(super) fn slab(&self, disk: Disk, centre: Point) -> Markup {
        let thickness = self.layout.thickness;
        let gap = if thickness > 5.0 { 1.0 } else { 0.0 };
        tag("rect", "")
            .centred(centre.x, centre.y, self.layout.disk_width(disk), thickness - gap)
            .length("rx", (thickness * 0.32).min(9.0))
    }

    /// Around the origin, since only its transform ever moves it.
    pub fn disk(&self, disk: Disk) -> Markup {
        let slab = self.slab(disk, Point::default());
        let parts = match self.marks.sealed {
            Some(largest) if disk == largest => self.block(disk),
            _ if self.is_inside_block(disk) => vec![slab.class("inside")],
            _ if self.layout.numbers_disks() => {
                let number =
                    tag("text", "disk-number").class_if(self.layout.thickness >= 22.0, "large");
                vec![slab, number.text(&self.name_on(disk))]
            }
            _ if self.marks.moved == Some(disk) => vec![slab, self.callout(disk)],
            _ => vec![slab],
        };
        let light = match self.marks.sealed == Some(disk) {
            true => self.marks.light.on_pile(disk),
            false => self.marks.light.on_disk(disk),
        };
        tag("g", "disk")
            .lit(light)
            .class(colour_class(disk.number()))
            .class_if(self.marks.call.is_some_and(|call| disk <= call.disk), "marked")
            .class_if(self.marks.held == Some(disk), "held")
            .number("data-disk", disk.number().into())
            .number("data-peg", self.motion.target().peg_of(disk).number().into())
            .children(parts)
    }

    fn name_on(&self, disk: Disk) -> String {
        let size = if self.layout.thickness >= 22.0 { 15.0 } else { 12.0 };
        ellipsized(&self.words.disk_name(disk), size, self.layout.disk_width(disk).max(2.0 * size))
    }

    /// The number of a disk that is too thin to carry it.
    fn callout(&self, disk: Disk) -> Markup {
        let (seat, edge) = (self.centre(disk), -self.layout.disk_width(disk) / 2.0);
        // It has just moved, so nothing lies on it. Near the top, the arrow has that room.
        let (at, anchor) = match seat.y - self.layout.peg_top > 26.0 {
            true => (Point { x: 0.0, y: -15.0 }, 0.0),
            false => (Point { x: (edge - 17.0).max(12.0 - seat.x), y: 0.0 }, edge),
        };
        tag("g", "callout")
            .moved(at.x, at.y)
            .child(tag("path", "").path(&[('M', &[0.0, 0.0]), ('L', &[anchor - at.x, -at.y])]))
            .child(tag("rect", "").centred(0.0, 0.0, 22.0, 16.0).length("rx", 5.0))
            .child(tag("text", "disk-number").text(&self.words.chip(disk.number().into())))
    }
}
