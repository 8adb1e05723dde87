//! What `highlight` names, against the textbook's recursion written out.

use crate::oracle::*;
use hanoi_in_order::export::{Extent, Picture};
use hanoi_in_order::mode::Session;
use hanoi_in_order::settings::{Lang, Settings, pairs_of_query};

const FIBONACCI: &str =
    "def fib(n):%0A  if n < 2: return n%0A  return fib(n-1) %2B fib(n-2)%0Aprint(fib(4))";

fn svg(query: &str) -> String {
    let session = Session::new(&settings(query)).settled();
    Picture::new(&session, &session.words(Lang::English), Extent::Still { widens: true }, 720.0)
        .unwrap()
        .still()
}

/// One attribute's value on each element that has the hook.
fn highlighted(query: &str, attribute: &str) -> Vec<String> {
    let svg = svg(query);
    let tags = svg.split('<').filter(|tag| tag.contains(" data-highlighted=\"\""));
    tags.filter_map(|tag| {
        Some(tag.split(&format!(" {attribute}=\"")).nth(1)?.split('"').next()?.to_owned())
    })
    .collect()
}

/// Each call's level and the moves that are made inside it, in the order of their own moves.
fn calls(n: u64, level: u64, made: &mut Vec<(u64, Vec<u64>)>) {
    if n > 0 {
        let first = made.len();
        calls(n - 1, level + 1, made);
        let place = made.len();
        made.push((level, Vec::new()));
        calls(n - 1, level + 1, made);
        made[place].1 = (first as u64 + 1..=made.len() as u64).collect();
    }
}

#[test]
fn a_call_brings_its_subtree_and_a_level_its_count() {
    let mut all = Vec::new();
    calls(4, 1, &mut all);
    let moves = |query: String| {
        highlighted(&query, "data-move")
            .iter()
            .map(|number| number.parse().unwrap())
            .collect::<Vec<u64>>()
    };
    for (number, (_, inside)) in (1..).zip(&all) {
        assert_eq!(&moves(format!("n=4&step=5&highlight=call:{number}")), inside);
    }
    for level in 2..=4 {
        let expected: Vec<u64> =
            (1..).zip(&all).filter(|(_, call)| call.0 == level).map(|(number, _)| number).collect();
        assert_eq!(moves(format!("n=4&highlight=level:{level}")), expected);
        assert!(
            svg(&format!("n=4&highlight=level:{level}"))
                .contains(&format!(">{} calls<", expected.len()))
        );
    }
    assert!(svg("n=64&highlight=level:30").contains(">Level 30: 2²⁹ calls<"));
    // One of the four calls above is answered from the cache, and calls nothing.
    assert!(svg("n=5&solver=memo&highlight=level:4").contains(">6 calls<"));
}

#[test]
fn in_another_program_calls_count_in_the_order_that_they_begin() {
    let named = |targets: &str| {
        highlighted(&format!("source={FIBONACCI}&highlight={targets}"), "data-call")
    };
    let mut third = named("call:3");
    third.sort();
    assert_eq!(third, ["fib(0)", "fib(1)", "fib(2)"]);
    assert_eq!(named("call:6"), ["fib(1)"]);
    assert_eq!(named("level:2"), ["fib(3)", "fib(2)"]);
}

#[test]
fn disks_pegs_and_lines_go_by_number_or_name_in_any_mode() {
    for mode in ["", "mode=play&", "moves=1>2&", "mode=check&text=1+2%0A1+3%0A2+3&", "strip=1&"] {
        assert_eq!(
            highlighted(&format!("{mode}disks=a,B,c&highlight=Disk: b"), "data-disk"),
            ["2"],
            "{mode}"
        );
        assert_eq!(
            highlighted(&format!("{mode}highlight=peg:1,3"), "data-place"),
            ["1", "3"],
            "{mode}"
        );
    }
    assert_eq!(highlighted("pegs=L,M,R&highlight=peg:m", "data-place"), ["2"]);
    assert_eq!(svg("panels=code&highlight=line:5-7").matches("class=\"named-line\"").count(), 3);
    assert!(svg("highlight=disk:3").contains("dimmed\"") && !svg("").contains("dimmed\""));
}

#[test]
fn what_the_figure_does_not_have_gets_a_notice() {
    for targets in [
        "call:8",
        "call:0",
        "disk:4",
        "level:9",
        "peg:4",
        "peg:x",
        "line:0",
        "node:1",
        "3",
        "line:1-999",
        "line:7-5",
    ] {
        assert_eq!(
            Settings::read(&pairs_of_query(&format!("highlight={targets}"))).1.len(),
            1,
            "{targets}"
        );
    }
}
