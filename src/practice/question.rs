use crate::puzzle::{Disk, Peg, Role};
use crate::solution::{Base, Branch, Moment, Node, Solution, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    NextMove,
    Spare,
    NextCall,
    MoveCount,
    ReturnsTo,
    Stack,
    DiskAt,
    Blanks,
    WrongLine,
}

/// Which of its caller's pegs a call is given as its from, via and to.
pub type Order = [Role; 3];

pub const ORDERS: [Order; 6] = {
    use Role::*;
    [
        [From, Via, To],
        [From, To, Via],
        [Via, From, To],
        [Via, To, From],
        [To, From, Via],
        [To, Via, From],
    ]
};

/// A call's arguments. It may be one that is never made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub n: i32,
    /// From, via and to.
    pub pegs: [Peg; 3],
}

impl From<&Node> for Job {
    fn from(call: &Node) -> Job {
        Job { n: call.n, pegs: call.pegs.unwrap_or(Peg::ALL) }
    }
}

impl Job {
    pub fn inner(self, branch: Branch) -> Job {
        Job { n: self.n - 1, pegs: branch.hands_on(self.pegs) }
    }
}

/// What a call does once another has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Moves,
    Ends,
    Begins,
}

/// Two names that have changed places in one line: the first call's (0), the move's or the second
/// call's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub part: usize,
    pub roles: [Role; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Peg, Peg),
    Peg(Peg),
    Call(Job),
    Count(u64),
    Return(Node, Then),
    /// Outermost first.
    Stack(Vec<Node>),
    Disk(Disk),
    Calls([Order; 2]),
    /// As in a `Flaw`.
    Part(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub kind: Kind,
    pub solution: Solution,
    pub base: Base,
    pub tree: Tree,
    /// Where the run stands.
    pub moment: Moment,
    /// The call that it is about: for a move, the one that makes it.
    pub call: Node,
    pub flaw: Option<Flaw>,
    pub answers: Vec<Answer>,
    /// An index into the answers.
    pub right: usize,
}

impl Question {
    pub fn step(&self) -> u64 {
        self.moment.event.end.moves()
    }

    /// The number of the move that its call makes.
    pub fn own_move(&self) -> u64 {
        self.call.own_move.map_or(0, |made| made.number)
    }
}
