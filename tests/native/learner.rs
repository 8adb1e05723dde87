//! What is said of a program's moves: its tree, its fault, its fix and its proof.

use engine::machine::{Cause, Stage};
use hanoi_in_order::learner::{Asked, Flaw, Reach, Review, Shown, Tools, Trace};
use hanoi_in_order::mode::{Check, Command, Mode, Session};
use hanoi_in_order::puzzle::Disk;
use hanoi_in_order::settings::Choice;
use hanoi_in_order::settings::{Lang, Settings, check};
use hanoi_in_order::text::Words;
use hanoi_in_order::transcript::Judge;
use hanoi_in_order::transcript::Verdict;
use std::fs;

const THREE_DISKS: [(usize, usize); 7] = [(0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)];

pub fn asked(judge: Judge) -> Asked<'static> {
    Asked::of(Disk::new(3).unwrap(), judge)
}

pub fn reviewed(text: &str, judge: Judge) -> Review {
    Review::whole(text, asked(judge), &Tools::native())
        .unwrap()
        .unwrap_or_else(|| panic!("no program:\n{text}"))
}

fn begun(text: &str) -> Review {
    Review::begin(text, asked(Judge::None), &Tools::native())
        .unwrap()
        .unwrap_or_else(|| panic!("no program:\n{text}"))
}

pub fn file(path: &str) -> String {
    fs::read_to_string(format!("{}/tests/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn sample(name: &str) -> String {
    file(&format!("programs/{name}"))
}

fn samples() -> Vec<Vec<String>> {
    let row = |row: &str| row.split('\t').map(String::from).collect();
    sample("expected.tsv").lines().skip(1).map(row).collect()
}

fn moves(trace: &Trace) -> String {
    let name = |label: u8| &trace.run.names[usize::from(label)];
    let moves = trace.run.moves().map(|(from, to)| format!("{}>{}", name(from), name(to)));
    moves.collect::<Vec<_>>().join(" ")
}

fn summary(review: &Review) -> [String; 3] {
    let Some(trace) = review.trace() else {
        return [
            if review.puzzle().is_some_and(|puzzle| matches!(puzzle.shown, Shown::Count { .. })) {
                ""
            } else {
                "unreadable"
            }
            .into(),
            "".into(),
            "".into(),
        ];
    };
    let verdict = format!("{:?}", trace.verdict).to_lowercase();
    match trace.verdict {
        Verdict::Endless => [verdict, "".into(), "".into()],
        _ if !trace.run.signature.is_recursive => [verdict, moves(trace), "".into()],
        _ => [verdict, moves(trace), trace.run.call_count().to_string()],
    }
}

#[test]
fn every_sample_gives_its_moves_and_its_faulty_line_and_a_fix_that_is_proven() {
    for row in samples() {
        let review = reviewed(&sample(&row[0]), Judge::None);
        assert_eq!(summary(&review), row[1..4], "{}", row[0]);
        let line = review.faulty_lines().first().map_or("".into(), u32::to_string);
        assert!(row[4].split(',').any(|listed| listed == line), "{}: line {line}", row[0]);
        // A legal, longer solution has no faulty line, and so no fix.
        if row[0].contains("-wrong-") && row[1] != "longer" {
            assert!(
                begun(&review.blame.fix.expect(&row[0]).text).trace().cloned().unwrap().is_proven(),
                "{}",
                row[0]
            );
        }
    }
}

#[test]
fn right_functions_are_shown_in_every_style() {
    for case in sample("styles.txt").split("==== ").skip(1) {
        let (names, text) = case.split_once('\n').unwrap();
        let (names, review): (Vec<_>, _) = (names.split(' ').collect(), begun(text));
        let right =
            THREE_DISKS.map(|(from, to)| format!("{}>{}", names[from], names[to])).join(" ");
        assert_eq!((review.verdict().word(), review.problem()), ("optimal", None), "{text}");
        let trace = review.trace().cloned().unwrap();
        assert_eq!((moves(&trace), trace.run.signature.is_recursive), (right, true), "{text}");
    }
}

#[test]
fn a_blog_changes_nothing() {
    let numbered = |text: &str, label: fn(usize) -> String| {
        text.lines().enumerate().map(|(at, line)| label(at + 1) + line + "\n").collect::<String>()
    };
    for row in samples() {
        let text = sample(&row[0]);
        for pasted in [
            format!("Here is mine (it's short:\n```code\n{text}```\nWhat's wrong?)"),
            format!("\u{feff}{}", text.replace('\n', "\r\n").replace(' ', "\u{a0}")),
            text.replace('"', "”").replace('\'', "’"),
            numbered(&text, |line| format!("{line:>3}  ")),
            numbered(&text, |line| format!("{line:<4}")),
            numbered(&text, |line| format!("{line}. ")),
            numbered(&text, |line| format!("{line}\t")),
            numbered(&text, |line| format!("{line}\n")),
        ] {
            assert_eq!(summary(&begun(&pasted)), row[1..4], "{pasted}");
        }
    }
}

#[test]
fn a_repaired_text_is_not_called_right_and_its_repair_is_offered() {
    let text = python("print('%d %d' % (a, c))");
    let review = begun(&text.replace('\'', "’"));
    let problem = review.error().unwrap();
    assert_eq!(
        (problem.cause.clone(), problem.line, &*problem.subject),
        (Cause::Character, 4, "’")
    );
    assert_eq!(review.blame.fix.unwrap().text, text);
}

fn python(body: &str) -> String {
    format!(
        "def f(n, a, b, c):\n    if n == 0: return\n    f(n-1, a, c, b)\n    {body}\n    f(n-1, b, a, c)\nN = int(input()); count = 0; moves = []; s = ''\nf(N, 1, 2, 3)"
    )
}

#[test]
fn every_n_is_claimed_only_where_it_is_proven() {
    for (body, reach) in [
        ("print(a, c)", Reach::From(0)),
        ("moves.append([a, c])", Reach::From(0)),
        ("global count; count += 1; print(a, c)", Reach::From(0)),
        ("global s; s = s + f'{a} {c}\\n'", Reach::From(0)),
        ("if n != 5: print(a, c)", Reach::FailsAt(5)),
        ("global s; s = f'{a} {c}\\n' + s", Reach::FailsAt(2)),
        ("if n != 20: print(a, c)", Reach::Small),
        ("if n < 100: print(a, c)", Reach::Small),
        ("if n % 70: print(a, c)", Reach::Small),
        ("if n - 4 - 4 - 4 != 1: print(a, c)", Reach::Small),
        ("if N <= 20: print(a, c)", Reach::Small),
        ("print(a, c + n // 30)", Reach::Small),
        ("print(a, c); [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0][n]", Reach::Small),
        ("print(a, c); assert n < 30", Reach::Small),
        ("if len(moves) < 999: moves.append([a, c])", Reach::Small),
        ("global count; count += 1\n    if count < 999: print(a, c)", Reach::Small),
        ("for _ in range(1 + n // 30): print(a, c)", Reach::Small),
    ] {
        assert_eq!(
            begun(&python(body)).trace().cloned().map(|trace| trace.reach),
            Some(reach),
            "{body}"
        );
    }
    let counting = "#include <bits/stdc++.h>\nstd::vector<int> seen = {0};\nvoid f(int n, int a, int b, int c) {\n  if (n == 0) return;\n  f(n - 1, a, c, b);\n  seen.push_back(1);\n  if (seen.size() < 999) printf(\"%d %d\\n\", a, c);\n  f(n - 1, b, a, c);\n}\nint main() { f(3, 1, 2, 3); }";
    assert_eq!(begun(counting).trace().unwrap().reach, Reach::Small);
    let from_one = "def f(n, a, b):\n    if n > 1: f(n-1, a, 6-a-b)\n    print(a, b)\n    if n > 1: f(n-1, 6-a-b, b)";
    assert_eq!(begun(from_one).trace().cloned().unwrap().reach, Reach::From(1));
}

#[test]
fn what_is_not_understood_is_refused_by_line_and_an_error_is_named() {
    for (body, stage, cause, line) in [
        ("print(eval('a'), c)", Stage::Refused, Cause::Unsupported, 4),
        ("with open('x') as log: print(a, c)", Stage::Runtime, Cause::LocalFile, 4),
        ("print(*{'x', 'y'})", Stage::Refused, Cause::Unsupported, 4),
        ("mystery(a, c)", Stage::Runtime, Cause::UnknownName, 4),
        ("count += 1; print(a, c)", Stage::Runtime, Cause::Unset, 4),
        ("print(a + ' ' + c)", Stage::Runtime, Cause::Type, 4),
        ("f(n - 1, a)", Stage::Runtime, Cause::ArgumentCount, 4),
        ("print a, c", Stage::Compile, Cause::Syntax, 4),
        ("  print(a, c)", Stage::Compile, Cause::Indentation, 4),
        ("while True: pass", Stage::Limit, Cause::Steps, 4),
        ("x = 'ab'\n    while True: x += x", Stage::Limit, Cause::Memory, 5),
        ("x = [0] * 10 ** 10", Stage::Limit, Cause::Memory, 4),
        ("while True: print('x' * 9999)", Stage::Limit, Cause::Output, 4),
        (&format!("x = {}1{}", "(".repeat(999), ")".repeat(999)), Stage::Limit, Cause::Nesting, 4),
        (&"x = 1;".repeat(40_000), Stage::Limit, Cause::TooLong, 0),
    ] {
        let review = begun(&python(body));
        let problem = review.problem().unwrap_or_else(|| panic!("{body:.60}"));
        let is_either_limit =
            stage == Stage::Limit && problem.cause == Cause::Steps && cause != Cause::TooLong;
        assert_eq!(
            (problem.stage, problem.line, review.trace().cloned()),
            (stage, line, None),
            "{body:.60}"
        );
        assert!(problem.cause == cause || is_either_limit, "{body:.60}: {problem:?}");
    }
}

#[test]
fn with_no_judge_the_count_and_a_second_copy_are_still_reported() {
    let right = python("print(a, c)");
    assert_eq!(
        begun(&format!("{right}\nprint('Total moves:', 2 ** N)")).puzzle().unwrap().flaw,
        Some(Flaw::Count { disks: 2, printed: "4".into() })
    );
    assert_eq!(
        begun(&(python("print(a, c); moves.append((a, c))") + "\nfor a, c in moves: print(a, c)"))
            .puzzle()
            .unwrap()
            .flaw,
        Some(Flaw::PrintedTwice)
    );
    let counted = begun(&right.replace("\nf(N", "\nprint(2 ** N - 1)\nf(N"));
    assert!(
        counted.puzzle().unwrap().flaw.is_none()
            && counted.puzzle().unwrap().prints_for_a_judge
            && !begun(&right).puzzle().unwrap().prints_for_a_judge
    );
}

#[test]
fn a_sentence_may_name_the_target_first_and_a_bare_pair_may_not() {
    let review =
        begun(&python("print(f'Peg {\"-ABC\"[c]} takes the top disc of peg {\"-ABC\"[a]}')"));
    assert!(review.puzzle().unwrap().is_reversed && review.verdict().word() == "optimal");
    assert_eq!(begun(&python("print(c, a)")).verdict().word(), "illegal");
}

#[test]
fn a_right_function_is_not_blamed_for_what_we_cannot_give_it_or_see() {
    let function = python("print(a, c)").split("N = ").next().unwrap().to_owned();
    for main in [
        "n, a, c = map(int, input().split())\nf(n, a, 6 - a - c, c)",
        "for n in [1, 2, 3]:\n    f(n, 1, 2, 3)",
        "input()\nf(int(input()), 1, 2, 3)",
    ] {
        let review = begun(&[&function, main].concat());
        assert_eq!(
            (review.verdict().word(), review.puzzle().unwrap().own_call.as_deref()),
            ("optimal", Some("f(n, 1, 2, 3)")),
            "{main}"
        );
    }
    assert_eq!(begun(&python("pass")).verdict().word(), "unreadable");
    let unknown_type =
        "#include <bits/stdc++.h>\nstd::bitset<8> seen;\nint main() { seen[0] = 1; }";
    assert_eq!(
        begun(unknown_type).problem().map(|problem| (problem.stage, problem.line)),
        Some((Stage::Refused, 3))
    );
}

#[test]
fn fixes_are_of_the_kind_that_a_person_would_write() {
    let one_line = "def f(n, a, b, c):\n    if n == 1: print(a, c)\n    f(n-1, a, c, b)\n    print(a, c)\n    f(n-1, b, a, c)\nf(3, 1, 2, 3)";
    assert_eq!(
        reviewed(one_line, Judge::None).blame.fix.unwrap().after,
        ["    if n == 1: print(a, c); return"]
    );
    assert!(
        reviewed(&file("runs/no-spare.cpp"), Judge::None)
            .blame
            .fix
            .unwrap()
            .text
            .contains("solve(rings - 1, first, 6 - first - last);")
    );
    let prints_first = "def f(n, a, b, c):\n    if n == 0: return\n    print(a, c)\n    f(n-1, a, c, b)\n    f(n-1, b, a, c)\nf(3, 1, 2, 3)";
    assert_eq!(reviewed(prints_first, Judge::None).faulty_lines()[0], 3);
}

#[test]
fn damaged_programs_are_run_or_refused_without_a_panic() {
    let (mut random, styles) = (fastrand::Rng::with_seed(1), sample("styles.txt"));
    let whole =
        super::submissions::expected().into_iter().map(|(name, _)| file(&format!("runs/{name}")));
    let texts: Vec<_> = samples()
        .into_iter()
        .map(|row| sample(&row[0]))
        .chain(styles.split("====").map(String::from))
        .chain(whole)
        .collect();
    let rounds: usize = std::env::var("HANOI_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for text in texts.iter().cycle().take(400 * rounds) {
        let mut pieces: Vec<_> = text.split_inclusive(|c: char| !c.is_alphanumeric()).collect();
        for _ in 0..random.usize(1..3).min(pieces.len()) {
            let (at, other) = (random.usize(..pieces.len()), random.usize(..pieces.len()));
            pieces[at] = if random.bool() { pieces[other] } else { "" };
        }
        let mut session =
            Session::new(&Settings::read(&[(check::SOURCE, format!("{} ", pieces.concat()))]).0);
        let request = session.get_mut::<Check>().request().unwrap().clone();
        let answer = hanoi_in_order::mode::check::Answer::of(
            session.get_mut::<Check>().source().into(),
            request.question.clone(),
            &Tools::native(),
        )
        .unwrap();
        assert!(!answer.report(&Words::default()).is_empty());
        session.get_mut::<Check>().receive(&request, answer);
        let words = session.words(Lang::Korean);
        for command in [Command::NextLine, Command::Over, Command::Last, Command::PreviousLine] {
            session.command(command);
            assert_eq!(
                session.get::<Check>().frame(&words).program.is_some(),
                words.trace.is_some() || words.recursion.is_some()
            );
        }
    }
}
