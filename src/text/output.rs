//! The output panel, and copying and saving.

use super::listing::literal;
use super::{Phrase, Words, grouped};
use crate::puzzle::{Move, Peg};
use crate::settings::Tower;
use crate::transcript::{Format, MOST_WRITTEN, Output, TooLarge};

phrases! {
    FORMAT: "Format", "출력 형식";
    PAIRS: "Pairs", "숫자 쌍";
    ARRAY: "Array", "배열";
    DISKS: "With disks", "원판 번호 포함";
    COUNT: "Count only", "이동 횟수만";
    SENTENCES: "Sentences", "문장";
    FOR_PAIRS: "For BOJ 11729 and CSES 2165, and BOJ 1914 up to 20 disks.", "BOJ 11729, CSES 2165, 그리고 원판 20개 이하의 BOJ 1914 형식입니다.";
    FOR_ARRAY: "For Programmers 12946. Copied, it is one line.", "프로그래머스 12946 형식입니다. 복사하면 한 줄이 됩니다.";
    FOR_DISKS: "Disk, start and goal. Handy for debugging.", "원판, 시작, 목표 순서입니다. 디버깅할 때 편합니다.";
    FOR_COUNT: "For BOJ 1914 past 20 disks. Exact up to 100.", "원판이 20개를 넘는 BOJ 1914 형식입니다. 100개까지 정확합니다.";
    FOR_SENTENCES: "For people.", "사람이 읽기 좋은 형식입니다.";
    NOT_FOR_JUDGES: "Judges would refuse this: they want pegs named 1, 2 and 3, and the tower going from 1 to 3.", "채점기는 이 출력을 받지 않습니다. 기둥 이름이 1, 2, 3이고 탑을 1에서 3으로 옮겨야 합니다.";
    SENTENCE: "Move {disk} from {from} to {to}.", "{disk}을 {from}에서 {to}으로 옮깁니다.";
    TOO_LARGE:
        "Output is written for up to {most} disks. This one would be {size}.",
        "출력은 원판 {most}개까지만 만들 수 있습니다. 이 출력의 크기는 {size}입니다.";

    MOVE_NUMBER: "move {number}", "{number}번째";
    COPY: "Copy", "복사";
    COPIED: "Copied", "복사됨";
    NOT_COPIED: "The browser refused to copy", "브라우저가 복사를 막았습니다";
    DOWNLOAD: "Download", "내려받기";
}

pub const FORMAT_NAMES: &[&Phrase] = &[PAIRS, ARRAY, DISKS, COUNT, SENTENCES];

pub fn sentence(words: &Words, made: Move) -> String {
    words.about_move(SENTENCE, made, &[])
}

/// What the program prints, in the board's names for the pegs.
pub fn of(words: &Words, Tower { disks, from, to }: Tower, format: Format) -> Output {
    let line = |made: Move| match format {
        Format::Sentences => sentence(words, made) + "\n",
        _ => format.line(made.disk, [made.from, made.to].map(|peg| spelled(words, format, peg))),
    };
    Output::with_lines(disks, from, to, format, &line)
}

fn spelled(words: &Words, format: Format, peg: Peg) -> String {
    let name = words.pegs.of(peg);
    if format == Format::Array && !words.pegs.are_usual() { literal(name) } else { name.into() }
}

/// Who takes a format. The judges take only pegs 1, 2 and 3, and a tower that goes from 1 to 3.
pub fn use_of(words: &Words, tower: Tower, format: Format) -> &'static Phrase {
    let is_usual = words.pegs.are_usual() && (tower.from, tower.to) == (Peg::First, Peg::Third);
    match format {
        Format::Pairs | Format::Array if !is_usual => NOT_FOR_JUDGES,
        Format::Pairs => FOR_PAIRS,
        Format::Array => FOR_ARRAY,
        Format::Disks => FOR_DISKS,
        Format::Count => FOR_COUNT,
        Format::Sentences => FOR_SENTENCES,
    }
}

pub fn refusal(words: &Words, refused: TooLarge) -> String {
    words.fill(TOO_LARGE, &[("most", &grouped(MOST_WRITTEN)), ("size", &byte_size(refused.bytes))])
}

/// In decimal units, to a tenth.
pub fn byte_size(bytes: u128) -> String {
    const UNITS: [&str; 8] = ["kB", "MB", "GB", "TB", "PB", "EB", "ZB", "YB"];
    let power = (bytes.max(1000).ilog10() / 3).min(UNITS.len() as u32);
    let unit = 1000u128.pow(power);
    let tenths = (bytes + unit / 20) / (unit / 10);
    format!("{}.{} {}", grouped(tenths / 10), tenths % 10, UNITS[power as usize - 1])
}
