//! No recursion and no stack: the move number says which disk moves, and each disk circles one way.

use crate::puzzle::{Disk, Move, Peg};

/// The three pegs in the order that `disk` visits them. The largest disk goes straight to the goal,
/// and each smaller one circles the other way.
pub fn circuit(n: u8, disk: u8, from: Peg, to: Peg) -> [Peg; 3] {
    let via = from.spare(to);
    if (n - disk).is_multiple_of(2) { [from, to, via] } else { [from, via, to] }
}

/// Move `number` of a whole tower, if it has such a move.
pub fn move_at(largest: Disk, from: Peg, to: Peg, number: u64) -> Option<Move> {
    let disk = Disk::new(u64::from(number.trailing_zeros()) + 1)
        .filter(|_| number <= largest.tower_moves())?;
    let turns = (number >> (disk.number() - 1) >> 1) % 3;
    let pegs = circuit(largest.number(), disk.number(), from, to);
    Some(Move { disk, from: pegs[turns as usize], to: pegs[(turns as usize + 1) % 3] })
}

/// Moves `n` disks from `from` to `to`, telling `move_disk` of each move in order.
pub fn solve(n: u8, from: Peg, to: Peg, move_disk: &mut impl FnMut(u8, Peg, Peg)) {
    // Each disk's circuit, turned so that the disk stands on the first peg.
    let mut circuits: Vec<[Peg; 3]> = (1..=n).map(|disk| circuit(n, disk, from, to)).collect();
    let circuits = &mut circuits[..];
    let mut number = 0u64;
    while number < u64::MAX >> (64 - n) {
        number += 1;
        let index = number.trailing_zeros() as usize;
        let [here, next, last] = circuits[index];
        move_disk(index as u8 + 1, here, next);
        circuits[index] = [next, last, here];
    }
}
