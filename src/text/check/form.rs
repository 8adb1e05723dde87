//! The checker's controls, and how a text was read.

use crate::text::{Phrase, Words, grouped, in_order};
use crate::transcript::{Alternative, Findings, Layout};

phrases! {
    VERDICT_COMES: "The verdict appears here as you type.", "입력하는 동안 여기에 판정이 나옵니다.";
    INPUT: "Your program, or its output. Press Escape and then Tab to leave.", "프로그램 또는 그 출력. Escape를 누른 뒤 Tab을 누르면 빠져나옵니다.";
    PLACEHOLDER:
        "Paste or type your program, or paste what it printed. A file can be dropped here too.", "프로그램이나 그 출력을 붙여 넣거나 파일을 끌어다 놓으세요.";
    OPEN_FILE: "Open a file", "파일 열기";
    CLEAR: "Clear", "지우기";
    UNDO: "Undo", "되돌리기";
    TRY: "Output of a classic mistake", "흔한 실수의 출력";
    JUDGE: "Judge", "채점 사이트";
    LANGUAGE: "Language", "프로그래밍 언어";
    NO_JUDGE: "No judge", "채점 없음";
    BOJ_11729: "BOJ 11729", "BOJ 11729";
    BOJ_1914: "BOJ 1914", "BOJ 1914";
    PROGRAMMERS: "Programmers 12946", "프로그래머스 12946";
    CSES: "CSES 2165", "CSES 2165";
    LEETCODE: "LeetCode 08.06", "LeetCode 08.06";
    GEEKSFORGEEKS: "GeeksforGeeks", "GeeksforGeeks";
    FREECODECAMP: "freeCodeCamp", "freeCodeCamp";
    JUNGOL: "Jungol 1161", "정올 1161";
    NEEDS_PROGRAM: "Paste the program itself to have it checked for {judge}. Its output was checked by the puzzle’s rules alone.", "{judge} 기준으로 확인하려면 프로그램을 붙여 넣으세요. 출력은 퍼즐의 규칙으로만 검사했습니다.";
    HELD: "{size} of text, too long to edit or to put in a link. It begins:", "{size}의 긴 텍스트라서 편집하거나 링크에 담을 수 없습니다. 앞부분은 다음과 같습니다.";
    CHECKING: "Checking…", "검사하는 중…";
    STOPPED: "The check stopped before it was finished. The text may be too much for this device’s memory.", "검사가 끝나기 전에 멈췄습니다. 이 기기의 메모리로는 텍스트가 너무 클 수 있습니다.";
    CANCELLED: "The check was cancelled.", "검사를 취소했습니다.";
    FILE_FAILED: "The file could not be read.", "파일을 읽지 못했습니다.";
    RESULT: "Result", "검사 결과";

    READ_AS: "How it was read", "출력을 이렇게 읽었습니다";
    SUMMARY: "{moves}, {layout}, on pegs {names}, from {start}.", "이동 {moves}, {layout}. 기둥은 {names}이고 {start}에서 시작합니다.";
    AS_LINES: "one to a line", "한 줄에 하나씩";
    AS_BRACKETS: "each in brackets", "괄호 하나에 하나씩";
    AS_SEPARATED: "with marks between them", "구분 기호로 나뉨";
    AS_RUN: "run together", "구분 없이 이어짐";
    AS_BOARDS: "worked out from the pegs’ contents", "기둥의 상태 변화에서 알아냄";
    QUOTED: "line {line} “{text}”", "{line}번 줄 “{text}”";
    SKIPPED: "Lines with no move ({count}):", "이동이 아닌 줄({count}개):";
    DISK: "disk", "원판";
    FROM: "start", "시작";
    TO: "goal", "목표";
    INFERRED: "{value} (guess)", "{value} (추정)";
    READING: "Reading", "해석";
    CORRECT: "Change the reading", "해석 바꾸기";
    LIKELIEST: "The likeliest", "가장 그럴듯한 것";
    PICK: "Pick one…", "골라 주세요…";
}

pub const JUDGE_NAMES: &[&Phrase] = &[
    NO_JUDGE,
    BOJ_11729,
    BOJ_1914,
    PROGRAMMERS,
    CSES,
    LEETCODE,
    GEEKSFORGEEKS,
    FREECODECAMP,
    JUNGOL,
];
pub const FIELD_NAMES: [&Phrase; 3] = [DISK, FROM, TO];

pub fn summary(words: &Words, found: &Findings) -> String {
    let layout = match found.layout {
        Layout::Lines => AS_LINES,
        Layout::Brackets => AS_BRACKETS,
        Layout::Separated => AS_SEPARATED,
        Layout::RunTogether => AS_RUN,
        Layout::Boards => AS_BOARDS,
    };
    let (moves, names) = (words.moves(found.moves), found.names.join(", "));
    words.fill(
        SUMMARY,
        &[
            ("moves", &moves),
            ("layout", words.say(layout)),
            ("names", &names),
            ("start", &words.peg(found.start)),
        ],
    )
}

pub fn skipped(words: &Words, found: &Findings) -> Option<String> {
    let (count, first) = (found.skipped, &found.first_skipped);
    let mut lines: Vec<String> = first
        .iter()
        .map(|quote| words.fill(QUOTED, &[("line", &grouped(quote.line)), ("text", &quote.text)]))
        .collect();
    lines.extend((count > first.len() as u64).then(|| "…".into()));
    (count > 0)
        .then(|| [words.fill(SKIPPED, &[("count", &grouped(count))]), lines.join(", ")].join(" "))
}

/// `1→3, 1→2, 3→2 (7 moves)`.
pub fn alternative(words: &Words, alternative: &Alternative) -> String {
    let opening: Vec<String> =
        alternative.opening.iter().map(|(from, to)| in_order(&[from, to], "→")).collect();
    format!("{} ({})", opening.join(", "), words.moves(alternative.count as u64))
}
