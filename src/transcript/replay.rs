use crate::puzzle::{Disk, Foul, Move, Peg, Position, Refusal, first_source};
use serde::{Deserialize, Serialize};

/// A position is kept this often, so that a seek replays fewer moves than this.
const CHECKPOINT_MOVES: usize = 1024;

/// A list of moves played up to the first illegal one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    /// Half a byte a move, so that millions cross from the worker in one short copy.
    #[serde(with = "serde_bytes")]
    moves: Vec<u8>,
    steps: u64,
    checkpoints: Vec<Position>,
    /// The rule that the last move breaks.
    pub foul: Option<Foul>,
    pub end: Position,
    pub largest_moved: Disk,
}

impl Replay {
    pub fn new(start: Position, moves: &[(Peg, Peg)]) -> Replay {
        let (mut checkpoints, mut end, mut legal, mut largest_moved) =
            (vec![start], start, 0, Disk::SMALLEST);
        for chunk in moves.chunks(CHECKPOINT_MOVES) {
            let (count, largest) = end.advance(chunk);
            (legal, largest_moved) = (legal + count, largest_moved.max(largest));
            if count < CHECKPOINT_MOVES {
                break;
            }
            checkpoints.push(end);
        }
        let foul = moves.get(legal).and_then(|&(from, to)| end.attempt(from, to).err());
        let moves = &moves[..moves.len().min(legal + 1)];
        let pack = |two: &[(Peg, Peg)]| {
            two.iter().rfold(0, |byte, &(from, to)| byte << 4 | (from as u8 * 3 + to as u8))
        };
        let (steps, moves) = (moves.len() as u64, moves.chunks(2).map(pack).collect());
        Replay { moves, steps, checkpoints, foul, end, largest_moved }
    }

    /// From the highest tower, on the first move's source.
    pub(super) fn unbounded(moves: &[(Peg, Peg)]) -> Replay {
        Replay::new(Position::tower(Disk::LARGEST, first_source(moves)), moves)
    }

    /// The same `moves` from a whole tower. An unbounded replay is reused where it can be.
    pub(super) fn of_tower(mut self, disks: Disk, start: Peg, moves: &[(Peg, Peg)]) -> Replay {
        if self.foul.is_some() || self.largest_moved > disks || first_source(moves) != start {
            return Replay::new(Position::tower(disks, start), moves);
        }
        for position in self.checkpoints.iter_mut().chain([&mut self.end]) {
            *position = position.top_disks(disks);
        }
        self
    }

    /// How many disks the moves legally take, as one tower, from `start` to another peg.
    pub(super) fn solved_disks(&self, start: Peg) -> Option<Disk> {
        let has_arrived = self.tower_peg(self.largest_moved).is_some_and(|peg| peg != start);
        (has_arrived && self.foul.is_none()).then_some(self.largest_moved)
    }

    /// The legal moves, and then the illegal one.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn first_illegal(&self) -> Option<u64> {
        self.foul.map(|_| self.steps())
    }

    /// The from and to of move `number`, legal or not.
    pub fn pegs(&self, number: u64) -> Option<(Peg, Peg)> {
        let index = number.checked_sub(1).filter(|&index| index < self.steps)? as usize;
        let packed = usize::from(self.moves[index / 2] >> (index % 2 * 4) & 15);
        Some((Peg::ALL[packed / 3], Peg::ALL[packed % 3]))
    }

    /// The illegal move.
    pub fn refusal(&self) -> Option<Refusal> {
        let (from, to) = self.pegs(self.steps())?;
        self.foul.map(|foul| Refusal { from, to, foul })
    }

    /// After `step` moves, or after the last legal one.
    pub fn position(&self, step: u64) -> Position {
        let step = step.min(self.steps() - u64::from(self.foul.is_some()));
        let kept = step as usize / CHECKPOINT_MOVES;
        let since = (kept * CHECKPOINT_MOVES) as u64 + 1..=step;
        let since: Vec<_> = since.filter_map(|number| self.pegs(number)).collect();
        let checkpoint = self.checkpoints[kept];
        checkpoint.play(&since).last().map_or(checkpoint, |(_, position)| position)
    }

    /// Move `number`, if it is legal.
    pub fn made(&self, number: u64) -> Option<Move> {
        let (from, to) = self.pegs(number)?;
        self.position(number - 1).attempt(from, to).ok()
    }

    /// The peg on which the disks up to `largest` end as one tower, if they do.
    pub fn tower_peg(&self, largest: Disk) -> Option<Peg> {
        Peg::ALL.into_iter().find(|&peg| self.end.largest_off(peg, largest).is_none())
    }
}
