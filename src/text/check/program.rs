//! What is said of a learner's own function, in its own names.

use crate::learner::{ENDLESS_DEPTH, Reach, Run, Slot, Trace};
use crate::puzzle::Role;
use crate::solution::{Act, Line, Moment, Node, Outcome};
use crate::text::{Words, calls, code, grouped, in_order, narration};
use crate::transcript::Verdict;

phrases! {
    FUNCTION: "{name}", "{name} 함수";
    PROGRAM: "the program", "이 코드";
    PROVEN: "{name} is right for every n from {least_n}: it takes the tower from {from} to {to} in the fewest moves.", "{name}는 {least_n} 이상의 모든 n에서 맞습니다. 탑을 {from}에서 {to}으로 최소 횟수만에 옮깁니다.";
    OPTIMAL: "For n = {n}, {name} takes the tower from {from} to {to} in the fewest moves.", "n = {n}일 때 {name}는 탑을 {from}에서 {to}으로 최소 횟수만에 옮깁니다.";
    LONGER: "For n = {n}, {name} moves the tower, but takes {made} where {least} would do.", "n = {n}일 때 {name}는 탑을 옮기기는 하지만, {least}면 될 것을 {made} 이동합니다.";
    UNFINISHED: "For n = {n}, {name} ends after {made}, and the tower is not whole on another peg.", "n = {n}일 때 {name}는 {made} 이동한 뒤 탑을 다 옮기지 못한 채 끝납니다.";
    ILLEGAL: "For n = {n}, move {move} of {name} breaks a rule.", "n = {n}일 때 {name}의 {move}번째 이동이 규칙에 어긋납니다.";
    DIGS: "For n = {n}, move {move} of {name} takes a disk that is not on top of its peg.", "n = {n}일 때 {name}의 {move}번째 이동이 맨 위에 있지 않은 원판을 꺼냅니다.";
    ENDLESS: "For n = {n}, {name} does not stop: over {depth} calls deep, it is still calling itself.", "n = {n}일 때 {name}가 멈추지 않습니다. 호출이 {depth}단계 넘게 깊어져도 계속 자신을 호출합니다.";

    SHOW_CALLS: "Compare it with a right one", "올바른 함수와 비교하기";
    SHOW_FIX: "Show the fix", "고치는 방법 보기";
    APPLY_FIX: "Apply", "적용하기";
    SHOWN: "Run it", "실행 방법";
    AS_WRITTEN: "as written", "쓴 그대로";
    WITH_CACHE: "with a cache", "캐시와 함께";
    OWN_TREE: "Your tree", "내 함수의 트리";
    RIGHT_TREE: "A right one", "올바른 트리";

    BASE_HOLDS: "It is right for one disk: {name} moves it from {from} to {to}.", "원판이 하나일 때 맞습니다. {name} 함수는 그것을 {from} → {to} 방향으로 옮깁니다.";
    SUPPOSE: "Suppose that the smaller calls do their jobs.", "더 작은 호출들이 제 일을 한다고 가정합니다.";
    STEP_HOLDS: "Then this one does: {n} − 1 disks go from {from} to {via}, the largest to {to}, and the rest on top of it.", "그러면 이 호출도 제 일을 합니다. 원판 {n} − 1개를 {from} → {via}, 가장 큰 원판을 {to} 쪽으로 옮긴 뒤 나머지를 그 위에 올립니다.";
    THIRD_PEG: "the third peg", "남은 기둥";

    BEGINS: "{call} begins.", "{call} 호출이 시작됩니다.";
    RUNS: "{call} runs this line.", "{call} 호출이 이 줄을 실행합니다.";
    CALLS: "{call} calls itself, and waits.", "{call} 호출이 자신을 다시 호출하고 기다립니다.";
    MOVES: "{call} records the move {move}.", "{call} 호출이 {move} 이동을 기록합니다.";
    LINE_RUNS: "The program is at this line.", "프로그램이 이 줄에 와 있습니다.";
    LINE_MOVES: "This line records the move {move}.", "이 줄이 {move} 이동을 기록합니다.";
    GOES_ON: "That call has returned, and {call} goes on.", "안쪽 호출이 끝나 {call} 호출로 돌아왔습니다.";
    REMEMBERS: "{call} finds its moves in the cache, and makes no calls.", "{call} 호출은 캐시에서 이동을 찾아 그대로 돌려주고, 더 호출하지 않습니다.";
    RAN_SEALED: "{call} runs as one step, and records {moves}.", "{call} 호출이 한 단계로 실행되어 이동 {moves}를 기록합니다.";
    UNDER_WAY: "{call} is under way.", "{call} 호출이 실행 중입니다.";
    PARTS_HERE: "Here it parts from a right one.", "여기서부터 올바른 함수와 달라집니다.";
    RUNS_ON: "It goes on like this; the picture stops here.", "이렇게 계속 이어지며, 그림은 여기까지만 그렸습니다.";
    BOARD_STOPS: "The board stops before move {move}, which breaks a rule.", "{move}번째 이동이 규칙에 어긋나므로 원판은 그 앞에서 멈춥니다.";
}

pub fn headline(words: &Words, trace: &Trace) -> String {
    let phrase = match trace.verdict {
        Verdict::Optimal if trace.is_proven() => PROVEN,
        Verdict::Optimal => OPTIMAL,
        Verdict::Longer => LONGER,
        Verdict::Unfinished => UNFINISHED,
        Verdict::Illegal if trace.digs => DIGS,
        Verdict::Endless => ENDLESS,
        _ => ILLEGAL,
    };
    let signature = &trace.run.signature;
    let name = if signature.is_recursive { FUNCTION } else { PROGRAM };
    words.fill(
        phrase,
        &[
            ("name", &words.fill(name, &[("name", &signature.name)])),
            ("n", &grouped(trace.disks.number())),
            ("depth", &grouped(ENDLESS_DEPTH)),
            ("least_n", &grouped(if let Reach::From(least) = trace.reach { least } else { 1 })),
            ("from", &words.peg(trace.start)),
            ("to", &words.peg(trace.goal)),
            ("made", &words.moves(trace.run.move_count() as u64)),
            ("least", &words.moves(trace.solution().total())),
            ("move", &grouped(trace.first_illegal.unwrap_or(0))),
        ],
    )
}

pub fn induction(words: &Words, run: &Run) -> [String; 3] {
    let signature = &run.signature;
    let [from, via, to] =
        Role::ALL.map(|role| signature.parameter(role).unwrap_or(words.say(THIRD_PEG)));
    let n = signature.named(Slot::Height).filter(|_| signature.offset == 0).unwrap_or("n");
    let slots = [("name", &signature.name[..]), ("n", n), ("from", from), ("via", via), ("to", to)];
    [BASE_HOLDS, SUPPOSE, STEP_HOLDS].map(|phrase| words.fill(phrase, &slots))
}

pub(super) fn arrow(run: &Run, from: u8, to: u8) -> String {
    in_order(
        &[from, to].map(|label| run.names.get(usize::from(label)).map_or("?", String::as_str)),
        " → ",
    )
}

/// What the line that has just run does.
pub fn sentence(words: &Words, trace: &Trace, moment: &Moment) -> String {
    let (Line::Own(act, line), Some(call)) = (moment.event.line, moment.running()) else {
        let goal = trace.solution().root().filter(|_| moment.event.line == Line::Main);
        return goal
            .map_or(words.say(code::DONE).into(), |root| words.about(narration::GOAL, root, &[]));
    };
    let (run, now) = (&trace.run, moment.event.end);
    let made = trace.run.move_at(moment).map(|(from, to)| arrow(run, from, to)).unwrap_or_default();
    let phrase = match act {
        Act::Move if !run.signature.is_recursive => LINE_MOVES,
        _ if !run.signature.is_recursive => LINE_RUNS,
        Act::Enter => BEGINS,
        Act::Run => RUNS,
        Act::Move => MOVES,
        Act::Call => CALLS,
        Act::Back => GOES_ON,
        Act::Hit => REMEMBERS,
    };
    let mut parts = vec![
        words.fill(code::LINE, &[("line", &grouped(line))]),
        words.fill(phrase, &[("call", &calls::text(words, call)), ("move", &made)]),
    ];
    if trace
        .fault
        .as_ref()
        .is_some_and(|fault| run.lines_until(&fault.path, fault.step) == now.lines())
    {
        parts.push(words.say(PARTS_HERE).into());
    } else if !run.root().returns && moment.stack[0].end == now {
        parts.push(words.say(RUNS_ON).into());
    } else if let Some(illegal) = trace.first_illegal.filter(|&illegal| illegal <= now.moves()) {
        parts.push(words.fill(BOARD_STOPS, &[("move", &grouped(illegal))]));
    }
    parts.join(" ")
}

/// Of a call whose inside is not shown.
pub fn of_closed(words: &Words, call: &Node, has_run: bool) -> String {
    let phrase =
        if has_run && call.outcome != Outcome::NeverReturns { RAN_SEALED } else { UNDER_WAY };
    words.fill(
        phrase,
        &[("call", &calls::text(words, call)), ("moves", &words.moves(call.move_count()))],
    )
}
