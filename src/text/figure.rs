//! Labels on the board and in the tree, and both in words for screen readers.

use super::Words;
use crate::puzzle::{Peg, Position};
use crate::solution::Call;

phrases! {
    START_PEG: "start", "시작";
    SPARE_PEG: "spare", "보조";
    GOAL_PEG: "goal", "목표";
    BOARD: "Board.", "기둥과 원판.";
    PEG_EMPTY: "{peg} is empty.", "{peg}은 비어 있습니다.";
    PEG_HOLDS: "{peg} holds {disks}.", "{peg}의 원판: {disks}.";

    TREE: "Call tree", "호출 트리";
    READ_ACROSS:
        "runs left to right: left subtree, the call’s own move, right subtree",
        "왼쪽부터 실행됩니다: 왼쪽 서브트리, 자신의 이동, 오른쪽 서브트리";
    READ_ACROSS_SHORT: "runs left to right", "왼쪽부터 실행됩니다";
    READ_DOWN: "runs top to bottom", "위에서 아래로 실행됩니다";
    ORDER_FIRST: "① clear the way", "① 치우기";
    ORDER_MOVE: "② move {disk}", "② {disk} 이동";
    ORDER_SECOND: "③ stack back", "③ 다시 쌓기";
    CURRENT: "now", "현재";
    WAITING: "on the stack", "스택에서 대기";
    DONE: "finished", "완료";
    FUTURE: "to come", "예정";
    ABOVE: "↑ {count} more on the stack", "↑ 스택에 {count}개 더";
    FOLDED_PILE: "{n} disks", "원판 {n}개";
    FOLDED_SPAN: "moves {first}–{last}", "이동 {first}~{last}";
    FOLDED_SIZE: "{count} moves", "이동 {count}회";
    PILE_CHIP: "1–{n}", "1~{n}";
    WITH_SPAN: "{role} ({first}–{last})", "{role} ({first}~{last})";
    REPEATS_MOVE: "↩ cached: move {move}", "↩ 캐시: 이동 {move}";
    REPEATS_MOVES: "↩ cached: moves {first}–{last}", "↩ 캐시: 이동 {first}~{last}";
    NODE: "Move {move}: {disk} from {from} to {to}", "{move}번째 이동: {disk}을 {from}에서 {to}으로";
    NODE_HIDDEN: "Move {move}: hidden", "{move}번째 이동: 가려짐";
    NODE_CALL:
        "Its call takes {pile} there, in moves {first} to {last}",
        "이 호출은 {first}번째부터 {last}번째 이동까지 {pile}을 옮깁니다";
}

/// What a cache hit says of the `earlier` call that it repeats.
pub fn repeats(words: &Words, earlier: Call) -> String {
    words.about(if earlier.move_count() == 1 { REPEATS_MOVE } else { REPEATS_MOVES }, earlier, &[])
}

/// The board in words.
pub fn describe(words: &Words, position: Position) -> String {
    let pegs = Peg::ALL.map(|peg| {
        let disks = pile_ranges(position, peg);
        let phrase = if disks.is_empty() { PEG_EMPTY } else { PEG_HOLDS };
        words.fill(phrase, &[("peg", &words.peg(peg)), ("disks", &disks)])
    });
    [words.say(BOARD), " ", &pegs.join(" ")].concat()
}

/// The disks on a peg from the top, with runs joined: `1, 2, 5–9`.
pub fn pile_ranges(position: Position, peg: Peg) -> String {
    let mut runs: Vec<(u8, u8)> = Vec::new();
    for number in position.pile(peg).map(|disk| disk.number()) {
        match runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => runs.push((number, number)),
        }
    }
    let runs = runs.into_iter().map(|(first, last)| match last - first {
        0 => first.to_string(),
        1 => format!("{first}, {last}"),
        _ => format!("{first}–{last}"),
    });
    runs.collect::<Vec<_>>().join(", ")
}
