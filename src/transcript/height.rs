//! How many disks a program was run with.

use super::Reading;
use super::replay::Replay;
use super::surroundings::{Count, Lone, Signs};
use crate::puzzle::{Disk, Peg, Position};

/// The n for which `count` is 2^n - 1.
pub fn tower_of(count: u128) -> Option<u32> {
    (count > 0 && count.trailing_ones() == count.count_ones()).then(|| count.count_ones())
}

/// The disks that the moves touch, unless the text shows that there are more.
pub fn infer_disks(reading: &Reading, count: &Count, signs: Signs, start: Peg) -> Disk {
    let unbounded = Replay::new(Position::tower(Disk::LARGEST, start), &reading.moves);
    let touched = unbounded.largest_moved;
    let moves = reading.moves.len() as u128;
    let is_solved =
        unbounded.foul.is_none() && unbounded.tower_peg(touched).is_some_and(|peg| peg != start);
    let promised = match (signs.omitted, count) {
        (Some(omitted), _) => tower_of(moves + u128::from(omitted)),
        (None, Count::First(Lone::Whole(count))) if *count > moves => tower_of(*count),
        _ => None,
    };
    // Disks numbered from 2 are a tower whose smallest disk prints nothing.
    let (least, most) = reading
        .disks
        .iter()
        .filter(|&&disk| disk > 0)
        .fold((u8::MAX, 0), |(least, most), &disk| (least.min(disk), most.max(disk)));
    let lacks_smallest = least == 2 && most == touched.number() + 1 && !reading.disks.contains(&0);
    let named = (lacks_smallest || !is_solved && least == 1).then_some(u32::from(most));
    let by_length = match unbounded.foul {
        Some(_) => Some(tower_of(moves).unwrap_or(if unbounded.tower_peg(touched).is_some() {
            1
        } else {
            moves.ilog2() + 1
        })),
        None => tower_of(moves).filter(|_| !is_solved || touched == Disk::SMALLEST),
    };
    let disks = promised.or(named).or(by_length).and_then(|disks| Disk::new(disks.into()));
    disks.unwrap_or(touched).max(touched)
}
