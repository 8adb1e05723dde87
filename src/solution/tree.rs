use super::{Branch, Call};
use crate::puzzle::{Disk, Peg, Position};

/// The shortest way from a position to a whole tower on `goal`, as a call tree that is never built.
///
/// From a whole tower the tree is perfect. From any other position its leftmost path skips the
/// disks that already stand where they are needed. Every lookup is one walk from the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    start: Position,
    goal: Peg,
    total: u64,
}

impl Solution {
    pub fn new(start: Position, goal: Peg) -> Solution {
        Solution { start, goal, total: start.distance_to(goal) }
    }

    pub fn tower(largest: Disk, from: Peg, to: Peg) -> Solution {
        Solution::new(Position::tower(largest, from), to)
    }

    pub fn start(self) -> Position {
        self.start
    }

    pub fn goal(self) -> Peg {
        self.goal
    }

    pub fn total(self) -> u64 {
        self.total
    }

    /// `None` when the start is already solved.
    pub fn root(self) -> Option<Call> {
        self.gather(self.start.largest(), self.goal, self.total)
    }

    /// `None` for a base case, and for a first call that has nothing to clear.
    pub fn child(self, parent: Call, branch: Branch) -> Option<Call> {
        let disk = parent.disk.smaller()?;
        let (from, to, first) = match branch {
            Branch::First if parent.first == 1 => {
                return self.gather(disk, parent.spare(), parent.number - 1);
            }
            Branch::First => (parent.from, parent.spare(), parent.first),
            Branch::Second => (parent.spare(), parent.to, parent.number + 1),
            Branch::Later => return None,
        };
        Some(Call { disk, from, to, number: first + disk.smaller_moves(), first })
    }

    /// The call on the leftmost path that has the disks up to `limit` on `to` after move `last`.
    fn gather(self, limit: Disk, to: Peg, last: u64) -> Option<Call> {
        let disk = self.start.largest_off(to, limit)?;
        let number = last - disk.smaller_moves();
        Some(Call { disk, from: self.start.peg_of(disk), to, number, first: 1 })
    }

    /// The call stack during move `number`, root first. Empty if there is no such move.
    pub fn stack(self, number: u64) -> impl Iterator<Item = Call> {
        let root = self.root().filter(|root| root.contains(number));
        std::iter::successors(root, move |&call| match number.cmp(&call.number) {
            std::cmp::Ordering::Less => self.child(call, Branch::First),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => self.child(call, Branch::Second),
        })
    }

    /// The call that makes move `number`, if there is such a move.
    pub fn call(self, number: u64) -> Option<Call> {
        self.stack(number).last()
    }

    pub fn parent(self, child: Call) -> Option<Call> {
        self.stack(child.number).take_while(|call| call.number != child.number).last()
    }

    /// The position after `step` moves; the solved one for any step past the end.
    pub fn position(self, step: u64) -> Position {
        let step = step.min(self.total);
        let moved = self.stack(step).filter(|call| call.number <= step);
        moved.fold(self.start, |position, call| {
            position.with_tower(call.disk, call.spare()).with_disk(call.disk, call.to)
        })
    }
}
