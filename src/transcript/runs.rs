//! Several runs of a program in one text.

use super::counts::Lone;
use super::height::tower_of;
use super::shortest;
use super::source::line_breaks;
use super::{Reading, Source};
use crate::puzzle::{Disk, Peg, first_source, last_target};
use std::ops::Range;

pub const MOST_RUNS: usize = 20;

/// The moves of each run, by their indices. It is one run unless the text shows otherwise, since
/// the moves of a wrong program can often be cut into right ones.
pub fn split(source: &Source, reading: &Reading, is_legal: bool) -> Vec<Range<usize>> {
    let moves = &reading.moves;
    let is_whole = |run: &Range<usize>| tower_of(run.len() as u128).is_some();
    let all = 0..moves.len();
    let are_likely = |runs: &Vec<Range<usize>>| {
        let is_counted = runs.iter().all(|run| count_before(source, reading, run).is_some())
            && runs.iter().any(|run| count_before(source, reading, run) > Some(1));
        let are_whole = !is_whole(&all)
            && runs.iter().filter(|run| !is_whole(run)).count() <= 1
            && runs.iter().filter(|run| run.len() > 2).count() * 2 >= runs.len()
            && runs.iter().all(|run| first_source(&moves[run.start..]) == first_source(moves));
        runs.len() > 1 && (is_counted || are_whole)
    };
    let found = || by_gaps(source, reading).filter(are_likely).or_else(|| by_solutions(moves));
    (!is_legal).then(found).flatten().unwrap_or(vec![all.clone()])
}

/// Cut where more lines stand between two moves than usually do.
fn by_gaps(source: &Source, reading: &Reading) -> Option<Vec<Range<usize>>> {
    let gap = |pair: &[u32]| {
        line_breaks(source.text.as_bytes().get(pair[0] as usize..pair[1] as usize).unwrap_or(&[]))
    };
    let usual = reading.starts.windows(2).map(gap).min()?;
    let gaps = (1..).zip(reading.starts.windows(2));
    let cuts = gaps.filter(|(_, pair)| gap(pair) > usual).map(|(index, _)| index).take(MOST_RUNS);
    let borders: Vec<usize> = [0].into_iter().chain(cuts).chain([reading.starts.len()]).collect();
    (borders.len() <= MOST_RUNS + 1).then(|| borders.windows(2).map(|two| two[0]..two[1]).collect())
}

/// With nothing between them: shortest solutions of two disks or more, one after another.
fn by_solutions(moves: &[(Peg, Peg)]) -> Option<Vec<Range<usize>>> {
    let (mut runs, mut at) = (Vec::new(), 0);
    while at < moves.len() && runs.len() < MOST_RUNS {
        let (rest, from) = (&moves[at..], first_source(moves));
        let solves = |disks: &Disk| {
            let Some(run) = rest.get(..disks.tower_moves() as usize) else { return false };
            let to = last_target(run);
            from != to && shortest::first_different(run, *disks, (from, to)).is_none()
        };
        let disks = (1..=(rest.len() + 1).ilog2())
            .rev()
            .filter_map(|n| Disk::new(n.into()))
            .find(solves)?;
        runs.push(at..at + disks.tower_moves() as usize);
        at += disks.tower_moves() as usize;
    }
    // One disk's run is one line, which only a loop over n makes more likely than a slip.
    let is_sure =
        runs.windows(2).all(|two| two[1].len() > 1 && (two[0].len() > 1 || two[1].len() == 3));
    let is_one_tower_long = tower_of(moves.len() as u128).is_some();
    (at == moves.len() && is_sure && !is_one_tower_long).then_some(runs)
}

/// The tower's count that stands alone on the line before a run.
fn count_before(source: &Source, reading: &Reading, run: &Range<usize>) -> Option<u32> {
    let before = source.text[..reading.starts[run.start] as usize].trim_end();
    match Lone::of(before.rsplit('\n').next()?.trim())? {
        Lone::Whole(count) => tower_of(count),
        Lone::Float(_) => None,
    }
}

/// The text that belongs to a run. What stands between two runs goes to the later one, unless the
/// program prints nothing before its moves.
pub fn text_of(source: &Source, reading: &Reading, run: &Range<usize>) -> Range<usize> {
    let text = &source.text;
    let line_start = |at: u32| text[..at as usize].rfind('\n').map_or(0, |end| end + 1);
    let line_end = |at: u32| text[at as usize..].find('\n').map(|end| at as usize + end + 1);
    let has_heading = !text[..line_start(reading.starts[0])].trim().is_empty();
    let border = |index: usize| match reading.starts.get(index) {
        _ if index == 0 => 0,
        None => text.len(),
        Some(&start) if has_heading => {
            line_end(reading.starts[index - 1]).unwrap_or(text.len()).min(start as usize)
        }
        Some(&start) => line_start(start).max(reading.starts[index - 1] as usize),
    };
    border(run.start)..border(run.end)
}
