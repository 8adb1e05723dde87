use super::{BoardLayout, Marks};
use crate::puzzle::{Disk, Peg, Refusal};

use crate::scene::motion::Motion;
use crate::scene::{Markup, Point, colour_class, ellipsized, tag, text_width};
use crate::solution::Call;
use crate::text::{Words, figure};

const NAME_SIZE: f32 = 14.0;
const NOTE_SIZE: f32 = 12.0;
/// The widest of "start", "spare" and "goal", with the gaps around it.
const ROLE_WIDTH: f32 = 52.0;
/// The disks' place among the children of a drawing.
const DISK_LAYER: usize = 2;

/// Everything that the board shows.
pub struct Board {
    pub layout: BoardLayout,
    pub words: Words,
    pub motion: Motion,
    pub marks: Marks,
}

impl Board {
    pub fn draw(&self) -> Markup {
        self.lift(self.draw_seated())
    }

    /// Shifts the disks that are under way or in a hand. A flight's frames differ in nothing else.
    pub fn lift(&self, mut seated: Markup) -> Markup {
        let disks = self.motion.target().largest().tower().rev();
        for (disk, drawn) in disks.zip(&mut seated.children[DISK_LAYER].children) {
            if self.motion.is_under_way(disk) || self.marks.held == Some(disk) {
                let (seat, centre) = (self.seat(disk), self.centre(disk));
                *drawn = drawn.clone().moved(centre.x - seat.x, centre.y - seat.y);
            }
        }
        let unnumbered = self.marks.moved.filter(|_| !self.layout.numbers_disks());
        seated.maybe(unnumbered.map(|disk| self.callout(disk)))
    }

    /// Each disk stands where it belongs, by its coordinates: a transform on each would slow every
    /// frame.
    pub fn draw_seated(&self) -> Markup {
        let disks = self.motion.target().largest().tower().rev().map(|disk| self.disk(disk));
        tag("svg", "board")
            .class_if(self.marks.call.is_some(), "marking")
            .class_if(!self.layout.numbers_disks(), "thin")
            .sized(self.layout.pixels, self.layout.size)
            .set("role", "img")
            .set("aria-label", &figure::describe(&self.words, self.motion.target()))
            .child(self.stand())
            .child(
                tag("g", "")
                    .maybe(self.marks.call.map(|call| self.destination(call)))
                    .maybe(self.marks.refused.map(|refusal| self.refusal(refusal))),
            )
            .child(tag("g", "").children(disks.collect()))
    }

    fn stand(&self) -> Markup {
        let BoardLayout { size, column, floor, peg_top, thickness, .. } = self.layout;
        let width = (thickness * 0.22).max(2.0);
        let pegs = Peg::ALL.map(|peg| {
            let (x, length) = (self.layout.peg_x(peg), floor - peg_top + 3.0);
            let pole = tag("rect", "wood").centred(x, peg_top + length / 2.0, width, length);
            let contents = (!self.layout.numbers_disks() && !self.marks.is_blurred).then(|| {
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
        // The author's names come before the roles.
        let is_crowded = |peg: Peg| {
            text_width(self.words.pegs.of(peg), NAME_SIZE) + ROLE_WIDTH > self.layout.column
        };
        let is_needless = self.words.pegs.of(peg).eq_ignore_ascii_case(role);
        let role = if is_needless || Peg::ALL.into_iter().any(is_crowded) { "" } else { role };
        let room = self.layout.column - 6.0;
        let name = ellipsized(self.words.pegs.of(peg), NAME_SIZE, room);
        tag("text", "")
            .at(self.layout.peg_x(peg), self.layout.floor + 21.0)
            .child(tag("tspan", "peg-name").text(&name))
            .child(tag("tspan", "note").length("dx", 5.0).text(role))
    }

    fn seat(&self, disk: Disk) -> Point {
        let target = self.motion.target();
        self.layout.resting(target, disk, target.peg_of(disk))
    }

    pub fn centre(&self, disk: Disk) -> Point {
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

    pub fn disk(&self, disk: Disk) -> Markup {
        let seat = self.seat(disk);
        let number = self.layout.numbers_disks().then(|| {
            tag("text", "disk-number")
                .class_if(self.layout.thickness >= 22.0, "large")
                .at(seat.x, seat.y)
                .text(&disk.number().to_string())
        });
        tag("g", "disk")
            .class(colour_class(disk))
            .class_if(self.marks.moved == Some(disk) && self.layout.numbers_disks(), "moved")
            .class_if(self.marks.call.is_some_and(|call| disk <= call.disk), "marked")
            .class_if(self.marks.held == Some(disk), "held")
            .number("data-disk", disk.number().into())
            .number("data-peg", self.motion.target().peg_of(disk).number().into())
            .child(self.slab("", disk, seat))
            .maybe(number)
    }

    /// The number of a disk that is too thin to carry it.
    fn callout(&self, disk: Disk) -> Markup {
        let Point { x, y } = self.centre(disk);
        let edge = x - self.layout.disk_width(disk) / 2.0;
        let at = Point { x: (edge - 17.0).max(12.0), y: y.min(self.layout.floor - 9.0).max(9.0) };
        tag("g", "callout")
            .class(colour_class(disk))
            .moved(at.x, at.y)
            .child(tag("path", "").path(&[('M', &[0.0, 0.0]), ('L', &[edge - at.x, y - at.y])]))
            .child(tag("rect", "").centred(0.0, 0.0, 22.0, 16.0).length("rx", 5.0))
            .child(tag("text", "disk-number").text(&disk.number().to_string()))
    }

    /// The outline of a call's pile where it ends up, and an arrow to there with the pile's name.
    fn destination(&self, call: Call) -> Markup {
        let after = self.motion.target().with_tower(call.disk, call.to);
        let layout = &self.layout;
        let outlines =
            call.disk.tower().map(|disk| self.slab("", disk, layout.resting(after, disk, call.to)));
        let middle = (layout.peg_x(call.from) + layout.peg_x(call.to)) / 2.0;
        let name = tag("text", "pile-name")
            .at(middle, self.arrow_top() + 3.0)
            .text(&self.words.pile(call.disk));
        tag("g", "destination")
            .child(self.arrow(call.from, call.to))
            .child(name)
            .children(outlines.collect())
    }

    /// A move that breaks a rule: its arrow crossed out, and its disk where it may not lie.
    fn refusal(&self, Refusal { from, to, .. }: Refusal) -> Markup {
        let (layout, position) = (&self.layout, self.motion.target());
        let outline = position.top(from).filter(|_| from != to).map(|disk| {
            let y = layout.floor - (position.pile(to).count() as f32 + 0.5) * layout.thickness;
            self.slab("", disk, Point { x: layout.peg_x(to), y })
        });
        let (x, y) = ((layout.peg_x(from) + layout.peg_x(to)) / 2.0, self.arrow_top());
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

    fn arrow_top(&self) -> f32 {
        (self.layout.peg_top - 25.0).max(8.0)
    }

    fn arrow(&self, from: Peg, to: Peg) -> Markup {
        let (from, to) = (self.layout.peg_x(from), self.layout.peg_x(to));
        let low = self.layout.peg_top - 3.0;
        let (high, bend) = (self.arrow_top(), 14f32.copysign(to - from));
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
