//! Judging a program's output.

use super::reading::{Outcome, read};
use super::replay::Replay;
use super::surroundings::{Count, Lone, Signs, Surroundings};
use super::{Alternative, MOST_BYTES, Mistake, Reading, Remark, Source};
use crate::puzzle::{Disk, Move, Peg, Position, Refusal};
use crate::solution::{Solution, iterative};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    Longer,
    Unfinished,
    Illegal,
    Unreadable,
}

/// What the learner says, in place of what would be inferred.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corrections {
    pub disks: Option<Disk>,
    pub start: Option<Peg>,
    /// An index into the report's alternatives.
    pub reading: Option<usize>,
}

/// Why a text is unreadable.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Empty,
    TooLarge,
    Program,
    Address,
    Overflow,
    /// A count and no moves, and the number of disks that it is right for.
    CountOnly(Option<u32>),
    FloatOnly,
    /// At this place in the text.
    FourthPeg(usize),
    Ambiguous,
    NoMoves,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub source: Source,
    pub alternatives: Vec<Alternative>,
    pub result: Result<Judged, Trouble>,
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

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::Unreadable, |judged| judged.verdict)
    }
}

pub fn check(text: &str, corrections: Corrections) -> Report {
    if text.len() > MOST_BYTES {
        return Report {
            source: Source::new(""),
            alternatives: Vec::new(),
            result: Err(Trouble::TooLarge),
        };
    }
    let source = Source::new(text);
    let signs = Signs::of(&source.text);
    let (outcome, alternatives) =
        read(&source.text, corrections.reading, signs.is_program || signs.overflowed);
    let lone = source
        .lines()
        .take(3)
        .map(|(_, line)| Lone::of(line))
        .collect::<Option<Vec<_>>>()
        .filter(|lines| lines.len() < 3);
    let is_little = |reading: &Reading| reading.moves.len() < 3 && corrections.reading.is_none();
    let result = match (outcome, lone.as_deref()) {
        (_, Some([])) => Err(Trouble::Empty),
        (_, Some([.., Lone::Whole(count)])) => Err(Trouble::CountOnly(tower_of(*count))),
        (_, Some(_)) => Err(Trouble::FloatOnly),
        (Outcome::Read(reading), _)
            if !(is_little(&reading) && (signs.is_program || signs.has_address)) =>
        {
            Ok(Judged::new(&source, reading, signs, corrections))
        }
        _ if signs.overflowed => Err(Trouble::Overflow),
        _ if signs.is_program => Err(Trouble::Program),
        _ if signs.has_address => Err(Trouble::Address),
        (Outcome::Ambiguous, _) => Err(Trouble::Ambiguous),
        (Outcome::FourthPeg(at), _) => Err(Trouble::FourthPeg(at)),
        _ => Err(Trouble::NoMoves),
    };
    Report { source, alternatives, result }
}

/// The n for which `count` is 2^n - 1.
fn tower_of(count: u128) -> Option<u32> {
    (count > 0 && count.trailing_ones() == count.count_ones()).then(|| count.count_ones())
}

/// The disks that the moves touch, unless the text shows that there are more.
fn infer_disks(reading: &Reading, count: &Count, signs: Signs, start: Peg) -> Disk {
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

impl Judged {
    fn new(source: &Source, reading: Reading, signs: Signs, corrections: Corrections) -> Judged {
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

        // The usual call is tried first, since a wrong one can make one mistake look like another.
        let calls = [(0, 2), (0, 1), (2, 0), (2, 1), (1, 0), (1, 2)]
            .map(|(from, to)| (Peg::ALL[from], Peg::ALL[to]));
        let calls = calls.into_iter().filter(|&(from, _)| {
            verdict != Verdict::Optimal
                && (from == start || from == Peg::First && corrections.start.is_none())
        });
        let explained = calls
            .map(|(from, to)| ((from, to), Mistake::explaining(moves, disks, from, to)))
            .find(|(_, mistakes)| !mistakes.is_empty());
        let (call, mut mistakes) =
            explained.map_or((None, Vec::new()), |(call, mistakes)| (Some(call), mistakes));
        let aim = call.unwrap_or((
            start,
            reached.unwrap_or(if start == Peg::Third { Peg::First } else { Peg::Third }),
        ));
        if signs.overflowed {
            mistakes = vec![Mistake::NoReturn];
        } else if signs.omitted.is_some() {
            mistakes.retain(|&mistake| mistake != Mistake::CutShort);
        } else if verdict == Verdict::Optimal
            && aim == (Peg::First, Peg::Second)
            && reading.names == ["1", "2", "3"]
        {
            mistakes = vec![Mistake::WrongGoal];
        }

        let first_different = first_different(moves, disks, aim);
        let mut judged = Judged {
            reading,
            surroundings,
            disks,
            inferred_disks,
            start,
            aim,
            verdict,
            replay,
            first_different,
            mistakes,
            findings: Vec::new(),
        };
        let is_second_run =
            reached.is_some() && verdict == Verdict::Illegal && judged.mistakes.is_empty();
        let second_run = is_second_run.then_some(Remark::SecondRun(judged.replay.legal as u64 + 1));
        judged.findings = [
            signs.omitted.map(Remark::Omitted),
            judged.other_disk().map(Remark::OtherDisk),
            second_run,
        ]
        .into_iter()
        .flatten()
        .collect();
        judged
    }

    /// The first legal move whose line names another disk, where disks are numbered from 1 up.
    fn other_disk(&self) -> Option<u64> {
        let Reading { moves, disks, .. } = &self.reading;
        let count_of = |number: u8| disks.iter().filter(|&&disk| disk == number).count();
        (count_of(1) > count_of(2) && count_of(0) == 0).then_some(())?;
        self.position(0)
            .play(moves)
            .zip(disks)
            .position(|((made, _), &named)| made.disk.number() != named)
            .map(|index| index as u64 + 1)
    }

    pub fn solution(&self) -> Solution {
        Solution::tower(self.disks, self.aim.0, self.aim.1)
    }

    pub fn first_illegal(&self) -> Option<u64> {
        self.replay.foul.map(|_| self.replay.legal as u64 + 1)
    }

    /// The illegal move.
    pub fn refusal(&self) -> Option<Refusal> {
        let &(from, to) = self.reading.moves.get(self.replay.legal)?;
        self.replay.foul.map(|foul| Refusal { from, to, foul })
    }

    /// Where move `number` stands in the text.
    pub fn place_of(&self, number: u64) -> Option<usize> {
        self.reading
            .starts
            .get(usize::try_from(number.checked_sub(1)?).ok()?)
            .map(|&start| start as usize)
    }

    /// How many steps a replay has: the legal moves, and then the illegal one.
    pub fn steps(&self) -> u64 {
        self.first_illegal().unwrap_or(self.replay.legal as u64)
    }

    pub fn position(&self, step: u64) -> Position {
        self.replay.position(&self.reading.moves, step)
    }

    pub fn made(&self, number: u64) -> Option<Move> {
        self.replay.made(&self.reading.moves, number)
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
