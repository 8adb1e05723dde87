//! The classic bugs by name, with the wrong code beside the right.

use crate::puzzle::Role;
use crate::settings::PegNames;
use crate::solution::{Branch, Line};
use crate::text::listing::{Listing, Program, recursive_arguments};
use crate::text::{Phrase, Words, grouped};
use crate::transcript::{Findings, Mistake, RIGHT_CALLS};

phrases! {
    SEVERAL: "Any one of these gives exactly this output:", "다음 중 어느 것이든 정확히 이 출력이 나옵니다.";
    UNKNOWN: "No classic mistake gives this output, so start at the first different move.", "흔한 실수 중에는 이 출력이 나오는 것이 없습니다. 처음 달라지는 이동부터 살펴보세요.";
    YOURS: "Yours probably has", "내 코드(추정)";
    RIGHT: "It should be", "올바른 코드";

    FIRST_CALL: "The first recursive call has its pegs in the wrong order.", "첫 번째 재귀 호출의 기둥 순서가 틀렸습니다.";
    SECOND_CALL: "The second recursive call has its pegs in the wrong order.", "두 번째 재귀 호출의 기둥 순서가 틀렸습니다.";
    BOTH_CALLS: "Both recursive calls have their pegs in the wrong order.", "두 재귀 호출 모두 기둥 순서가 틀렸습니다.";
    MOVE_FIRST:
        "The move is printed before both calls, while the smaller disks still lie on top. It belongs between them.",
        "작은 원판을 치우기도 전에, 두 호출보다 먼저 이동을 출력합니다. 이동은 두 호출 사이에 와야 합니다.";
    MOVE_LAST:
        "The move is printed after both calls, when the smaller disks already cover its target. It belongs between them.",
        "작은 원판이 목표 기둥을 덮은 뒤에야, 두 호출 다음에 이동을 출력합니다. 이동은 두 호출 사이에 와야 합니다.";
    SWAPPED: "From and to are printed the wrong way round.", "출발 기둥과 도착 기둥을 바꿔서 출력합니다.";
    WRONG_GOAL: "The outermost call passes peg 2 as the goal. Judges want peg 3.", "맨 처음 호출에서 2번 기둥을 목표로 넘겼습니다. 채점기는 3번 기둥을 원합니다.";
    SILENT_BASE: "The base case returns without printing its move.", "기저 조건에서 이동을 출력하지 않고 돌아갑니다.";
    ONE_SHORT: "The outermost call gets n − 1 instead of n.", "맨 처음 호출에 n 대신 n − 1을 넘겼습니다.";
    FIXED_BASE: "The base case prints fixed pegs, and not the ones passed to it.", "기저 조건이 넘겨받은 기둥이 아니라 고정된 기둥을 출력합니다.";
    NO_RETURN:
        "The recursion never stops, and the stack overflows: the base case has no return, or is never reached.",
        "재귀가 멈추지 않아 스택이 넘쳤습니다. 기저 조건에 return이 없거나, 기저 조건에 닿지 못합니다.";
    CUT_SHORT:
        "The output stops after {count} of {total} moves, all of them right. It was cut off, or never flushed.",
        "이동 {total}회 중 {count}회까지 맞게 나오다 끊겼습니다. 출력이 잘렸거나 버퍼를 비우지 않았습니다.";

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

pub fn name(words: &Words, found: &Findings, mistake: Mistake) -> String {
    let phrase = match mistake {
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
    };
    words.fill(
        phrase,
        &[("count", &grouped(found.moves)), ("total", &grouped(found.disks.tower_moves()))],
    )
}

/// The faulty lines and the right ones, in the learner's language and argument order.
pub fn comparison(words: &Words, mistake: Mistake) -> Option<[String; 2]> {
    let listing =
        Listing::new(Program::default(), &Words { pegs: PegNames::default(), ..words.clone() });
    let roles = |passed: [usize; 3]| {
        let [from, to, via] = passed.map(|index| [Role::From, Role::To, Role::Via][index]);
        recursive_arguments(words.args, [from, via, to])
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
        Mistake::WrongGoal | Mistake::OneDiskShort | Mistake::FixedBase | Mistake::CutShort => None,
    }
}
