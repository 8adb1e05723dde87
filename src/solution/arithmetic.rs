//! The right solution as a `CallTree`. Every call is worked out from its caller, and none is stored.

use super::{Base, Branch, Call, CallId, CallTree, Event, Line, Node, Outcome, OwnMove, Part};
use super::{Solution, Tally};
use crate::puzzle::Peg;
use Branch::{First, Second};

/// Which lines each call runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// The textbook's. It needs a solution that starts from a whole tower.
    Recursive(Base),
    /// The iterative solver's, which reaches the same moves with no calls.
    Loop,
    /// None but its move. It serves any start position.
    Moves,
}

#[derive(Clone, Copy)]
enum Item {
    Run(Line),
    Child(Branch),
}
use Item::{Child, Run};

impl Script {
    fn items(self, n: i32) -> &'static [Item] {
        use Line::*;
        match (self, n) {
            (Script::Moves, _) => &[Child(First), Run(Move), Child(Second)],
            (Script::Loop, _) => {
                &[Child(First), Run(Loop), Run(PickDisk), Run(PickPegs), Run(Move), Child(Second)]
            }
            (Script::Recursive(Base::Zero), 0) => &[Run(Enter), Run(Test), Run(BaseReturn)],
            (Script::Recursive(Base::One), 1) => {
                &[Run(Enter), Run(Test), Run(BaseMove), Run(BaseReturn)]
            }
            (Script::Recursive(_), _) => &[
                Run(Enter),
                Run(Test),
                Run(Call(First)),
                Child(First),
                Run(Back(First)),
                Run(Move),
                Run(Call(Second)),
                Child(Second),
                Run(Back(Second)),
                Run(Return),
            ],
        }
    }

    /// What a call's own lines come to.
    fn own_tally(self, n: i32) -> Tally {
        self.items(n).iter().fold(Tally::default(), |sum, item| match *item {
            Run(line) => sum + tally(line),
            Child(_) => sum,
        })
    }
}

fn moves(line: Line) -> bool {
    matches!(line, Line::Move | Line::BaseMove)
}

fn tally(line: Line) -> Tally {
    Tally::of(line, moves(line).into())
}

pub struct Arithmetic {
    solution: Solution,
    script: Script,
    /// What a call for a whole tower takes, by its n.
    towers: Vec<Tally>,
}

impl Arithmetic {
    pub fn new(solution: Solution, script: Script) -> Arithmetic {
        let has_empty_calls = script == Script::Recursive(Base::Zero);
        let mut towers = vec![if has_empty_calls { script.own_tally(0) } else { Tally::default() }];
        for n in 1..=solution.start().largest().number() {
            let smaller = towers[usize::from(n) - 1];
            towers.push(smaller + script.own_tally(n.into()) + smaller);
        }
        Arithmetic { solution, script, towers }
    }

    fn has_empty_calls(&self) -> bool {
        self.script == Script::Recursive(Base::Zero)
    }

    fn node(&self, call: Call, branch: Option<Branch>, depth: u16, start: Tally) -> Node {
        let n = call.disk.number();
        let size = match call.move_count() == call.disk.tower_moves() {
            true => self.towers[usize::from(n)],
            false => self.towers[1] * call.move_count(),
        };
        Node {
            id: CallId::of_move(call.number),
            n: n.into(),
            pegs: Some([call.from, call.spare(), call.to]),
            branch,
            depth,
            height: u16::from(n) + u16::from(self.has_empty_calls()),
            start,
            end: start + size,
            own_move: Some(OwnMove { number: call.number, pegs: Some((call.from, call.to)) }),
            outcome: Outcome::Returns,
            traced: None,
        }
    }

    fn child(&self, parent: &Node, branch: Branch, start: Tally) -> Option<Node> {
        let (call, depth) = (parent.job()?, parent.depth + 1);
        match self.solution.child(call, branch) {
            Some(child) => Some(self.node(child, Some(branch), depth, start)),
            None => self.has_empty_calls().then(|| Node {
                id: CallId::moveless(start.moves()),
                n: 0,
                pegs: parent.pegs.map(|pegs: [Peg; 3]| branch.hands_on(pegs)),
                branch: Some(branch),
                depth,
                height: 1,
                start,
                end: start + self.towers[0],
                own_move: None,
                outcome: Outcome::Returns,
                traced: None,
            }),
        }
    }
}

impl CallTree for Arithmetic {
    fn parts(&self, call: Option<&Node>) -> Vec<Part> {
        let items = call.map_or(&[Run(Line::Main), Child(First), Run(Line::Done)][..], |call| {
            self.script.items(call.n)
        });
        let mut end = call.map_or_else(Tally::default, |call| call.start);
        let mut parts = Vec::with_capacity(items.len());
        for &item in items {
            let part = match (item, call) {
                (Run(line), _) => {
                    let made = call.and_then(|call| call.own_move).filter(|_| moves(line));
                    Some(Part::Event(Event { line, end: end + tally(line), made }))
                }
                (Child(branch), Some(call)) => self.child(call, branch, end).map(Part::Call),
                (Child(_), None) => {
                    self.solution.root().map(|root| Part::Call(self.node(root, None, 0, end)))
                }
            };
            if let Some(part) = part {
                end = part.end();
                parts.push(part);
            }
        }
        parts
    }
}
