//! Where Check opens a program's run, and what it says at each step.

use crate::learner::{file, sample};
use hanoi_in_order::mode::check::Input;
use hanoi_in_order::mode::{Check, Command, Mode, Session};
use hanoi_in_order::puzzle::Disk;
use hanoi_in_order::settings::{Lang, Settings, check, playback};

fn opened(text: &str, disks: &str) -> Session {
    Session::new(&Settings::read(&[(check::SOURCE, text.into()), (check::GIVEN, disks.into())]).0)
        .settled()
}

fn sentence(session: &Session) -> String {
    session.get::<Check>().frame(&session.words(Lang::English)).caption.sentence
}

#[test]
fn a_wrong_function_opens_with_the_fewest_disks_that_show_it_and_its_fix_with_those_asked_for() {
    let mut session = opened(&sample("py-wrong-second-call-order.py"), "64");
    assert_eq!(session.get::<Check>().disks(), Disk::new(2));
    assert!(
        sentence(&session).starts_with("Line 11. top(2, ")
            && sentence(&session).ends_with("Here it parts from a right one.")
    );
    session.assign(check::GIVEN, "4").unwrap();
    let mut session = session.settled();
    assert_eq!(session.get::<Check>().disks(), Disk::new(4));
    let fix = session
        .get::<Check>()
        .answer()
        .unwrap()
        .program
        .as_ref()
        .unwrap()
        .blame
        .fix
        .clone()
        .unwrap();
    session.get_mut::<Check>().hand_in(Input::Text(fix.text.into()));
    assert!(session.settled().get::<Check>().is_proven());
}

#[test]
fn a_right_function_steps_at_64_disks() {
    let mut session = opened(&sample("c-extra-depth-parameter.c"), "64");
    session.assign(playback::STEP, &(1u64 << 63).to_string()).unwrap();
    assert!(
        sentence(&session)
            .ends_with("solve(level, 64, west, east, centre) records the move west → east."),
        "{}",
        sentence(&session)
    );
}

#[test]
fn a_cache_hit_is_a_leaf_with_all_its_moves() {
    let decorated = "def memo(f):\n    seen = {}\n    def wrapper(*args):\n        if args not in seen: seen[args] = f(*args)\n        return seen[args]\n    return wrapper\n";
    let function = "def f(n, a, b, c):\n    if n == 1: return [(a, c)]\n    return f(n-1, a, c, b) + [(a, c)] + f(n-1, b, a, c)\nprint(f(int(input()), 1, 2, 3))";
    for text in [
        file("runs/memo-table-keyword-args.boj11729.py"),
        format!("{decorated}@memo\n{function}"),
        format!("from functools import cache\n@cache\n{function}"),
    ] {
        let mut session = opened(&text, "5");
        let run = session
            .get::<Check>()
            .answer()
            .unwrap()
            .program
            .as_ref()
            .unwrap()
            .trace()
            .cloned()
            .as_ref()
            .unwrap()
            .run
            .clone();
        // Each of the 1 + 2 + 3 + 3 different calls above the leaves makes two.
        assert_eq!((run.move_count(), run.call_count()), (31, 19), "{text}");
        let sentences: Vec<_> =
            (0..200).map(|_| (session.command(Command::NextLine), sentence(&session)).1).collect();
        assert_eq!(
            sentences
                .iter()
                .filter(|sentence| sentence.contains("finds its moves in the cache"))
                .count(),
            7,
            "{text}"
        );
        assert_eq!(session.get::<Check>().playhead().step(), 31);
    }
}

#[test]
fn a_loop_has_no_tree_and_its_board_and_code_still_step() {
    let mut session = opened(&file("runs/loop-bits.boj11729.py"), "");
    session.command(Command::Next);
    let frame = session.get::<Check>().frame(&session.words(Lang::English));
    assert!(frame.tree.is_none() && frame.board.is_some() && frame.program.is_some());
    assert_eq!(sentence(&session), "Line 7. This line records the move 1 → 3.");
    assert!(frame.verdict.unwrap().starts_with("For n = 3, the program takes the tower"));
}
