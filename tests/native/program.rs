use crate::oracle::*;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::scene::cache_table::is_stored;
use hanoi_in_order::settings::Choice;
use hanoi_in_order::solution::{
    Branch, Cache, Countdown, Cursor, Line, Print, Program, Solver, Stride,
};
use std::collections::HashSet;

type Arguments = (u8, Peg, Peg);

/// Runs a solver as its listing is written, and records the line, the moves made, the stack and
/// the size of the cache at each line.
#[derive(Default)]
struct Tracer {
    stack: Vec<Arguments>,
    cache: Option<HashSet<Arguments>>,
    moves: u64,
    trace: Vec<(Line, u64, Vec<Arguments>, usize)>,
}

impl Tracer {
    fn at(&mut self, line: Line, moves: u64) {
        self.moves += moves;
        self.trace.push((
            line,
            self.moves,
            self.stack.clone(),
            self.cache.as_ref().map_or(0, HashSet::len),
        ));
    }

    fn call(&mut self, arguments: Arguments) {
        self.stack.push(arguments);
        self.body(arguments);
        self.stack.pop();
    }

    fn body(&mut self, arguments @ (n, from, to): Arguments) {
        self.at(Line::Enter, 0);
        if let Some(is_cached) = self.cache.as_ref().map(|cache| cache.contains(&arguments)) {
            self.at(Line::Lookup, 0);
            if is_cached {
                return self.at(Line::Hit, (1 << n) - 1);
            }
        }
        self.at(Line::Test, 0);
        if n == 1 {
            self.at(Line::BaseMove, 1);
            if self.cache.is_none() {
                return self.at(Line::BaseReturn, 0);
            }
        } else {
            self.at(Line::Call(Branch::First), 0);
            self.call((n - 1, from, from.spare(to)));
            self.at(Line::Back(Branch::First), 0);
            self.at(Line::Move, 1);
            self.at(Line::Call(Branch::Second), 0);
            self.call((n - 1, from.spare(to), to));
            self.at(Line::Back(Branch::Second), 0);
        }
        if let Some(cache) = &mut self.cache {
            cache.insert(arguments);
            self.at(Line::Store, 0);
        }
        self.at(Line::Return, 0);
    }
}

fn traced(n: u64, solver: Solver) -> Tracer {
    let mut tracer =
        Tracer { cache: (solver == Solver::Memo).then(HashSet::new), ..Tracer::default() };
    tracer.at(Line::Main, 0);
    match solver {
        Solver::Iterative => (1..1 << n).for_each(|_| {
            [Line::Loop, Line::PickDisk, Line::PickPegs]
                .into_iter()
                .for_each(|line| tracer.at(line, 0));
            tracer.at(Line::Move, 1);
        }),
        _ => tracer.call((n as u8, Peg::First, Peg::Third)),
    }
    tracer.at(Line::Done, 0);
    tracer
}

#[test]
fn stepping_by_line_matches_a_traced_run_in_every_direction() {
    for (n, &solver) in (1..=6).flat_map(|n| Solver::ALL.iter().map(move |solver| (n, solver))) {
        let (program, trace) = (Program::new(tower(n), solver), traced(n, solver).trace);
        let forward = std::iter::successors(Some(Cursor::default()), |&cursor| {
            Some(program.stride(cursor, Stride::Into))
        });
        let cursors: Vec<Cursor> = forward.take(trace.len()).collect();
        for (index, &cursor) in cursors.iter().enumerate() {
            let statement = program.statement(cursor).unwrap();
            let stack: Vec<_> = program
                .frames(statement)
                .iter()
                .map(|frame| (frame.call.disk.number(), frame.call.from, frame.call.to))
                .collect();
            let entries = program
                .cache
                .iter()
                .flat_map(|cache| disk(n).tower().flat_map(|disk| cache.entries(disk)));
            let stored = entries.filter(|&&entry| is_stored(entry, cursor.step, statement)).count();
            assert_eq!((statement.line, cursor.step, stack.clone(), stored), trace[index]);

            let next_within = |depth: usize| {
                (index + 1..trace.len()).find(|&later| trace[later].2.len() <= depth)
            };
            assert_eq!(program.stride(cursor, Stride::Back), cursors[index.saturating_sub(1)]);
            assert_eq!(
                program.stride(cursor, Stride::Over),
                cursors[next_within(stack.len()).unwrap_or(index)]
            );
            if let Some(outer) = stack.len().checked_sub(1) {
                assert_eq!(
                    program.stride(cursor, Stride::Out),
                    cursors[next_within(outer).unwrap()]
                );
            }
        }
    }
}

#[test]
fn the_cache_counts_what_a_memoised_run_does() {
    for (n, distinct) in [(1, 1), (2, 3), (20, 57), (40, 117)] {
        let (cache, run) = (Cache::of(tower(n)), traced(n, Solver::Memo));
        let calls = run.trace.iter().filter(|entry| entry.0 == Line::Enter).count() as u64;
        assert_eq!((cache.distinct(), cache.calls()), (distinct, calls));
    }
}

#[test]
fn a_line_back_undoes_a_line_forward_at_64_disks() {
    let mut random = fastrand::Rng::with_seed(7);
    for solver in [Solver::Recursive, Solver::Iterative] {
        let program = Program::new(tower(64), solver);
        for step in steps(64, &mut random) {
            let cursor = Cursor { step, line: 0 };
            assert_eq!(program.stride(program.stride(cursor, Stride::Into), Stride::Back), cursor);
        }
        assert_eq!(program.stride(Cursor::default(), Stride::Out).step, u64::MAX);
    }
}

#[test]
fn the_countdown_turns_round_when_the_print_follows_the_call() {
    for (print, printed, deepest) in
        [(Print::Before, [5, 4, 3, 2, 1], 16), (Print::After, [1, 2, 3, 4, 5], 11)]
    {
        let run = Countdown::new(5, print);
        assert_eq!(
            (run.printed(u64::MAX), run.last_step()),
            (printed.to_vec(), Countdown::steps_from(5))
        );
        assert_eq!(run.stack(deepest), [5, 4, 3, 2, 1, 0]);
    }
}
