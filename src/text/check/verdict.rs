//! The verdict, and the moves that went wrong.

use super::form::JUDGE_NAMES;
use super::remarks;
use crate::text::narration::{self, Caption};
use crate::text::{Words, coach, code, grouped};
use crate::transcript::{Findings, Judge, Remark, RunSummary, Verdict};

phrases! {
    OPTIMAL: "Correct moves: n = {n} in {moves}, the minimum. The tower ends on {goal}.", "이동은 맞습니다. 원판 {n}개를 최소 횟수인 {moves} 만에 {goal}으로 옮겼습니다.";
    LONGER: "Legal, but long: n = {n} in {moves}, where {minimum} will do.", "규칙은 지켰지만 깁니다. 원판 {n}개에 {moves}를 썼는데, {minimum}회면 됩니다.";
    UNFINISHED: "Unfinished: {moves}, all legal, but n = {n} takes {minimum}.", "끝나지 않았습니다. 이동 {moves}는 모두 규칙에 맞지만, 원판 {n}개에는 {minimum}회가 필요합니다.";
    ASTRAY: "Unfinished: {moves}, all legal, but the tower does not end whole on another peg.", "끝나지 않았습니다. 이동 {moves}는 모두 규칙에 맞지만, 탑이 다른 기둥에 온전히 모이지 않았습니다.";
    ILLEGAL: "Move {move} breaks a rule.", "{move}번째 이동이 규칙에 어긋납니다.";
    REFUSED: "{judge} would refuse this output.", "{judge}에서는 오답으로 처리됩니다.";
    SUITS: "The format suits {judge} too.", "출력 형식도 {judge}에 맞습니다.";
    FIRST_DIFFERENT: "First different move: {move}, on line {line}", "처음 달라지는 이동: {move}번째({line}번 줄)";
    FIRST_ILLEGAL: "First illegal move: {move}, on line {line}", "처음 규칙을 어긴 이동: {move}번째({line}번 줄)";
    LINE: "Line {line}: “{text}”.", "{line}번 줄: “{text}”.";
    BEFORE: "Step through your program’s moves.", "프로그램의 이동을 하나씩 따라가 보세요.";
    EXPECTED: "The call whose turn it is should move {disk} from {from} to {to}.", "이번 차례의 호출은 {disk}을 {from}에서 {to}으로 옮겼어야 합니다.";
    SURPLUS: "The shortest solution has ended by now.", "최소 풀이라면 이미 끝났어야 합니다.";
    LAST_REPLAYED: "The replay ends here; the output has {moves}.", "재생은 여기서 끝납니다. 출력된 이동은 모두 {moves}입니다.";
    RUNS: "This text holds {count} runs, each judged by itself. The report is on run {number}.", "실행 {count}번의 출력이 들어 있어 하나씩 검사했습니다. 아래는 {number}번째 실행의 결과입니다.";
    RUN: "Run {number} (line {line}, n = {n}): {verdict}", "{number}번째 실행({line}번 줄, n = {n}): {verdict}";
    IS_RIGHT: "right", "맞음";
    IS_LONG: "too long", "이동이 많음";
    IS_UNFINISHED: "unfinished", "끝나지 않음";
    IS_ILLEGAL: "breaks a rule", "규칙 위반";
}

/// What is worse news than the verdict on the moves.
pub fn worst(found: &Findings) -> Option<&Remark> {
    let is_optimal = found.verdict == Verdict::Optimal;
    found.remarks.iter().find(|remark| match remark {
        Remark::Crash(_) => true,
        Remark::Reprinted(_) | Remark::CountWrong(_) | Remark::CountFloat(_) => is_optimal,
        _ => false,
    })
}

pub fn headline(words: &Words, found: &Findings) -> String {
    let of_moves = on_moves(words, found);
    match worst(found) {
        Some(crash @ Remark::Crash(_)) if found.verdict != Verdict::Illegal => {
            remarks::describe(words, found, Judge::None, crash)
        }
        Some(remark) => [remarks::describe(words, found, Judge::None, remark), of_moves].join(" "),
        None => of_moves,
    }
}

fn on_moves(words: &Words, found: &Findings) -> String {
    let (moves, minimum) = (found.moves, found.disks.tower_moves());
    let phrase = match found.verdict {
        Verdict::Optimal => OPTIMAL,
        Verdict::Longer => LONGER,
        Verdict::Unfinished if moves < minimum => UNFINISHED,
        Verdict::Unfinished => ASTRAY,
        _ => ILLEGAL,
    };
    let (_, goal) = found.aim;
    let (n, goal, step) =
        (grouped(found.disks.number()), words.peg(goal), grouped(found.replay.steps()));
    let text = words.fill(
        phrase,
        &[
            ("n", &n),
            ("moves", &words.moves(moves)),
            ("minimum", &grouped(minimum)),
            ("goal", &goal),
            ("move", &step),
        ],
    );
    found
        .replay
        .refusal()
        .map_or(text.clone(), |refusal| [text, coach::rule(words, refusal)].join(" "))
}

/// The headline for right moves, with what the chosen judge makes of their format.
pub fn with_judge(words: &Words, headline: &str, judge: Judge, is_refused: Option<bool>) -> String {
    let name = [("judge", words.say(JUDGE_NAMES[judge as usize]))];
    match is_refused {
        Some(true) => [&words.fill(REFUSED, &name), headline].join(" "),
        Some(false) => [headline, &words.fill(SUITS, &name)].join(" "),
        None => headline.into(),
    }
}

/// That there are several runs, and the verdict on each.
pub fn runs(words: &Words, runs: &[RunSummary]) -> Option<(String, Vec<String>)> {
    let shown = grouped(runs.iter().position(|run| run.is_shown)? as u64 + 1);
    let each = (1u8..).zip(runs).map(|(number, run)| {
        let verdict =
            words.say([IS_RIGHT, IS_LONG, IS_UNFINISHED, IS_ILLEGAL][run.verdict as usize]);
        let (number, line, n) = (grouped(number), grouped(run.line), grouped(run.disks.number()));
        words.fill(RUN, &[("number", &number), ("line", &line), ("n", &n), ("verdict", verdict)])
    });
    let count = grouped(runs.len() as u64);
    Some((words.fill(RUNS, &[("count", &count), ("number", &shown)]), each.collect()))
}

/// The sentence under the replay: the move's line, and what is wrong with it.
pub fn caption(words: &Words, found: &Findings, step: u64) -> Caption {
    let lead = narration::progress(words, step, found.replay.steps());
    let Some(line) = found.lines.of(step).map(grouped) else {
        return Caption { lead, sentence: words.say(BEFORE).into() };
    };
    let mut parts = vec![match found.lines.text(step) {
        Some(text) => words.fill(LINE, &[("line", &line), ("text", text)]),
        None => words.fill(code::LINE, &[("line", &line)]),
    }];
    parts.extend(match found.replay.made(step) {
        Some(made) => Some(words.about_move(coach::MOVED, made, &[])),
        None => found.replay.refusal().map(|refusal| coach::rule(words, refusal)),
    });
    match found.solution().call(step) {
        Some(call) if found.replay.pegs(step) == Some((call.from, call.to)) => {}
        Some(call) => parts.push(words.about(EXPECTED, call, &[])),
        None => parts.push(words.say(SURPLUS).into()),
    }
    if step == found.replay.steps() && step < found.moves {
        parts.push(words.fill(LAST_REPLAYED, &[("moves", &words.moves(found.moves))]));
    }
    Caption { lead, sentence: parts.join(" ") }
}
