use crate::puzzle::{Disk, Foul, Move, Peg, Position};

/// A position is kept this often, so that a seek replays fewer moves than this.
const STRIDE: usize = 256;

/// A list of moves played up to the first illegal one.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    checkpoints: Vec<Position>,
    /// How many moves are legal.
    pub legal: usize,
    /// The rule that the next one breaks.
    pub foul: Option<Foul>,
    pub end: Position,
    pub largest_moved: Disk,
}

impl Replay {
    pub fn new(start: Position, moves: &[(Peg, Peg)]) -> Replay {
        let mut replay = Replay {
            checkpoints: vec![start],
            legal: 0,
            foul: None,
            end: start,
            largest_moved: Disk::SMALLEST,
        };
        for (made, position) in start.play(moves) {
            replay.end = position;
            replay.largest_moved = replay.largest_moved.max(made.disk);
            replay.legal += 1;
            if replay.legal.is_multiple_of(STRIDE) {
                replay.checkpoints.push(replay.end);
            }
        }
        replay.foul =
            moves.get(replay.legal).and_then(|&(from, to)| replay.end.attempt(from, to).err());
        replay
    }

    /// After `step` of the same `moves`, or after the last legal one.
    pub fn position(&self, moves: &[(Peg, Peg)], step: u64) -> Position {
        let step = step.min(self.legal as u64) as usize;
        let since = &moves[step / STRIDE * STRIDE..step];
        let checkpoint = self.checkpoints[step / STRIDE];
        checkpoint.play(since).last().map_or(checkpoint, |(_, position)| position)
    }

    /// Move `number`, if it is legal.
    pub fn made(&self, moves: &[(Peg, Peg)], number: u64) -> Option<Move> {
        let index =
            usize::try_from(number.checked_sub(1)?).ok().filter(|&index| index < self.legal)?;
        self.position(moves, number - 1).attempt(moves[index].0, moves[index].1).ok()
    }

    /// The peg on which the disks up to `largest` end as one tower, if they do.
    pub fn tower_peg(&self, largest: Disk) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self.end.largest_off(peg, largest).is_none())
    }
}
