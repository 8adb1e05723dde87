//! The output panel, and copying and saving.

use super::{Phrase, Words, grouped};
use crate::puzzle::Move;
use crate::settings::Settings;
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
    FOR_DISKS: "Disk, from and to. Handy for debugging.", "원판, 출발, 도착 순서입니다. 디버깅할 때 편합니다.";
    FOR_COUNT: "For BOJ 1914 past 20 disks. Exact up to 100.", "원판이 20개를 넘는 BOJ 1914 형식입니다. 100개까지 정확합니다.";
    FOR_SENTENCES: "For people.", "사람이 읽기 좋은 형식입니다.";
    SENTENCE: "Move {disk} from {from} to {to}.", "{disk}을 {from}에서 {to}으로 옮깁니다.";
    TOO_LARGE:
        "Output is written for up to {most} disks. This one would be {size}.",
        "출력은 원판 {most}개까지만 만들 수 있습니다. 이 출력의 크기는 {size}입니다.";

    COPY: "Copy", "복사";
    COPIED: "Copied", "복사됨";
    NOT_COPIED: "The browser refused to copy", "브라우저가 복사를 막았습니다";
    DOWNLOAD: "Download", "내려받기";
}

pub const FORMAT_NAMES: &[&Phrase] = &[PAIRS, ARRAY, DISKS, COUNT, SENTENCES];
pub const FORMAT_USES: [&Phrase; 5] = [FOR_PAIRS, FOR_ARRAY, FOR_DISKS, FOR_COUNT, FOR_SENTENCES];

pub fn sentence(words: &Words, made: Move) -> String {
    words.about_move(SENTENCE, made, &[])
}

pub fn of(words: &Words, settings: &Settings) -> Output {
    let Settings { disks, from, to, format, .. } = *settings;
    match format {
        Format::Sentences => {
            Output::with_lines(disks, from, to, format, &|made| sentence(words, made) + "\n")
        }
        _ => Output::new(disks, from, to, format),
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
