//! How many disks a program was run with.

use super::Reading;
use super::counts::{Count, Lone};
use super::replay::Replay;
use super::signs::Signs;
use crate::puzzle::{Disk, first_source};

/// The n for which `count` is 2^n - 1.
pub fn tower_of(count: u128) -> Option<u32> {
    (count > 0 && count.trailing_ones() == count.count_ones()).then(|| count.count_ones())
}

/// What the text states, in its count or its disks' numbers, or else what the moves suggest. It is
/// never fewer than they touch in the `unbounded` replay, which is on the highest tower.
pub fn infer_disks(reading: &Reading, unbounded: &Replay, count: &Count, signs: &Signs) -> Disk {
    let (touched, moves) = (unbounded.largest_moved, reading.moves.len() as u128);
    let is_solved = unbounded.solved_disks(first_source(&reading.moves)).is_some();
    let promised = match (signs.omitted, count) {
        (Some(omitted), _) => tower_of(moves + u128::from(omitted)),
        // A count of half the moves or less is more likely the n that was typed.
        (None, &(Count::First(Lone::Whole(count)) | Count::Joined(count))) if count > moves / 2 => {
            tower_of(count)
        }
        (None, &Count::Last(Lone::Whole(count))) if count.abs_diff(moves) == 1 => tower_of(count),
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
        Some(_)
            if unbounded.tower_peg(touched).is_some()
                && moves / 2 < touched.tower_moves().into() =>
        {
            None
        }
        // A line or two too many make no higher tower.
        Some(_) => Some((moves * 7 / 8).max(1).ilog2() + 1),
        None => tower_of(moves).filter(|_| !is_solved || touched == Disk::SMALLEST),
    };
    // One move and a crash are the beginning of a tower, and no tower of one disk.
    let by_length = if signs.crash.is_some() && moves == 1 { Some(2) } else { by_length };
    let disks = promised.or(named).or(by_length).and_then(|disks| Disk::new(disks.into()));
    disks.unwrap_or(touched).max(touched)
}
