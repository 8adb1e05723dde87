//! What the board points out: what flies, where a pile is going, and a move that breaks a rule.

use super::Board;
use crate::mode::{Arrow, Light};
use crate::puzzle::{Peg, Refusal};
use crate::scene::{Markup, Point, layer, tag};
use crate::solution::Call;
use crate::text::figure;

impl Board {
    pub(super) fn pointers(&self) -> Markup {
        // A dimmed disk is half clear, and its peg would show through it.
        let dimmed = self.disks().filter(|&disk| {
            self.marks.light.on_disk(disk) == Light::Dimmed
                && self.marks.sealed.is_none_or(|largest| disk > largest)
        });
        let dimmed_block =
            self.marks.sealed.filter(|&largest| self.marks.light.on_pile(largest) == Light::Dimmed);
        layer(
            "pointers",
            dimmed.map(|disk| self.slab(disk, self.centre(disk)).class("rail")).collect(),
        )
        .maybe(
            dimmed_block
                .map(|largest| self.pile_outline(largest, self.centre(largest)).class("rail")),
        )
        .maybe(self.marks.call.map(|call| self.destination(call)))
        .maybe(
            self.marks
                .arrow
                .filter(|_| self.marks.refused.is_none() && self.marks.missed.is_none())
                .map(|arrow| self.flight(arrow)),
        )
        .maybe(self.marks.refused.map(|refusal| self.refusal(refusal)))
        .maybe(self.marks.missed.map(|(from, to)| self.crossed_arrow(from, to)))
    }

    /// The outline of a call's pile where it ends up.
    fn destination(&self, call: Call) -> Markup {
        let after = self.motion.target().with_tower(call.disk, call.to);
        let centre = |disk| self.layout.resting(after, disk, call.to);
        let outlines = match self.layout.numbers_disks() && self.marks.sealed != Some(call.disk) {
            true => call.disk.tower().map(|disk| self.slab(disk, centre(disk))).collect(),
            false => vec![self.pile_outline(call.disk, centre(call.disk)).class("outline")],
        };
        tag("g", "destination").children(outlines)
    }

    fn flight(&self, arrow: Arrow) -> Markup {
        let (made, name) = match arrow {
            Arrow::Disk(made) => (made, self.words.disk(made.disk)),
            Arrow::Pile(made) if self.marks.sealed == Some(made.disk) => {
                (made, figure::disks(&self.words, made.disk.number().into()))
            }
            Arrow::Pile(made) => (made, self.words.pile(made.disk)),
        };
        let middle = (self.layout.peg_x(made.from) + self.layout.peg_x(made.to)) / 2.0;
        let name = tag("text", "pile-name").at(middle, self.arrow_top() + 4.0).text(&name);
        tag("g", "destination")
            .child(self.arrow(made.from, made.to))
            .maybe(self.motion.is_at_rest().then_some(name))
    }

    /// Its arrow crossed out, and its disk where it may not lie.
    fn refusal(&self, Refusal { from, to, .. }: Refusal) -> Markup {
        let (layout, position) = (&self.layout, self.motion.target());
        let outline = position.top(from).filter(|_| from != to).map(|disk| {
            let y = layout.floor - (position.pile(to).count() as f32 + 0.5) * layout.thickness;
            self.slab(disk, Point { x: layout.peg_x(to), y })
        });
        self.crossed_arrow(from, to).maybe(outline)
    }

    fn crossed_arrow(&self, from: Peg, to: Peg) -> Markup {
        let (x, y) = ((self.layout.peg_x(from) + self.layout.peg_x(to)) / 2.0, self.arrow_top());
        let cross = tag("path", "").path(&[
            ('M', &[x - 6.0, y - 6.0]),
            ('l', &[12.0, 12.0]),
            ('m', &[0.0, -12.0]),
            ('l', &[-12.0, 12.0]),
        ]);
        tag("g", "destination refused")
            .child(cross)
            .maybe((from != to).then(|| self.arrow(from, to)))
    }

    fn arrow_top(&self) -> f32 {
        (self.layout.peg_top - 25.0).max(10.0)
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
