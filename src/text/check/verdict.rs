//! The verdict, the moves that went wrong, and why a text cannot be read.

use super::form::JUDGE_NAMES;
use crate::text::narration::{self, Caption};
use crate::text::{Words, coach, code, grouped};
use crate::transcript::{Findings, Judge, MOST_BYTES, Trouble, Verdict};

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

    EMPTY: "There is nothing here yet. Paste your function, or what it prints.", "아직 아무것도 없습니다. 함수나 그 출력을 붙여 넣으세요.";
    TOO_LARGE: "That is more than {most} MiB, the most that can be checked. Try fewer disks.", "검사할 수 있는 최대 크기인 {most} MiB를 넘습니다. 원판 수를 줄여 보세요.";
    PROGRAM: "This is a program. Run it, and paste what it prints.", "프로그램 코드입니다. 실행한 뒤 출력된 내용을 붙여 넣으세요.";
    ADDRESS:
        "This is the address of an array, not its contents. In Java, print it with Arrays.deepToString.",
        "배열의 내용이 아니라 주소가 출력되었습니다. Java에서는 Arrays.deepToString으로 출력하세요.";
    COUNT_RIGHT:
        "This is a count with no moves. It is right for n = {n}. A count alone is all that BOJ 1914 wants past 20 disks.",
        "이동 없이 횟수만 있습니다. n = {n}의 횟수로는 맞습니다. BOJ 1914는 원판이 20개를 넘을 때만 횟수만 받습니다.";
    COUNT_WRONG:
        "This is a count with no moves, and it is not 2ⁿ − 1 for any n. A float or a 64-bit integer cannot hold the count for large n.",
        "이동 없이 횟수만 있는데, 어떤 n에 대해서도 2ⁿ − 1이 아닙니다. n이 크면 실수나 64비트 정수로는 횟수를 담을 수 없습니다.";
    FLOAT_ONLY:
        "This is a count with no moves, printed as a floating-point number. Compute it with integers: (1 << n) − 1.",
        "이동 없이 횟수만 있고, 그것도 실수로 출력되었습니다. (1 << n) − 1처럼 정수로 계산하세요.";
    FOURTH_PEG: "Line {line}, “{text}”, names a fourth peg. There are only three.", "{line}번 줄 “{text}”에 네 번째 기둥이 나옵니다. 기둥은 세 개뿐입니다.";
    AMBIGUOUS: "This can be read in more than one way. Pick the reading that you meant.", "두 가지 이상으로 읽을 수 있습니다. 의도한 쪽을 골라 주세요.";
    NO_MOVES: "No moves were found. Each move needs its source and target peg, such as “1 3”.", "이동을 찾지 못했습니다. 이동마다 “1 3”처럼 출발 기둥과 도착 기둥이 있어야 합니다.";
    PRINT_IT: "If your function only returns a list, print that list:", "함수가 리스트를 반환하기만 한다면 이렇게 출력하세요.";
}

/// How to print what a function returns, for each programming language.
pub const PRINTING: [&str; 5] = [
    "print(solution(3))",
    "System.out.println(Arrays.deepToString(solution(3)));",
    "for (auto& m : solution(3)) cout << m[0] << ' ' << m[1] << '\\n';",
    "console.log(JSON.stringify(solution(3)));",
    "println!(\"{:?}\", solution(3));",
];

pub fn headline(words: &Words, found: &Findings) -> String {
    let (moves, minimum) = (found.moves, found.disks.tower_moves());
    let phrase = match found.verdict {
        Verdict::Optimal => OPTIMAL,
        Verdict::Longer => LONGER,
        Verdict::Unfinished if moves < minimum => UNFINISHED,
        Verdict::Unfinished => ASTRAY,
        Verdict::Illegal | Verdict::Unreadable => ILLEGAL,
    };
    let (n, goal, step) =
        (grouped(found.disks.number()), words.peg(found.aim.1), grouped(found.replay.steps()));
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
pub fn with_judge(words: &Words, headline: &str, judge: Judge, is_refused: bool) -> String {
    let name = [("judge", words.say(JUDGE_NAMES[judge as usize]))];
    match is_refused {
        true => [&words.fill(REFUSED, &name), headline].join(" "),
        false => [headline, &words.fill(SUITS, &name)].join(" "),
    }
}

pub fn too_large(words: &Words) -> String {
    words.fill(TOO_LARGE, &[("most", &(MOST_BYTES >> 20).to_string())])
}

pub fn trouble(words: &Words, trouble: &Trouble) -> String {
    let phrase = match trouble {
        Trouble::TooLarge => return too_large(words),
        Trouble::CountOnly(Some(n)) => return words.fill(COUNT_RIGHT, &[("n", &n.to_string())]),
        Trouble::FourthPeg(quote) => {
            return words
                .fill(FOURTH_PEG, &[("line", &grouped(quote.line)), ("text", &quote.text)]);
        }
        Trouble::Empty => EMPTY,
        Trouble::Program => PROGRAM,
        Trouble::Address => ADDRESS,
        Trouble::Overflow => super::causes::NO_RETURN,
        Trouble::CountOnly(None) => COUNT_WRONG,
        Trouble::FloatOnly => FLOAT_ONLY,
        Trouble::Ambiguous => AMBIGUOUS,
        Trouble::NoMoves => NO_MOVES,
    };
    words.say(phrase).into()
}

/// The sentence under the replay: the move's line, and what is wrong with it.
pub fn caption(words: &Words, found: &Findings, step: u64) -> Caption {
    let lead = narration::progress(words, step, found.moves);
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
    Caption { lead, sentence: parts.join(" ") }
}
