//! The sentence that says why a move is made.

use super::{Words, grouped};
use crate::puzzle::Disk;
use crate::settings::figure::Subtitle;
use crate::solution::{Branch, Call, Solution};

phrases! {
    START: "Start.", "시작.";
    MOVE_OF: "Move {step} of {total}.", "이동 {step} / {total}.";
    STEP_OF: "Step {step} of {total}.", "단계 {step} / {total}.";
    GOAL:
        "The goal is to move {pile} from {from} to {to}: one disk at a time, and never onto a smaller one.",
        "{pile}을 {from}에서 {to}으로 옮기는 것이 목표입니다. 한 번에 하나씩 옮기며, 큰 원판을 작은 원판 위에 올릴 수 없습니다.";
    ALONE:
        "Nothing is in the way, so {disk} goes straight from {from} to {to}.",
        "가로막는 원판이 없으므로 {disk}을 {from}에서 {to}으로 바로 옮깁니다.";
    ONE_CLEARED:
        "{smaller} is out of the way on {spare}, so {disk} goes from {from} to {to}.",
        "{smaller}이 {spare}으로 비켜났으므로 {disk}을 {from}에서 {to}으로 옮깁니다.";
    CLEARED:
        "{smaller} are out of the way on {spare}, so {disk} goes from {from} to {to}.",
        "{smaller}이 모두 {spare}으로 비켜났으므로 {disk}을 {from}에서 {to}으로 옮깁니다.";
    CLEARING:
        "{larger} has to reach {target}, so {disk} gets out of its way, from {from} to {to}.",
        "{larger}이 {target}으로 가야 하므로, 먼저 {disk}을 {from}에서 {to}으로 치웁니다.";
    FOLLOWING:
        "{larger} has reached {to}, so {disk} comes from {from} to sit on it again.",
        "{larger}이 {to}에 도착했으므로, {from}에 치워 둔 {disk}을 그 위에 다시 올립니다.";
    TRUSTED_FIRST:
        "To free {larger}, a smaller call takes {pile} from {from} to {to}. Never mind how, for now.",
        "{larger}을 꺼내려고 더 작은 호출이 {pile}을 {from}에서 {to}으로 옮깁니다. 방법은 일단 믿고 맡깁니다.";
    TRUSTED_SECOND:
        "With {larger} in place, a smaller call brings {pile} from {from} to {to}. Never mind how, for now.",
        "{larger}이 도착했으므로 더 작은 호출이 {pile}을 {from}에서 {to}으로 가져옵니다. 방법은 일단 믿고 맡깁니다.";
    TRUSTED_ROOT:
        "One call takes {pile} from {from} to {to}. Never mind how, for now.",
        "호출 하나가 {pile}을 {from}에서 {to}으로 옮깁니다. 방법은 일단 믿고 맡깁니다.";
    ONE_UNDER_WAY: "{pile} is on its way from {from} to {to}.", "{pile}을 {from}에서 {to}으로 옮기는 중입니다.";
    CACHED:
        "This call takes {pile} from {from} to {to}. That was worked out before, from move {earlier} on, so it is copied from the cache.",
        "이 호출은 {pile}을 {from}에서 {to}으로 옮깁니다. 그 방법은 {earlier}번째 이동부터 이미 구했으므로 캐시에서 그대로 가져옵니다.";
    LOWEST_BIT:
        "In binary, the move number’s lowest 1 is bit {n}, so {disk} goes on round, from {from} to {to}.",
        "이동 번호를 이진수로 쓰면 가장 낮은 1이 {n}번째 비트이므로 {disk}을 {from}에서 {to}으로 옮깁니다.";
    UNDER_WAY: "{pile} are on their way from {from} to {to}.", "{pile}을 {from}에서 {to}으로 옮기는 중입니다.";
    SOLVED: "The tower is complete.", "탑이 완성되었습니다.";
}

/// What stands under the figure: where we are, and what is happening.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub lead: String,
    pub sentence: String,
}

impl Caption {
    /// What a figure shows in its place. It is empty where the author wants none.
    pub fn under(self, subtitle: &Subtitle) -> Caption {
        match subtitle {
            Subtitle::Narration => self,
            Subtitle::None => Caption::default(),
            Subtitle::Own(text) => Caption { lead: String::new(), sentence: text.clone() },
        }
    }
}

pub fn progress(words: &Words, step: u64, total: u64) -> String {
    let phrase = if step == 0 { START } else { MOVE_OF };
    words.fill(phrase, &[("step", &grouped(step)), ("total", &grouped(total))])
}

/// The lead of a step that is not counted in moves.
pub fn step_of(words: &Words, step: u128, total: u128) -> String {
    let phrase = if step == 0 { START } else { STEP_OF };
    words.fill(phrase, &[("step", &grouped(step)), ("total", &grouped(total))])
}

/// Why `call` makes its move.
pub fn reason(words: &Words, solution: Solution, call: Call) -> String {
    match (call.disk.smaller(), solution.parent(call)) {
        (Some(Disk::SMALLEST), _) => words.about(ONE_CLEARED, call, &[]),
        (Some(_), _) => words.about(CLEARED, call, &[]),
        (None, None) => words.about(ALONE, call, &[]),
        (None, Some(parent)) => {
            let phrase = match call.branch_of(parent) {
                Branch::First => CLEARING,
                _ => FOLLOWING,
            };
            let (larger, target) = (words.disk(parent.disk), words.peg(parent.to));
            words.about(phrase, call, &[("larger", &larger), ("target", &target)])
        }
    }
}

/// What a sealed call does, and why.
pub fn trusted(words: &Words, solution: Solution, call: Call) -> String {
    let Some(parent) = solution.parent(call) else { return words.about(TRUSTED_ROOT, call, &[]) };
    let phrase =
        if call.branch_of(parent) == Branch::First { TRUSTED_FIRST } else { TRUSTED_SECOND };
    words.about(phrase, call, &[("larger", &words.disk(parent.disk))])
}
