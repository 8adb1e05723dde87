//! The classic bugs as guesses, with the wrong code beside the right.

use crate::puzzle::Role;
use crate::settings::PegNames;
use crate::solution::{Branch, Line};
use crate::text::listing::{Listing, Program, recursive_arguments};
use crate::text::{Phrase, Words};
use crate::transcript::{Mistake, RIGHT_CALLS};

phrases! {
    UNKNOWN: "No classic mistake gives this output, so start at the first wrong move.", "흔한 실수 중에는 이 출력이 나오는 것이 없습니다. 처음 틀린 이동부터 살펴보세요.";
    GUESS: "A guess: {cause}", "추정: {cause}";
    INVITATION: "Several programs can print the same text. Paste the function itself to see its faulty line.", "서로 다른 프로그램이 같은 출력을 낼 수 있습니다. 함수를 붙여 넣으면 틀린 줄을 찾아 드립니다.";
    WITH: "That mistake, in our code", "그 실수가 있는 예시 코드";
    WITHOUT: "Our code without it", "올바른 예시 코드";

    FIRST_CALL: "the first recursive call may have its pegs in the wrong order.", "첫 번째 재귀 호출의 기둥 순서가 틀렸을 수 있습니다.";
    SECOND_CALL: "the second recursive call may have its pegs in the wrong order.", "두 번째 재귀 호출의 기둥 순서가 틀렸을 수 있습니다.";
    FIRST_REPEATS: "the first recursive call may repeat the second one’s order of pegs.", "첫 번째 재귀 호출이 두 번째 호출의 기둥 순서를 그대로 썼을 수 있습니다.";
    SECOND_REPEATS: "the second recursive call may repeat the first one’s order of pegs.", "두 번째 재귀 호출이 첫 번째 호출의 기둥 순서를 그대로 썼을 수 있습니다.";
    NEITHER_CHANGES: "it may be that neither recursive call changes the order of its pegs.", "두 재귀 호출 모두 기둥 순서를 바꾸지 않았을 수 있습니다.";
    BOTH_CALLS: "both recursive calls may have their pegs in the wrong order.", "두 재귀 호출 모두 기둥 순서가 틀렸을 수 있습니다.";
    MOVE_FIRST:
        "the move may be printed before both calls, while the smaller disks still lie on top. It belongs between them.",
        "작은 원판을 치우기도 전에, 두 호출보다 먼저 이동을 출력했을 수 있습니다. 이동은 두 호출 사이에 와야 합니다.";
    MOVE_LAST:
        "the move may be printed after both calls, when the smaller disks already cover its target. It belongs between them.",
        "작은 원판이 목표 기둥을 덮은 뒤에야, 두 호출 다음에 이동을 출력했을 수 있습니다. 이동은 두 호출 사이에 와야 합니다.";
    SWAPPED: "The start and the goal may be printed the wrong way round.", "시작 기둥과 목표 기둥을 바꿔서 출력했을 수 있습니다.";
    WRONG_GOAL: "if the tower was meant to end on peg 3, the outermost call may have its goal and spare exchanged.", "3번 기둥으로 옮기려던 것이라면, 맨 처음 호출에서 목표 기둥과 보조 기둥이 바뀌었을 수 있습니다.";
    SILENT_BASE: "the base case may return without printing its move.", "기저 조건에서 이동을 출력하지 않고 돌아갔을 수 있습니다.";
    ONE_SHORT: "the outermost call may get n − 1 instead of n.", "맨 처음 호출에 n 대신 n − 1을 넘겼을 수 있습니다.";
    FIXED_BASE: "the base case may print fixed pegs, and not the ones passed to it.", "기저 조건이 넘겨받은 기둥이 아니라 고정된 기둥을 출력했을 수 있습니다.";
    NO_RETURN:
        "the stack overflowed, so the base case may have no return, or never be reached.",
        "스택이 넘쳤으므로 기저 조건에 return이 없거나, 기저 조건에 닿지 못했을 수 있습니다.";
    CUT_SHORT: "the output may have been cut off, or never flushed.", "출력이 잘렸거나 버퍼를 비우지 않았을 수 있습니다.";
    WRONG_COUNT: "the moves may be right, and only the count wrong.", "이동은 맞고 횟수만 틀렸을 수 있습니다.";

    TRY_FIRST: "Move before both calls", "두 호출 앞에서 출력";
    TRY_LAST: "Move after both calls", "두 호출 뒤에서 출력";
    TRY_FIRST_CALL: "Wrong first call", "첫 번째 호출의 인자";
    TRY_SECOND_CALL: "Wrong second call", "두 번째 호출의 인자";
    TRY_SWAPPED: "From and to swapped", "출발과 도착이 바뀜";
    TRY_GOAL: "Wrong goal peg", "목표 기둥이 틀림";
    TRY_SILENT: "Silent base case", "기저 조건에 출력 없음";
    TRY_FIXED: "Fixed pegs in the base case", "기저 조건의 기둥 고정";
    TRY_RETURN: "Base case without return", "기저 조건에 return 없음";
    TRY_CUT: "Output cut short", "출력이 잘림";
}

/// For each of `Mistake::EXAMPLES`.
pub const EXAMPLE_NAMES: [&Phrase; Mistake::EXAMPLES.len()] = [
    TRY_FIRST,
    TRY_LAST,
    TRY_FIRST_CALL,
    TRY_SECOND_CALL,
    TRY_SWAPPED,
    TRY_GOAL,
    TRY_SILENT,
    TRY_FIXED,
    TRY_RETURN,
    TRY_CUT,
];

pub fn guess(words: &Words, mistake: Mistake) -> String {
    let phrase = match mistake {
        Mistake::Arguments(calls) if calls == [RIGHT_CALLS[0]; 2] => SECOND_REPEATS,
        Mistake::Arguments(calls) if calls == [RIGHT_CALLS[1]; 2] => FIRST_REPEATS,
        Mistake::Arguments([[0, 1, 2], [0, 1, 2]]) => NEITHER_CHANGES,
        Mistake::Arguments([first, _]) if first == RIGHT_CALLS[0] => SECOND_CALL,
        Mistake::Arguments([_, second]) if second == RIGHT_CALLS[1] => FIRST_CALL,
        Mistake::Arguments(_) => BOTH_CALLS,
        Mistake::MoveFirst => MOVE_FIRST,
        Mistake::MoveLast => MOVE_LAST,
        Mistake::Swapped => SWAPPED,
        Mistake::WrongGoal => WRONG_GOAL,
        Mistake::SilentBase => SILENT_BASE,
        Mistake::OneDiskShort => ONE_SHORT,
        Mistake::FixedBase => FIXED_BASE,
        Mistake::NoReturn => NO_RETURN,
        Mistake::CutShort => CUT_SHORT,
        Mistake::WrongCount => WRONG_COUNT,
    };
    words.fill(GUESS, &[("cause", words.say(phrase))])
}

/// The faulty lines and the right ones, in the learner's language and argument order.
pub fn comparison(words: &Words, mistake: Mistake) -> Option<[String; 2]> {
    let listing =
        Listing::new(Program::default(), &Words { pegs: PegNames::default(), ..words.clone() });
    let roles = |passed: [usize; 3]| {
        let [from, to, via] = passed.map(|index| [Role::From, Role::To, Role::Via][index]);
        recursive_arguments(words, [from, via, to])
    };
    let code = |line| Some(listing.lines[listing.index_of(line)?].trim().to_owned());
    let (first, made, second) =
        (code(Line::Call(Branch::First))?, code(Line::Move)?, code(Line::Call(Branch::Second))?);
    let (base, stop) = (code(Line::BaseMove)?, code(Line::BaseReturn)?);
    let pair = |wrong: &[&str], right: &[&str]| Some([wrong.join("\n"), right.join("\n")]);
    match mistake {
        Mistake::Arguments(calls) => {
            let faulty = [first, second]
                .into_iter()
                .zip(calls.into_iter().zip(RIGHT_CALLS))
                .filter(|(_, (wrong, right))| wrong != right);
            let (wrong, right): (Vec<_>, Vec<_>) = faulty
                .map(|(line, (wrong, right))| (line.replace(&roles(right), &roles(wrong)), line))
                .unzip();
            Some([wrong.join("\n"), right.join("\n")])
        }
        Mistake::MoveFirst => pair(&[&made, &first, &second], &[&first, &made, &second]),
        Mistake::MoveLast => pair(&[&first, &second, &made], &[&first, &made, &second]),
        Mistake::Swapped => pair(
            &[&made.replace("start", "\0").replace("goal", "start").replace('\0', "goal")],
            &[&made],
        ),
        Mistake::SilentBase => pair(&[&stop], &[&base, &stop]),
        Mistake::NoReturn => pair(&[&base], &[&base, &stop]),
        _ => None,
    }
}
