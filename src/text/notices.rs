//! What to say of a setting that could not be used.

use super::{Words, grouped};
use crate::settings::{
    Args, Choice, Code, Drawer, Folds, Key, Lang, MOST_LINKED_BYTES, Mode, Notice, Panel, PegNames,
    Settings, Speed, Theme, TreeLayout,
};

use crate::settings::typed::{self, BadPosition};
use crate::solution::{Predict, Print, Solver};
use crate::transcript::{Format, Judge};

phrases! {
    LINE: "a number of lines that run before the next move", "다음 이동 전까지 실행되는 줄 수 이내의 정수";
    UNUSABLE:
        "“{key}={value}” was not used. Allowed: {allowed}.",
        "“{key}={value}” 값은 쓸 수 없어 적용하지 않았습니다. 가능한 값: {allowed}.";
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
    ANY_OF: "any of {choices}, with commas between them", "{choices} 중 하나 이상(쉼표로 구분)";
    CALLS:
        "up to {most} even move numbers, with commas between them",
        "쉼표로 구분한 짝수 이동 번호 {most}개 이하";
    SPEED: "{least} to {most} moves a second", "초당 {least}회부터 {most}회까지";
}

/// Longer values are cut, so that a notice cannot push the figure off the screen.
const SHOWN_CHARS: usize = 40;

pub fn describe(words: &Words, notice: &Notice, settings: &Settings) -> String {
    let mut value: String = notice.value.chars().take(SHOWN_CHARS).collect();
    if value.len() < notice.value.len() {
        value.push('…');
    }
    let allowed = allowed(words, notice.key, settings);
    let text = words
        .fill(UNUSABLE, &[("key", notice.key.word()), ("value", &value), ("allowed", &allowed)]);
    match typed::position(&notice.value) {
        _ if notice.key != Key::Position => text,
        Err(BadPosition::Character(character)) => {
            text + " " + &words.fill(NOT_A_PEG, &[("character", &String::from(character))])
        }
        Err(BadPosition::Count(count)) => {
            text + " " + &words.fill(DIGIT_COUNT, &[("count", &grouped(count))])
        }
        Ok(_) => text,
    }
}

fn allowed(words: &Words, key: Key, settings: &Settings) -> String {
    let between =
        |phrase, least: &str, most: &str| words.fill(phrase, &[("least", least), ("most", most)]);
    let at_most = |phrase, most: usize| between(phrase, "", &most.to_string());
    match key {
        Key::Disks | Key::Given => between(WHOLE_NUMBER, "1", "64"),
        Key::Step => between(
            WHOLE_NUMBER,
            &grouped(*settings.steps().start()),
            &grouped(*settings.steps().end()),
        ),
        Key::Range => between(RANGE, "", &grouped(settings.disks.tower_moves())),
        Key::From | Key::To => words.say(PEG).into(),
        Key::Pegs => at_most(NAMES, PegNames::MAX_CHARS),
        Key::Panels => words.fill(ANY_OF, &[("choices", &Panel::WORDS.join(", "))]),
        Key::Open => words.fill(ANY_OF, &[("choices", &Drawer::WORDS.join(", "))]),
        Key::Line => words.say(LINE).into(),
        Key::Solver => Solver::WORDS.join(", "),
        Key::Code => Code::WORDS.join(", "),
        Key::Args => Args::WORDS.join("; "),
        Key::Format => Format::WORDS.join(", "),
        Key::Mode => Mode::WORDS.join(", "),
        Key::Predict => Predict::WORDS.join(", "),
        Key::Position => words.say(POSITION).into(),
        Key::Judge => Judge::WORDS.join(", "),
        Key::Start => "1, 2, 3".into(),
        Key::Reading => between(WHOLE_NUMBER, "1", "8"),
        Key::Text => at_most(TEXT, MOST_LINKED_BYTES),
        Key::Print => Print::WORDS.join(", "),
        Key::Tree => TreeLayout::WORDS.join(", "),
        Key::Fold | Key::Unfold => at_most(CALLS, Folds::LIMIT),
        Key::Speed => between(SPEED, &Speed::SLOWEST.to_string(), &Speed::FASTEST.to_string()),
        Key::Coach | Key::Loop | Key::Autoplay | Key::Embed => "1, 0".into(),
        Key::Lang => Lang::WORDS.join(", "),
        Key::Theme => Theme::WORDS.join(", "),
    }
}
