use crate::oracle::*;
use crate::shapes::*;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::solution::recursive;
use hanoi_in_order::transcript::{BareCount, Corrections, Foreign, Quote, Trouble, Verdict, check};

pub type Moves = Vec<(u8, Peg, Peg)>;

pub fn solved(n: u8, to: Peg) -> Moves {
    let mut moves = Vec::new();
    recursive::solve(n, Peg::First, to, Peg::First.spare(to), &mut |disk, from, to| {
        moves.push((disk, from, to))
    });
    moves
}

fn fill(shape: &str, number: usize, (disk, from, to): (u8, Peg, Peg), names: [&str; 3]) -> String {
    let shape =
        shape.split_once("||").map_or(shape, |(usual, base)| if disk == 1 { base } else { usual });
    let numbered = shape.replace("{d}", &disk.to_string()).replace("{k}", &number.to_string());
    numbered
        .replace("{f}", names[from.index()])
        .replace("{t}", names[to.index()])
        .replace("{v}", names[from.spare(to).index()])
}

fn as_lines(
    shape: &str,
    moves: &Moves,
    names: [&str; 3],
    [before, each, after]: [&str; 3],
) -> String {
    let lines: String = (1..)
        .zip(moves)
        .map(|(k, &made)| fill(shape, k, made, names) + "\n" + &fill(each, k, made, names))
        .collect();
    [before, &lines, after]
        .concat()
        .replace("{m}", &moves.len().to_string())
        .replace("{n}", &(moves.len().ilog2() + 1).to_string())
}

fn as_list([open, shape, between, close]: [&str; 4], moves: &Moves, names: [&str; 3]) -> String {
    [
        open,
        &(1..)
            .zip(moves)
            .map(|(k, &made)| fill(shape, k, made, names))
            .collect::<Vec<_>>()
            .join(between),
        close,
    ]
    .concat()
}

/// With the pegs numbered in the order that they first stand, so that their names do not matter.
fn pattern(moves: impl Iterator<Item = (Peg, Peg)>) -> Vec<usize> {
    let mut seen = Vec::new();
    let number = |peg| {
        seen.extend((!seen.contains(&peg)).then_some(peg));
        seen.iter().position(|&other| other == peg).unwrap()
    };
    moves.flat_map(|(from, to)| [from, to]).map(number).collect()
}

#[derive(Default)]
struct Tally {
    right: usize,
    refused: Vec<String>,
    misread: Vec<String>,
}

impl Tally {
    fn add(&mut self, text: String, moves: &Moves) {
        match check(&text, Corrections::default()).result {
            Ok(judged)
                if pattern(judged.reading.moves.iter().copied())
                    == pattern(moves.iter().map(|&(_, from, to)| (from, to))) =>
            {
                self.right += 1
            }
            Ok(judged) => self.misread.push(format!(
                "{} moves on {:?}: {text}",
                judged.reading.moves.len(),
                judged.reading.names
            )),
            Err(_) => self.refused.push(text),
        }
    }

    fn assert(&self, least_percent: usize) {
        let some = |texts: &[String]| {
            texts
                .iter()
                .step_by(texts.len() / 14 + 1)
                .map(|text| format!("{:?}\n", text.chars().take(210).collect::<String>()))
                .collect::<String>()
        };
        println!(
            "{} right, {} refused, {} misread",
            self.right,
            self.refused.len(),
            self.misread.len()
        );
        assert!(
            self.misread.is_empty(),
            "misread:\n{}refused:\n{}",
            some(&self.misread),
            some(&self.refused)
        );
        assert!(
            self.right * 100 >= least_percent * (self.right + self.refused.len()),
            "refused:\n{}",
            some(&self.refused)
        );
    }
}

fn all_names() -> impl Iterator<Item = [&'static str; 3]> {
    SHORT_NAMES.iter().chain(OTHER_NAMES).copied()
}

#[test]
fn a_solution_is_read_in_every_shape() {
    let (mut random, mut tally) = (fastrand::Rng::with_seed(10), Tally::default());
    for n in [2, 3, 4, 6] {
        for names in all_names() {
            let moves = solved(n, if random.bool() { Peg::Second } else { Peg::Third });
            LINES.iter().chain(TARGETS_ONLY).for_each(|shape| {
                tally.add(as_lines(shape, &moves, names, *random.choice(NOISE).unwrap()), &moves)
            });
            let runs = if SHORT_NAMES.contains(&names) { RUNS } else { &[] };
            LISTS
                .iter()
                .chain(runs)
                .for_each(|&list| tally.add(as_list(list, &moves, names), &moves));
        }
    }
    tally.assert(98);
}

#[test]
fn a_long_solution_is_read_wherever_its_running_number_stands() {
    let (moves, mut tally) = (solved(11, Peg::Third), Tally::default());
    let numbered = LINES.iter().filter(|shape| shape.contains("{k}"));
    for shape in numbered.chain(&["Move disk {d} from {f} to {t} (move {k})"]) {
        for names in [["A", "B", "C"], ["1", "2", "3"]] {
            tally.add(as_lines(shape, &moves, names, [""; 3]), &moves);
        }
    }
    tally.assert(100);
}

#[test]
fn random_moves_are_read_back_legal_or_not() {
    let (mut random, mut tally) = (fastrand::Rng::with_seed(11), Tally::default());
    for _ in 0..2500 {
        let mut moves = solved(random.u8(3..=5), Peg::Third);
        match random.u8(0..3) {
            0 => moves.truncate(random.usize(5..moves.len())),
            1 => moves.iter_mut().for_each(|(_, from, to)| {
                (*from, *to) = peg_pairs().nth(random.usize(0..6)).unwrap()
            }),
            _ => {
                let (index, (from, to)) =
                    (random.usize(0..moves.len()), peg_pairs().nth(random.usize(0..6)).unwrap());
                moves[index] = (moves[index].0, from, to);
            }
        }
        let names = all_names().nth(random.usize(0..all_names().count())).unwrap();
        let text = match random.usize(0..LINES.len() + LISTS.len()) {
            index if index < LINES.len() => {
                as_lines(LINES[index], &moves, names, *random.choice(NOISE).unwrap())
            }
            index => as_list(LISTS[index - LINES.len()], &moves, names),
        };
        tally.add(text, &moves);
    }
    tally.assert(95);
}

#[test]
fn boards_and_traces_among_the_moves_are_skipped() {
    let mut tally = Tally::default();
    for (n, names, shape) in [2, 3, 4].into_iter().flat_map(|n| {
        [
            (n, ["A", "B", "C"], "Move {d} from {f} to {t}"),
            (n, ["1", "2", "3"], "{f} {t}"),
            (n, ["A", "B", "C"], ""),
        ]
    }) {
        let moves = solved(n, Peg::Third);
        type Drawing = fn(&[Vec<u8>; 3]) -> String;
        let boards: [Drawing; 4] = [
            |[a, b, c]| format!("{a:?} {b:?} {c:?}\n"),
            |[a, b, c]| format!("A: {a:?}\nB: {b:?}\nC: {c:?}\n\n"),
            |[a, b, c]| format!("{{'A': {a:?}, 'B': {b:?}, 'C': {c:?}}}\n"),
            |piles| {
                piles
                    .iter()
                    .zip(1..)
                    .map(|(pile, peg)| {
                        format!(
                            "Peg {peg}:{}\n",
                            pile.iter().map(|disk| format!(" {disk}")).collect::<String>()
                        )
                    })
                    .collect()
            },
        ];
        for (board, shows_start) in
            boards.into_iter().flat_map(|board| [(board, true), (board, false)])
        {
            let mut stacks = Stacks::of(tower(n.into()).start());
            let mut text = if shows_start { board(&stacks.0) } else { String::new() };
            for &made in &moves {
                stacks.shift(made.1, made.2);
                text += &(fill(shape, 0, made, names) + "\n" + &board(&stacks.0));
            }
            tally.add(text, &moves);
        }
        for trace in [
            "hanoi({d}, {f}, {t}, {v})",
            "enter n={d} from {f} to {t} via {v}",
            "Solving {d} disks from {f} to {t}",
        ]
        .into_iter()
        .filter(|_| !shape.is_empty())
        {
            let mut text = String::new();
            for (step, &made) in (1..).zip(&moves) {
                let entered = tower(n.into()).stack(step).filter(|call| call.first == step);
                text.extend(entered.map(|call| {
                    fill(trace, 0, (call.disk.number(), call.from, call.to), names) + "\n"
                }));
                text += &(fill(shape, 0, made, names) + "\n");
            }
            tally.add(text, &moves);
        }
    }
    tally.assert(95);
}

#[test]
fn the_sample_transcripts_give_their_expected_results() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/transcripts");
    for row in std::fs::read_to_string(format!("{folder}/expected.tsv")).unwrap().lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let bytes = std::fs::read(format!("{folder}/{}", cells[0])).unwrap();
        let text = decode(&bytes);
        let report = check(
            text,
            Corrections { disks: cells[1].parse().ok().map(disk), ..Corrections::default() },
        );
        let figures = report.result.as_ref().map_or(Default::default(), |judged| {
            [
                judged.disks.number().to_string(),
                judged.reading.moves.len().to_string(),
                judged.first_illegal().map(|number| number.to_string()).unwrap_or_default(),
            ]
        });
        assert_eq!(
            [&[format!("{:?}", report.verdict()).to_lowercase()], &figures[..]].concat(),
            cells[2..6],
            "{}",
            cells[0]
        );
    }
}

#[test]
fn a_swapped_pair_is_a_bug_unless_unknown_words_leave_it_open() {
    let swapped: Moves =
        solved(3, Peg::Third).into_iter().map(|(disk, from, to)| (disk, to, from)).collect();
    let text = |shape| as_lines(shape, &swapped, ["A", "B", "C"], NOISE[0]);
    for shape in ["{f} {t}", "{d} {f} {t}", "from {f} to {t}", "{f}에서 {t}로"] {
        assert_eq!(
            check(text(shape), Corrections::default()).verdict(),
            Verdict::Illegal,
            "{shape}"
        );
    }
    let tagged = text("<b>{f} receives what {t} had");
    let open = text("{f} receives what {t} had");
    for text in [&tagged, &open] {
        let judged = check(text, Corrections::default()).result.unwrap();
        assert_eq!((judged.verdict, judged.reading.is_reversed), (Verdict::Optimal, true));
    }
    let verdicts = [0, 1].map(|reading| {
        check(&open, Corrections { reading: Some(reading), ..Corrections::default() }).verdict()
    });
    assert_eq!(verdicts, [Verdict::Illegal, Verdict::Optimal]);
}

#[test]
fn text_that_is_no_list_of_moves_says_what_it_is() {
    for (text, trouble) in [
        ("\u{feff} \r\n", Trouble::Empty),
        ("1267650600228229401496703205375\n", Trouble::Count(BareCount::Right(100))),
        ("30\n1073741824\n", Trouble::Count(BareCount::Wrong(Some(30)))),
        ("1.04858e+06", Trouble::Count(BareCount::Float)),
        (
            "7\n1 3\n1 2\n3 2\n1 3\n2 4\n4 3\n1 3\n",
            Trouble::FourthPeg(Quote { line: 6, text: "2 4".into() }),
        ),
        (
            "def hanoi(n, a, b, c):\n    if n == 1:\n        print(a, c)\n        return\n    hanoi(n-1, a, c, b)\n    print(a, c)\n    hanoi(n-1, b, a, c)\nhanoi(3, 1, 2, 3)\n",
            Trouble::Foreign(Foreign::Program),
        ),
        (
            "hanoi 0 _ _ _ = []\nhanoi n a b c = hanoi (n-1) a c b ++ [(a, c)] ++ hanoi (n-1) b a c\nmain = print (hanoi 3 1 2 3)\n",
            Trouble::Foreign(Foreign::Program),
        ),
        (
            "(define (hanoi n a b c) (if (> n 0) (hanoi (- n 1) a c b)))\n(hanoi 3 1 2 3)\n",
            Trouble::Foreign(Foreign::Program),
        ),
        (r#"{"a": [1, 2], "b": [2, 3], "c": [1, 3]}"#, Trouble::Foreign(Foreign::Json)),
        (
            "03/01/2025 10:01:02 job 1 ok 3\n03/02/2025 10:01:03 job 2 ok 1\n",
            Trouble::Foreign(Foreign::Log),
        ),
        ("\u{7f}ELF\u{2}\u{1}\u{1}\0\0\0\0 1 3\n1 2\n", Trouble::Binary),
        ("Total moves: 1,023", Trouble::Count(BareCount::Right(10))),
        ("31\n-2147483649", Trouble::Count(BareCount::Wrong(Some(31)))),
        ("None", Trouble::NoMoves),
        ("1 2 1 3 1 2 1", Trouble::NoMoves),
        ("I ran it 3 times on Python 3.11 and got a wrong answer.", Trouble::NoMoves),
    ] {
        assert_eq!(check(text, Corrections::default()).result, Err(trouble), "{text}");
    }
}

#[test]
fn arbitrary_text_never_panics() {
    let pieces = [
        "1",
        "2",
        "3",
        "0",
        "-",
        " ",
        " ",
        "\n",
        "\n",
        "[",
        "]",
        "(",
        ",",
        ":",
        "A",
        "b",
        "to",
        "from",
        "->",
        "<",
        "왼쪽",
        "에서",
        "左",
        "é",
        "\u{1b}[",
        ".0",
        "99999999999",
        "\r",
    ];
    let mut random = fastrand::Rng::with_seed(12);
    for round in 0..6000 {
        let text = match round % 4 {
            0 => String::from_utf8_lossy(&(0..60).map(|_| random.u8(..)).collect::<Vec<_>>())
                .into_owned(),
            _ => (0..random.usize(0..60))
                .map(|_| *random.choice(&pieces[..random.clone().usize(8..=pieces.len())]).unwrap())
                .collect(),
        };
        let report = check(
            &text,
            Corrections {
                reading: random.bool().then(|| random.usize(0..4)),
                ..Corrections::default()
            },
        );
        assert!(
            report.result.is_err()
                || report
                    .result
                    .is_ok_and(|judged| judged.replay.steps() <= judged.reading.moves.len() as u64)
        );
    }
}
