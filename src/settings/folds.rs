use crate::solution::{Call, Solution};

/// The subtrees that the reader folded or unfolded, each named by its root's move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds {
    pub folded: Vec<u64>,
    pub unfolded: Vec<u64>,
}

impl Folds {
    /// How many of each kind are remembered. It bounds the length of a link and the size of the tree.
    pub const LIMIT: usize = 64;

    pub fn set(&mut self, number: u64, fold: bool) {
        self.folded.retain(|&other| other != number);
        self.unfolded.retain(|&other| other != number);
        let list = if fold { &mut self.folded } else { &mut self.unfolded };
        if list.len() == Self::LIMIT {
            list.remove(0);
        }
        list.push(number);
    }

    /// The outermost folded call that holds move `number`.
    pub fn around(&self, solution: Solution, number: u64) -> Option<Call> {
        solution.stack(number).find(|call| self.folded.contains(&call.number))
    }

    /// The step after `step`, taking a folded subtree as one action.
    pub fn step_after(&self, solution: Solution, step: u64) -> u64 {
        let next = step.saturating_add(1);
        self.around(solution, next).map_or(next, Call::last)
    }

    /// The step before `step`, taking a folded subtree as one action.
    pub fn step_before(&self, solution: Solution, step: u64) -> u64 {
        self.around(solution, step).map_or(step, |call| call.first).saturating_sub(1)
    }
}
