//! A `CallTree` that is written down while a program runs. Its calls can have any shape.

use super::{Branch, CallId, CallTree, Event, Line, Node, Outcome, OwnMove, Part, Tally};
use crate::puzzle::Peg;
use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Recorded {
    parts_of: BTreeMap<Option<CallId>, Vec<Part>>,
}

impl CallTree for Recorded {
    fn parts(&self, call: Option<&Node>) -> Vec<Part> {
        self.parts_of.get(&call.map(|call| call.id)).cloned().unwrap_or_default()
    }
}

/// Hears what a program does, in order. Each call must run at least one line.
pub struct Recorder {
    recorded: Recorded,
    now: Tally,
    /// The parts so far of the innermost call, or of what is outside every call.
    parts: Vec<Part>,
    /// The calls that have not returned, each with its caller's parts so far.
    stack: Vec<(Node, Vec<Part>)>,
}

impl Default for Recorder {
    fn default() -> Recorder {
        let now = Tally::default();
        let parts = vec![Part::Event(Event { line: Line::Main, end: now, made: None })];
        Recorder { recorded: Recorded::default(), now, parts, stack: Vec::new() }
    }
}

impl Recorder {
    /// A call begins, with its from, via and to.
    pub fn enter(&mut self, n: i32, pegs: Option<[Peg; 3]>) {
        let earlier = self.parts.iter().filter(|part| matches!(part, Part::Call(_))).count();
        let branch = [Branch::First, Branch::Second, Branch::Later][earlier.min(2)];
        let call = Node {
            id: CallId::moveless(0),
            n,
            pegs,
            branch: (!self.stack.is_empty()).then_some(branch),
            depth: self.stack.len() as u16,
            height: 1,
            start: self.now,
            end: self.now,
            own_move: None,
            outcome: Outcome::Returns,
            traced: None,
        };
        self.stack.push((call, std::mem::take(&mut self.parts)));
    }

    pub fn run(&mut self, line: Line) {
        self.push(line, 0, None);
    }

    /// A line that makes one move.
    pub fn make(&mut self, line: Line, pegs: Option<(Peg, Peg)>) {
        let made = OwnMove { number: self.now.moves() + 1, pegs };
        if let Some((call, _)) = self.stack.last_mut() {
            call.own_move.get_or_insert(made);
        }
        self.push(line, 1, Some(made));
    }

    /// The running call copies all the moves of an `earlier` one.
    pub fn repeat(&mut self, earlier: &Node) {
        if let Some((call, _)) = self.stack.last_mut() {
            let shift = call.start.moves() - earlier.start.moves();
            call.own_move =
                earlier.own_move.map(|made| OwnMove { number: made.number + shift, ..made });
            call.outcome = Outcome::Repeats(earlier.id);
        }
        self.push(Line::Hit, earlier.move_count(), None);
    }

    fn push(&mut self, line: Line, moves: u64, made: Option<OwnMove>) {
        self.now = self.now + Tally::of(line, moves);
        self.parts.push(Part::Event(Event { line, end: self.now, made }));
    }

    /// The running call returns. `None` if none is running.
    pub fn leave(&mut self) -> Option<Node> {
        let (mut call, outer) = self.stack.pop()?;
        let inner_parts = std::mem::replace(&mut self.parts, outer);
        let serial = self.recorded.parts_of.len() as u64;
        call.id =
            call.own_move.map_or(CallId::moveless(serial), |made| CallId::of_move(made.number));
        call.end = self.now;
        for part in &inner_parts {
            if let Part::Call(child) = part {
                call.height = call.height.max(child.height + 1);
            }
        }
        self.recorded.parts_of.insert(Some(call.id), inner_parts);
        self.parts.push(Part::Call(call));
        Some(call)
    }

    /// Calls that are still running never return.
    pub fn finish(mut self) -> Recorded {
        if self.stack.is_empty() {
            self.run(Line::Done);
        }
        while let Some((call, _)) = self.stack.last_mut() {
            call.outcome = Outcome::NeverReturns;
            self.leave();
        }
        self.recorded.parts_of.insert(None, self.parts);
        self.recorded
    }
}
