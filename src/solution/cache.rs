use super::{Branch, Call, Solution};
use crate::puzzle::Disk;

/// What the memoised solver's cache comes to hold: the first call with each (n, from, to).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cache {
    /// For each disk, in the order that they are made. There are at most three.
    firsts: Vec<Vec<Call>>,
    calls: u64,
}

impl Cache {
    pub fn of(solution: Solution) -> Cache {
        let mut cache = Cache {
            firsts: vec![Vec::new(); solution.start().largest().number().into()],
            calls: 0,
        };
        cache.visit(solution, solution.root());
        cache
    }

    fn visit(&mut self, solution: Solution, call: Option<Call>) {
        let Some(call) = call else { return };
        self.calls += 1;
        if self.earlier(call).is_none() {
            self.firsts[usize::from(call.disk.number() - 1)].push(call);
            self.visit(solution, solution.child(call, Branch::First));
            self.visit(solution, solution.child(call, Branch::Second));
        }
    }

    pub fn entries(&self, disk: Disk) -> &[Call] {
        self.firsts.get(usize::from(disk.number() - 1)).map_or(&[], Vec::as_slice)
    }

    /// The call that `call` repeats, if it is a cache hit.
    pub fn earlier(&self, call: Call) -> Option<Call> {
        let is_same = |first: &&Call| (first.from, first.to) == (call.from, call.to);
        self.entries(call.disk).iter().find(is_same).copied().filter(|first| *first != call)
    }

    pub fn distinct(&self) -> u64 {
        self.firsts.iter().map(|entries| entries.len() as u64).sum()
    }

    /// How many calls the solver makes, hits included.
    pub fn calls(&self) -> u64 {
        self.calls
    }
}
