//! Asking what comes next, and explaining the answer from the parent call.

use super::Words;
use super::calls;
use super::narration::{self, Caption};
use crate::solution::{Branch, Call, Grade, Question};

phrases! {
    NEXT_MOVE: "What is the next move?", "다음 이동은 무엇일까요?";
    NEXT_CALL: "{caller} makes the next call. With which n, start and goal?", "{caller}의 다음 호출은? n을 고른 뒤 시작→목표를 누르세요.";
    NEXT_PILE: "The next step moves a sealed pile. From where to where?", "다음 단계는 원판 묶음을 통째로 옮깁니다. 어디에서 어디로 갈까요?";
    EMPTY: "The call for one disk also calls twice, with n = 0. This one is given {from} and {to}.", "원판이 하나인 호출도 n = 0으로 두 번 호출합니다. 이번 호출은 {from}에서 {to}으로입니다.";
    ANSWER: "From {from} to {to}", "{from}에서 {to}으로";
    RIGHT: "✓ Right.", "✓ 맞습니다.";
    WRONG: "✕ Not that.", "✕ 아닙니다.";
    TRY_AGAIN: "✕ Try again.", "✕ 다시 해 보세요.";
    WRONG_DISKS: "✕ The pegs are right, but not n.", "✕ 기둥은 맞지만 n이 다릅니다.";
    ONE_FEWER: "A call passes on one disk fewer than it has.", "재귀 호출에는 원판을 하나 적게 넘깁니다.";
    VEILED: "What comes next is hidden.", "다음에 올 것은 가려 두었습니다.";
    END: "Nothing is left to predict.", "더 맞힐 것이 없습니다.";
    FIRST:
        "The larger job takes {pile} from {from} to {to}. First it clears the way: {smaller}, from {from} to {spare}.",
        "지금 맡은 일은 {pile}을 {from}에서 {to}으로 옮기는 것입니다. 그러려면 먼저 {smaller}을 {from}에서 {spare}으로 치워야 합니다.";
    SECOND:
        "The larger job takes {pile} to {to}. With {disk} there, it brings the rest: {smaller}, from {spare} to {to}.",
        "지금 맡은 일은 {pile}을 {to}으로 옮기는 것입니다. {disk}이 도착하면 {smaller}을 {spare}에서 {to}으로 가져와야 합니다.";
    OWN:
        "The call that takes {pile} to {to} has cleared the way, so its own move is next: {disk}, from {from} to {to}.",
        "{pile}을 {to}으로 옮기는 호출이 길을 다 치웠으므로, 이제 {disk}을 {from}에서 {to}으로 옮길 차례입니다.";
}

fn ask(words: &Words, question: Question) -> String {
    match question.parent.filter(|_| question.is_about_call) {
        Some(caller) => words.fill(NEXT_CALL, &[("caller", &calls::of_job(words, caller))]),
        None => words.say(if question.is_whole_call { NEXT_PILE } else { NEXT_MOVE }).into(),
    }
}

/// The verdict on an answer, and what follows it: the next question, or why it was wrong.
pub fn prompt(words: &Words, question: Option<Question>, grade: Option<Grade>) -> Caption {
    let lead = grade.map_or("", |grade| words.say([RIGHT, WRONG_DISKS, TRY_AGAIN][grade as usize]));
    let sentence = match (question, grade) {
        (None, _) => words.say(END).into(),
        (_, Some(Grade::WrongDisks)) => words.say(ONE_FEWER).into(),
        (Some(question @ Question { pegs: (from, to), .. }), Some(Grade::Wrong)) => {
            match question.answer {
                Some(answer) => explain(words, question.is_whole_call, answer, question.parent),
                None => words.fill(EMPTY, &[("from", &words.peg(from)), ("to", &words.peg(to))]),
            }
        }
        (Some(question), _) => ask(words, question),
    };
    Caption { lead: lead.into(), sentence }
}

/// Why `answer` is the next call, or makes the next move.
pub fn explain(words: &Words, is_about_call: bool, answer: Call, parent: Option<Call>) -> String {
    match parent {
        _ if !is_about_call && answer.disk.smaller().is_some() => words.about(OWN, answer, &[]),
        Some(parent) => words.about(
            if answer.branch_of(parent) == Branch::First { FIRST } else { SECOND },
            parent,
            &[],
        ),
        None => words.about(narration::ALONE, answer, &[]),
    }
}
