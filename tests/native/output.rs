use crate::oracle::*;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::settings::{Choice, Speed};
use hanoi_in_order::solution::{Base, Solution, Solver};
use hanoi_in_order::text::{output, solvers};
use hanoi_in_order::transcript::{Format, Output, TooLarge, move_count};

#[test]
fn two_disks_in_each_format() {
    for (format, expected) in [
        (Format::Pairs, "3\n1 2\n1 3\n2 3\n"),
        (Format::Array, "[[1,2],[1,3],[2,3]]"),
        (Format::Disks, "1 : 1 -> 2\n2 : 1 -> 3\n1 : 2 -> 3\n"),
        (Format::Count, "3\n"),
    ] {
        let written = Output::new(disk(2), Peg::First, Peg::Third, format).write(Solver::Recursive);
        assert_eq!(written.unwrap(), expected.as_bytes());
    }
    assert_eq!(move_count(100).unwrap().to_string(), "1267650600228229401496703205375");
    assert_eq!((move_count(0), move_count(101)), (None, None));
}

#[test]
fn every_solver_writes_the_rows_that_random_access_gives() {
    for (n, (from, to)) in
        [1, 2, 3, 6, 11].into_iter().flat_map(|n| peg_pairs().map(move |pair| (n, pair)))
    {
        for format in ["pairs", "array", "disks", "sentences"] {
            let query = format!(
                "n={n}&from={}&to={}&format={format}&pegs=가,B,long+name",
                from.number(),
                to.number()
            );
            let (output, solution) = (
                output::of(&words(&query), settings(&query).tower, settings(&query).watch.format),
                Solution::tower(disk(n), from, to),
            );
            let rows =
                (1..=solution.total()).map(|k| output.row(k, solution.call(k).unwrap().own_move()));
            let expected: String = match format {
                "array" => rows.map(|row| row.trim().to_owned()).collect(),
                _ => output.head() + &rows.map(|row| row + "\n").collect::<String>(),
            };
            assert_eq!(output.size(), expected.len() as u128);
            Solver::ALL.iter().for_each(|&solver| {
                assert!(output.write(solver).unwrap() == expected.as_bytes(), "{query}")
            });
        }
    }
}

#[test]
fn a_refusal_names_the_limit_and_the_size() {
    let refused = Output::new(disk(23), Peg::First, Peg::Third, Format::Pairs)
        .write(Solver::Memo)
        .unwrap_err();
    assert_eq!(refused, TooLarge { bytes: 8 + 4 * 8_388_607 });
    assert_eq!(
        output::refusal(&english(), refused),
        "Output is written for up to 22 disks. This one would be 33.6 MB."
    );
}

#[test]
fn the_count_uses_the_numbers_of_a_call() {
    assert_eq!(
        solvers::recurrence(tower(5).call(4).unwrap(), Base::One),
        "T(3) = 2 × T(2) + 1 = 2 × 3 + 1 = 7 = 2³ − 1"
    );
    assert_eq!(
        solvers::duration(&english(), u64::MAX, Speed::NORMAL),
        "about 584,542,046,091 years"
    );
}

#[test]
fn the_output_uses_the_boards_names_and_claims_no_judge_that_would_refuse_it() {
    for (query, expected, suits) in [
        ("n=1", "1\n1 3\n", true),
        ("n=1&to=2", "1\n1 2\n", false),
        ("n=1&pegs=A,B,C", "1\nA C\n", false),
        ("n=1&pegs=A,B,%22&format=array", r#"[["A","\""]]"#, false),
    ] {
        let (all, words) = (settings(query), words(query));
        let written = output::of(&words, all.tower, all.watch.format).write(Solver::Recursive);
        assert_eq!(String::from_utf8(written.unwrap()).unwrap(), expected);
        assert_eq!(
            words.say(output::use_of(&words, all.tower, all.watch.format)).starts_with("For "),
            suits
        );
    }
}
