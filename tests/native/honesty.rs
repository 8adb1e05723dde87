//! The checker states only what is certain, and says what else a text is.

use crate::oracle::*;
use crate::reading::solved;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::text::check::findings;
use hanoi_in_order::transcript::{
    Corrections, Digest, Judge, Remark, Slip, Trouble, Verdict, check,
};

fn lines(n: u8) -> Vec<String> {
    let moves = solved(n, Peg::Third);
    moves.iter().map(|(_, from, to)| format!("{} {}\n", from.number(), to.number())).collect()
}

fn report(text: &str, judge: Judge) -> String {
    let digest = Digest::from(check(text, Corrections { judge, ..Corrections::default() }));
    format!("{:?}", findings::write(&english(), &digest))
}

fn sample(name: &str) -> String {
    let path = format!("{}/tests/transcripts/{name}", env!("CARGO_MANIFEST_DIR"));
    decode(&std::fs::read(path).unwrap())
}

#[test]
fn an_error_is_named_with_its_line_before_or_after_any_moves() {
    for (message, name, line) in [
        (&*sample("error-python.txt"), Some("NameError"), Some(2)),
        (&sample("error-java.txt"), Some("ArrayIndexOutOfBoundsException"), Some(8)),
        (&sample("error-node.txt"), Some("TypeError"), Some(3)),
        (&sample("error-compiler.txt"), None, Some(7)),
        (
            "  File \"1.py\", line 4\n    def f(n, 1, 3)\n                 ^\nSyntaxError: expected ':'\n",
            Some("SyntaxError"),
            Some(4),
        ),
        (
            "Exception in thread \"main\" java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(Main.java:13)\n",
            Some("NoSuchElementException"),
            Some(13),
        ),
        (
            "/a/1.js:2\n  f(n - 1, 1, 3);\n  ^\n\nRangeError: Maximum call stack size exceeded\n    at f (/a/1.js:2:3)\n",
            Some("RangeError"),
            Some(2),
        ),
        (
            "Main.java:12: error: ';' expected\n  hanoi(3, 1, 3, 2)\n                   ^\n1 error\n",
            None,
            Some(12),
        ),
        (
            "error[E0308]: mismatched types\n --> src/main.rs:3:12\n  |\n3 |  f(1, 3);\n  |    ^\n",
            None,
            Some(3),
        ),
        ("a.cs(21,3): error CS1002: ; expected\n", None, Some(21)),
        ("./main.go:13:2: undefined: c\n", None, Some(13)),
        (
            "thread 'main' panicked at src/main.rs:12:3:\nindex out of bounds: the len is 3 but the index is 3\n",
            Some("panic"),
            Some(12),
        ),
        (
            "panic: runtime error: index out of range [3] with length 3\n\ngoroutine 1 [running]:\nmain.f(0x1, 0x3)\n\t/a/main.go:9 +0x1d\nexit status 2\n",
            Some("panic"),
            Some(9),
        ),
        (
            "a.rb:3:in 'f': undefined local variable 'c' (NameError)\n\tfrom a.rb:12:in '<main>'\n",
            Some("NameError"),
            Some(3),
        ),
        ("Segmentation fault (core dumped)\n", Some("Segmentation fault"), None),
    ] {
        let Err(Trouble::Crash(crash)) = check(message, Corrections::default()).result else {
            panic!("{message}")
        };
        assert_eq!((crash.name.as_deref(), crash.line), (name, line), "{message}");
        let moves = lines(4)[..5].concat();
        for text in [format!("15\n{moves}{message}"), format!("{message}15\n{moves}")] {
            let judged = check(&text, Corrections::default()).result.expect(&text);
            assert_eq!((judged.disks, judged.reading.moves.len()), (disk(4), 5), "{text}");
            assert_eq!(judged.remarks[0], Remark::Crash(crash.clone()));
        }
    }
}

#[test]
fn warnings_dates_and_json_do_not_hide_real_moves() {
    let each = |shape: &str| {
        lines(3)
            .iter()
            .map(|line| shape.replace('F', &line[..1]).replace('T', &line[2..3]))
            .collect::<String>()
    };
    for text in [
        format!(
            "a.c:3:1: warning: unused 'x'\n    3 | int x, y;\n      |     ^\n{}",
            lines(3).concat()
        ),
        each("2025-01-03 10:01:02,123 move from F to T\n"),
        format!("[{}]", each("{\"from\": F, \"to\": T},")),
        format!("{{\"answer\": [{}]}}", each("[F, T],")),
    ] {
        let judged = check(&text, Corrections::default()).result.expect(&text);
        assert_eq!(
            (judged.verdict, judged.disks, judged.remarks),
            (Verdict::Optimal, disk(3), vec![]),
            "{text}"
        );
    }
}

#[test]
fn one_slipped_line_changes_neither_the_disks_nor_the_start() {
    for n in 3..=5 {
        for (index, judge, is_counted) in (0..lines(n).len())
            .flat_map(|index| [(index, Judge::None, false), (index, Judge::Boj11729, true)])
        {
            let (right, number) = (lines(n), index as u64 + 1);
            let reversed: String = right[index].trim().chars().rev().chain(['\n']).collect();
            for (line, slip) in [
                (right[index].repeat(2), Slip::Repeated(number + 1)),
                (reversed, Slip::Reversed(number)),
            ] {
                let count = if is_counted { format!("{}\n", right.len()) } else { String::new() };
                let text =
                    [count, right[..index].concat(), line, right[index + 1..].concat()].concat();
                let judged =
                    check(&text, Corrections { judge, ..Corrections::default() }).result.unwrap();
                assert_eq!((judged.disks, judged.start), (disk(n.into()), Peg::First), "{text}");
                assert!(judged.remarks.contains(&Remark::Slip(slip)), "{text}");
            }
        }
    }
}

#[test]
fn several_runs_are_judged_one_by_one() {
    use Verdict::*;
    let [one, two, three] = [1, 2, 3].map(|n| lines(n).concat());
    let wrong = sample("wrong-second-call.txt");
    for (text, expected) in [
        (format!("{three}{three}"), vec![(3, Optimal), (3, Optimal)]),
        (format!("{one}{two}{three}"), vec![(1, Optimal), (2, Optimal), (3, Optimal)]),
        (format!("1\n{one}3\n{two}{wrong}"), vec![(1, Optimal), (2, Optimal), (3, Illegal)]),
        (format!("$ ./a\n{wrong}$ ./a\n7\n{three}"), vec![(3, Illegal), (3, Optimal)]),
        (format!("n = 2\n{two}\nn = 3\n{three}"), vec![(2, Optimal), (3, Optimal)]),
        (format!("{}\n[[1,2],[1,3],[2,3]]", sample("array.txt")), vec![(2, Optimal); 2]),
        (sample("wrong-no-spare.txt"), vec![]),
    ] {
        let report = check(&text, Corrections::default());
        let found: Vec<_> =
            report.runs.iter().map(|run| (run.disks.number(), run.verdict)).collect();
        assert_eq!(found, expected, "{text}");
        let is_right = !expected.is_empty() && expected.iter().all(|run| run.1 == Optimal);
        assert_eq!(report.verdict() == Optimal, is_right);
        let is_expected = |remark: &Remark| matches!(remark, Remark::Reprinted(_));
        assert!(!is_right || report.result.unwrap().remarks.iter().all(is_expected), "{text}");
    }
}

#[test]
fn no_judge_is_mentioned_until_one_is_chosen() {
    for row in sample("expected.tsv").lines().skip(1) {
        let said = report(&sample(row.split('\t').next().unwrap()), Judge::None);
        assert!(
            !["BOJ", "CSES", "Programmers", "udge"].iter().any(|name| said.contains(name)),
            "{said}"
        );
    }
}

#[test]
fn the_report_says_what_is_certain_and_calls_a_guess_a_guess() {
    for (text, judge, parts) in [
        (
            &*sample("moves-then-traceback.txt"),
            Judge::None,
            &["IndexError, on its line 12", "after 3 of 7"][..],
        ),
        (&sample("slip-line-twice.txt"), Judge::None, &["Move 5 repeats move 4"]),
        (&sample("slip-line-reversed.txt"), Judge::None, &["Move 2 is the wrong way round"]),
        (
            &sample("cut-short.txt"),
            Judge::None,
            &["after 9 of 15 moves", "A guess: the output may"],
        ),
        (
            &sample("wrong-second-call.txt"),
            Judge::None,
            &["A guess: the second", "Paste the function"],
        ),
        (
            &sample("wrong-goal.txt"),
            Judge::Boj11729,
            &["would refuse", "to peg 2. BOJ 11729 wants"],
        ),
        (
            &sample("judge-later-lines-differ.txt"),
            Judge::Boj11729,
            &["would refuse", "Lines 4 to 8"],
        ),
        (&sample("not-moves-dates.txt"), Judge::None, &["a log", "not a list of moves"]),
        ("15\n1 2", Judge::None, &["these moves solve n = 1", "only the count wrong"]),
        (
            "71 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3",
            Judge::None,
            &["Correct moves: n = 3", "lacks a line break"],
        ),
        ("2097151", Judge::Boj1914, &["right for n = 21", "is_wrong: false"]),
        ("7", Judge::Boj1914, &["wants the moves too", "is_wrong: true"]),
    ] {
        let said = report(text, judge);
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
    assert!(!report(&sample("judge-doubled-spaces.txt"), Judge::Cses2165).contains("suits"));
}
