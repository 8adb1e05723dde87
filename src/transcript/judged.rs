//! The verdict on moves that were read, and the bug behind it.

use super::height::infer_disks;
use super::replay::Replay;
use super::surroundings::{Signs, Surroundings};
use super::{Corrections, Mistake, Reading, Remark, Source};
use crate::puzzle::{Disk, Peg, Position};
use crate::solution::iterative;
use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Optimal,
    Longer,
    Unfinished,
    Illegal,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub reading: Reading,
    pub surroundings: Surroundings,
    pub disks: Disk,
    pub inferred_disks: Disk,
    pub start: Peg,
    /// From where to where the program seems to be meant to go. A bug can make it start elsewhere.
    pub aim: (Peg, Peg),
    pub verdict: Verdict,
    pub replay: Replay,
    /// The first move that is not that of the shortest solution.
    pub first_different: Option<u64>,
    /// Each of these alone would give this very output.
    pub mistakes: Vec<Mistake>,
    pub(super) findings: Vec<Remark>,
}

impl Judged {
    pub(super) fn new(
        source: &Source,
        reading: Reading,
        signs: Signs,
        corrections: Corrections,
    ) -> Judged {
        let moves = &reading.moves;
        let surroundings = Surroundings::of(source, &reading);
        let start = corrections.start.unwrap_or(moves[0].0);
        let inferred_disks = infer_disks(&reading, &surroundings.count, signs, start);
        let disks = corrections.disks.unwrap_or(inferred_disks);
        let replay = Replay::new(Position::tower(disks, start), moves);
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
            aim: (start, goal),
            verdict,
            replay,
            first_different: None,
            mistakes: Vec::new(),
            findings: Vec::new(),
        };
        judged.diagnose(signs, corrections);
        judged.first_different = first_different(&judged.reading.moves, disks, judged.aim);
        let is_second_run =
            reached.is_some() && verdict == Verdict::Illegal && judged.mistakes.is_empty();
        let findings = [
            signs.omitted.map(Remark::Omitted),
            judged.other_disk().map(Remark::OtherDisk),
            judged.first_illegal().filter(|_| is_second_run).map(Remark::SecondRun),
        ];
        judged.findings = findings.into_iter().flatten().collect();
        judged
    }

    /// Finds the mistakes, and with them the call that the program was meant to make.
    fn diagnose(&mut self, signs: Signs, corrections: Corrections) {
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
        if signs.overflowed {
            self.mistakes = vec![Mistake::NoReturn];
        } else if signs.omitted.is_some() {
            self.mistakes.retain(|&mistake| mistake != Mistake::CutShort);
        } else if is_optimal
            && self.aim == (Peg::First, Peg::Second)
            && self.reading.names == ["1", "2", "3"]
        {
            self.mistakes = vec![Mistake::WrongGoal];
        }
    }

    /// The first legal move whose line names another disk, where disks are numbered from 1 up.
    fn other_disk(&self) -> Option<u64> {
        let Reading { moves, disks, .. } = &self.reading;
        let count_of = |number: u8| disks.iter().filter(|&&disk| disk == number).count();
        if count_of(1) <= count_of(2) || count_of(0) > 0 {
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

fn first_different(moves: &[(Peg, Peg)], disks: Disk, (from, to): (Peg, Peg)) -> Option<u64> {
    let differs = |&(number, &printed): &(u64, &(Peg, Peg))| {
        let disk = number.trailing_zeros() as u8 + 1;
        disk > disks.number() || number > disks.tower_moves() || {
            let (circuit, turns) =
                (iterative::circuit(disks.number(), disk, from, to), (number >> disk) as usize);
            printed != (circuit[turns % 3], circuit[(turns + 1) % 3])
        }
    };
    (1..).zip(moves).find(differs).map(|(number, _)| number)
}
