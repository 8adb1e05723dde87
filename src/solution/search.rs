//! Finding a moment by what happens in it.

use super::{Cursor, Line, Moment, Node, Part, Shape, Tree};

struct Search<'a> {
    tree: &'a Tree,
    line: Line,
    /// Only what comes after this many lines counts.
    after: Option<u128>,
    is_skipped: &'a dyn Fn(&Node) -> bool,
    /// The shapes of calls that never run the line.
    barren: Vec<Shape>,
}

impl Search<'_> {
    fn within(&mut self, call: Option<&Node>) -> Option<u128> {
        let after = self.after;
        let parts = self.tree.parts(call).into_iter();
        parts.filter(|part| Some(part.end().lines()) > after).find_map(|part| match part {
            Part::Event(event) => {
                event.line.shares_place_with(self.line).then(|| event.end.lines())
            }
            Part::Call(call) if (self.is_skipped)(&call) || self.barren.contains(&call.shape()) => {
                None
            }
            Part::Call(call) => {
                let found = self.within(Some(&call));
                self.barren.extend((Some(call.start.lines()) >= after).then(|| call.shape()));
                found
            }
        })
    }
}

impl Tree {
    /// How many lines have run when `line` next runs after `now` lines, or else when it first does.
    pub fn next_run_of(
        &self,
        line: Line,
        now: u128,
        is_skipped: &dyn Fn(&Node) -> bool,
    ) -> Option<u128> {
        [Some(now), None].into_iter().find_map(|after| {
            Search { tree: self, line, after, is_skipped, barren: Vec::new() }.within(None)
        })
    }

    /// The place after `step` moves that is most like `moment` of another program for the same
    /// tower: in the same call, and on the same line if that runs here too.
    pub fn place_like(&self, step: u64, moment: &Moment) -> Cursor {
        let likeness = |own: &Moment| {
            let is_same =
                |(a, b): &(&Node, &Node)| (a.n, a.start.moves()) == (b.n, b.start.moves());
            let shared = own.stack.iter().zip(&moment.stack).take_while(is_same).count();
            let is_same_call = shared == own.stack.len();
            (shared, is_same_call, own.event.line == moment.event.line)
        };
        let places = (0..=u16::MAX).map(|line| Cursor { step, line });
        let rated = places.map_while(|cursor| Some((likeness(&self.moment_at(cursor)?), cursor)));
        let best = rated.min_by_key(|(likeness, _)| std::cmp::Reverse(*likeness));
        best.map_or(Cursor::at_move(step), |(_, cursor)| cursor)
    }
}
