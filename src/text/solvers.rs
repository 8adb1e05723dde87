//! The memoised and the iterative solver, the count, and the race between all three.

use super::{Phrase, Words, grouped, power_of_two};
use crate::puzzle::Disk;
use crate::settings::Speed;
use crate::solution::{Base, Call, Solver};

phrases! {
    CACHE: "Cache", "캐시";
    SAVING:
        "Recursion makes {all} calls, and only {distinct} are distinct. The cache saves calls, not moves: there are still {moves}.",
        "재귀 호출 {all}번 중 서로 다른 호출은 {distinct}개뿐입니다. 캐시는 호출만 줄일 뿐, 이동 횟수는 그대로 {moves}회입니다.";
    STORED: "Stored: {call}", "저장됨: {call}";

    BINARY: "The move number’s rightmost 1 names the disk", "이동 번호의 맨 오른쪽 1이 옮길 원판을 알려 줍니다";
    CIRCLE_ODD:
        "n is odd, so disk 1 circles {circuit}. For even n it circles the other way.",
        "n이 홀수이므로 1번 원판은 {circuit} 순서로 돕니다. n이 짝수면 반대로 돕니다.";
    CIRCLE_EVEN:
        "n is even, so disk 1 circles {circuit}. For odd n it circles the other way.",
        "n이 짝수이므로 1번 원판은 {circuit} 순서로 돕니다. n이 홀수면 반대로 돕니다.";

    RECURRENCE:
        "A call makes two smaller calls and one move of its own.",
        "호출 하나는 더 작은 호출 두 번과 자신의 이동 한 번으로 이루어집니다. 점화식은 다음과 같습니다.";
    LOOP_RECURRENCE: "The loop makes the same moves as the recursion: a smaller tower, one disk, and that tower again.", "반복문도 재귀와 똑같이 움직입니다. 작은 탑, 원판 하나, 다시 작은 탑입니다. 점화식은 다음과 같습니다.";
    FOR_PILE: "To take {pile} to {to}:", "{pile}을 {to}으로 옮기려면:";
    LOOP_TAKES: "At {speed} a second, the whole tower takes {tower}.", "초당 {speed}회라면 탑 전체는 {tower} 걸립니다.";
    FEWER_CALLS: "The cache leaves that number of moves as it is, and saves only calls.", "캐시는 호출만 줄이고, 이동 횟수는 그대로 둡니다.";
    FOR_CALL: "For the call that takes {pile} to {to}:", "{pile}을 {to}으로 옮기는 호출이라면:";
    ONE_CALL_A_MOVE: "Each call makes one move, so that is {count} calls as well, this one included.", "호출마다 이동이 한 번이므로 호출도 자신을 포함해 {count}번입니다.";
    WITH_EMPTY_CALLS:
        "That takes {count} calls, this one included: one for each move, and {empty} that are given no disks.",
        "호출은 자신을 포함해 {count}번입니다. 이동마다 한 번씩이고, 원판 없이 불리는 호출이 {empty}번 더 있습니다.";
    TAKES:
        "At {speed} a second, this call takes {call}, and the whole tower {tower}.",
        "초당 {speed}회라면 이 호출은 {call}, 탑 전체는 {tower} 걸립니다.";
    INSTANT: "under a second", "1초 미만";
    SECOND: "1 second", "1초";
    SECONDS: "{count} seconds", "{count}초";
    MINUTES: "about {count} minutes", "약 {count}분";
    HOURS: "about {count} hours", "약 {count}시간";
    DAYS: "about {count} days", "약 {count}일";
    YEARS: "about {count} years", "약 {count}년";

    RACE_THEM: "Race the three solvers", "세 방법의 속도 비교";
    RUN: "Run the race", "측정 시작";
    RACE_INTRO:
        "All three write the same moves, here on your device.",
        "세 방법이 똑같은 이동 목록을 이 기기에서 직접 만듭니다.";
    CALLS: "calls: {count}", "호출 {count}번";
}

/// What introduces the formula, and what introduces it with one call's numbers.
pub fn recurrence_phrases(solver: Solver) -> [&'static Phrase; 2] {
    if solver == Solver::Iterative { [LOOP_RECURRENCE, FOR_PILE] } else { [RECURRENCE, FOR_CALL] }
}

pub const FORMULA: &str = "T(n) = 2 × T(n − 1) + 1 = 2ⁿ − 1";

/// `T(3) = 2 × T(2) + 1 = 2 × 3 + 1 = 7 = 2³ − 1`.
pub fn recurrence(call: Call, base: Base) -> String {
    let (n, count) = (call.disk.number(), grouped(call.disk.tower_moves()));
    match call.disk.smaller() {
        None if base == Base::Zero => "T(1) = 2 × T(0) + 1 = 2 × 0 + 1 = 1".into(),
        None => format!("T(1) = 1 = {} − 1", power_of_two(1)),
        Some(smaller) => {
            let half = grouped(smaller.tower_moves());
            format!(
                "T({n}) = 2 × T({}) + 1 = 2 × {half} + 1 = {count} = {} − 1",
                n - 1,
                power_of_two(n)
            )
        }
    }
}

/// How many calls a tower takes.
pub fn call_count(largest: Disk, base: Base) -> u128 {
    let moves = u128::from(largest.tower_moves());
    if base == Base::Zero { 2 * moves + 1 } else { moves }
}

/// In digits while they are few, else as `2⁶⁵−1`.
pub fn brief_call_count(largest: Disk, base: Base) -> String {
    match call_count(largest, base) {
        count @ ..100_000_000 => grouped(count),
        count => power_of_two(count.count_ones() as u8) + "−1",
    }
}

pub fn calls_made(words: &Words, largest: Disk, base: Base) -> String {
    let count = call_count(largest, base);
    let phrase = match (base, count) {
        (Base::One, 1) => return String::new(),
        (Base::One, _) => ONE_CALL_A_MOVE,
        (Base::Zero, _) => WITH_EMPTY_CALLS,
    };
    words.fill(phrase, &[("count", &grouped(count)), ("empty", &grouped(count / 2 + 1))])
}

/// How long `moves` take, in the largest unit of which they take two or more.
pub fn duration(words: &Words, moves: u64, speed: Speed) -> String {
    const UNITS: [(u128, &Phrase); 5] =
        [(31_557_600, YEARS), (86_400, DAYS), (3600, HOURS), (60, MINUTES), (1, SECONDS)];
    let seconds = u128::from(moves) * 100 / u128::from(speed.hundredths());
    match UNITS.into_iter().find(|(unit, _)| seconds >= 2 * unit) {
        Some((unit, phrase)) => {
            words.fill(phrase, &[("count", &grouped((seconds + unit / 2) / unit))])
        }
        None => words.say(if seconds == 0 { INSTANT } else { SECOND }).into(),
    }
}
