//! What is certain of an output besides its verdict, and what a judge would refuse.

use super::form::JUDGE_NAMES;
use super::trouble;
use crate::text::{Words, grouped};
use crate::transcript::{Findings, Judge, LineSet, Remark, Slip};

phrases! {
    STOPPED_AFTER: "That was after {moves}.", "이동 {moves}를 출력한 뒤였습니다.";
    RIGHT_SO_FAR: "The output stops after {count} of {minimum} moves, all of them right.", "이동 {minimum}회 중 {count}회까지 맞게 나오다 끝났습니다.";
    TWICE: "The list of moves is printed twice.", "같은 이동 목록이 두 번 출력되었습니다.";
    REPRINTED: "The list of moves is printed {count} times.", "같은 이동 목록이 {count}번 출력되었습니다.";
    TARGET_FIRST: "The words do not say which peg is the source. The target was taken to stand first, since only that is legal.", "문장만으로는 어느 쪽이 시작 기둥인지 알 수 없습니다. 목표 기둥이 먼저 나온다고 읽어야만 규칙에 맞아 그렇게 읽었습니다.";
    SOLVES_FEWER: "Taken alone, these moves solve n = {count}.", "이 이동만 보면 n = {count}의 풀이입니다.";
    REPEATED: "Move {move} repeats move {count}. Without it, the moves are right.", "{move}번째 이동이 {count}번째 이동과 같습니다. 그것만 빼면 맞습니다.";
    REVERSED: "Move {move} is the wrong way round. All the others are right.", "{move}번째 이동의 방향이 반대입니다. 나머지는 모두 맞습니다.";
    MISSING: "A move is missing before move {move}. All the others are right.", "{move}번째 이동 앞에 이동 하나가 빠졌습니다. 나머지는 모두 맞습니다.";
    OMITTED: "Node cut the list, and left out {count} items. Print it with JSON.stringify.", "Node가 리스트를 잘라 {count}개를 생략했습니다. JSON.stringify로 출력하세요.";
    OTHER_DISK: "Line {count} names another disk than the one on top of its peg. The pegs were followed.", "{count}번 줄의 원판 번호가 그 기둥의 맨 위 원판과 다릅니다. 기둥 번호를 기준으로 검사했습니다.";
    COUNT_FLOAT: "The count is printed as a floating-point number, “{count}”. Use integers: (1 << n) − 1.", "이동 횟수가 실수(“{count}”)로 출력되었습니다. (1 << n) − 1처럼 정수로 계산하세요.";
    COUNT_WRONG: "The count says {count}, and should be {minimum}. The output has {moves}.", "이동 횟수를 {count}회로 출력했지만 {minimum}회여야 합니다. 실제 이동은 {moves}입니다.";
    COUNT_JOINED: "The first line was read as the count, {count}, and then the first move. It lacks a line break between them.", "첫 줄을 이동 횟수({count})와 첫 번째 이동으로 읽었습니다. 그 사이에 줄바꿈이 없습니다.";
    NO_LINE_BREAKS: "The moves run together, without a line break after each.", "이동이 줄바꿈 없이 이어져 있습니다.";

    COUNT_MISSING: "There is no count. {judge} wants it alone on the first line.", "이동 횟수가 없습니다. {judge}에서는 첫 줄에 횟수만 출력해야 합니다.";
    COUNT_LAST: "The count is last, and {judge} wants it first. It is 2ⁿ − 1, so it can be printed before any move.", "이동 횟수가 맨 끝에 있습니다. {judge}에서는 첫 줄에 출력해야 합니다. 횟수는 2ⁿ − 1이므로 미리 출력할 수 있습니다.";
    COUNT_ONLY: "Past 20 disks, BOJ 1914 wants the count alone, with no moves.", "BOJ 1914는 원판이 20개를 넘으면 이동 없이 횟수만 출력해야 합니다.";
    OTHER_FORMAT: "{lines}: another format. {judge} takes the count and then two numbers a line, with no prompt, word or bracket.", "{lines}: 형식이 다릅니다. {judge}에서는 횟수와 한 줄에 숫자 두 개만 받습니다. 안내 문구, 단어, 괄호는 빼세요.";
    BLANK_LINES: "{lines}: blank.", "{lines}: 빈 줄입니다.";
    SPACING: "{lines}: doubled spaces, a tab, or a space at the start.", "{lines}: 공백이 겹치거나, 탭이 있거나, 줄 앞에 공백이 있습니다.";
    BOJ_SPACES: "By its users’ guides, BOJ ignores only spaces at a line’s end and blank lines at the very end.", "이용자 안내 글에 따르면 BOJ는 줄 끝의 공백과 맨 끝의 빈 줄만 무시합니다.";
    SPACES_UNKNOWN: "Whether {judge} ignores that was not checked.", "{judge}에서 이를 무시하는지는 확인하지 못했습니다.";
    ONE_LINE: "Line {first}", "{first}번 줄";
    ALL_LINES: "Lines {first} to {last}", "{first}~{last}번 줄";
    SOME_LINES: "{count} of lines {first} to {last}", "{first}~{last}번 줄 중 {count}개";
    PEG_NUMBERS: "{judge} calls the pegs 1, 2 and 3.", "{judge}에서는 기둥을 1, 2, 3으로 부릅니다.";
    WRONG_PEGS: "The tower goes from {start} to {goal}. {judge} wants it to go from the first peg to the third.", "탑을 {start}에서 {goal}으로 옮깁니다. {judge}에서는 첫 번째 기둥에서 세 번째 기둥으로 옮겨야 합니다.";
    LIST_WANTED: "{judge} wants the function to return a list of pairs, such as [[1,2],[1,3],[2,3]].", "{judge}에서는 [[1,2],[1,3],[2,3]]처럼 쌍의 리스트를 반환해야 합니다.";
    QUOTED_PEGS: "The pegs are strings, and {judge} wants numbers: [1, 3], with no quotes.", "기둥이 문자열입니다. {judge}에서는 [1, 3]처럼 따옴표 없는 숫자여야 합니다.";
    BEYOND:
        "A small test cannot show two things: that output is buffered, which a million lines need, and that the count stays exact for large n.",
        "작은 입력으로는 두 가지를 확인할 수 없습니다. 백만 줄을 제때 내보내려면 출력을 모아서 해야 하고, n이 커도 횟수가 정확해야 합니다.";
}

pub fn describe(words: &Words, found: &Findings, judge: Judge, remark: &Remark) -> String {
    let none = String::new;
    let (phrase, count) = match remark {
        Remark::Crash(_) => (STOPPED_AFTER, grouped(found.moves)),
        Remark::RightSoFar => (RIGHT_SO_FAR, grouped(found.moves)),
        Remark::Reprinted(times) => (if *times == 2 { TWICE } else { REPRINTED }, grouped(*times)),
        Remark::TargetFirst => (TARGET_FIRST, none()),
        Remark::SolvesFewer(disks) => (SOLVES_FEWER, grouped(disks.number())),
        Remark::Slip(Slip::Repeated(number)) => (REPEATED, grouped(number - 1)),
        Remark::Slip(Slip::Reversed(_)) => (REVERSED, none()),
        Remark::Slip(Slip::Missing(_)) => (MISSING, none()),
        Remark::Omitted(count) => (OMITTED, grouped(*count)),
        Remark::OtherDisk(number) => (OTHER_DISK, grouped(found.lines.of(*number).unwrap_or(0))),
        Remark::CountFloat(text) => (COUNT_FLOAT, text.clone()),
        Remark::CountWrong(count) => (COUNT_WRONG, grouped(*count)),
        Remark::CountJoined(count) => (COUNT_JOINED, grouped(*count)),
        Remark::NoLineBreaks => (NO_LINE_BREAKS, none()),
        Remark::CountMissing => (COUNT_MISSING, none()),
        Remark::CountLast => (COUNT_LAST, none()),
        Remark::CountOnlyWanted => (COUNT_ONLY, none()),
        Remark::OtherFormat(lines) => (OTHER_FORMAT, name_lines(words, *lines)),
        Remark::BlankLines(lines) => (BLANK_LINES, name_lines(words, *lines)),
        Remark::Spacing(lines) => (SPACING, name_lines(words, *lines)),
        Remark::PegNumbers => (PEG_NUMBERS, none()),
        Remark::WrongPegs => (WRONG_PEGS, none()),
        Remark::ListWanted => (LIST_WANTED, none()),
        Remark::QuotedPegs => (QUOTED_PEGS, none()),
    };
    let (start, goal) = found.aim;
    let slots = [
        ("count", &count[..]),
        ("lines", &count),
        ("move", &grouped(found.first_different.unwrap_or(0))),
        ("minimum", &grouped(found.disks.tower_moves())),
        ("moves", &words.moves(found.moves)),
        ("start", &words.peg(start)),
        ("goal", &words.peg(goal)),
        ("judge", words.say(JUDGE_NAMES[judge as usize])),
    ];
    let text = words.fill(phrase, &slots);
    match remark {
        Remark::Crash(crash) => [trouble::crash(words, crash), text].join(" "),
        Remark::BlankLines(_) | Remark::Spacing(_) => {
            let is_known = remark.is_refused_by(judge).is_some();
            [text, words.fill(if is_known { BOJ_SPACES } else { SPACES_UNKNOWN }, &slots)].join(" ")
        }
        _ => text,
    }
}

fn name_lines(words: &Words, LineSet { first, last, count }: LineSet) -> String {
    let phrase = match count {
        1 => ONE_LINE,
        _ if count == last - first + 1 => ALL_LINES,
        _ => SOME_LINES,
    };
    let [first, last, count] = [first, last, count].map(grouped);
    words.fill(phrase, &[("first", &first), ("last", &last), ("count", &count)])
}
