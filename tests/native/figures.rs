//! What an author can set for a figure.

use crate::oracle::*;
use hanoi_in_order::mode::{Command, Moves, Play, Session};
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::settings::Lang;

fn session(query: &str) -> Session {
    Session::new(&settings(query)).settled()
}

fn sentence(query: &str) -> String {
    let session = session(query);
    session.frame(&session.words(Lang::English)).caption.sentence
}

#[test]
fn any_moves_from_any_position_agree_with_three_stacks() {
    let mut random = fastrand::Rng::with_seed(14);
    for round in 0..300 {
        let names = [
            ["1", "2", "3"],
            ["1기둥", "2기둥", "3기둥"],
            ["left", "middle", "right"],
            ["C", "A", "B"],
        ][round % 4];
        let digits: String = (0..random.usize(1..6)).map(|_| random.char('1'..='3')).collect();
        let moves: Vec<_> =
            (0..random.usize(1..9)).map(|_| peg_pairs().nth(random.usize(..6)).unwrap()).collect();
        let [arrow, comma] =
            random.choice([[">", ","], ["→", ", "], [" -> ", "%0A"], [" ", ";"]]).unwrap();
        let written: Vec<_> = moves
            .iter()
            .map(|(from, to)| [names[from.index()], names[to.index()]].join(arrow))
            .collect();
        let query =
            format!("pegs={}&position={digits}&moves={}", names.join(","), written.join(comma));
        let mut session = session(&query);
        let mut stacks = Stacks::of(settings(&query).play.position.unwrap());
        assert_eq!(*session.mode().playhead().moves().end(), moves.len() as u64, "{query}");
        for (from, to) in moves {
            let is_legal = stacks.allows(from, to);
            if is_legal {
                stacks.shift(from, to);
            }
            session.command(Command::Next);
            let board = session.frame(&english()).board.unwrap();
            assert!(Stacks::of(board.position) == stacks, "{query}");
            assert_eq!(board.marks.refused.is_none(), is_legal, "{query}");
        }
    }
}

#[test]
fn moves_that_cannot_be_read_are_named() {
    let problem = |query| session(query).get::<Moves>().problem(&english());
    assert!(problem("moves=hello").unwrap().contains("No moves were found"));
    assert!(problem("moves=1>2,1>4,3>2,1>3").is_some());
    assert_eq!(problem("mode=moves"), None);
}

#[test]
fn a_game_becomes_a_figure() {
    let mut session = session("mode=play&position=211");
    [Peg::First, Peg::Third, Peg::Second, Peg::Third]
        .into_iter()
        .for_each(|peg| session.get_mut::<Play>().tap(peg));
    let figure = session.get::<Play>().as_moves(&session.settings()).unwrap();
    assert_eq!(figure.query(), "mode=moves&moves=1%3E3,2%3E3&position=211");
}

#[test]
fn korean_particles_suit_any_name() {
    for (names, expected) in [
        ("pegs=1기둥,2기둥,3기둥&disks=A,B,C", "A 원판을 1기둥에서 3기둥으로"),
        ("pegs=기둥1,기둥3,기둥2&disks=원판2,원판3", "원판2를 기둥1에서 기둥2로"),
        ("pegs=기둥A,기둥B,기둥L&disks=작은 원판,큰 원판", "작은 원판을 기둥A에서 기둥L로"),
        ("pegs=기둥1,기둥2,기둥3&disks=사과,배", "사과 원판을 기둥1에서 기둥3으로"),
        ("pegs=하나,둘,셋", "1번 원판을 하나 기둥에서 셋 기둥으로"),
    ] {
        assert_eq!(
            sentence(&format!("lang=ko&moves=1>3&step=1&{names}")),
            format!("{expected} 옮겼습니다.")
        );
    }
}

#[test]
fn named_disks_set_their_number_unless_n_does() {
    assert!(sentence("disks=A,B,C,D").contains("disks A–D"));
    for query in ["disks=A,B,C,D", "disks=A,B,C,D&n=3", "disks=A,B&n=5"] {
        assert_eq!(settings(query).query(), query);
    }
}

#[test]
fn a_filmstrip_has_its_steps_in_any_mode() {
    let leads = |query| {
        let frames = session(query).strip(&english(), false).unwrap()?;
        Ok::<_, u128>(frames.into_iter().map(|frame| frame.caption.lead).collect::<Vec<_>>())
    };
    assert_eq!(leads("strip=0,4,7").unwrap(), ["Start.", "Move 4 of 7.", "Move 7 of 7."]);
    assert_eq!(leads("moves=1>2,1>3&strip=all").unwrap().len(), 3);
    assert_eq!(leads("n=2&by=call&strip=all").unwrap().len(), 10);
    assert_eq!(leads("n=7&strip=all"), Err(128));
}
