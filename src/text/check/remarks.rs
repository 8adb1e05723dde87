//! What a judge would refuse.

use crate::text::{Words, grouped};
use crate::transcript::{Findings, Remark};

phrases! {
    COUNT_MISSING: "There is no count. BOJ and CSES want it alone on the first line.", "이동 횟수가 없습니다. BOJ와 CSES는 첫 줄에 횟수만 출력해야 합니다.";
    COUNT_LAST: "The count is last. BOJ and CSES want it first; it is 2ⁿ − 1, so it can be printed before any move.", "이동 횟수가 맨 끝에 있습니다. BOJ와 CSES는 첫 줄에 출력해야 합니다. 횟수는 2ⁿ − 1이므로 미리 출력할 수 있습니다.";
    COUNT_FLOAT: "The count is printed as a floating-point number, “{text}”. Use integers: (1 << n) − 1.", "이동 횟수가 실수(“{text}”)로 출력되었습니다. (1 << n) − 1처럼 정수로 계산하세요.";
    COUNT_WRONG: "The count says {count}, and should be {minimum}. There are {moves}.", "이동 횟수를 {count}회로 출력했지만 {minimum}회여야 합니다. 실제 이동은 {moves}입니다.";
    COUNT_ONLY: "Past 20 disks, BOJ 1914 wants the count alone, with no moves.", "BOJ 1914는 원판이 20개를 넘으면 이동 없이 횟수만 출력해야 합니다.";
    EXTRA_TEXT: "The judge takes the count and two numbers a line, and nothing else: no prompt, word or bracket.", "채점기는 횟수와 한 줄에 숫자 두 개만 받습니다. 안내 문구, 단어, 괄호는 빼세요.";
    NO_LINE_BREAKS: "The moves run together. BOJ and CSES want a line break after each.", "이동이 줄바꿈 없이 이어져 있습니다. BOJ와 CSES는 이동마다 줄을 바꿔야 합니다.";
    PEG_NUMBERS: "The judge calls the pegs 1, 2 and 3.", "채점기는 기둥을 1, 2, 3으로 부릅니다.";
    WRONG_PEGS: "The tower goes from {start} to {goal}. Judges want it to go from the first peg to the third.", "탑을 {start}에서 {goal}으로 옮깁니다. 채점기는 첫 번째 기둥에서 세 번째 기둥으로 옮기기를 원합니다.";
    LIST_WANTED: "Programmers wants the function to return a list of pairs, such as [[1,2],[1,3],[2,3]].", "프로그래머스는 [[1,2],[1,3],[2,3]]처럼 쌍의 리스트를 반환해야 합니다.";
    OMITTED: "Node cut the list, and left out {count} items. Print it with JSON.stringify.", "Node가 리스트를 잘라 {count}개를 생략했습니다. JSON.stringify로 출력하세요.";
    OTHER_DISK: "Line {line} names another disk than the one on top of its peg. The pegs were followed.", "{line}번 줄의 원판 번호가 그 기둥의 맨 위 원판과 다릅니다. 기둥 번호를 기준으로 검사했습니다.";
    SECOND_RUN: "The tower is solved before line {line}. If another run begins there, paste one run at a time.", "{line}번 줄 앞에서 탑이 이미 완성됩니다. 거기서 다른 실행이 시작된다면 한 번에 하나씩 붙여 넣으세요.";
    BEYOND:
        "A small test cannot show two things: that output is buffered, which a million lines need, and that the count stays exact for large n (BOJ 1914 goes to 100).",
        "작은 입력으로는 두 가지를 확인할 수 없습니다. 백만 줄을 제때 내보내려면 출력을 모아서 해야 하고, n이 커도 횟수가 정확해야 합니다(BOJ 1914는 100까지).";
}

pub fn describe(words: &Words, found: &Findings, remark: &Remark) -> String {
    let line_of = |number| grouped(found.lines.of(number).unwrap_or(0));
    let (phrase, value) = match remark {
        Remark::CountMissing => (COUNT_MISSING, String::new()),
        Remark::CountLast => (COUNT_LAST, String::new()),
        Remark::CountFloat(text) => (COUNT_FLOAT, text.clone()),
        Remark::CountWrong(count) => (COUNT_WRONG, grouped(*count)),
        Remark::CountOnlyWanted => (COUNT_ONLY, String::new()),
        Remark::ExtraText => (EXTRA_TEXT, String::new()),
        Remark::NoLineBreaks => (NO_LINE_BREAKS, String::new()),
        Remark::PegNumbers => (PEG_NUMBERS, String::new()),
        Remark::WrongPegs => (WRONG_PEGS, String::new()),
        Remark::ListWanted => (LIST_WANTED, String::new()),
        Remark::Omitted(count) => (OMITTED, grouped(*count)),
        Remark::OtherDisk(number) => (OTHER_DISK, line_of(*number)),
        Remark::SecondRun(number) => (SECOND_RUN, line_of(*number)),
    };
    let (minimum, moves) = (grouped(found.disks.tower_moves()), words.moves(found.moves));
    let (start, goal) = (words.peg(found.aim.0), words.peg(found.aim.1));
    words.fill(
        phrase,
        &[
            ("text", &value),
            ("count", &value),
            ("line", &value),
            ("minimum", &minimum),
            ("moves", &moves),
            ("start", &start),
            ("goal", &goal),
        ],
    )
}
