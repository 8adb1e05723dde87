//! The one interface through which any recursion is folded, laid out and stepped through.

use super::{Act, Branch, Call, Line, Tally};
use crate::puzzle::{Disk, Peg};
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

/// A run of a program, told one call at a time, so that it need not be stored.
pub trait CallTree: Send + Sync {
    /// What `call` does, in order. For `None`, what happens outside every call: `Line::Main`, the
    /// outermost call, and `Line::Done` if that returns.
    fn parts(&self, call: Option<&Node>) -> Vec<Part>;
}

/// Tells a call from the others of its tree. Its text form is what links fold it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallId {
    bits: u128,
}

impl CallId {
    /// The call whose first own move is `number`.
    pub fn of_move(number: u64) -> CallId {
        CallId { bits: number.into() }
    }

    /// A call with no move of its own, by any number that no other such call has.
    pub(crate) fn moveless(serial: u64) -> CallId {
        CallId { bits: 1 << 64 | u128::from(serial) }
    }

    /// Whether it names `call` or a call inside it. One that has no move goes by where it starts.
    pub fn lies_in(self, call: &Node) -> bool {
        match self.bits >> 64 {
            0 => call.makes_move(self.bits as u64),
            _ => (call.start.lines()..call.end.lines()).contains(&(self.bits as u64).into()),
        }
    }

    /// Good enough to tell neighbours apart in a drawing.
    pub fn key(self) -> u64 {
        if self.bits >> 64 == 0 { self.bits as u64 } else { !(self.bits as u64) }
    }
}

impl fmt::Display for CallId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.bits.fmt(out)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Event(Event),
    Call(Node),
}

impl Part {
    pub fn end(&self) -> Tally {
        match self {
            Part::Event(event) => event.end,
            Part::Call(call) => call.end,
        }
    }
}

/// A line, as one call runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub line: Line,
    /// All that has run by then, this line included.
    pub end: Tally,
    pub made: Option<OwnMove>,
}

/// A move that a call makes itself. It need not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnMove {
    pub number: u64,
    /// From and to. `None` in a recursion that only prints.
    pub pegs: Option<(Peg, Peg)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Returns,
    NeverReturns,
    /// It is answered from the cache, which this earlier call filled.
    Repeats(CallId),
}

/// One call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node {
    pub id: CallId,
    /// A wrong program can count past zero.
    pub n: i32,
    /// Its from, via and to. `None` in a recursion that has no pegs.
    pub pegs: Option<[Peg; 3]>,
    pub branch: Option<Branch>,
    /// How many calls are under it on the stack.
    pub depth: u16,
    /// The levels of its subtree: 1 if it calls nothing.
    pub height: u16,
    /// All that has run before it begins, and by the time that it returns.
    pub start: Tally,
    pub end: Tally,
    /// The first, if it makes several.
    pub own_move: Option<OwnMove>,
    pub outcome: Outcome,
    pub traced: Option<Traced>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    depth: u16,
    height: u16,
    lines: u128,
    body: Option<u32>,
}

/// A call of the learner's own function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traced {
    /// Its place in the run's table.
    pub body: u32,
    /// Where it is called.
    pub line: u32,
    /// What it shares with the calls that have the same arguments, where those are known.
    pub alike: Option<u32>,
}

impl Node {
    /// The line that makes this call.
    pub fn called_at(&self) -> Line {
        let listed = self.branch.map_or(Line::Main, Line::Call);
        self.traced.map_or(listed, |traced| Line::Own(Act::Call, traced.line))
    }

    /// Whether `other` is this call, or runs inside it.
    pub fn contains(&self, other: &Node) -> bool {
        self.depth <= other.depth
            && self.start.lines() <= other.start.lines()
            && other.end.lines() <= self.end.lines()
    }

    /// Whether it is of a recorded run that is not the puzzle. Its moves are then prints.
    pub fn is_recorded(&self) -> bool {
        self.traced.is_some_and(|traced| traced.alike.is_some())
    }

    pub fn move_count(&self) -> u64 {
        self.end.moves() - self.start.moves()
    }

    pub fn has_parts(&self) -> bool {
        self.height > 1 || self.move_count() > 1
    }

    /// Calls of one shape run the same lines, so a search need enter only one of them.
    pub fn shape(&self) -> Shape {
        let lines = self.end.lines() - self.start.lines();
        let body = self.traced.map(|traced| traced.body);
        Shape { depth: self.depth, height: self.height, lines, body }
    }

    pub fn makes_move(&self, number: u64) -> bool {
        self.start.moves() < number && number <= self.end.moves()
    }

    /// What it is asked to do, if that is to move a pile.
    pub fn job(&self) -> Option<Call> {
        let (disk, [from, _, to]) = (Disk::new(self.n.try_into().ok()?)?, self.pegs?);
        // A learner's call can be asked to move a pile to where it stands.
        (from != to).then_some(())?;
        let number = self.end.moves().max(disk.smaller_moves() + 1) - disk.smaller_moves();
        Some(Call { disk, from, to, number, first: self.start.moves() + 1 })
    }
}

/// A shared call tree. Two are equal if they are the same one.
#[derive(Clone)]
pub struct Tree {
    calls: Arc<dyn CallTree>,
}

impl Tree {
    pub fn new(tree: impl CallTree + 'static) -> Tree {
        Tree { calls: Arc::new(tree) }
    }

    /// The calls that `call` makes; for `None`, the outermost one.
    pub fn children(&self, call: Option<&Node>) -> impl Iterator<Item = Node> + use<> {
        self.parts(call).into_iter().filter_map(|part| match part {
            Part::Call(child) => Some(child),
            Part::Event(_) => None,
        })
    }

    pub fn root(&self) -> Option<Node> {
        self.children(None).next()
    }

    pub fn total(&self) -> Tally {
        self.parts(None).last().map_or_else(Tally::default, Part::end)
    }
}

impl Deref for Tree {
    type Target = dyn CallTree;

    fn deref(&self) -> &Self::Target {
        &*self.calls
    }
}

impl PartialEq for Tree {
    fn eq(&self, other: &Tree) -> bool {
        Arc::ptr_eq(&self.calls, &other.calls)
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Tree")
    }
}
