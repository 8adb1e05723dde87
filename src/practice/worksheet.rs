//! What a worksheet asks.

use crate::puzzle::{Dice, Disk};
use engine::ordering::Order as _;
use std::ops::RangeInclusive;

/// One disk leaves nothing to ask, and six do not fit the paper.
pub const WORKSHEET_DISKS: RangeInclusive<u8> = 2..=5;

/// Each is given by the numbers of moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Tasks {
    /// The calls that are left out of the tree. The root never is.
    pub blanks: Vec<u64>,
    /// The positions to draw.
    pub positions: Vec<u64>,
    /// When the stack is to be filled in. It is then as deep as it gets.
    pub stack: u64,
}

impl Tasks {
    pub fn new(disks: Disk, seed: u64) -> Option<Tasks> {
        let total = WORKSHEET_DISKS.contains(&disks.number()).then(|| disks.tower_moves())?;
        let mut dice = Dice::new(seed);
        let mut some = |moves: Vec<u64>, count: u64| {
            let mut moves = dice.shuffled(moves);
            moves.truncate(count as usize);
            moves.order();
            moves
        };
        let stack = some((3..=total).step_by(2).collect(), 1)[0];
        // The stack's own calls are blank too, or the tree would spell it out.
        let is_on_stack = |number: u64| stack.abs_diff(number) < 1 << number.trailing_zeros();
        let inner = || (1..=total).filter(|&number| number != total / 2 + 1);
        let others = some(inner().filter(|&number| !is_on_stack(number)).collect(), total / 3);
        let blanks =
            inner().filter(|number| is_on_stack(*number) || others.contains(number)).collect();
        Some(Tasks { blanks, positions: some((1..total).collect(), 3), stack })
    }
}
