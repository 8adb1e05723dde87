//! What is said of a learner's own function, in its own names.

use super::findings::Paragraph;
use crate::learner::{Body, Deed, ENDLESS_DEPTH, Fault, Reach, Run, Slot, Trace, Verdict};
use crate::puzzle::{Peg, Role};
use crate::solution::{Act, Branch, Line, Moment, Node, Outcome, Solution};
use crate::text::{Words, calls, code, grouped, narration};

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

    ASKED: "Line {line}: {call} is asked to take {pile} from {from} to {to}.", "{line}번 줄: {call} 호출은 {pile}을 {from}에서 {to}으로 옮겨야 합니다.";
    ASKED_NOTHING: "Line {line}: {call} has no disks, so it should do nothing.", "{line}번 줄: {call} 호출은 받은 원판이 없으므로 아무것도 하지 않아야 합니다.";
    SHOULD_CALL: "At this point a right one calls {right}.", "이 시점에 올바른 함수는 {right} 호출을 합니다.";
    SHOULD_MOVE: "At this point a right one moves {disk} from {from} to {to}.", "이 시점에 올바른 함수는 {disk}을 {from}에서 {to}으로 옮깁니다.";
    SHOULD_RETURN: "At this point its job is done.", "이 시점에는 할 일이 이미 끝났습니다.";
    DID_CALL: "It calls {call} instead.", "그런데 {call} 호출을 합니다.";
    DID_MOVE: "It records the move {move} instead.", "그런데 {move} 이동을 기록합니다.";
    DID_RETURN: "It returns instead.", "그런데 그냥 끝납니다.";
    NOT_SMALLER: "Line {line}: {call} calls {inner}, which is no smaller, so the base case comes no nearer.", "{line}번 줄: {call} 호출 안의 {inner} 호출이 더 작아지지 않아 기저 조건에 가까워지지 않습니다.";
    NOT_STOPPED: "Line {line} does not stop it: {call} goes on to {inner}, and nothing ends the descent after that.", "{line}번 줄이 재귀를 멈추지 못합니다. {call} 호출이 {inner} 호출로 이어지고, 그 뒤로도 멈추지 않습니다.";
    SHOW_FIX: "Show the fix", "고치는 방법 보기";
    APPLY_FIX: "Apply it", "적용하기";
    NOW: "Now", "지금";
    FIXED: "Fixed", "고친 뒤";
    SHOWN: "Run it", "실행 방법";
    AS_WRITTEN: "as written", "쓴 그대로";
    WITH_CACHE: "with a cache", "캐시와 함께";
    OWN_TREE: "Your tree", "내 함수의 트리";
    RIGHT_TREE: "A right one", "올바른 트리";
    OWN_CALL: "What it does", "내 함수가 하는 일";
    RIGHT_CALL: "What a right one does", "올바른 함수가 하는 일";

    BASE_HOLDS: "The base case holds: with one disk, {name} moves it from {from} to {to}.", "기저 조건이 성립합니다. 원판이 하나이면 {name} 함수는 그것을 {from} → {to} 방향으로 옮깁니다.";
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
        Verdict::Illegal => ILLEGAL,
        Verdict::Endless => ENDLESS,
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

fn spelled(run: &Run, body: &Body) -> String {
    run.spell(body).into_iter().map(|piece| piece.0).collect()
}

fn arrow(run: &Run, from: u8, to: u8) -> String {
    [from, to]
        .map(|label| run.names.get(usize::from(label)).map_or("?", String::as_str))
        .join(" → ")
}

/// A right call's first call, move and second call, as far as it has them.
fn right_steps(run: &Run, body: &Body) -> [Option<String>; 3] {
    let Some(job) = body.job() else { return Default::default() };
    let pegs = [job.from, job.spare(), job.to];
    let call = |branch: Branch| {
        let pegs = branch.hands_on(pegs).map(|peg| peg.index() as u8);
        (body.disks > 1)
            .then(|| spelled(run, &Body { disks: body.disks - 1, pegs, ..body.clone() }))
    };
    let [from, to] = [job.from, job.to].map(|peg: Peg| peg.index() as u8);
    [call(Branch::First), Some(arrow(run, from, to)), call(Branch::Second)]
}

pub fn of_fault(words: &Words, run: &Run, fault: &Fault) -> Paragraph {
    let body = &run.bodies[fault.body as usize];
    let describe = |deed| match deed {
        Deed::Move(from, to) => Some(arrow(run, from, to)),
        Deed::Call(inner) => Some(spelled(run, &run.bodies[inner as usize])),
        Deed::Line | Deed::Test => None,
    };
    let deed = fault.step.map(|step| body.steps[step].deed);
    let (line, call, own) =
        (grouped(fault.line), spelled(run, body), deed.and_then(describe).unwrap_or_default());
    let slots = [("line", &line[..]), ("call", &call), ("inner", &own)];
    if !body.returns {
        let is_smaller = matches!(deed, Some(Deed::Call(inner)) if run.bodies[inner as usize].disks < body.disks);
        return Paragraph::Cause(
            words.fill(if is_smaller { NOT_STOPPED } else { NOT_SMALLER }, &slots),
            None,
        );
    }
    let right = right_steps(run, body);
    let asked = body.job().map_or_else(
        || words.fill(ASKED_NOTHING, &slots),
        |job| {
            let solution = Solution::tower(job.disk, job.from, job.to);
            let expected = match (solution.call(fault.made.saturating_add(1)), &right) {
                (_, [Some(first), ..]) if fault.made == 0 => {
                    words.fill(SHOULD_CALL, &[("right", first)])
                }
                (_, [.., Some(second)]) if fault.made == job.number => {
                    words.fill(SHOULD_CALL, &[("right", second)])
                }
                (Some(next), _) => words.about(SHOULD_MOVE, next, &[]),
                (None, _) => words.say(SHOULD_RETURN).into(),
            };
            [words.about(ASKED, job, &slots), expected].join(" ")
        },
    );
    let did = match deed {
        Some(Deed::Call(_)) => words.fill(DID_CALL, &[("call", &own)]),
        Some(_) => words.fill(DID_MOVE, &[("move", &own)]),
        None => words.say(DID_RETURN).into(),
    };
    let under = |steps: Vec<String>| [vec![call.clone()], steps].concat().join("\n  ");
    let own = body.steps.iter().filter_map(|step| describe(step.deed)).collect();
    let columns =
        [(OWN_CALL, under(own)), (RIGHT_CALL, under(right.into_iter().flatten().collect()))];
    Paragraph::Cause([asked, did].join(" "), Some(columns))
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
    if trace.fault.as_ref().is_some_and(|fault| run.lines_until(fault) == now.lines()) {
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
