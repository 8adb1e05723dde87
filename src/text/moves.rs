//! An author's own moves.

use super::check::trouble;
use super::{Phrase, Words, coach, narration};
use crate::puzzle::{Attempt, Attempts, Peg};
use crate::text::in_order;
use crate::transcript::{Judge, Trouble};

phrases! {
    MOVES: "Moves to show", "보여 줄 이동";
    OWN_MOVES: "Show moves of your own", "원하는 이동 보여 주기";
    POSITION: "From position", "시작 상태";
    HOW: "Type moves such as 1>2, 1>3. A position has one digit a disk: its peg, smallest disk first.", "1>2, 1>3처럼 이동을 적으세요. 시작 상태는 작은 원판부터 차례로 기둥 번호를 적습니다.";
    UNREAD: "The moves were not used.", "이동을 적용하지 못했습니다.";
    NO_MOVE: "Left out of moves: {parts}. A move is two of the three pegs, such as 1>2.",
        "moves에서 뺀 부분: {parts}. 이동은 1>2처럼 세 기둥 중 둘로 적습니다.";
    NO_STEP: "Left out of strip: {parts}. This figure has no such step.", "strip에서 뺀 부분: {parts}. 이 그림에는 없는 단계입니다.";
    NO_FRAME: "Left out of captions: {parts}. There are more captions than frames.", "captions에서 뺀 부분: {parts}. 설명이 그림보다 많습니다.";
    AT_FIRST: "The disks start like this, and are to end on {goal}.", "이 상태에서 시작해 원판을 모두 {goal}으로 옮기려고 합니다.";
    NOT_MADE: "The disks stay as they were.", "원판은 그대로 있습니다.";
    MAKE_FIGURE: "Use as a figure", "그림으로 만들기";
}

const MOST_NAMED: usize = 8;

/// Names the parts of a setting that could not be used, if there are any.
pub fn left_out(words: &Words, why: &Phrase, parts: &[String]) -> Option<String> {
    let quoted = parts.iter().take(MOST_NAMED).map(|part| ["“", part, "”"].concat());
    let named: Vec<String> = quoted.chain((parts.len() > MOST_NAMED).then(|| "…".into())).collect();
    (!parts.is_empty()).then(|| words.fill(why, &[("parts", &named.join(", "))]))
}

/// An empty list is no problem.
pub fn problem(words: &Words, trouble: &Trouble) -> Option<String> {
    (*trouble != Trouble::Empty)
        .then(|| [words.say(UNREAD), &trouble::describe(words, trouble, Judge::None)].join(" "))
}

pub fn sentence(words: &Words, attempts: &Attempts, step: u64, goal: Peg) -> String {
    let is_solved = attempts.position(step).distance_to(goal) == 0;
    match attempts.get(step) {
        None => words.fill(AT_FIRST, &[("goal", &words.peg(goal))]),
        Some(Err(refusal)) => [&coach::rule(words, refusal), words.say(NOT_MADE)].join(" "),
        Some(Ok(made)) if is_solved => {
            [&words.about_move(coach::MOVED, made, &[]), words.say(narration::SOLVED)].join(" ")
        }
        Some(Ok(made)) => words.about_move(coach::MOVED, made, &[]),
    }
}

/// `disk 1: 1 → 3`, for a small picture.
pub fn brief(words: &Words, attempt: Attempt) -> String {
    let arrow = |from, to| in_order(&[words.pegs.of(from), words.pegs.of(to)], " → ");
    match attempt {
        Ok(made) => [words.disk(made.disk), arrow(made.from, made.to)].join(": "),
        Err(refusal) => ["✕ ", &arrow(refusal.from, refusal.to)].concat(),
    }
}
