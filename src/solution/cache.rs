//! The memoised solver's run. It makes a few calls for each disk, so it is simply recorded.

use super::{Base, Branch, CallId, Line, Moment, Node, Recorder, Solution, Tree};
use crate::puzzle::Peg;

#[derive(Clone, Debug, PartialEq)]
pub struct Cache {
    pub tree: Tree,
    /// The first call with each (n, from, to), in the order that they return.
    entries: Vec<Node>,
    calls: u64,
}

struct Run {
    recorder: Recorder,
    base: Base,
    entries: Vec<Node>,
    calls: u64,
}

impl Run {
    fn call(&mut self, n: i32, pegs @ [from, _, to]: [Peg; 3]) {
        self.calls += 1;
        self.recorder.enter(n, Some(pegs));
        self.recorder.run(Line::Enter);
        self.recorder.run(Line::Lookup);
        let is_same = |entry: &&Node| (entry.n, entry.pegs) == (n, Some(pegs));
        if let Some(earlier) = self.entries.iter().find(is_same) {
            self.recorder.repeat(earlier);
            self.recorder.leave();
            return;
        }
        self.recorder.run(Line::Test);
        match (n, self.base) {
            (0, _) => self.recorder.run(Line::BaseReturn),
            (1, Base::One) => self.recorder.make(Line::BaseMove, Some((from, to))),
            _ => {
                self.recurse(Branch::First, n, pegs);
                self.recorder.make(Line::Move, Some((from, to)));
                self.recurse(Branch::Second, n, pegs);
            }
        }
        self.recorder.run(Line::Store);
        self.recorder.run(Line::Return);
        self.entries.extend(self.recorder.leave());
    }

    fn recurse(&mut self, branch: Branch, n: i32, pegs: [Peg; 3]) {
        self.recorder.run(Line::Call(branch));
        self.call(n - 1, branch.hands_on(pegs));
        self.recorder.run(Line::Back(branch));
    }
}

impl Cache {
    /// `solution` starts from a whole tower.
    pub fn of(solution: Solution, base: Base) -> Cache {
        let mut run = Run { recorder: Recorder::default(), base, entries: Vec::new(), calls: 0 };
        if let Some(root) = solution.root() {
            run.call(root.disk.number().into(), [root.from, root.spare(), root.to]);
        }
        Cache { tree: Tree::new(run.recorder.finish()), entries: run.entries, calls: run.calls }
    }

    /// What the cache comes to hold for `n` disks: at most three calls.
    pub fn entries(&self, n: i32) -> impl Iterator<Item = &Node> {
        self.entries.iter().filter(move |entry| entry.n == n)
    }

    pub fn entry(&self, id: CallId) -> Option<&Node> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    /// A call stores its result on the line before its last.
    pub fn holds(entry: &Node, moment: &Moment) -> bool {
        moment.event.end.lines() + 1 >= entry.end.lines()
    }

    pub fn distinct(&self) -> u64 {
        self.entries.len() as u64
    }

    /// How many calls the solver makes, hits included.
    pub fn calls(&self) -> u64 {
        self.calls
    }
}
