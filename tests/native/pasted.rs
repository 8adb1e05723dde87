//! Pasted text is called what it is, and Check's desk loses none of it.

use crate::oracle::*;
use hanoi_in_order::export::Site;
use hanoi_in_order::mode::check::Input;
use hanoi_in_order::mode::{Check, Mode, Session};
use hanoi_in_order::text::calls;
use hanoi_in_order::text::check::findings::Paragraph;

const THREE: &str = "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3";
const RIGHT: &str = "def f(n, a, b, c):\n    if n == 0: return\n    f(n - 1, a, c, b)\n    print(a, c)\n    f(n - 1, b, a, c)";

fn file(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn session(text: &str) -> Session {
    let mut session = Session::new(&settings("mode=check"));
    session.get_mut::<Check>().hand_in(Input::Text(text.into()));
    session.settled()
}

fn report(text: &str) -> Vec<Paragraph> {
    session(text).get::<Check>().answer().unwrap().report(&english())
}

/// The headline, and whether it is bad news.
fn headline(text: &str) -> (String, bool) {
    let Paragraph::Verdict { text, is_wrong, .. } = report(text).remove(0) else {
        panic!("{text}")
    };
    (text, is_wrong)
}

#[track_caller]
fn assert_headline(text: &str, parts: &[&str], is_wrong: bool) {
    let said = headline(text);
    assert!(
        parts.iter().all(|part| said.0.contains(part)) && said.1 == is_wrong,
        "{said:?} of\n{text}"
    );
}

#[test]
fn the_samples_get_their_right_results() {
    for name in ["python-prompts.txt", "ipython-prompts.txt"] {
        assert_headline(&file(&format!("pasted/{name}")), &["right for every n"], false);
    }
    assert_headline(&file("pasted/html-entities.txt"), &["&gt;"], true);
    assert_headline(&file("pasted/prompt-on-last-line.txt"), &["n = 3", "7 moves"], false);
    assert_headline(&file("pasted/labelled-wrong-count.txt"), &["8", "7"], true);
    for name in ["one-move-then-crash.txt", "notebook-traceback.txt"] {
        assert_headline(&file(&format!("pasted/{name}")), &["RecursionError", "line 4"], true);
    }
}

#[test]
fn a_crash_is_the_headline_whatever_came_before_it() {
    let crashes = [
        ("Segmentation fault (core dumped)", "Segmentation fault"),
        ("zsh: segmentation fault  ./a.out", "egmentation fault"),
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.hanoi(Main.java:5)",
            "StackOverflowError",
        ),
        ("RangeError: Maximum call stack size exceeded\n    at hanoi (/a/b.js:3:5)", "RangeError"),
        ("thread 'main' has overflowed its stack\nfatal runtime error: stack overflow", "stack"),
        (
            "runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow",
            "stack",
        ),
        ("Stack overflow.\n   at Program.Hanoi(Int32, Int32, Int32)", "tack overflow"),
        ("a.rb:3:in `hanoi': stack level too deep (SystemStackError)", "SystemStackError"),
        ("Process finished with exit code -1073741571 (0xC00000FD)", "stack overflow"),
        ("Process finished with exit code 139 (interrupted by signal 11: SIGSEGV)", "SIGSEGV"),
    ];
    for (crash, name) in crashes {
        for moves in ["1 3", THREE] {
            assert_headline(&format!("{moves}\n{crash}"), &[name], true);
        }
    }
}

#[test]
fn a_prompt_on_the_last_line_costs_no_move() {
    for prompt in [
        "user@box:~/hanoi$ ",
        "PS C:\\Users\\kim> ",
        "C:\\hanoi>",
        "%",
        ">>> ",
        "(base) kim@mac hanoi % ",
    ] {
        assert_headline(&format!("{THREE}{prompt}"), &["n = 3", "7 moves"], false);
    }
}

#[test]
fn a_labelled_count_is_judged_and_a_second_list_is_named() {
    for label in ["Total moves: #", "총 이동 횟수: #", "이동 횟수 = #회", "count = #", "# moves"]
    {
        for text in [format!("{label}\n{THREE}"), format!("{THREE}\n{label}")] {
            assert_headline(&text.replace('#', "8"), &["8", "7"], true);
            assert_headline(&text.replace('#', "7"), &["7 moves"], false);
        }
    }
    assert_headline(&format!("{THREE}\n{THREE}"), &["twice"], true);
}

#[test]
fn a_fault_is_told_in_the_words_of_the_figure() {
    let said = report(&RIGHT.replace("b, a, c)", "a, b, c)")).remove(1);
    let sentence = "Line 5 should bring disk 1 from peg 2 to peg 3, onto disk 2. It takes 1 disk from peg 1 to peg 3 instead.";
    assert!(matches!(&said, Paragraph::Cause(text, None) if text == sentence), "{said:?}");
}

#[test]
fn a_move_before_both_calls_is_blamed_at_every_size() {
    let early = "def f(n, a, b, c):\n    if n == 0: return\n    print(a, c)\n    f(n - 1, a, c, b)\n    f(n - 1, b, a, c)";
    for n in 2..=5 {
        let mut session = session(early);
        session.assign(hanoi_in_order::settings::check::GIVEN, &n.to_string()).unwrap();
        let trace = session.settled().words(english().lang).trace.unwrap();
        assert_eq!(trace.fault.as_ref().map(|fault| fault.line), Some(3), "{n}");
    }
}

#[test]
fn a_half_typed_program_keeps_the_last_picture() {
    let mut check = session(RIGHT).get::<Check>().clone();
    let before = check.frame(&english()).board;
    for (text, is_stale) in [(&RIGHT[..RIGHT.len() - 3], true), (RIGHT, false)] {
        check.edit(text);
        check.settle();
        assert_eq!((check.is_stale(), check.is_proven()), (is_stale, !is_stale));
        assert_eq!(
            check.frame(&english()).board.map(|board| board.position),
            before.map(|board| board.position)
        );
    }
    check.hand_in(Input::Text("def f(".into()));
    check.settle();
    assert_eq!(check.frame(&english()).board, None);
}

#[test]
fn a_call_knows_what_it_returned() {
    let returned = |source: &str| {
        let session = session(source);
        let (words, frame) = (session.words(english().lang), session.frame(&english()));
        calls::returned(&words, &frame.tree.unwrap().tree.root().unwrap())
    };
    let counts = "def f(n, a, b, c):\n    if n == 0: return 0\n    x = f(n - 1, a, c, b)\n    print(a, c)\n    return x + 1 + f(n - 1, b, a, c)";
    let lists = "def f(n, a, b, c):\n    if n == 0: return []\n    return f(n - 1, a, c, b) + [[a, c]] + f(n - 1, b, a, c)";
    assert_eq!(returned(counts).as_deref(), Some("7"));
    assert_eq!(returned(lists).as_deref(), Some("[7 moves]"));
    assert_eq!(returned(RIGHT), None);
}

#[test]
fn a_commented_java_program_fits_a_chat_message_and_comes_back_whole() {
    let source = file("pasted/commented.java");
    assert!(source.lines().count() >= 40);
    let link =
        Site::of("https://someone.github.io/hanoi-in-order/").link(&session(&source).settings());
    assert!(link.len() <= 2000, "{}", link.len());
    let opened = |link: &str| Session::new(&settings(link.split_once('?').unwrap().1)).settled();
    assert_eq!(opened(&link).get::<Check>().source(), source);
    let cut = opened(&link[..link.len() - 40]);
    assert!(cut.get::<Check>().problem(&english()).unwrap().contains("link"));
}
