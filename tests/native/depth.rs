//! Sealed calls, and that the board, the sentence and the tree speak of one call.

use crate::oracle::*;
use hanoi_in_order::mode::{Arrow, Command, Frame, Mode, Session};
use hanoi_in_order::scene::code;
use hanoi_in_order::scene::folding::Folding;
use hanoi_in_order::scene::item::{Form, Status};
use hanoi_in_order::settings::Lang;
use hanoi_in_order::solution::{Branch, Line};

const SOURCE: &str = "source=def f(k, a, b, c):%0A  if k == 1:%0A    print(a, c)%0A    return%0A  f(k-1, a, c, b)%0A  print(a, c)%0A  f(k-1, b, a, c)%0Af(3, 1, 2, 3)";

/// The moves made after each step of a recursion that takes the calls at `depth` on trust.
fn stops(n: u32, depth: u32, made: &mut Vec<u64>) {
    let mut make = |count: u64| made.push(made.last().unwrap_or(&0) + count);
    if depth == 0 || n == 1 {
        return make(u64::MAX >> (64 - n));
    }
    stops(n - 1, depth - 1, made);
    stops(1, 0, made);
    stops(n - 1, depth - 1, made);
}

#[test]
fn each_notch_opens_every_block_into_three_steps() {
    for (n, depth) in [2, 3, 6, 64].into_iter().flat_map(|n| (1..=5).map(move |depth| (n, depth))) {
        let mut expected = Vec::new();
        stops(n, depth, &mut expected);
        for program in ["base=1", "base=0", SOURCE] {
            let mut session =
                Session::new(&settings(&format!("n={n}&depth={depth}&{program}"))).settled();
            assert_eq!(
                session.mode().playhead().timeline().last,
                expected.len() as u128,
                "{n} {depth} {program}"
            );
            let mut after = |command| {
                session.command(command);
                session.mode().playhead().step()
            };
            assert_eq!(Vec::from_iter(expected.iter().map(|_| after(Command::Next))), expected);
            assert!(expected.iter().rev().skip(1).all(|&step| after(Command::Previous) == step));
            assert!((1..).zip(&expected).all(|(count, &step)| after(Command::GoTo(count)) == step));
        }
    }
}

fn assert_agrees(frame: &Frame, context: &str) {
    let (tree, marks) = (frame.tree.as_ref().unwrap(), frame.board.unwrap().marks);
    let items = Folding::whole(tree, 99, 999).unwrap().items;
    let Some(running) = items.iter().find(|item| item.status == Status::Running) else {
        return assert_eq!(marks.arrow, None, "{context}");
    };
    let (call, [from, _, to]) = (running.call, running.call.pegs.unwrap());
    // The pegs have the roles of the call whose line the code shows, which for a sealed call is its caller.
    let caller = running.parent.filter(|_| frame.program.as_ref().unwrap().is_on_trust);
    assert_eq!(marks.roles, caller.map_or(call, |index| items[index].call).pegs, "{context}");
    assert_eq!(frame.program.as_ref().unwrap().moment.running(), Some(&call), "{context}");
    if let (Form::Hit(_), Some(Arrow::Disk(made))) = (running.form, marks.arrow) {
        // By move, a call from the cache hands out its moves one at a time.
        assert!(i32::from(made.disk.number()) <= call.n, "{context}");
    } else if let Some(Arrow::Disk(made) | Arrow::Pile(made)) = marks.arrow {
        assert_eq!(
            (made.disk.number().into(), made.from, made.to),
            (call.n, from, to),
            "{context}"
        );
        let is_pile = matches!(running.form, Form::Folded | Form::Hit(_));
        assert!(call.n == 1 || matches!(marks.arrow, Some(Arrow::Pile(_))) == is_pile, "{context}");
    }
    if running.form == Form::Folded || frame.tree.as_ref().unwrap().current_move.is_some() {
        let sentence = &frame.caption.sentence;
        let names = [from, to].map(|peg| format!("peg {}", peg.number()));
        let names_job = names.iter().all(|name| sentence.contains(name))
            && sentence.contains(&format!("{} ", call.n));
        let [from, via, to] = call.pegs.unwrap().map(|peg| peg.number());
        let written = format!("f({}, {from}, {via}, {to})", call.n);
        assert!(names_job || sentence.contains(&written), "{context}: {sentence}");
    }
}

#[test]
fn the_board_the_sentence_and_the_tree_speak_of_one_call() {
    let mut random = fastrand::Rng::with_seed(20);
    for _ in 0..400 {
        let (n, by) = (random.u32(2..=6), random.choice(["move", "call", "line"]).unwrap());
        let program = random.choice(["base=1", "base=0", "solver=memo", SOURCE]).unwrap();
        let depth = random.choice(["all", "all", "1", "2", "3"]).unwrap();
        let mut calls = || {
            Vec::from_iter(
                (0..random.u8(..3)).map(|_| (2 * random.u64(1..1 << (n - 1))).to_string()),
            )
            .join(",")
        };
        let query =
            format!("n={n}&by={by}&depth={depth}&fold={}&unfold={}&{program}", calls(), calls());
        let mut session = Session::new(&settings(&query)).settled();
        for _ in 0..25 {
            let far = Command::GoTo(random.u128(0..=session.mode().playhead().timeline().last));
            let command =
                random.choice([Command::Next, Command::Next, Command::Previous, far]).unwrap();
            session.command(command);
            let frame = session.frame(&session.words(Lang::English));
            assert_agrees(&frame, &session.settings().query());
        }
    }
}

#[test]
fn a_line_that_is_clicked_is_run_to_at_any_size() {
    for (query, line, moves, n) in [
        ("n=3", Line::Move, 2, 2),
        ("n=3&step=2", Line::Move, 4, 3),
        ("n=64", Line::Call(Branch::Second), 2, 2),
        ("n=64&depth=1", Line::Move, 1 << 63, 64),
        ("n=3&step=7", Line::BaseMove, 1, 1),
    ] {
        let mut watch = watch(query);
        watch.command(Command::RunTo(line));
        let moment = watch.frame(&english()).program.unwrap().moment;
        assert_eq!(
            (moment.event.line, watch.playhead().step(), moment.running().unwrap().n),
            (line, moves, n),
            "{query}"
        );
    }
}

#[test]
fn the_values_beside_the_code_are_what_its_variables_hold() {
    for (query, expected) in [
        ("", "n = 2, start = 1, goal = 2, spare = 3"),
        ("pegs=A,B,C&args=from,via,to", r#"n = 2, start = "A", spare = "C", goal = "B""#),
        ("pegs=A,B,C&args=from,to&code=java", "n = 2, start = 1 (A), goal = 2 (B)"),
        (SOURCE, "k = 2, a = 1, b = 3, c = 2"),
    ] {
        let session = Session::new(&settings(&format!("step=2&{query}"))).settled();
        let words = session.words(Lang::English);
        let values = code::values(&session.frame(&words).program.unwrap(), &words);
        assert_eq!(Vec::from_iter(values.into_iter().map(|value| value.0)).join(", "), expected);
    }
}
