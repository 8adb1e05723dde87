use crate::puzzle::{Disk, Move, Peg};
use crate::solution::{Solver, iterative, memo, recursive};
use std::fmt::Display;

/// The most disks whose moves are written out in full.
pub const MOST_WRITTEN: u8 = 22;
/// The most disks whose moves are counted.
pub const MOST_COUNTED: u8 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Pairs,
    Array,
    Disks,
    Count,
    /// In the reader's language, which the caller supplies.
    Sentences,
}

impl Format {
    /// The text of one move, with what follows it.
    pub fn line(self, disk: Disk, [from, to]: [impl Display; 2]) -> String {
        let disk = disk.number();
        match self {
            Format::Pairs => format!("{from} {to}\n"),
            Format::Array => format!("[{from},{to}],"),
            Format::Disks | Format::Sentences => format!("{disk} : {from} -> {to}\n"),
            Format::Count => String::new(),
        }
    }
}

/// 2^n - 1. `None` outside 1 to `MOST_COUNTED`.
pub fn move_count(n: u64) -> Option<u128> {
    (1..=MOST_COUNTED.into()).contains(&n).then(|| (1 << n) - 1)
}

/// A refusal to write more than `MOST_WRITTEN` disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    pub bytes: u128,
}

/// What a program prints for one tower.
#[derive(Clone, Debug, PartialEq)]
pub struct Output {
    largest: Disk,
    from: Peg,
    to: Peg,
    format: Format,
    /// The text of every possible move, by `slot`.
    lines: Vec<String>,
}

#[inline(always)]
fn slot(disk: u8, from: Peg, to: Peg) -> usize {
    (disk as usize - 1) * 9 + from as usize * 3 + to as usize
}

impl Output {
    pub fn new(largest: Disk, from: Peg, to: Peg, format: Format) -> Output {
        Output::with_lines(largest, from, to, format, &|made| {
            format.line(made.disk, [made.from, made.to].map(Peg::number))
        })
    }

    pub fn with_lines(
        largest: Disk,
        from: Peg,
        to: Peg,
        format: Format,
        line: &dyn Fn(Move) -> String,
    ) -> Output {
        let mut lines = vec![String::new(); usize::from(largest.number()) * 9];
        let mut calls = vec![(from, to)];
        // Only three of the six pairs of pegs occur for a disk.
        for disk in largest.tower().rev() {
            let mut below = Vec::new();
            for (from, to) in calls {
                let text = &mut lines[slot(disk.number(), from, to)];
                if text.is_empty() && format != Format::Count {
                    *text = line(Move { disk, from, to });
                    below.extend([(from, from.spare(to)), (from.spare(to), to)]);
                }
            }
            calls = below;
        }
        Output { largest, from, to, format, lines }
    }

    /// What stands before the first move.
    pub fn head(&self) -> String {
        match self.format {
            Format::Pairs | Format::Count => format!("{}\n", self.largest.tower_moves()),
            Format::Array => "[".into(),
            Format::Disks | Format::Sentences => String::new(),
        }
    }

    /// One move as a row of a list, the array's brackets included.
    pub fn row(&self, number: u64, made: Move) -> String {
        let line = self.lines[slot(made.disk.number(), made.from, made.to)].trim_end();
        if self.format != Format::Array {
            return line.to_owned();
        }
        let end = if number == self.largest.tower_moves() { "]" } else { "," };
        [if number == 1 { "[" } else { " " }, line.trim_end_matches(','), end].concat()
    }

    /// The size in bytes, found without writing anything.
    pub fn size(&self) -> u128 {
        let mut sizes = [[0u128; 3]; 3];
        for disk in self.largest.tower() {
            sizes = Peg::ALL.map(|from| {
                Peg::ALL.map(|to| {
                    let spare = from.spare(to).index();
                    let line_length = self.lines[slot(disk.number(), from, to)].len() as u128;
                    sizes[from.index()][spare] + line_length + sizes[spare][to.index()]
                })
            });
        }
        self.head().len() as u128 + sizes[self.from.index()][self.to.index()]
    }

    /// The same bytes from any solver, in one allocation of the final size.
    pub fn write(&self, solver: Solver) -> Result<Vec<u8>, TooLarge> {
        let (n, size) = (self.largest.number(), self.size());
        let mut bytes = match solver {
            _ if self.format == Format::Count => self.head().into_bytes(),
            _ if n > MOST_WRITTEN => return Err(TooLarge { bytes: size }),
            Solver::Memo => self.copy_repeats(size as usize),
            _ => self.write_each(size as usize, solver),
        };
        if let (Format::Array, Some(comma)) = (self.format, bytes.last_mut()) {
            *comma = b']';
        }
        Ok(bytes)
    }

    fn copy_repeats(&self, size: usize) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(size);
        bytes.extend_from_slice(self.head().as_bytes());
        memo::solve(
            self.largest.number(),
            self.from,
            self.to,
            &mut bytes,
            &|bytes, disk, from, to| {
                bytes.extend_from_slice(self.lines[slot(disk, from, to)].as_bytes());
            },
        );
        bytes
    }

    /// A copy of variable length is a slow call in wasm, so a line is stored in words of 8 bytes,
    /// and the next line overwrites the padding.
    fn write_each(&self, size: usize, solver: Solver) -> Vec<u8> {
        let head = self.head();
        let mut bytes = vec![0; size + 8];
        bytes[..head.len()].copy_from_slice(head.as_bytes());
        let (buffer, mut end) = (&mut bytes[..], head.len());
        if self.lines.iter().all(|line| line.len() <= 8) {
            let mut table = [(0, 0); 256];
            table
                .iter_mut()
                .zip(&self.lines)
                .for_each(|(entry, line)| *entry = (word(line.as_bytes()), line.len()));
            self.run(solver, &mut move |disk, from, to| {
                let (word, length) = table[slot(disk, from, to) % table.len()];
                store(buffer, end, word);
                end += length;
            });
        } else {
            let table: Vec<Vec<u64>> = self
                .lines
                .iter()
                .map(|line| line.as_bytes().chunks(8).map(word).collect())
                .collect();
            self.run(solver, &mut move |disk, from, to| {
                let slot = slot(disk, from, to);
                table[slot]
                    .iter()
                    .enumerate()
                    .for_each(|(index, &word)| store(buffer, end + index * 8, word));
                end += self.lines[slot].len();
            });
        }
        bytes.truncate(size);
        bytes
    }

    fn run(&self, solver: Solver, write: &mut impl FnMut(u8, Peg, Peg)) {
        let (n, from, to) = (self.largest.number(), self.from, self.to);
        match solver {
            Solver::Iterative => iterative::solve(n, from, to, write),
            _ => recursive::solve(n, from, to, from.spare(to), write),
        }
    }
}

#[inline(always)]
fn store(buffer: &mut [u8], place: usize, word: u64) {
    if let Some((_, rest)) = buffer.split_at_mut_checked(place)
        && let Some(bytes) = rest.first_chunk_mut()
    {
        *bytes = word.to_le_bytes();
    }
}

/// The first eight bytes.
fn word(bytes: &[u8]) -> u64 {
    bytes.iter().take(8).rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}
