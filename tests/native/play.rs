use crate::oracle::*;
use hanoi_in_order::puzzle::{Peg, Position};
use hanoi_in_order::solution::{Game, Grade, Solution};
use hanoi_in_order::text::{coach, predict};
use std::collections::{HashMap, VecDeque};

/// The distance of every position from the tower on `goal`, by breadth-first search.
fn distances(n: u64, goal: Peg) -> HashMap<Stacks, u64> {
    let solved = Stacks::of(Position::tower(disk(n), goal));
    let (mut found, mut queue) = (HashMap::from([(solved.clone(), 0)]), VecDeque::from([solved]));
    while let Some(stacks) = queue.pop_front() {
        for (from, to) in peg_pairs().filter(|&(from, to)| stacks.allows(from, to)) {
            let mut next = stacks.clone();
            next.shift(from, to);
            if !found.contains_key(&next) {
                found.insert(next.clone(), found[&stacks] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

#[test]
fn distances_and_plans_match_a_search_of_every_position() {
    for (n, goal) in (1..=8).flat_map(|n| Peg::ALL.map(|goal| (n, goal))) {
        let distances = distances(n, goal);
        for code in 0..3usize.pow(n as u32) {
            let pegs: Vec<Peg> =
                (0..n as u32).map(|digit| Peg::ALL[code / 3usize.pow(digit) % 3]).collect();
            let position = Position::from_pegs(&pegs).unwrap();
            let (mut stacks, plan) = (Stacks::of(position), Solution::new(position, goal));
            assert_eq!(position.distance_to(goal), distances[&stacks]);
            for step in 1..=plan.total().min(if n <= 6 { 64 } else { 2 }) {
                let call = plan.call(step).unwrap();
                assert_eq!(stacks.shift(call.from, call.to), call.disk.number());
                assert_eq!(distances[&stacks], plan.total() - step);
                assert!(stacks == Stacks::of(plan.position(step)));
            }
        }
    }
}

#[test]
fn a_game_remembers_any_moves_through_undoing() {
    let (mut random, distances) = (fastrand::Rng::with_seed(9), distances(3, Peg::Third));
    let (mut game, mut history) = (Game::new(tower(3).start(), Peg::Third), Vec::new());
    for _ in 0..600 {
        history.truncate(history.len().saturating_sub(random.usize(0..9) / 7));
        let (from, to) = peg_pairs().nth(random.usize(0..6)).unwrap();
        let Ok(made) = game.position(history.len() as u64).attempt(from, to) else { continue };
        game.make(history.len() as u64, made);
        history.push(made);
        let mut stacks = Stacks::of(game.start());
        for (step, &made) in (1..).zip(&history) {
            let before = distances[&stacks];
            stacks.shift(made.from, made.to);
            assert_eq!((game.made(step), game.moves_left(step)), (Some(made), distances[&stacks]));
            assert_eq!(game.detour(step).is_some(), distances[&stacks] >= before);
        }
    }
}

#[test]
fn the_coach_explains_a_detour_by_the_chain_of_goals() {
    let after_detour = |n, to| {
        let mut game = Game::new(tower(n).start(), Peg::Third);
        game.make(0, game.start().attempt(Peg::First, to).unwrap());
        coach::remark(&english(), &game, 1, true)
    };
    assert_eq!(
        after_detour(3, Peg::Second),
        "That makes the best total 8 instead of 7. Disk 3 needs peg 3, so disks 1–2 need peg 2, so disk 1 had to go to peg 3."
    );
    assert_eq!(
        after_detour(64, Peg::Third),
        "That makes the best total 18,446,744,073,709,551,616 instead of 18,446,744,073,709,551,615. Disk 64 needs peg 3, \
         so disks 1–63 need peg 2, and so on, so disks 1–2 need peg 3, so disk 1 had to go to peg 2."
    );
}

#[test]
fn predicting_calls_asks_for_them_in_the_order_they_are_made() {
    let mut watch = watch("predict=call");
    let questions: Vec<_> = std::iter::from_fn(|| {
        let question = watch.question()?;
        watch.guess_disks(question.answer.unwrap().disk.number().into());
        watch.answer(question.pegs.0, question.pegs.1);
        Some(question)
    })
    .collect();
    let asked: Vec<_> = questions
        .iter()
        .map(|question| (question.is_about_call, question.answer.unwrap().number))
        .collect();
    assert_eq!(
        asked,
        [(true, 2), (true, 1), (true, 3), (true, 6), (true, 5), (true, 7), (false, 7)]
    );
    assert!(
        predict::prompt(&english(), Some(questions[3]), Some(Grade::Wrong))
            .sentence
            .ends_with("With disk 3 there, it brings the rest: disks 1–2, from peg 2 to peg 3.")
    );
}

#[test]
fn with_base_zero_the_calls_for_no_disks_are_asked_for_too() {
    let (mut watch, mut asked) = (watch("n=2&predict=call&base=0"), Vec::new());
    while let Some(question) = watch.question().filter(|question| question.is_about_call) {
        let (n, (from, to)) = (question.answer.map_or(0, |call| call.disk.number()), question.pegs);
        asked.push([n, from.number(), to.number()]);
        watch.guess_disks(n.into());
        watch.answer(from, to);
    }
    assert_eq!(asked, [[1, 1, 2], [0, 1, 3], [0, 3, 2], [1, 2, 3], [0, 2, 1], [0, 1, 3]]);
}
