//! Calls, roles and strides, against the traced run of a real recursion.

use crate::oracle::*;
use hanoi_in_order::mode::{Command, Countdown, Mode, Tab, Watch};
use hanoi_in_order::settings::{Args, Choice};
use hanoi_in_order::solution::{Base, Branch, Cache, Line, Stride};
use hanoi_in_order::text::{calls, solvers};
use std::collections::HashSet;

/// n, from, to and via.
type Arguments = [u8; 4];

#[derive(Clone, Debug, PartialEq)]
struct Traced {
    line: Line,
    moves: u64,
    stack: Vec<Arguments>,
    cached: usize,
}

/// Runs a solver as its listing is written.
#[derive(Default)]
struct Tracer {
    base: u8,
    stack: Vec<Arguments>,
    cache: Option<HashSet<Arguments>>,
    moves: u64,
    trace: Vec<Traced>,
}

impl Tracer {
    fn at(&mut self, line: Line, moves: u64) {
        self.moves += moves;
        let cached = self.cache.as_ref().map_or(0, HashSet::len);
        self.trace.push(Traced { line, moves: self.moves, stack: self.stack.clone(), cached });
    }

    fn call(&mut self, arguments: Arguments) {
        self.stack.push(arguments);
        self.body(arguments);
        self.stack.pop();
    }

    fn body(&mut self, arguments @ [n, from, to, via]: Arguments) {
        self.at(Line::Enter, 0);
        if let Some(is_cached) = self.cache.as_ref().map(|cache| cache.contains(&arguments)) {
            self.at(Line::Lookup, 0);
            if is_cached {
                return self.at(Line::Hit, (1 << n) - 1);
            }
        }
        self.at(Line::Test, 0);
        if n == self.base {
            if n == 1 {
                self.at(Line::BaseMove, 1);
            }
            if n == 0 || self.cache.is_none() {
                self.at(Line::BaseReturn, 0);
            }
            if self.cache.is_none() {
                return;
            }
        } else {
            self.at(Line::Call(Branch::First), 0);
            self.call([n - 1, from, via, to]);
            self.at(Line::Back(Branch::First), 0);
            self.at(Line::Move, 1);
            self.at(Line::Call(Branch::Second), 0);
            self.call([n - 1, via, to, from]);
            self.at(Line::Back(Branch::Second), 0);
        }
        if let Some(cache) = &mut self.cache {
            cache.insert(arguments);
            self.at(Line::Store, 0);
        }
        self.at(Line::Return, 0);
    }
}

fn traced(n: u8, solver: &str, base: u8) -> Vec<Traced> {
    let mut tracer =
        Tracer { base, cache: (solver == "memo").then(HashSet::new), ..Tracer::default() };
    tracer.at(Line::Main, 0);
    match solver {
        "iterative" => (1..1 << n).for_each(|_| {
            [Line::Loop, Line::PickDisk, Line::PickPegs]
                .into_iter()
                .for_each(|line| tracer.at(line, 0));
            tracer.at(Line::Move, 1);
        }),
        _ => tracer.call([n, 1, 3, 2]),
    }
    tracer.at(Line::Done, 0);
    tracer.trace
}

/// What the panels are given.
fn shown(watch: &Watch) -> Traced {
    let moment = watch.frame(&english()).program.unwrap().moment;
    let stack = moment.stack.iter().map(|call| {
        let [from, via, to] = call.pegs.unwrap().map(|peg| peg.number());
        [call.n as u8, from, to, via]
    });
    let cache = watch.frame(&english()).cache.map(|frame| frame.cache);
    let entries = cache.iter().flat_map(|cache| (0..=64).flat_map(|n| cache.entries(n)));
    let cached = entries.filter(|entry| Cache::holds(entry, &moment)).count();
    Traced {
        line: moment.event.line,
        moves: watch.playhead().step(),
        stack: stack.collect(),
        cached,
    }
}

fn after(watch: &Watch, command: Command) -> Traced {
    let mut watch = watch.clone();
    watch.command(command);
    shown(&watch)
}

/// By call, a step is a change of the stack's depth, or a move.
fn call_steps(trace: &[Traced]) -> Vec<Traced> {
    let differs = |pair: &&[Traced]| {
        pair[0].stack.len() != pair[1].stack.len()
            || pair[0].moves != pair[1].moves
            || [Line::Hit, Line::Done].contains(&pair[1].line)
    };
    trace[..1]
        .iter()
        .chain(trace.windows(2).filter(differs).map(|pair| &pair[1]))
        .cloned()
        .collect()
}

#[test]
fn every_stride_matches_a_traced_run_in_every_direction() {
    let programs = [("recursive", 1), ("recursive", 0), ("memo", 1), ("memo", 0), ("iterative", 1)];
    for (n, (solver, base)) in (1..=5).flat_map(|n| programs.map(|program| (n, program))) {
        let lines = traced(n, solver, base);
        for (by, trace) in [("call", call_steps(&lines)), ("line", lines)] {
            let query = format!("n={n}&solver={solver}&base={base}&by={by}");
            let mut watch = watch(&query);
            assert_eq!(watch.playhead().timeline().last, trace.len() as u128 - 1, "{query}");
            for (index, now) in trace.iter().enumerate() {
                assert_eq!(&shown(&watch), now, "{query} at {index}");
                assert_eq!(after(&watch, Command::Previous), trace[index.saturating_sub(1)]);
                let next_within =
                    |depth| trace[index + 1..].iter().find(|later| later.stack.len() <= depth);
                assert_eq!(
                    &after(&watch, Command::Over),
                    next_within(now.stack.len()).unwrap_or(now)
                );
                if let Some(outer) = now.stack.len().checked_sub(1) {
                    assert_eq!(Some(&after(&watch, Command::Out)), next_within(outer));
                }
                let mut linked = settings(&query);
                watch.write(&mut linked);
                assert_eq!(
                    &shown(&crate::oracle::watch(&linked.query())),
                    now,
                    "{}",
                    linked.query()
                );
                watch.command(Command::Next);
            }
        }
    }
}

#[test]
fn the_board_and_the_node_have_the_running_calls_roles_in_every_argument_order() {
    for (args, base) in Args::WORDS.iter().flat_map(|args| [(args, 0), (args, 1)]) {
        let query = format!("n=4&by=call&base={base}&args={args}");
        let (mut watch, words) = (watch(&query), words(&query));
        for now in call_steps(&traced(4, "recursive", base)) {
            let (frame, [n, from, to, via]) =
                (watch.frame(&words), *now.stack.last().unwrap_or(&[4, 1, 3, 2]));
            assert_eq!(
                frame.board.unwrap().marks.roles.unwrap().map(|peg| peg.number()),
                [from, via, to]
            );
            let written = args
                .replace("from", &from.to_string())
                .replace("to", &to.to_string())
                .replace("via", &via.to_string());
            let expected =
                now.stack.last().map(|_| format!("hanoi({n}, {})", written.replace(',', ", ")));
            assert_eq!(
                frame.tree.unwrap().moment.running().map(|call| calls::text(&words, call)),
                expected
            );
            watch.command(Command::Next);
        }
    }
}

#[test]
fn calls_are_counted_as_a_run_makes_them() {
    let begun = |n, solver, base| {
        traced(n, solver, base).iter().filter(|now| now.line == Line::Enter).count()
    };
    for (n, distinct) in [(1, 1), (2, 3), (20, 57), (40, 117)] {
        let cache = Cache::of(tower(n.into()), Base::One);
        assert_eq!((cache.distinct(), cache.calls()), (distinct, begun(n, "memo", 1) as u64));
    }
    for (n, base) in (1..8).flat_map(|n| [(n, Base::One), (n, Base::Zero)]) {
        assert_eq!(
            solvers::call_count(disk(n.into()), base),
            begun(n, "recursive", base.n()) as u128
        );
    }
}

#[test]
fn a_step_back_undoes_a_step_forward_at_64_disks() {
    let mut random = fastrand::Rng::with_seed(7);
    for program in ["base=1", "base=0", "solver=iterative"] {
        for (by, step) in Stride::WORDS.iter().cycle().zip(steps(64, &mut random)) {
            let mut watch =
                watch(&format!("n=64&{program}&by={by}&step={}", step.min(u64::MAX - 1)));
            let before = shown(&watch);
            watch.command(Command::Next);
            assert_ne!(shown(&watch), before);
            assert_eq!(after(&watch, Command::Previous), before);
        }
        assert_eq!(after(&watch(&format!("n=64&{program}")), Command::Out).moves, u64::MAX);
    }
    assert_eq!(watch("n=64&by=call").playhead().timeline().last, 3 * u128::from(u64::MAX));
}

#[test]
fn a_range_follows_the_stride_and_ends_with_its_returns() {
    let mut watch = watch("by=call&range=2-3");
    watch.command(Command::Play);
    let mut lines = Vec::new();
    while watch.playhead().is_playing() {
        watch.command(Command::Advance(1));
        lines.push(shown(&watch).line);
    }
    use {Branch::*, Line::*};
    assert_eq!(lines, [Back(First), Move, Enter, BaseMove, Back(Second), Back(First)]);
}

#[test]
fn a_folded_call_is_one_step_in_both_directions_unless_no_fold_is_shown() {
    let moves =
        |query: &str, command| after(&watch(&format!("n=4&fold=4,2&{query}")), command).moves;
    assert_eq!(["step=0", "step=3", "step=7"].map(|query| moves(query, Command::Next)), [7, 7, 8]);
    assert_eq!(
        ["step=8", "step=7", "step=3"].map(|query| moves(query, Command::Previous)),
        [7, 0, 0]
    );
    assert_eq!(moves("by=call&line=1", Command::Next), 7);
    assert_eq!(moves("solver=iterative", Command::Next), 1);
}

#[test]
fn the_memoised_sentence_is_about_the_highlighted_call() {
    for step in 1..64 {
        let frame = watch(&format!("n=6&solver=memo&step={step}")).frame(&english());
        let call = frame.tree.unwrap().moment.running().unwrap().job().unwrap();
        let (from, to) = (call.from.number(), call.to.number());
        let sentence = frame.caption.sentence;
        assert!(
            sentence.contains(&format!("from peg {from}"))
                && sentence.contains(&format!("peg {to}")),
            "{sentence}"
        );
        assert!(sentence.contains(&format!("{} ", call.disk.number())), "{sentence}");
    }
}

#[test]
fn the_countdown_turns_round_when_the_print_follows_the_call() {
    for (print, printed, deepest) in
        [("before", [5, 4, 3, 2, 1], 16), ("after", [1, 2, 3, 4, 5], 11)]
    {
        let linked = settings(&format!("mode=countdown&n=5&print={print}&step={deepest}"));
        let mut countdown = Countdown::new(&linked);
        let stack = countdown.frame(&english()).program.unwrap().moment.stack;
        assert_eq!(stack.iter().map(|call| call.n).collect::<Vec<_>>(), [5, 4, 3, 2, 1, 0]);
        countdown.command(Command::Last);
        assert_eq!(
            (countdown.frame(&english()).printed.unwrap(), countdown.playhead().step()),
            (printed.to_vec(), linked.last_step())
        );
    }
}
