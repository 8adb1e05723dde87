use crate::oracle::*;
use hanoi_in_order::mode::{Command, Mode};
use hanoi_in_order::settings::{Lang, PegNames};
use hanoi_in_order::text::syntax::{self, Kind};
use hanoi_in_order::text::{Words, figure};

fn sentence(words: &Words, step: u64) -> String {
    watch(&format!("step={step}")).frame(words).caption.sentence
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
    let words =
        Words { lang: Lang::Korean, pegs: PegNames::read("{to},7,끝").unwrap(), ..english() };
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

#[test]
fn a_call_says_what_it_is_to_do_and_why() {
    let mut watch = watch("n=2&by=call");
    let sentences = (0..6).map(|_| {
        watch.command(Command::Next);
        watch.frame(&english()).caption.sentence
    });
    let sentences: Vec<_> = sentences.collect();
    assert_eq!(
        sentences[1],
        "To clear the way for disk 2, this call takes disk 1 from peg 1 to peg 2. Its spare is peg 3."
    );
    assert_eq!(
        sentences[3],
        "The first call has left disk 1 on peg 2. We are back in the call that takes disks 1–2 from peg 1 to peg 3."
    );
    assert_eq!(
        sentences[5],
        "Disk 2 has arrived, so this call brings disk 1 from peg 2 to peg 3. Its spare is peg 1."
    );
}

#[test]
fn a_line_of_code_is_cut_into_pieces_without_loss() {
    let line = r#"    out.append(f"{start} \" {goal}\n") if n == 1 else 'é"#;
    let pieces = syntax::pieces(line);
    assert_eq!(pieces.iter().map(|piece| piece.0).collect::<String>(), line);
    for piece in [
        ("start", Kind::Name),
        ("if", Kind::Keyword),
        ("1", Kind::Number),
        ("} \\\" {", Kind::Text),
    ] {
        assert!(pieces.contains(&piece), "{piece:?} in {pieces:?}");
    }
}
