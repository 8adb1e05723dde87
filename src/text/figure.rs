//! Labels on the board and in the tree, and both in words for screen readers.

use super::{Words, compact};
use crate::puzzle::{Disk, Peg, Position};

phrases! {
    START_PEG: "start", "시작";
    SPARE_PEG: "spare", "보조";
    GOAL_PEG: "goal", "목표";
    BOARD: "Board.", "기둥과 원판.";
    PEG_EMPTY: "{peg} is empty.", "{peg}은 비어 있습니다.";
    PEG_HOLDS: "{peg} holds {disks}.", "{peg}의 원판: {disks}.";

    TREE: "Call tree", "호출 트리";
    DEPTH: "Depth", "깊이";
    ALL_LEVELS: "all", "전체";
    ONE_STEP: "1 step", "1번에 끝";
    STEP_COUNT: "{count} steps", "{count}번에 끝";
    MOVES_IN_ORDER: "Moves, in order", "이동 순서";
    PRINTED_IN_ORDER: "Printed, in order", "출력 순서";
    ON_TRUST: "{moves}, taken on trust", "{moves}, 믿고 맡기기";
    FIRST_CALL: "first call", "첫 번째 호출";
    SECOND_CALL: "second call", "두 번째 호출";
    NO_MOVE: "no move", "이동 없음";
    NEVER_RETURNS: "never returns", "돌아오지 않음";
    ROLES: "This call’s start is {from}, its goal is {to}, and its spare is {spare}.", "이 호출의 시작은 {from}, 목표는 {to}, 보조는 {spare}입니다.";
    CURRENT: "now", "현재";
    WAITING: "on the stack", "스택에서 대기";
    DONE: "finished", "완료";
    FUTURE: "to come", "예정";
    UNTOLD: "not highlighted", "강조되지 않음";
    MORE_WAITING: "{count} more on the stack", "스택에 {count}개 더";
    MORE_LEVELS: "levels left out: {count}", "{count}개 층 생략";
    ONE_CALL: "1 call", "호출 1개";
    CALL_COUNT: "{count} calls", "호출 {count}개";
    LEVEL_CALLS: "Level {level}: {calls}", "{level}번째 층: {calls}";
    ONE_DISK: "1 disk", "원판 1개";
    FOLDED_PILE: "{n} disks", "원판 {n}개";
    FOLDED_SIZE: "{count} moves", "이동 {count}회";
    ONE_PRINT: "1 print", "출력 1회";
    PRINTS: "{count} prints", "출력 {count}회";
    NODE_PRINT: "prints {text}", "출력: {text}";
    MORE_PARTS: "+{count} more", "{count}개 더";
    PILE_CHIP: "1–{n}", "1~{n}";
    CACHED: "from the cache", "캐시에서 가져옴";
    NODE_MOVE: "move {move}, from {from} to {to}", "{move}번째 이동, {from}에서 {to}으로";
    NODE_HIDDEN: "hidden", "가려짐";
}

/// The board in words.
pub fn describe(words: &Words, position: Position) -> String {
    let pegs = Peg::ALL.map(|peg| {
        let disks = pile_ranges(words, position, peg);
        let phrase = if disks.is_empty() { PEG_EMPTY } else { PEG_HOLDS };
        words.fill(phrase, &[("peg", &words.peg(peg)), ("disks", &disks)])
    });
    [words.say(BOARD), " ", &pegs.join(" ")].concat()
}

/// The disks on a peg from the top, with runs joined: `1, 2, 5–9`.
pub fn pile_ranges(words: &Words, position: Position, peg: Peg) -> String {
    let mut runs: Vec<(Disk, Disk)> = Vec::new();
    for disk in position.pile(peg) {
        match runs.last_mut() {
            Some((_, last)) if disk.smaller() == Some(*last) => *last = disk,
            _ => runs.push((disk, disk)),
        }
    }
    let runs = runs.into_iter().map(|(first, last)| {
        let names = [first, last].map(|disk| words.disk_name(disk));
        match last.number() - first.number() {
            0 => words.disk_name(first),
            1 => names.join(", "),
            _ => names.join("–"),
        }
    });
    runs.collect::<Vec<_>>().join(", ")
}

/// “3 disks”. A wrong program can count past zero.
pub fn disks(words: &Words, n: i32) -> String {
    words.fill(if n == 1 { ONE_DISK } else { FOLDED_PILE }, &[("n", &n.to_string())])
}

/// “4 calls”.
pub fn calls(words: &Words, count: u128) -> String {
    words.fill(if count == 1 { ONE_CALL } else { CALL_COUNT }, &[("count", &compact(count))])
}
