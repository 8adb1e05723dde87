//! Build judges an attempt by running it.

use crate::oracle::*;
use hanoi_in_order::mode::{Build, Command, Mode, Outcome, Tab};
use hanoi_in_order::settings::build::Stage;
use hanoi_in_order::text::Words;
use hanoi_in_order::text::listing::Pieces;

fn judge(build: &mut Build, pieces: &Pieces, words: &Words) -> Outcome {
    build.run(&pieces.program(&build.progress).unwrap(), words.code);
    build.attempt.settle();
    build.outcome(&build.in_own_names(words.clone())).unwrap()
}

/// The moves of four Python lines, from a reading of their own. `None` if they never stop.
fn simulate(lines: &[&str], n: i32, pegs: [u8; 3], depth: u8) -> Option<Vec<(u8, u8)>> {
    let mut moves = Vec::new();
    for line in lines {
        let words = line.split(|character: char| !character.is_alphanumeric());
        let named: Vec<u8> = words
            .filter_map(|word| ["start", "goal", "spare"].iter().position(|role| *role == word))
            .map(|role| pegs[role])
            .collect();
        match named[..] {
            [] if *line == format!("if n == {n}: return") => break,
            [] => {}
            [from, to] => moves.push((from, to)),
            _ => moves.extend(simulate(
                lines,
                n - i32::from(line.contains("n - 1")),
                named.try_into().unwrap(),
                depth.checked_sub(1)?,
            )?),
        }
    }
    Some(moves)
}

#[test]
fn an_attempt_is_accepted_exactly_when_its_moves_are_right() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(22), 0);
    for seed in 0..120 {
        let (pieces, mut build) = (Pieces::new(&english(), seed), Build::new(&settings("")));
        let right = ["n == 0", "1, start, spare, goal", "(start, goal)", "1, spare, goal, start"];
        for part in right {
            build.place(
                pieces.offered.iter().position(|line| line.contains(part)).unwrap() as u8,
                Some(9),
            );
        }
        for _ in 0..seed % 4 {
            build.place(random.u8(..7), random.bool().then(|| random.usize(..5)));
        }
        let body = pieces.body(&build.progress).unwrap();
        let lines: Vec<&str> = body.iter().map(String::as_str).collect();
        let is_right = (1..=4).all(|n| {
            let best = (1..1 << n).map(|number| tower(n).call(number).unwrap());
            simulate(&lines, n as i32, [1, 3, 2], 8)
                == Some(best.map(|call| (call.from.number(), call.to.number())).collect())
        });
        let outcome = judge(&mut build, &pieces, &english());
        assert_eq!(outcome.is_right, is_right, "{lines:?}: {outcome:?}");
        accepted += u32::from(is_right);
    }
    assert!((30..90).contains(&accepted), "{accepted}");
}

#[test]
fn the_blanks_can_be_filled_in_every_language_and_notation() {
    let notations = [
        ("from,to,via", ["n-1, start, spare, goal", "n - 1,spare,goal,start"]),
        ("from,via,to", ["n - 1, start, goal, spare", "n - 1, spare, start, goal"]),
        ("from,to", ["n - 1, start, 6 - start - goal", "n - 1, 6 - (goal + start), goal"]),
    ];
    for code in ["python", "java", "cpp", "javascript", "rust"] {
        for ((args, [first, second]), pegs) in
            notations.into_iter().flat_map(|notation| [(notation, "1,2,3"), (notation, "A,B,C")])
        {
            let words = words(&format!("code={code}&args={args}&pegs={pegs}"));
            let (pieces, mut build) =
                (Pieces::new(&words, 1), Build::new(&settings("stage=blanks")));
            assert_eq!(
                (build.progress.stage, pieces.program(&build.progress)),
                (Stage::Blanks, None)
            );
            for (calls, is_right) in
                [([first, second], true), ([second, first], false), ([first, "n -"], false)]
            {
                build.progress.filled = ["0", calls[0], calls[1]].map(String::from);
                let outcome = judge(&mut build, &pieces, &words);
                assert_eq!(outcome.is_right, is_right, "{code} {args} {pegs} {outcome:?}");
            }
        }
    }
}

#[test]
fn a_wrong_attempt_is_played_to_where_it_breaks() {
    let (pieces, mut build) = (Pieces::new(&english(), 1), Build::new(&settings("stage=blanks")));
    build.progress.filled =
        ["0", "n - 1, start, goal, spare", "n - 1, spare, goal, start"].map(String::from);
    assert_eq!(judge(&mut build, &pieces, &english()).faulty_line, Some(3));
    build.play_out();
    build.command(Command::Advance(9));
    assert_eq!((build.playhead().step(), build.playhead().is_playing()), (2, false));
    assert!(build.frame(&english()).board.unwrap().marks.refused.is_some());
    build.withdraw_unless(None);
    assert_eq!(build.outcome(&english()), None);
}
