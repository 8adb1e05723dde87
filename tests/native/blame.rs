//! A line is blamed only where changing it mends the program, and no part of a report denies another.

use super::learner::{asked, file, reviewed};
use engine::syntax::native::parse;
use hanoi_in_order::learner::{Finding, Flaw, Review, Slip, Tools};
use hanoi_in_order::settings::Choice;
use hanoi_in_order::text::Words;
use hanoi_in_order::text::check::review;
use hanoi_in_order::transcript::{Judge, Verdict};

const FUNCTION: &str = "def hanoi(n, a, b, c):\n    if n == 1:\n        print(a, c)\n        return\n    hanoi(n - 1, a, c, b)\n    print(a, c)  # the largest\n    hanoi(n - 1, b, a, c)\n";
const MAIN: &str = "n = int(input())\nprint(2 ** n - 1)\nhanoi(n, 1, 2, 3)\n";

fn judge_of(name: &str) -> Judge {
    name.split('.').find_map(Judge::read).unwrap()
}

fn passes_small_sizes(text: &str, judge: Judge) -> bool {
    let asked = asked(judge);
    let review = Review::begin(text, asked, &Tools::native());
    review::ruling(&review.unwrap().unwrap().submission.unwrap()) == "running"
}

#[test]
fn each_sample_is_blamed_on_its_own_line_and_mended() {
    for row in file("faults/lines.tsv").lines().skip(1) {
        let (name, allowed) = row.split_once('\t').unwrap();
        let allowed: Vec<u32> = allowed.split(',').map(|line| line.parse().unwrap()).collect();
        let review = reviewed(&file(&format!("faults/{name}")), judge_of(name));
        let lines = review.faulty_lines();
        assert!(
            !lines.is_empty() && lines.iter().all(|line| allowed.contains(line)),
            "{name}: {lines:?}"
        );
        assert_eq!(review.submission_line(), Some(lines[0]), "{name}");
        assert!(passes_small_sizes(&review.blame.fix.unwrap().text, judge_of(name)), "{name}");
    }
}

/// Every text that has one peg, one number or one `return` wrong, with the line of that slip.
fn slips(text: &str, pegs: [&str; 3], lines: std::ops::RangeInclusive<u32>) -> Vec<(String, u32)> {
    let language = engine::syntax::guess(text).unwrap();
    let tree = parse(language, text).unwrap();
    let mut slips = Vec::new();
    for token in tree.root().all().filter(|node| node.is_leaf() && lines.contains(&node.line())) {
        let others = match token.text() {
            peg if pegs.contains(&peg) => {
                pegs.iter().copied().filter(|other| *other != peg).collect()
            }
            "1" => vec!["2"],
            "2" | "3" => vec!["1"],
            "-" => vec!["+"],
            _ => Vec::new(),
        };
        let span = token.span();
        let changed = |other| [&text[..span.start], other, &text[span.end..]].concat();
        slips.extend(others.into_iter().map(|other| (changed(other), token.line())));
    }
    slips
}

/// The moves in the tree are those that the program prints, and the verdict is theirs.
fn assert_agrees_with_its_run(text: &str, review: &Review) {
    assert!(matches!(review.finding, Finding::Puzzle(_)), "{text}");
    let Some(trace) = review.trace().filter(|trace| trace.verdict != Verdict::Endless) else {
        return;
    };
    let input = format!("{}\n", trace.disks.number());
    let printed = engine::run(text, &input, None, &parse, None).unwrap().stdout;
    let name = |label: u8| &trace.run.names[usize::from(label)];
    let drawn: Vec<_> =
        trace.run.moves().map(|(from, to)| format!("{} {}", name(from), name(to))).collect();
    assert_eq!(drawn, printed.lines().skip(1).collect::<Vec<_>>(), "{text}");
    let mut pegs = std::collections::HashMap::from([(
        &drawn[0][..1],
        (1..=trace.disks.number()).rev().collect::<Vec<_>>(),
    )]);
    let is_legal = drawn.iter().all(|made| {
        let disk = pegs.entry(&made[..1]).or_default().pop();
        let target = pegs.entry(&made[2..]).or_default();
        let fits = disk.is_some_and(|disk| {
            made[..1] != made[2..] && target.last().is_none_or(|&top| top > disk)
        });
        target.extend(disk);
        fits
    });
    let is_shortest = is_legal
        && drawn.len() as u64 == trace.disks.tower_moves()
        && pegs.values().any(|pile| pile.len() == usize::from(trace.disks.number()));
    assert!(trace.verdict != Verdict::Optimal || is_shortest, "{text}");
    assert!(is_legal || trace.verdict == Verdict::Illegal, "{text}");
}

#[test]
fn generated_slips_are_found_and_no_innocent_line_is_named() {
    let java = file("faults/builder-other-goal.boj11729.java").replace("n, 1, 3, 2", "n, 1, 2, 3");
    let all = [
        slips(&[FUNCTION, MAIN].concat(), ["a", "b", "c"], 2..=10),
        slips(&java, ["from", "via", "to"], 7..=19),
    ];
    let (mut failing, mut found) = (0, 0);
    for (text, line) in all.concat() {
        if passes_small_sizes(&text, Judge::Boj11729) {
            continue;
        }
        let review = reviewed(&text, Judge::Boj11729);
        assert_agrees_with_its_run(&text, &review);
        let lines = review.faulty_lines();
        assert!(lines.iter().all(|&named| named == line), "{lines:?}, and not {line}:\n{text}");
        assert!(
            review.blame.fix.iter().all(|fix| passes_small_sizes(&fix.text, Judge::Boj11729)),
            "{text}"
        );
        failing += 1;
        found += usize::from(review.blame.fix.is_some() && !lines.is_empty());
    }
    assert!(failing > 60 && 10 * found >= 9 * failing, "{found} of {failing}");
}

#[test]
fn a_usual_slip_gets_its_cause() {
    let right = [FUNCTION, MAIN].concat();
    let java = file("faults/builder-other-goal.boj11729.java").replace("n, 1, 3, 2", "n, 1, 2, 3");
    for (name, text, slip) in [
        ("vector-by-value.boj11729.cpp", None, Slip::PassedByValue),
        ("builder-char-sum.boj11729.java", None, Slip::CharacterAdded),
        ("input-stays-text.boj11729.py", None, Slip::InputIsText),
        ("template-row-left.programmers12946.py", None, Slip::EmptyRow),
        ("answer-not-returned.programmers12946.py", None, Slip::NotReturned),
        ("boj11729", Some(right.replace("input()", "sys.stdin.readline()")), Slip::Import),
        ("boj11729", Some(java.split_once('\n').unwrap().1.into()), Slip::Import),
    ] {
        let text = text.unwrap_or_else(|| file(&format!("faults/{name}")));
        let fix = reviewed(&text, judge_of(name)).blame.fix.unwrap_or_else(|| panic!("{text}"));
        assert_eq!(fix.slip, Some(slip), "{text}");
        assert!(passes_small_sizes(&fix.text, judge_of(name)), "{text}");
    }
}

#[test]
fn a_function_that_is_right_alone_is_left_alone() {
    let review = reviewed(&[FUNCTION, &MAIN.replace("(n, 1", "(n - 1, 1")].concat(), Judge::None);
    assert_eq!(
        (review.blame.right_alone.as_deref(), review.faulty_lines()),
        (Some("hanoi"), vec![10])
    );
    let stray = "def f(n, a, b):\n    if n == 0: return\n    f(n - 1, a, 5 - a - b)\n    print(a, b)\n    f(n - 1, 5 - a - b, b)\nf(3, 1, 3)";
    let review = reviewed(stray, Judge::None);
    assert!(review.blame.right_alone.is_none() && !review.faulty_lines().contains(&6));
}

#[test]
fn a_fix_leaves_a_comment_on_its_statement() {
    let text =
        FUNCTION.replace("print(a, c)\n        return\n", "print(a, c)  # the smallest\n") + MAIN;
    let fix = reviewed(&text, Judge::None).blame.fix.unwrap();
    assert_eq!((fix.before.len(), &fix.after[..]), (0, &["        return".to_owned()][..]));
}

#[test]
fn nothing_is_claimed_that_the_run_did_not_show() {
    let said = |text: &str| {
        let review = reviewed(text, Judge::None);
        let words =
            review.trace().map_or(Words::default(), |trace| Words::default().following(trace));
        (review::headline(&words, &review), review)
    };
    let (_, early) = said(
        "def f(n, start, goal, spare):\n    f(n - 1, start, spare, goal)\n    print(start, goal)\nf(3, 1, 3, 2)",
    );
    let trace = early.trace().unwrap();
    let call: String =
        trace.run.spell(trace.run.root()).into_iter().map(|(piece, _)| piece).collect();
    assert_eq!((&*call, trace.start.number()), ("f(3, 1, 3, 2)", 1));

    let (headline, _) =
        said("def f(n, start, goal, spare):\n    print(start, goal)\nf(3, 1, 3, 2)");
    assert!(headline.starts_with("For n = 3, the program ends after 1 move"), "{headline}");

    let (headline, misspelt) = said(&FUNCTION.replace("hanoi(n - 1, a", "hanio(n - 1, a"));
    assert!(headline.contains("“hanio”") && misspelt.faulty_lines() == [5], "{headline}");

    let (_, empty) = said(&[FUNCTION, "hanoi(0, 1, 2, 3)"].concat());
    assert_eq!((empty.verdict(), empty.trace()), (Verdict::Endless, None));

    let (_, looping) = said(
        "n = int(input())\nfor m in range(1, 2 ** n):\n    a = (m & m - 1) % 3 + 1\n    print(a, ((m | m - 1) + 1) % 3 + 1)",
    );
    assert!(matches!(looping.puzzle().unwrap().flaw, Some(Flaw::GoalVaries { .. })));
    assert!(looping.faulty_lines().is_empty());

    let piles = "def solve(n):\n    rods = [list(range(n, 0, -1)), [], []]\n    def move(k, a, b, c):\n        if k == 0: return\n        move(k - 1, a, c, b)\n        rods[c].append(rods[a].pop())\n        print(*rods)\n        move(k - 1, b, a, c)\n    move(n, 0, 1, 2)\nsolve(int(input()))";
    let (headline, piles) = said(piles);
    assert_eq!((piles.verdict(), piles.fails_at()), (Verdict::Optimal, None), "{headline}");
}

#[test]
fn a_first_call_that_is_indented_is_named_as_that() {
    for start in ["hanoi(3, 'A', 'B', 'C')", "n = int(input())\nhanoi(n, 1, 2, 3)"] {
        let indented: String = start.lines().map(|line| format!("    {line}\n")).collect();
        let review = reviewed(&format!("{FUNCTION}\n{indented}"), Judge::None);
        let headline = review::headline(&Words::default(), &review);
        let line = 8 + start.lines().count();
        assert!(headline.starts_with(&format!("Line {line} is indented")), "{headline}");
        assert!(review.trace().is_none() && review.recursion().is_none());
        assert_eq!(review.blame.fix.unwrap().text.trim_end(), format!("{FUNCTION}\n{start}"));
    }
}
