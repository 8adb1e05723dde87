//! What each line of the countdown is doing.

use super::{Words, code, grouped};
use crate::solution::{Line, Moment};

phrases! {
    TITLE: "Countdown: the smallest recursion", "카운트다운: 가장 작은 재귀";
    PURPOSE: "Hanoi makes two calls, and this makes one. Step through it, then move the print: the calls that wait on the stack turn the order round.",
        "하노이 탑은 자신을 두 번 부르고, 이 함수는 한 번만 부릅니다. 한 줄씩 실행한 뒤 출력의 위치를 바꿔 보세요. 스택에서 기다리던 호출들이 순서를 뒤집습니다.";
    PRINT: "Where the print stands", "출력의 위치";
    BEFORE: "Print before the call", "호출 전에 출력";
    AFTER: "Print after the call", "호출 후에 출력";
    BASE: "n is 0: this is the base case, and it calls nothing.", "n = 0이므로 기저 조건입니다. 더는 호출하지 않습니다.";
    GOES_ON: "A new call, with its own n = {n}. That is not 0, so it goes on.", "새 호출이 자기만의 n = {n} 값을 받았습니다. 0이 아니므로 계속합니다.";
    PRINTS: "This call prints its own n, which is {n}.", "이 호출이 자기의 n을 출력합니다: {n}.";
    CALLS: "It calls countdown({smaller}), and waits on the stack until that returns.", "countdown({smaller}) 호출을 시작하고, 그 호출이 끝날 때까지 스택에서 기다립니다.";
    RETURNS: "countdown({n}) is finished, and returns to its caller.", "countdown({n}) 호출이 끝나 자신을 부른 곳으로 돌아갑니다.";
}

pub fn explain(words: &Words, moment: &Moment) -> String {
    let n = moment.running().map_or(0, |call| call.n.unsigned_abs());
    let phrase = match moment.event.line {
        Line::Main => code::MAIN,
        Line::Done => code::DONE,
        Line::Test if n == 0 => BASE,
        Line::Test => GOES_ON,
        Line::Move => PRINTS,
        Line::Call(_) => CALLS,
        _ => RETURNS,
    };
    words.fill(phrase, &[("n", &grouped(n)), ("smaller", &grouped(n.saturating_sub(1)))])
}
