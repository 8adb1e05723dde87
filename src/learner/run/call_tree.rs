//! A recorded run as a `CallTree`, so that it is folded, drawn and stepped through like any other.

use super::recursion::{Deed, Ending, Record, Recursion, Step};
use crate::shared::Shared;
use crate::solution::{Act, CallId, CallTree, Event, Line, Moment, Node, Outcome, OwnMove, Traced};
use crate::solution::{Part, Tally, Tree};

/// The record that stands for the code outside the recursive functions.
const PROGRAM: u32 = 0;

/// A run, with the size of each of its records.
struct Measured {
    recursion: Shared<Recursion>,
    sizes: Vec<Size>,
}

/// Of a call, with all the calls inside it.
#[derive(Clone, Copy, Default)]
struct Size {
    tally: Tally,
    height: u16,
    /// Of its own first print, counted from its start.
    first_print: Option<u64>,
}

impl Recursion {
    /// A print is a move. Several outermost calls hang from one node that stands for the program.
    pub fn tree(recursion: &Shared<Recursion>) -> Tree {
        let count = recursion.records.len();
        let mut tree =
            Measured { recursion: recursion.clone(), sizes: vec![Size::default(); count] };
        // A call begins after its caller, so from the last to the first each finds its parts measured.
        for (index, record) in recursion.records.iter().enumerate().rev() {
            tree.sizes[index] = tree.measure(record);
        }
        Tree::new(tree)
    }

    /// The variables of the call at `depth` on the stack, as they were when its current line began.
    pub fn variables(&self, moment: &Moment, depth: usize, tree: &Tree) -> Vec<[&str; 2]> {
        let Some(call) = moment.stack.get(depth) else { return Vec::new() };
        let now = moment.event.end.lines();
        let begins_step = |part: &&Part| match part {
            Part::Event(Event { line: Line::Own(Act::Enter | Act::Back, _), .. }) => false,
            Part::Event(event) => event.end.lines() <= now,
            Part::Call(_) => false,
        };
        let steps = tree.parts(Some(call)).iter().filter(begins_step).count();
        self.record(call)
            .map(|record| Recursion::variables_after(record, steps))
            .unwrap_or_default()
    }
}

fn event(before: Tally, line: Line) -> Part {
    let prints = matches!(line, Line::Own(Act::Move, _));
    let made = prints.then(|| OwnMove { number: before.moves() + 1, pegs: None });
    Part::Event(Event { line, end: before + Tally::of(line, prints.into()), made })
}

impl Measured {
    fn measure(&self, record: &Record) -> Size {
        let mut size = Size { height: 1, ..Size::default() };
        for part in self.parts_of(record, Tally::default(), 0) {
            size.tally = part.end();
            match part {
                Part::Call(call) => size.height = size.height.max(call.height + 1),
                Part::Event(event) => {
                    size.first_print = size.first_print.or(event.made.map(|made| made.number))
                }
            }
        }
        size
    }

    fn node(&self, index: u32, line: u32, start: Tally, depth: u16) -> Node {
        let (record, size) = (&self.recursion.records[index as usize], self.sizes[index as usize]);
        let number = size.first_print.map(|number| number + start.moves());
        Node {
            id: number.map_or(CallId::moveless(start.lines() as u64), CallId::of_move),
            n: 0,
            pegs: None,
            branch: None,
            depth,
            height: size.height,
            start,
            end: start + size.tally,
            own_move: number.map(|number| OwnMove { number, pegs: None }),
            outcome: if record.returns { Outcome::Returns } else { Outcome::NeverReturns },
            traced: Some(Traced { body: index, line, alike: Some(record.alike) }),
        }
    }

    fn parts_of(&self, record: &Record, start: Tally, depth: u16) -> Vec<Part> {
        let mut parts = vec![event(start, Line::Own(Act::Enter, record.first_line))];
        self.add_steps(&mut parts, &record.steps, depth + 1);
        parts
    }

    /// `depth` is that of the calls among them.
    fn add_steps(&self, parts: &mut Vec<Part>, steps: &[Step], depth: u16) {
        for &Step { line, deed } in steps {
            let now = parts.last().map(Part::end).unwrap_or_default();
            match deed {
                Deed::Run => parts.push(event(now, Line::Own(Act::Run, line))),
                Deed::Print => parts.push(event(now, Line::Own(Act::Move, line))),
                Deed::Call(index) => {
                    let calling = event(now, Line::Own(Act::Call, line));
                    let call = self.node(index, line, calling.end(), depth);
                    parts.extend([calling, Part::Call(call)]);
                    if call.outcome == Outcome::Returns {
                        parts.push(event(call.end, Line::Own(Act::Back, line)));
                    }
                }
            }
        }
    }

    fn outside(&self) -> Vec<Part> {
        let program = &self.recursion.records[PROGRAM as usize];
        let mut parts = vec![event(Tally::default(), Line::Main)];
        if program.steps.iter().filter(|step| matches!(step.deed, Deed::Call(_))).count() > 1 {
            parts.push(Part::Call(self.node(PROGRAM, program.first_line, Tally::default(), 0)));
        } else {
            self.add_steps(&mut parts, &program.steps, 0);
        }
        if self.recursion.ending == Ending::Normally {
            parts.push(event(parts[parts.len() - 1].end(), Line::Done));
        }
        parts
    }
}

impl CallTree for Measured {
    fn parts(&self, call: Option<&Node>) -> Vec<Part> {
        match call.and_then(|call| Some((call, self.recursion.record(call)?))) {
            Some((call, record)) => self.parts_of(record, call.start, call.depth),
            None => self.outside(),
        }
    }
}
