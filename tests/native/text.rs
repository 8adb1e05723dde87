use crate::oracle::*;
use hanoi_in_order::settings::{Folds, Lang, PegNames};
use hanoi_in_order::text::{Words, figure, narration};

fn sentence(words: &Words, step: u64) -> String {
    narration::caption(words, &settings("").program(), &Folds::default(), step, 0).sentence
}

#[test]
fn each_kind_of_move_says_why() {
    for (step, expected) in [
        (1, "Disk 2 has to reach peg 2, so disk 1 gets out of its way, from peg 1 to peg 3."),
        (2, "Disk 1 is out of the way on peg 3, so disk 2 goes from peg 1 to peg 2."),
        (3, "Disk 2 has reached peg 2, so disk 1 comes from peg 3 to sit on it again."),
        (4, "Disks 1–2 are out of the way on peg 2, so disk 3 goes from peg 1 to peg 3."),
    ] {
        assert_eq!(sentence(&english(), step), expected);
    }
}

#[test]
fn peg_names_stay_text_and_keep_their_particles() {
    let words = Words { lang: Lang::Korean, pegs: PegNames::read("{to},7,끝").unwrap() };
    assert_eq!(
        sentence(&words, 4),
        "1~2번 원판이 모두 7번 기둥으로 비켜났으므로 3번 원판을 {to} 기둥에서 끝 기둥으로 옮깁니다."
    );
}

#[test]
fn the_board_has_a_text_form() {
    let text = figure::describe(&english(), tower(64).position(3));
    assert_eq!(text, "Board. Peg 1 holds 3–64. Peg 2 is empty. Peg 3 holds 1, 2.");
}
