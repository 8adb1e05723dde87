//! One way to read a text as moves.

use super::columns::{Roles, SAMPLED_ROWS};
use super::moves::{Field, Fit, Numbered, Reading, Row, fit};
use super::table::Table;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

/// A reading in brief, for the learner to pick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub count: usize,
    /// The first few moves, by their pegs' names.
    pub opening: Vec<(String, String)>,
}

/// Tables whose rows, in the order of the text, make one list of moves.
#[derive(Clone)]
pub struct Candidate<'a> {
    pub tables: Vec<(&'a Table<'a>, Roles)>,
}

impl<'a> Candidate<'a> {
    pub fn of(table: &'a Table<'a>, roles: Roles) -> Candidate<'a> {
        Candidate { tables: vec![(table, roles)] }
    }

    /// With each move's pegs exchanged.
    pub fn reversed(&self) -> Candidate<'a> {
        Candidate {
            tables: self.tables.iter().map(|&(table, roles)| (table, roles.reversed())).collect(),
        }
    }

    pub fn is_one_table(&self) -> bool {
        self.tables.len() == 1
    }

    pub fn holds(&self, table: &Table) -> bool {
        self.tables.iter().any(|(listed, _)| std::ptr::eq(*listed, table))
    }

    pub fn count(&self) -> usize {
        self.tables.iter().map(|(table, roles)| table.rows() - roles.first_row).sum()
    }

    /// Whether it has as many moves as some tower takes.
    pub fn is_whole(&self) -> bool {
        (self.count() + 1).is_power_of_two()
    }

    pub fn fit(&self) -> Fit {
        fit(&self.sample())
    }

    /// The first moves, whatever their pegs are called. `None` if they name a fourth.
    pub fn numbered(&self) -> Option<Numbered> {
        Numbered::of(self.sample().into_iter()).ok()
    }

    pub fn names_same_pegs(&self, other: &Candidate) -> bool {
        let pegs = |row: Row| (row.from, row.to);
        self.sample().into_iter().map(pegs).eq(other.sample().into_iter().map(pegs))
    }

    pub fn makes_same_moves(&self, other: &Candidate) -> bool {
        self.numbered().map(|all| all.moves) == other.numbered().map(|all| all.moves)
    }

    pub fn brief(&self) -> Alternative {
        let (table, _) = self.tables[0];
        let spell = |value| table.vocabulary.spell(value);
        let pegs = |row: Row| (row.from.map(spell).unwrap_or_default(), spell(row.to));
        Alternative { count: self.count(), opening: self.rows().take(3).map(pegs).collect() }
    }

    /// Fails with the row that names a fourth peg.
    pub fn reading(&self, is_cued: bool) -> Result<Reading, Row> {
        let (table, roles) = self.tables[0];
        let is_plain = self.is_one_table() && roles.first_row == 0;
        let mut all = match table.cells.kinds().filter(|_| is_plain && roles.from.is_some()) {
            Some(kinds) => Numbered::of_kinds(kinds, |row| roles.row(table, row))?,
            None => Numbered::of(self.rows())?,
        };
        let starts = match is_plain {
            true => table.starts.clone(),
            false => Rc::new(self.rows().map(|row| row.start).collect()),
        };
        let names =
            all.arrange().map(|name| name.map_or("?".into(), |name| table.vocabulary.spell(name)));
        let field = |(column, span): (usize, &Range<usize>)| {
            [(roles.disk, Field::Disk), (roles.from, Field::From), (Some(roles.to), Field::To)]
                .into_iter()
                .find(|(listed, _)| *listed == Some(column) && !span.is_empty())
                .map(|(_, field)| (span.clone(), field))
        };
        Ok(Reading {
            moves: all.moves,
            starts,
            disks: all.disks,
            names,
            is_cued,
            is_reversed: false,
            layout: table.layout,
            example: table.example.clone(),
            fields: table.fields.iter().enumerate().filter_map(field).collect(),
        })
    }

    fn sample(&self) -> Vec<Row> {
        self.rows().take(SAMPLED_ROWS).collect()
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let parts = &self.tables;
        let mut next: Vec<usize> = parts.iter().map(|(_, roles)| roles.first_row).collect();
        (0..self.count()).map(move |_| {
            let start = |part: usize| {
                let (table, _) = parts[part];
                table.starts.get(next[part]).copied().unwrap_or(u32::MAX)
            };
            let part = (1..parts.len()).fold(0, |earliest, part| {
                if start(part) < start(earliest) { part } else { earliest }
            });
            next[part] += 1;
            let (table, roles) = parts[part];
            roles.row(table, next[part] - 1)
        })
    }
}
