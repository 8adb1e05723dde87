//! The verdict on one run's moves, and what may explain it.

use super::height::infer_disks;
use super::replay::Replay;
use super::shortest::{self, Slip};
use super::signs::Signs;
use super::surroundings::Surroundings;
use super::{Corrections, Judge, Mistake, Reading, Remark, Source};
use crate::puzzle::{self, Disk, Peg};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The usual call is first, since a wrong one can make one mistake look like another.
const CALLS: [(Peg, Peg); 6] = {
    use Peg::*;
    [
        (First, Third),
        (First, Second),
        (Third, First),
        (Third, Second),
        (Second, First),
        (Second, Third),
    ]
};

/// On a list of moves, or on a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Optimal,
    Longer,
    Unfinished,
    Illegal,
    Unreadable,
    // Only a program can have the rest.
    Endless,
    /// It does not compile, or it crashes.
    Broken,
    /// It is no solution of the three-peg puzzle, so nothing is judged.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub reading: Reading,
    pub surroundings: Surroundings,
    pub disks: Disk,
    pub inferred_disks: Disk,
    pub start: Peg,
    pub inferred_start: Peg,
    /// From where to where the program seems to be meant to go. A bug can make it start elsewhere.
    pub aim: (Peg, Peg),
    pub verdict: Verdict,
    pub replay: Replay,
    /// The first move that is not that of the shortest solution.
    pub first_different: Option<u64>,
    /// What is certain, besides the verdict.
    pub remarks: Vec<Remark>,
    /// Guesses: each of these alone would give this very output.
    pub mistakes: Vec<Mistake>,
}

impl Judged {
    /// Judges the run that stands `within` the source. It comes with its `Replay::unbounded`.
    pub(super) fn new(
        source: &Source,
        within: Range<usize>,
        (reading, unbounded): (Reading, Replay),
        signs: &Signs,
        corrections: Corrections,
    ) -> Judged {
        let (moves, first_source) = (&reading.moves, puzzle::first_source(&reading.moves));
        let surroundings = Surroundings::of(source, within, &reading, signs);
        let solved = unbounded.solved_disks(first_source);
        let inferred_disks = infer_disks(&reading, &unbounded, &surroundings.count, signs);
        let disks = corrections.disks.unwrap_or(inferred_disks);

        let may_slip = solved.is_none() && disks > Disk::SMALLEST;
        let slips = CALLS.into_iter().filter(|_| may_slip);
        let slip = slips
            .filter(|&(from, _)| corrections.start.is_none_or(|start| start == from))
            .find_map(|aim| Some((aim, shortest::slip(moves, disks, aim)?)));
        let inferred_start = match slip {
            _ if corrections.judge != Judge::None && solved.is_none() => Peg::First,
            Some(((from, _), _)) => from,
            None => first_source,
        };
        let start = corrections.start.unwrap_or(inferred_start);
        let slip = slip.filter(|((from, _), _)| *from == start);

        let replay = unbounded.of_tower(disks, start, moves);
        let reached = replay.tower_peg(disks).filter(|&peg| peg != start);
        let verdict = match (replay.foul, reached) {
            (Some(_), _) => Verdict::Illegal,
            (None, None) => Verdict::Unfinished,
            (None, _) if moves.len() as u64 == disks.tower_moves() => Verdict::Optimal,
            (None, _) => Verdict::Longer,
        };
        let goal = reached.unwrap_or(if start == Peg::Third { Peg::First } else { Peg::Third });
        let mut judged = Judged {
            reading,
            surroundings,
            disks,
            inferred_disks,
            start,
            inferred_start,
            aim: slip.map_or((start, goal), |(aim, _)| aim),
            verdict,
            replay,
            first_different: None,
            remarks: Vec::new(),
            mistakes: Vec::new(),
        };
        let fewer = solved.filter(|&solved| solved < disks);
        judged.guess(signs, corrections, fewer.is_some());
        if verdict != Verdict::Optimal {
            judged.first_different =
                shortest::first_different(&judged.reading.moves, disks, judged.aim);
        }
        judged.remark(signs, slip.map(|(_, slip)| slip), fewer);
        judged.remarks.extend(judged.on_format(source, corrections.judge));
        judged
    }

    /// Finds the mistakes, and with them the call that the program was meant to make.
    fn guess(&mut self, signs: &Signs, corrections: Corrections, solves_fewer: bool) {
        let is_optimal = self.verdict == Verdict::Optimal;
        let may_start =
            |from| from == self.start || from == Peg::First && corrections.start.is_none();
        let explained = CALLS
            .into_iter()
            .filter(|&(from, _)| !is_optimal && may_start(from))
            .map(|(from, to)| {
                ((from, to), Mistake::explaining(&self.reading.moves, self.disks, from, to))
            })
            .find(|(_, mistakes)| !mistakes.is_empty());
        if let Some(explained) = explained {
            (self.aim, self.mistakes) = explained;
        }
        if signs.overflowed() {
            self.mistakes = vec![Mistake::NoReturn];
        } else if signs.omitted.is_some() || signs.crash.is_some() {
            self.mistakes.retain(|&mistake| mistake != Mistake::CutShort);
        } else if solves_fewer && corrections.disks.is_none() && self.count().is_some() {
            self.mistakes.push(Mistake::WrongCount);
        } else if is_optimal
            && self.aim == (Peg::First, Peg::Second)
            && self.reading.names == ["1", "2", "3"]
        {
            self.mistakes = vec![Mistake::WrongGoal];
        }
    }

    fn remark(&mut self, signs: &Signs, slip: Option<Slip>, fewer: Option<Disk>) {
        let is_right_so_far = self.verdict == Verdict::Unfinished && self.first_different.is_none();
        let remarks = [
            signs.crash.clone().map(|(_, crash)| Remark::Crash(crash)),
            signs.omitted.map(Remark::Omitted),
            self.reading.is_reversed.then_some(Remark::TargetFirst),
            is_right_so_far.then_some(Remark::RightSoFar),
            fewer.filter(|_| signs.crash.is_none()).map(Remark::SolvesFewer),
            slip.map(Remark::Slip),
            self.other_disk().map(Remark::OtherDisk),
        ];
        self.remarks = remarks.into_iter().flatten().collect();
    }

    /// The first legal move whose line names another disk, where disks are numbered from 1 up.
    fn other_disk(&self) -> Option<u64> {
        let Reading { moves, disks, .. } = &self.reading;
        let count_of = |number: u8| disks.iter().filter(|&&disk| disk == number).count();
        if disks.is_empty() || disks.contains(&0) || count_of(1) <= count_of(2) {
            return None;
        }
        self.replay
            .position(0)
            .play(moves)
            .zip(disks)
            .position(|((made, _), &named)| made.disk.number() != named)
            .map(|index| index as u64 + 1)
    }

    pub fn first_illegal(&self) -> Option<u64> {
        self.replay.first_illegal()
    }
}
