//! What a text is, when it is no list of moves.

use super::form::JUDGE_NAMES;
use crate::text::{Words, grouped};
use crate::transcript::{BareCount, Crash, Foreign, Judge, Trouble};
use crate::transcript::{MOST_BYTES, MOST_LISTED_BY_1914, move_count};

phrases! {
    EMPTY: "There is nothing to check yet.", "아직 검사할 내용이 없습니다.";
    TOO_LARGE: "That is more than {most} MiB, the most that can be checked. Try fewer disks.", "검사할 수 있는 최대 크기인 {most} MiB를 넘습니다. 원판 수를 줄여 보세요.";
    BINARY: "This is a binary file, and not text. Open the program’s source, or a text file of what it prints.", "텍스트가 아닌 바이너리 파일입니다. 소스 코드나, 출력을 저장한 텍스트 파일을 여세요.";
    DAMAGED_LINK: "The text in this link is damaged. The link may have been cut short, so ask for it again.", "링크에 담긴 내용이 손상되었습니다. 링크가 잘렸을 수 있으니 다시 받아 보세요.";
    PROGRAM: "This is a program. Run it, and paste what it prints.", "프로그램 코드입니다. 실행한 뒤 출력된 내용을 붙여 넣으세요.";
    ADDRESS:
        "This is the address of an array, not its contents. In Java, print it with Arrays.deepToString.",
        "배열의 내용이 아니라 주소가 출력되었습니다. Java에서는 Arrays.deepToString으로 출력하세요.";
    JSON: "This looks like JSON data, and is not a list of moves.", "JSON 데이터로 보이며, 이동 목록이 아닙니다.";
    LOG: "This looks like a log with dates or times, and is not a list of moves.", "날짜나 시각이 적힌 로그로 보이며, 이동 목록이 아닙니다.";
    FOURTH_PEG: "Line {line}, “{text}”, names a fourth peg. There are only three.", "{line}번 줄 “{text}”에 네 번째 기둥이 나옵니다. 기둥은 세 개뿐입니다.";
    AMBIGUOUS: "This can be read in more than one way. Pick the reading that you meant.", "두 가지 이상으로 읽을 수 있습니다. 의도한 쪽을 골라 주세요.";
    NO_MOVES: "No moves were found. Each move needs its source and target peg, such as “1 3”.", "이동을 찾지 못했습니다. 이동마다 “1 3”처럼 출발 기둥과 도착 기둥이 있어야 합니다.";
    PRINT_IT: "If your function only returns a list, print that list:", "함수가 리스트를 반환하기만 한다면 이렇게 출력하세요.";

    STOPPED: "The program stopped with an error: {name}.", "프로그램이 오류({name})로 멈췄습니다.";
    STOPPED_AT: "The program stopped with an error: {name}, on its line {line}.", "프로그램이 {line}번 줄에서 오류({name})로 멈췄습니다.";
    NOT_COMPILED: "This is a compiler’s error, so the program did not run.", "컴파일 오류이므로 프로그램이 실행되지 않았습니다.";
    NOT_COMPILED_AT: "This is a compiler’s error on line {line}, so the program did not run.", "{line}번 줄의 컴파일 오류이므로 프로그램이 실행되지 않았습니다.";
    NOTHING_BEFORE: "No moves were printed before it.", "그 전에 출력된 이동은 없습니다.";

    COUNT_RIGHT: "This is a count with no moves. It is right for n = {n}.", "이동 없이 횟수만 있습니다. n = {n}의 횟수로는 맞습니다.";
    COUNT_WRONG_FOR: "This is a count with no moves, and it is wrong: n = {n} takes {count}.", "이동 없이 횟수만 있는데, 틀렸습니다. n = {n}의 횟수는 {count}회입니다.";
    COUNT_WRONG: "This is a count with no moves, and it is not 2ⁿ − 1 for any n.", "이동 없이 횟수만 있는데, 어떤 n에 대해서도 2ⁿ − 1이 아닙니다.";
    COUNT_MAY_OVERFLOW: "It may lack the − 1, or be computed in a float or an integer too small for it.", "1을 빼지 않았거나, 실수 또는 너무 작은 정수형으로 계산했을 수 있습니다.";
    FLOAT_ONLY:
        "This is a count with no moves, printed as a floating-point number. Compute it with integers: (1 << n) − 1.",
        "이동 없이 횟수만 있고, 그것도 실수로 출력되었습니다. (1 << n) − 1처럼 정수로 계산하세요.";
    COUNT_SUFFICES: "Past 20 disks, that is all that {judge} wants.", "원판이 20개를 넘으면 {judge}에서는 횟수만 받습니다.";
    MOVES_WANTED: "{judge} wants the moves too.", "{judge}에서는 이동도 있어야 합니다.";
}

/// How to print what a function returns, for each programming language.
pub const PRINTING: [&str; 5] = [
    "print(solution(3))",
    "System.out.println(Arrays.deepToString(solution(3)));",
    "for (auto& m : solution(3)) cout << m[0] << ' ' << m[1] << '\\n';",
    "console.log(JSON.stringify(solution(3)));",
    "println!(\"{:?}\", solution(3));",
];

pub fn too_large(words: &Words) -> String {
    words.fill(TOO_LARGE, &[("most", &(MOST_BYTES >> 20).to_string())])
}

pub fn describe(words: &Words, trouble: &Trouble, judge: Judge) -> String {
    let phrase = match trouble {
        Trouble::TooLarge => return too_large(words),
        Trouble::Count(count) => return bare_count(words, count, judge),
        Trouble::Crash(error) if error.name.is_none() => return crash(words, error),
        Trouble::Crash(error) => {
            return [&crash(words, error), words.say(NOTHING_BEFORE)].join(" ");
        }
        Trouble::FourthPeg(quote) => {
            return words
                .fill(FOURTH_PEG, &[("line", &grouped(quote.line)), ("text", &quote.text)]);
        }
        Trouble::Empty => EMPTY,
        Trouble::DamagedLink => DAMAGED_LINK,
        Trouble::Binary => BINARY,
        Trouble::Foreign(Foreign::Program) => PROGRAM,
        Trouble::Foreign(Foreign::Address) => ADDRESS,
        Trouble::Foreign(Foreign::Json) => JSON,
        Trouble::Foreign(Foreign::Log) => LOG,
        Trouble::Ambiguous => AMBIGUOUS,
        Trouble::NoMoves => NO_MOVES,
    };
    words.say(phrase).into()
}

/// Whether a count alone is a right answer.
pub fn suffices(disks: u32, judge: Judge) -> bool {
    judge == Judge::None || judge == Judge::Boj1914 && disks > MOST_LISTED_BY_1914.into()
}

pub fn crash(words: &Words, Crash { name, line, .. }: &Crash) -> String {
    let phrase = match (name, line) {
        (Some(_), Some(_)) => STOPPED_AT,
        (Some(_), None) => STOPPED,
        (None, Some(_)) => NOT_COMPILED_AT,
        (None, None) => NOT_COMPILED,
    };
    let line = grouped(line.unwrap_or(0));
    words.fill(phrase, &[("name", name.as_deref().unwrap_or_default()), ("line", &line)])
}

fn bare_count(words: &Words, count: &BareCount, judge: Judge) -> String {
    let (phrases, n) = match *count {
        BareCount::Right(n) if judge == Judge::None => (&[COUNT_RIGHT][..], n),
        BareCount::Right(n) if suffices(n, judge) => (&[COUNT_RIGHT, COUNT_SUFFICES][..], n),
        BareCount::Right(n) => (&[COUNT_RIGHT, MOVES_WANTED][..], n),
        BareCount::Wrong(Some(n)) => (&[COUNT_WRONG_FOR, COUNT_MAY_OVERFLOW][..], n),
        BareCount::Wrong(None) => (&[COUNT_WRONG, COUNT_MAY_OVERFLOW][..], 0),
        BareCount::Float => (&[FLOAT_ONLY][..], 0),
    };
    let slots = [
        ("n", &grouped(n)[..]),
        ("count", &grouped(move_count(n.into()).unwrap_or(0))),
        ("judge", words.say(JUDGE_NAMES[judge as usize])),
    ];
    phrases.iter().map(|phrase| words.fill(phrase, &slots)).collect::<Vec<_>>().join(" ")
}
