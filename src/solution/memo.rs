//! The recursion with a cache: a call that was made before copies its earlier output.

use crate::puzzle::Peg;
use std::ops::Range;

/// Appends the output of moving `n` disks, with `write_move` giving the text of a single move.
pub fn solve(n: u8, from: Peg, to: Peg, output: &mut Vec<u8>, write_move: WriteMove) {
    let cache = vec![Default::default(); usize::from(n) + 1];
    Memo { output, write_move, cache }.solve(n, from, to);
}

pub type WriteMove<'a> = &'a dyn Fn(&mut Vec<u8>, u8, Peg, Peg);

struct Memo<'a> {
    output: &'a mut Vec<u8>,
    write_move: WriteMove<'a>,
    /// Where the output of each (n, from, to) stands.
    cache: Vec<[[Option<Range<usize>>; 3]; 3]>,
}

impl Memo<'_> {
    fn solve(&mut self, n: u8, from: Peg, to: Peg) {
        if let Some(earlier) = self.entry(n, from, to).clone() {
            return self.output.extend_from_within(earlier);
        }
        let start = self.output.len();
        if n == 1 {
            (self.write_move)(self.output, 1, from, to);
        } else {
            self.solve(n - 1, from, from.spare(to));
            (self.write_move)(self.output, n, from, to);
            self.solve(n - 1, from.spare(to), to);
        }
        *self.entry(n, from, to) = Some(start..self.output.len());
    }

    fn entry(&mut self, n: u8, from: Peg, to: Peg) -> &mut Option<Range<usize>> {
        &mut self.cache[usize::from(n)][from.index()][to.index()]
    }
}
