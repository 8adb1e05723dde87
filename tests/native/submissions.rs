//! Whole programs, against what the real toolchains did with them.

use super::learner::{asked, file, reviewed};
use hanoi_in_order::learner::{Pending, Review, Ruling, Slowness, Tools};
use hanoi_in_order::settings::Choice;
use hanoi_in_order::text::Words;
use hanoi_in_order::text::check::review;
use hanoi_in_order::transcript::{self, Corrections, Judge, Verdict};
use serde_json::{Map, Value};

pub fn expected() -> Map<String, Value> {
    serde_json::from_str(&file("runs/expected.json")).unwrap()
}

fn sample(name: &str) -> String {
    file(&format!("runs/{name}"))
}

/// Each sample of the folder gets the judge's own ruling, and only a right one gets `optimal`.
fn assert_judged_as_recorded(folder: &str) {
    let recorded: Map<String, Value> =
        serde_json::from_str(&file(&format!("{folder}/expected.json"))).unwrap();
    for (name, facts) in recorded {
        let text = file(&format!("{folder}/{name}"));
        let judge = facts["judge"].as_str().and_then(Judge::read).unwrap_or_default();
        let mut review = Review::begin(&text, asked(judge), &Tools::native()).unwrap().unwrap();
        let early = review.submission.as_ref().map(review::ruling);
        assert!(!matches!(early, Some("accepted" | "right-output")), "{name}");
        if review.pending == Some(Pending::LargeSizes) {
            review.advance(&text, asked(judge), &Tools::native()).unwrap();
        }
        if let Some(judged) = &review.submission {
            let story = (&name, &judged.ruling);
            let failed = judged.ruling.is_rejection().then(|| judged.disks.unwrap_or(1).into());
            assert_eq!(failed, facts["firstRejected"].as_u64(), "{story:?}");
            let has_checker = [".py", ".js", ".java", ".c", ".cpp", ".rb"]
                .iter()
                .any(|ending| name.ends_with(ending));
            let passed = if has_checker { "accepted" } else { "right-output" };
            assert!(failed.is_some() || review::ruling(judged) == passed, "{story:?}");
        }
        match facts["function"].as_str().unwrap() {
            "right" => assert_eq!(review.verdict().word(), "optimal", "{name}"),
            "wrong" | "undefined" => {
                assert!(!review.trace().cloned().is_some_and(|trace| trace.is_proven()), "{name}")
            }
            _ => {}
        }
    }
}

#[test]
fn each_idiom_is_rejected_at_the_size_at_which_it_really_is_and_no_wrong_one_is_proven() {
    assert_judged_as_recorded("runs");
}

#[test]
fn so_is_each_fault_of_types_and_each_template() {
    assert_judged_as_recorded("typed");
}

#[test]
fn an_error_names_its_line_its_types_and_the_usual_cure() {
    for (name, verdict, said) in [
        (
            "list-of-boxed-arrays.programmers12946.java",
            "compile-error",
            "Line 9: “steps.get(i)” has the type Integer[], but int[] is needed.",
        ),
        (
            "vector-not-included.boj11729.cpp",
            "compile-error",
            "“vector” needs “#include <vector>”.",
        ),
        ("push-back-two-arguments.boj11729.cpp", "compile-error", "is given (int, int)"),
        ("array-append.boj11729.js", "runtime-error", "The usual cure is “push”."),
        ("from-import-wrong-name.boj11729.py", "runtime-error", "The usual cure is “deque”."),
        ("scanf-s.boj11729.c", "compile-error", "Write “scanf”."),
        ("true-without-stdbool.boj11729.c", "compile-error", "C23 accepts it"),
        ("slash-n-character.boj11729.cpp", "wrong-answer", "backslash"),
        ("local-input-file.boj11729.py", "runtime-error", "the file “input.txt”"),
        ("main-not-static.boj11729.java", "runtime-error", "static"),
        (
            "class-not-called-solution.programmers12946.java",
            "compile-error",
            "a class called Solution",
        ),
        ("solution-is-private.programmers12946.java", "compile-error", "must be public"),
    ] {
        let judge = name.split('.').nth(1).and_then(Judge::read).unwrap();
        let review = reviewed(&file(&format!("typed/{name}")), judge);
        let headline = review::headline(&Words::default(), &review);
        assert!(headline.contains(said), "{name}: {headline}");
        assert_eq!(review::ruling(&review.submission.unwrap()), verdict, "{name}");
    }
}

#[test]
fn programmers_calls_only_what_its_own_template_has() {
    let python = sample("module-level-list.programmers12946.py");
    let cpp = sample("global-vector-braces.programmers12946.cpp");
    for (text, verdict) in [
        (python.replace("def solution", "def Solution"), "not-run"),
        (cpp.replace("vector<vector<int>>", "vector<pair<int, int>>"), "compile-error"),
    ] {
        let review = reviewed(&text, Judge::Programmers12946);
        assert_eq!(review::ruling(&review.submission.unwrap()), verdict, "{text}");
    }
}

#[test]
fn a_language_with_no_checker_is_never_accepted() {
    let review = reviewed(&sample("stringbuilder-interpolation.boj11729.cs"), Judge::Cses2165);
    assert!(review::headline(&Words::default(), &review).contains("Its types were not checked"));
    assert_eq!(review::ruling(&review.submission.unwrap()), "right-output");
}

#[test]
fn a_program_and_its_output_get_one_verdict() {
    for (name, facts) in expected() {
        let (Some(judge), Some(printed)) =
            (facts["judge"].as_str().and_then(Judge::read), facts["runs"]["4"]["stdout"].as_str())
        else {
            continue;
        };
        let report = transcript::check(
            printed,
            Corrections {
                judge,
                disks: hanoi_in_order::puzzle::Disk::new(4),
                ..Corrections::default()
            },
        );
        let is_taken = report.result.is_ok_and(|found| {
            found.verdict == Verdict::Optimal
                && found.remarks.iter().all(|remark| remark.is_refused_by(judge) == Some(false))
        });
        let review =
            Review::begin(&sample(&name), asked(judge), &Tools::native()).unwrap().unwrap();
        assert_eq!(
            review.submission.unwrap().ruling == Ruling::Pending,
            is_taken && facts["runs"]["4"]["ended"] == "normally",
            "{name}"
        );
    }
}

#[test]
fn the_headline_is_the_worst_news_and_a_fault_outside_the_function_is_mended() {
    for (name, judge, headline, mended) in [
        (
            "count-exponent.boj11729.cpp",
            Judge::Boj11729,
            "Your recursion is right. For n = 20, the first line should be the count, 1048575, and is “1.04858e+06”.",
            "((1 << rings) - 1)",
        ),
        (
            "goal-peg-2.boj11729.py",
            Judge::Boj11729,
            "line 2 of the output should be “1 3”, and is “1 2”",
            "carry(size, 1, 3, 2)",
        ),
        ("never-flushed.boj11729.java", Judge::Boj11729, "never flushed", "out.flush();"),
        ("digit-vector.boj1914.cpp", Judge::Boj1914, "For n = 20, the output ends", "N <= 20"),
        (
            "readline-early-exit.boj1914.py",
            Judge::Programmers12946,
            "There is no function solution(n)",
            "",
        ),
    ] {
        let review = reviewed(&sample(name), judge);
        let said = review::headline(&Words::default(), &review);
        assert!(said.contains(headline), "{said}");
        assert!(
            review.blame.fix.map_or(String::new(), |fix| fix.after.concat()).contains(mended),
            "{name}"
        );
    }
    let uncut = reviewed(&sample("loop-bits.boj11729.py"), Judge::Boj1914);
    assert_eq!(uncut.submission.unwrap().disks, Some(21));
    let uncut = reviewed(
        &sample("count-exponent.boj11729.cpp")
            .replace("std::pow(2, rings) - 1", "(1 << rings) - 1"),
        Judge::Boj1914,
    );
    assert_eq!(uncut.blame.fix, None, "a cut-off alone would leave the count wrong at 64");
    let uncut =
        reviewed(&sample("goal-peg-2.boj11729.py").replace("1, 2, 3", "1, 3, 2"), Judge::Boj1914);
    assert_eq!(uncut.blame.fix.unwrap().after, ["if size <= 20: carry(size, 1, 3, 2)"]);
}

#[test]
fn what_makes_a_program_slow_is_counted() {
    let flushing = reviewed(&sample("slow-endl.boj11729.cpp"), Judge::Boj11729).submission.unwrap();
    assert_eq!(
        (flushing.ruling, &flushing.slowness[..]),
        (Ruling::Accepted, &[(20, Slowness::Flushes { line: 6, count: 1_048_575 })][..])
    );
    let copying = sample("count-shift-overflow.boj1914.java")
        .replace("StringBuilder text = new StringBuilder()", "String text = \"\"")
        .replace("text.append(", "text += (");
    let copying = Review::whole(&copying, asked(Judge::Boj11729), &Tools::native())
        .unwrap()
        .unwrap()
        .submission
        .unwrap();
    assert_eq!(copying.ruling, Ruling::TooSlow);
    assert!(matches!(copying.slowness[..], [(20, Slowness::Copies { line: 9, .. })]));
}

#[test]
fn boj_takes_only_a_class_called_main() {
    let right = file("pasted/commented.java");
    for (text, judge, verdict) in [
        (right.replace("class Main", "class Hanoi"), Judge::Boj11729, "compile-error"),
        (format!("package boj;\n{right}"), Judge::Boj11729, "runtime-error"),
        (right.replace("class Main", "class Hanoi"), Judge::Cses2165, "accepted"),
    ] {
        let review = Review::whole(&text, asked(judge), &Tools::native()).unwrap().unwrap();
        assert_eq!(review::ruling(review.submission.as_ref().unwrap()), verdict);
        assert!(review.trace().cloned().unwrap().is_proven());
    }
}

#[test]
fn a_void_main_in_c_leaves_its_exit_status_to_chance() {
    let program = |ending: &str| {
        let function = "void h(int n, int a, int b, int c) { if (!n) return; h(n - 1, a, c, b); printf(\"%d %d\\n\", a, c); h(n - 1, b, a, c); }";
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\n{function}\nvoid main() {{ int n; scanf(\"%d\", &n); printf(\"%d\\n\", (1 << n) - 1); h(n, 1, 2, 3); {ending} }}"
        )
    };
    let ruled =
        |ending| review::ruling(&reviewed(&program(ending), Judge::Cses2165).submission.unwrap());
    assert_eq!([ruled(""), ruled("exit(0);")], ["runtime-error", "accepted"]);
}
