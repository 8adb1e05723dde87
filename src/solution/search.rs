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
    /// With a stack of its own, since a recorded run may be thousands of calls deep.
    fn first(&mut self) -> Option<u128> {
        let mut stack = vec![(None, self.tree.parts(None).into_iter())];
        while let Some((caller, parts)) = stack.last_mut() {
            match parts.find(|part| Some(part.end().lines()) > self.after) {
                Some(Part::Event(event)) if event.line.shares_place_with(self.line) => {
                    return Some(event.end.lines());
                }
                Some(Part::Call(call))
                    if !(self.is_skipped)(&call) && !self.barren.contains(&call.shape()) =>
                {
                    stack.push((Some(call), self.tree.parts(Some(&call)).into_iter()));
                }
                Some(_) => {}
                None => {
                    // No two recorded calls have one shape.
                    let is_telling =
                        |call: &Node| Some(call.start.lines()) >= self.after && !call.is_recorded();
                    self.barren.extend(caller.filter(is_telling).map(|call| call.shape()));
                    stack.pop();
                }
            }
        }
        None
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
            Search { tree: self, line, after, is_skipped, barren: Vec::new() }.first()
        })
    }

    /// The place after `step` moves that is most like `moment` of another program for the same
    /// tower: in the same call, and on the same line if that runs here too.
    pub fn place_like(&self, step: u64, moment: &Moment) -> Cursor {
        let likeness = |candidate: &Moment| {
            let is_same =
                |(a, b): &(&Node, &Node)| (a.n, a.start.moves()) == (b.n, b.start.moves());
            let shared = candidate.stack.iter().zip(&moment.stack).take_while(is_same).count();
            let is_same_call = shared == candidate.stack.len();
            (shared, is_same_call, candidate.event.line == moment.event.line)
        };
        let places = (0..=u32::MAX).map(|line| Cursor { step, line });
        let rated = places.map_while(|cursor| Some((likeness(&self.moment_at(cursor)?), cursor)));
        let best = rated.min_by_key(|(likeness, _)| std::cmp::Reverse(*likeness));
        best.map_or(Cursor::at_move(step), |(_, cursor)| cursor)
    }
}
