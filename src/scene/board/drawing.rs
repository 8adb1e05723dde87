use super::{BoardLayout, Marks};
use crate::puzzle::{Disk, Peg, Refusal};

use crate::scene::motion::Motion;
use crate::scene::{Markup, Point, colour_class, ellipsized, tag, text_width};
use crate::solution::Call;
use crate::text::{Words, figure};

const NAME_SIZE: f32 = 14.0;
const NOTE_SIZE: f32 = 12.0;

/// Everything that the board shows.
pub struct Board<'a> {
    pub layout: BoardLayout,
    pub words: &'a Words,
    pub motion: &'a Motion,
    pub marks: Marks,
}

impl Board<'_> {
    pub fn draw(&self) -> Markup {
        let size = self.layout.size;
        let disks = self.motion.target().largest().tower().rev().map(|disk| self.disk(disk));
        tag("svg", "board")
            .class_if(self.marks.call.is_some(), "marking")
            .class_if(!self.layout.numbers_disks(), "thin")
            .view_box(size.width, size.height)
            .set("role", "img")
            .set("aria-label", &figure::describe(self.words, self.motion.target()))
            .child(self.stand())
            .child(
                tag("g", "")
                    .maybe(self.marks.call.map(|call| self.destination(call)))
                    .maybe(self.marks.refused.map(|refusal| self.refusal(refusal))),
            )
            .child(tag("g", "").children(disks.collect()))
            .maybe(
                self.marks
                    .moved
                    .filter(|_| !self.layout.numbers_disks())
                    .map(|disk| self.callout(disk)),
            )
    }

    fn stand(&self) -> Markup {
        let BoardLayout { size, column, floor, peg_top, thickness, .. } = self.layout;
        let width = (thickness * 0.22).max(2.0);
        let pegs = Peg::ALL.map(|peg| {
            let (x, length) = (self.layout.peg_x(peg), floor - peg_top + 3.0);
            let pole = tag("rect", "wood").centred(x, peg_top + length / 2.0, width, length);
            let contents = (!self.layout.numbers_disks()).then(|| {
                let disks = figure::pile_ranges(self.motion.target(), peg);
                tag("text", "note").at(x, floor + 35.0).text(&ellipsized(
                    &disks,
                    NOTE_SIZE,
                    column - 8.0,
                ))
            });
            tag("g", "")
                .child(pole.length("rx", width / 2.0))
                .child(self.label(peg))
                .maybe(contents)
        });
        let base = tag("rect", "wood").centred(size.width / 2.0, floor + 2.5, column * 3.0, 5.0);
        tag("g", "").child(base.length("rx", 2.5)).children(pegs.into())
    }

    fn label(&self, peg: Peg) -> Markup {
        let role = match (self.marks.start, self.marks.goal) {
            (_, Some(goal)) if goal == peg => self.words.say(figure::GOAL_PEG),
            (Some(start), _) if start == peg => self.words.say(figure::START_PEG),
            (Some(_), Some(_)) => self.words.say(figure::SPARE_PEG),
            _ => "",
        };
        let role = if self.words.pegs.of(peg).eq_ignore_ascii_case(role) { "" } else { role };
        let room = self.layout.column - 14.0 - text_width(role, NOTE_SIZE);
        let name = ellipsized(self.words.pegs.of(peg), NAME_SIZE, room);
        tag("text", "")
            .at(self.layout.peg_x(peg), self.layout.floor + 21.0)
            .child(tag("tspan", "peg-name").text(&name))
            .child(tag("tspan", "note").length("dx", 5.0).text(role))
    }

    fn centre(&self, disk: Disk) -> Point {
        let landed = self.motion.landed();
        let Point { x, y } = match self.motion.flight().filter(|flight| flight.made.disk == disk) {
            Some(flight) => self.layout.flying(landed, flight),
            None => self.layout.resting(landed, disk, landed.peg_of(disk)),
        };
        match self.marks.held == Some(disk) {
            true => self.marks.dragged.unwrap_or(Point { x, y: y - self.layout.thickness * 0.35 }),
            false => Point { x, y },
        }
    }

    fn slab(&self, class: &str, disk: Disk, centre: Point) -> Markup {
        let thickness = self.layout.thickness;
        let gap = if thickness > 5.0 { 1.0 } else { 0.0 };
        tag("rect", class)
            .centred(centre.x, centre.y, self.layout.disk_width(disk), thickness - gap)
            .length("rx", (thickness * 0.32).min(9.0))
    }

    fn disk(&self, disk: Disk) -> Markup {
        let centre = self.centre(disk);
        let number = self.layout.numbers_disks().then(|| {
            tag("text", "disk-number")
                .class_if(self.layout.thickness >= 22.0, "large")
                .text(&disk.number().to_string())
        });
        tag("g", "disk")
            .class(&colour_class(disk))
            .class_if(self.marks.moved == Some(disk) && self.layout.numbers_disks(), "moved")
            .class_if(self.marks.call.is_some_and(|call| disk <= call.disk), "marked")
            .class_if(self.marks.held == Some(disk), "held")
            .number("data-disk", disk.number().into())
            .number("data-peg", self.motion.target().peg_of(disk).number().into())
            .moved(centre.x, centre.y)
            .child(self.slab("", disk, Point::default()))
            .maybe(number)
    }

    /// The number of a disk that is too thin to carry it.
    fn callout(&self, disk: Disk) -> Markup {
        let Point { x, y } = self.centre(disk);
        let edge = x - self.layout.disk_width(disk) / 2.0;
        let (x, y) = ((edge - 17.0).max(12.0), y.min(self.layout.floor - 9.0).max(9.0));
        tag("g", "callout")
            .class(&colour_class(disk))
            .child(tag("path", "").path(&[('M', &[x, y]), ('L', &[edge, self.centre(disk).y])]))
            .child(tag("rect", "").centred(x, y, 22.0, 16.0).length("rx", 5.0))
            .child(tag("text", "disk-number").at(x, y).text(&disk.number().to_string()))
    }

    /// The outline of a call's pile where it ends up, and an arrow to there.
    fn destination(&self, call: Call) -> Markup {
        let after = self.motion.target().with_tower(call.disk, call.to);
        let layout = &self.layout;
        let outlines =
            call.disk.tower().map(|disk| self.slab("", disk, layout.resting(after, disk, call.to)));
        tag("g", "destination").child(self.arrow(call.from, call.to)).children(outlines.collect())
    }

    /// A move that breaks a rule: its arrow crossed out, and its disk where it may not lie.
    fn refusal(&self, Refusal { from, to, .. }: Refusal) -> Markup {
        let (layout, position) = (&self.layout, self.motion.target());
        let outline = position.top(from).filter(|_| from != to).map(|disk| {
            let y = layout.floor - (position.pile(to).count() as f32 + 0.5) * layout.thickness;
            self.slab("", disk, Point { x: layout.peg_x(to), y })
        });
        let (x, y) =
            ((layout.peg_x(from) + layout.peg_x(to)) / 2.0, (layout.peg_top - 25.0).max(7.0));
        let cross = tag("path", "").path(&[
            ('M', &[x - 6.0, y - 6.0]),
            ('l', &[12.0, 12.0]),
            ('m', &[0.0, -12.0]),
            ('l', &[-12.0, 12.0]),
        ]);
        tag("g", "destination refused")
            .child(cross)
            .maybe((from != to).then(|| self.arrow(from, to)))
            .maybe(outline)
    }

    fn arrow(&self, from: Peg, to: Peg) -> Markup {
        let (from, to) = (self.layout.peg_x(from), self.layout.peg_x(to));
        let low = self.layout.peg_top - 3.0;
        let (high, bend) = ((low - 22.0).max(7.0), 14f32.copysign(to - from));
        tag("path", "").path(&[
            ('M', &[from, low]),
            ('Q', &[from, high, from + bend, high]),
            ('H', &[to - bend]),
            ('Q', &[to, high, to, low]),
            ('m', &[-5.0, -6.0]),
            ('l', &[5.0, 6.0, 4.0, -7.0]),
        ])
    }
}
