//! What to say of a setting that could not be used.

use super::{Words, grouped};
use crate::settings::typed::{self, BadPosition};
use crate::settings::{Allowed, Folds, Notice, PegNames, Speed};

phrases! {
    LINE: "a number of lines that run before the next move", "다음 이동 전까지 실행되는 줄 수 이내의 정수";
    UNUSABLE:
        "“{key}={value}” was not used. Allowed: {allowed}.",
        "“{key}={value}” 값은 쓸 수 없어 적용하지 않았습니다. 가능한 값: {allowed}.";
    MISTYPED: "“{value}” was not used. Enter {allowed}.", "“{value}” 값은 쓸 수 없습니다. 가능한 값: {allowed}.";
    GAME: "a game as Play writes it, which leads to the link’s position", "직접 풀기가 기록한 게임(링크의 position과 맞아야 함)";
    WHOLE_NUMBER: "a whole number from {least} to {most}", "{least}부터 {most}까지의 정수";
    POSITION: "1 to 64 digits, each 1, 2 or 3: the disks’ pegs, smallest disk first", "가장 작은 원판부터 차례로 기둥 번호(1, 2, 3)를 적은 숫자 1~64개";
    NOT_A_PEG: "“{character}” is not a peg.", "“{character}” 문자는 기둥 번호가 아닙니다.";
    DIGIT_COUNT: "It has {count} digits.", "숫자가 {count}개입니다.";
    TEXT: "up to {most} bytes", "{most}바이트 이하";
    RANGE: "a first and a last move, such as 2-5, within 1-{most}", "2-5처럼 적은 처음과 마지막 이동 번호(1-{most} 이내)";
    PEG: "1, 2 or 3, with different pegs for from and to", "1, 2, 3 중 하나(from과 to는 서로 달라야 함)";
    NAMES:
        "three different names of up to {most} characters, with commas between them",
        "쉼표로 구분한 서로 다른 이름 세 개(각각 {most}자 이하)";
    DISK_NAMES:
        "different names of up to {most} characters, smallest disk first, with commas between them; the number of disks is n",
        "작은 원판부터 쉼표로 구분한 서로 다른 이름(각각 {most}자 이하, 원판 수는 n으로 지정)";
    STRIP: "all, or up to 64 steps from 0 to {most}, with commas between them", "all, 또는 쉼표로 구분한 0~{most} 사이의 단계 64개 이하";
    ANSWERS: "a round as Practice writes it, with its seed", "연습이 기록한 답(seed와 함께)";
    PIECES: "different numbers from 0 to 6, with commas between them", "쉼표로 구분한 0~6 사이의 서로 다른 수";
    ANY_OF: "any of {choices}, with commas between them", "{choices} 중 하나 이상(쉼표로 구분)";
    CALLS:
        "up to {most} even move numbers, with commas between them",
        "쉼표로 구분한 짝수 이동 번호 {most}개 이하";
    TARGETS:
        "up to 64 things that the figure has, such as call:2,level:1,disk:3,peg:1,line:5-7",
        "call:2,level:1,disk:3,peg:1,line:5-7처럼 적은, 그림에 있는 대상 64개 이하";
    SPEED: "{least} to {most} steps a second", "초당 {least}회부터 {most}회까지";
}

/// Longer values are cut, so that a notice cannot push the figure off the screen.
const SHOWN_CHARS: usize = 40;

/// For a value in a link or an attribute, which its writer knows by the setting's name.
pub fn describe(words: &Words, notice: &Notice, allowed: &Allowed) -> String {
    explain(words, UNUSABLE, notice, allowed)
}

/// For a value typed into a field.
pub fn describe_typed(words: &Words, notice: &Notice, allowed: &Allowed) -> String {
    explain(words, MISTYPED, notice, allowed)
}

fn explain(words: &Words, phrase: &super::Phrase, notice: &Notice, allowed: &Allowed) -> String {
    let mut value: String = notice.value.chars().take(SHOWN_CHARS).collect();
    if value.len() < notice.value.len() {
        value.push('…');
    }
    let slots = [("key", notice.key.name), ("value", &value), ("allowed", &spell(words, allowed))];
    let text = words.fill(phrase, &slots);
    match typed::position(&notice.value) {
        _ if *allowed != Allowed::Position => text,
        Err(BadPosition::Character(character)) => {
            text + " " + &words.fill(NOT_A_PEG, &[("character", &String::from(character))])
        }
        Err(BadPosition::Count(count)) => {
            text + " " + &words.fill(DIGIT_COUNT, &[("count", &grouped(count))])
        }
        Ok(_) => text,
    }
}

fn spell(words: &Words, allowed: &Allowed) -> String {
    let between =
        |phrase, least: &str, most: &str| words.fill(phrase, &[("least", least), ("most", most)]);
    let at_most = |phrase, most: usize| between(phrase, "", &most.to_string());
    match allowed {
        Allowed::Number(span) => {
            between(WHOLE_NUMBER, &grouped(*span.start()), &grouped(*span.end()))
        }
        Allowed::OneOf(choices) => choices.join(if choices[0].contains(',') { "; " } else { ", " }),
        Allowed::AnyOf(choices) => words.fill(ANY_OF, &[("choices", &choices.join(", "))]),
        Allowed::Range(most) => between(RANGE, "", &grouped(*most)),
        Allowed::Bytes(most) => at_most(TEXT, *most),
        Allowed::Calls => at_most(CALLS, Folds::LIMIT),
        Allowed::DiskNames => at_most(DISK_NAMES, PegNames::MAX_CHARS),
        Allowed::Strip(most) => between(STRIP, "", &grouped(*most)),
        Allowed::Answers => words.say(ANSWERS).into(),
        Allowed::Pieces => words.say(PIECES).into(),
        Allowed::Targets => words.say(TARGETS).into(),
        Allowed::Game => words.say(GAME).into(),
        Allowed::Line => words.say(LINE).into(),
        Allowed::Names => at_most(NAMES, PegNames::MAX_CHARS),
        Allowed::Peg => words.say(PEG).into(),
        Allowed::Position => words.say(POSITION).into(),
        Allowed::Speed => between(SPEED, &Speed::SLOWEST.to_string(), &Speed::FASTEST.to_string()),
    }
}
