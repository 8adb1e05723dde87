//! The textbook solution.

use crate::puzzle::Peg;

/// Moves `n` disks from `from` to `to`, telling `move_disk` of each move in order.
pub fn solve(n: u8, from: Peg, to: Peg, via: Peg, move_disk: &mut impl FnMut(u8, Peg, Peg)) {
    if n == 1 {
        move_disk(1, from, to);
    } else {
        solve(n - 1, from, via, to, move_disk);
        move_disk(n, from, to);
        solve(n - 1, via, to, from, move_disk);
    }
}
