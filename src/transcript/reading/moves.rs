//! From rows of values to moves between three pegs.

use super::records::Layout;
use super::vocabulary::Value;
use crate::puzzle::{Disk, Peg, Position, first_source, last_target};
use engine::ordering::Order as _;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// Where it stands in the text.
    pub start: u32,
    pub from: Option<Value>,
    pub to: Value,
    pub disk: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Disk,
    From,
    To,
}

/// The moves of a text, and how they were read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub moves: Vec<(Peg, Peg)>,
    /// Where each move stands in the text.
    pub starts: Rc<Vec<u32>>,
    /// The disk that each move names, or 0. It is empty if none names one.
    pub disks: Vec<u8>,
    pub names: [String; 3],
    pub layout: Layout,
    /// One move's text, and what its parts are.
    pub example: Range<usize>,
    pub fields: Vec<(Range<usize>, Field)>,
    /// Whether words or arrows give the direction.
    pub is_cued: bool,
    /// Whether the target is taken to stand first, because only that is legal.
    pub is_reversed: bool,
}

impl Reading {
    /// With only some of its moves.
    pub fn part(&self, moves: Range<usize>) -> Reading {
        Reading {
            moves: self.moves[moves.clone()].into(),
            starts: Rc::new(self.starts[moves.clone()].into()),
            disks: self.disks.get(moves).unwrap_or_default().into(),
            names: self.names.clone(),
            example: self.example.clone(),
            fields: self.fields.clone(),
            ..*self
        }
    }

    /// Whether it is more like Hanoi than numbers in some other text are by chance.
    pub fn is_convincing(&self) -> bool {
        let (moves, count) = (&self.moves, self.moves.len());
        let is_legal =
            Position::tower(Disk::LARGEST, first_source(moves)).play(moves).count() == count;
        let is_whole = (count + 1).is_power_of_two();
        let has_usual_pegs = self.names == ["1", "2", "3"] || self.names == ["A", "B", "C"];
        let signs = [self.is_cued, has_usual_pegs, is_legal && count > 2, is_whole && count > 3];
        signs.into_iter().filter(|&holds| holds).count() > 1
    }
}

/// Rows as moves, with pegs numbered in the order that their names first stand.
pub struct Numbered {
    pub names: Vec<Value>,
    pub moves: Vec<(Peg, Peg)>,
    pub disks: Vec<u8>,
}

impl Numbered {
    /// Fails with the row that names a fourth peg.
    pub fn of(rows: impl Iterator<Item = Row>) -> Result<Numbered, Row> {
        let (count, _) = rows.size_hint();
        let moves = Vec::with_capacity(count);
        let mut all = Numbered { names: Vec::new(), moves, disks: Vec::new() };
        // A row without a source takes its disk from where that last went. All start on the peg
        // that the first two moves do not go to, which is the third to be named.
        let mut last_targets = [Peg::Third; 256];
        for row in rows {
            let from = row.from.map(|name| all.peg(name).ok_or(row)).transpose()?;
            let to = all.peg(row.to).ok_or(row)?;
            let disk = row.disk.unwrap_or(0).min(255) as u8;
            all.moves.push((from.unwrap_or(last_targets[usize::from(disk)]), to));
            if row.disk.is_some() || !all.disks.is_empty() {
                all.disks.resize(all.moves.len() - 1, 0);
                all.disks.push(disk);
            }
            last_targets[usize::from(disk)] = to;
        }
        Ok(all)
    }

    /// The same for rows that all name their source, and of which each is one of a few `kinds`. Only
    /// the first of each kind is looked at.
    pub fn of_kinds(kinds: &[u8], row: impl Fn(usize) -> Row) -> Result<Numbered, Row> {
        let (mut firsts, mut places) = (Vec::new(), [u16::MAX; 256]);
        for (index, &kind) in kinds.iter().enumerate() {
            if places[usize::from(kind)] == u16::MAX {
                places[usize::from(kind)] = firsts.len() as u16;
                firsts.push(row(index));
            }
        }
        let few = Numbered::of(firsts.into_iter())?;
        let place = |&kind: &u8| usize::from(places[usize::from(kind)]);
        let disks = if few.disks.is_empty() { &[] } else { kinds };
        Ok(Numbered {
            moves: kinds.iter().map(|kind| few.moves[place(kind)]).collect(),
            disks: disks.iter().map(|kind| few.disks[place(kind)]).collect(),
            names: few.names,
        })
    }

    fn peg(&mut self, name: Value) -> Option<Peg> {
        let index = self.names.iter().position(|&known| known == name).unwrap_or(self.names.len());
        if index == self.names.len() && index < 3 {
            self.names.push(name);
        }
        Peg::ALL.get(index).copied()
    }

    /// The pegs' names from the left, with `moves` changed to match. Names that have an order stand
    /// in it. Others stand as start, spare and goal.
    pub fn arrange(&mut self) -> [Option<Value>; 3] {
        let numbers = [[1, 2, 3], [0, 1, 2]].map(|set| set.map(Value::number));
        let letters =
            [['A', 'B', 'C'], ['a', 'b', 'c'], ['X', 'Y', 'Z'], ['x', 'y', 'z'], ['P', 'Q', 'R']]
                .map(|set| set.map(Value::letter));
        let usual = numbers
            .into_iter()
            .chain(letters)
            .find(|set| self.names.iter().all(|name| set.contains(name)));
        let sorted = <[Value; 3]>::try_from(&self.names[..])
            .ok()
            .map(|mut names| {
                names.order_by_key(|name| name.upper_case());
                names
            })
            .filter(|names| {
                names[0].as_number().is_some() || letters.contains(&names.map(Value::upper_case))
            });
        let (start, first_target) = self.moves[0];
        let goal = [last_target(&self.moves), first_target, Peg::First, Peg::Second]
            .into_iter()
            .find(|&peg| peg != start)
            .unwrap_or(start);
        let by_role = [start, start.spare(goal), goal];
        let names = usual
            .or(sorted)
            .map_or(by_role.map(|peg| self.names.get(peg.index()).copied()), |set| set.map(Some));
        let mut free = Peg::ALL
            .into_iter()
            .filter(|peg| names[peg.index()].is_none_or(|name| !self.names.contains(&name)));
        let places = Peg::ALL.map(|peg| {
            let named = self.names.get(peg.index()).and_then(|name| {
                Peg::ALL.into_iter().find(|place| names[place.index()] == Some(*name))
            });
            named.or_else(|| free.next()).unwrap_or(peg)
        });
        for (from, to) in self.moves.iter_mut().filter(|_| places != Peg::ALL) {
            (*from, *to) = (places[from.index()], places[to.index()]);
        }
        names
    }
}

/// How some rows fare as moves from a tower of any height.
#[derive(Default)]
pub struct Fit {
    pub is_legal: bool,
    /// Whether they begin a shortest solution.
    pub is_shortest: bool,
    /// The disks that the legal ones move.
    pub disks: Vec<u8>,
}

pub fn fit(rows: &[Row]) -> Fit {
    let Some(moves) = Numbered::of(rows.iter().copied())
        .ok()
        .map(|all| all.moves)
        .filter(|moves| !moves.is_empty())
    else {
        return Fit::default();
    };
    let played = Position::tower(Disk::LARGEST, first_source(&moves)).play(&moves);
    let disks: Vec<u8> = played.map(|(made, _)| made.disk.number()).collect();
    let is_legal = disks.len() == moves.len();
    let is_ruler =
        (1u64..).zip(&disks).all(|(number, &disk)| u32::from(disk) == number.trailing_zeros() + 1);
    Fit { is_legal, is_shortest: is_legal && is_ruler, disks }
}
