//! Practice: its questions, their answers, and why the right one is right.

use super::listing::{Listing, Program, recursive_call};
use super::{Phrase, Words, calls, coach, grouped, predict, solvers};
use crate::practice::{Answer, Job, Kind, Question, Then};
use crate::puzzle::{Attempts, Role};
use crate::solution::{self, Branch, Node};
use crate::text::in_order;

phrases! {
    PROGRESS: "Question {number} of {total}.", "문제 {number} / {total}.";
    NEXT_MOVE: "{moves} made. What is the next move?", "{moves} 이동했습니다. 다음 이동은 무엇일까요?";
    SPARE: "{caller} is making its {branch}. Which peg is the spare for that smaller call?",
        "{caller} 안에서 {branch}이 시작됩니다. 이 작은 호출의 보조 기둥은 어느 것일까요?";
    NEXT_CALL: "{caller} is running, and is about to call itself. With which arguments?", "{caller} 호출이 실행 중이고, 이제 자신을 다시 부릅니다. 어떤 인자로 부를까요?";
    MOVE_COUNT: "{call} begins. How many moves are made before it returns?", "{call} 호출이 시작됩니다. 이 호출이 끝날 때까지 이동은 모두 몇 번일까요?";
    RETURNS_TO: "The highlighted {call} is finished. Where does it return to?", "강조된 {call} 호출이 끝났습니다. 어디로 돌아갈까요?";
    STACK: "The highlighted {call} has just begun. What is on the stack, outermost first?", "강조된 {call} 호출이 방금 시작되었습니다. 스택에는 바깥쪽부터 무엇이 쌓여 있을까요?";
    DISK_AT: "These five disks take 31 moves. Which disk is picked up in move {move}?",
        "원판 다섯 개는 31번 만에 옮길 수 있습니다. {move}번째 이동에서는 어느 원판을 집을까요?";
    SIGNATURE: "{call} moves {n} disks from {from} to {to}.", "{call}: 원판 {n}개를 {from} → {to} 방향으로 옮깁니다.";
    BLANKS: "Fill in the two recursive calls, so that the tower goes from {from} to {to}.", "탑이 {from}에서 {to}으로 가도록 두 재귀 호출의 빈칸을 채우세요.";
    WRONG_LINE: "In one line, two names have changed places. Which line?", "한 줄에서 이름 두 개가 서로 바뀌었습니다. 어느 줄일까요?";

    THEN_MOVES: "{call}, which makes its move", "{call}: 이어서 자신의 이동을 합니다";
    THEN_ENDS: "{call}, which ends too", "{call}: 이어서 끝납니다";
    THEN_BEGINS: "{call}, which begins", "{call}: 새로 시작됩니다";
    LINE: "Line {line}", "{line}번 줄";
    FIRST_CALL: "First call", "첫 번째 호출";
    SECOND_CALL: "Second call", "두 번째 호출";
    CHOOSE: "Choose…", "고르세요…";
    SUBMIT: "Check it", "확인";
    ANSWERS: "Answers", "답";
    IS_RIGHT: "the right answer", "정답";
    IS_YOURS: "your answer", "내 답";

    WATCH_IT: "Watch what your answer would do.", "그 답대로 하면 어떻게 되는지 보세요.";
    WOULD_BREAK: "Your answer runs into a rule.", "그 답대로 하면 규칙에 걸립니다.";
    WHY_SPARE: "This call takes {pile} from {from} to {to}, which leaves {spare} as its spare.", "이 호출은 {pile}을 {from}에서 {to}으로 옮기므로, 남은 {spare}이 보조 기둥입니다.";
    WHY_COUNT: "It makes two smaller calls and one move: {formula}.", "더 작은 호출 두 번과 이동 한 번입니다: {formula}.";
    BACK_TO_MOVE: "A call returns to the call that made it. This was the first call of {call}, so its move is next.", "호출은 자신을 부른 호출로 돌아갑니다. {call}의 첫 번째 호출이었으므로 이제 그 이동을 할 차례입니다.";
    BACK_TO_END: "A call returns to the call that made it. This was the second call of {call}, so that ends too.", "호출은 자신을 부른 호출로 돌아갑니다. {call}의 두 번째 호출이었으므로 그 호출도 끝납니다.";
    WHY_STACK: "The stack is the path from the root to the running call: {stack}. Calls that have ended or not begun are not on it.", "스택은 루트에서 현재 호출까지의 길입니다: {stack}. 끝났거나 아직 시작하지 않은 호출은 들어 있지 않습니다.";
    WHY_DISK: "A call moves its largest disk in the middle of its moves. Going down the tree towards move {move}: {path}.",
        "호출은 자기 이동들의 한가운데에서 가장 큰 원판을 옮깁니다. {move}번째 이동을 향해 트리를 내려가면 이렇습니다: {path}.";
    DISK_IN_MOVE: "move {move} is {disk}", "{move}번째는 {disk}";
    WHY_BLANKS: "{first} clears the way, onto the spare. {second} brings the pile from there.", "{first} 호출이 보조 기둥으로 길을 치우고, {second} 호출이 거기서 다시 가져옵니다.";
    WHY_LINE: "In line {line}, {one} and {other} have changed places.", "{line}번 줄에서 {one}, {other} 두 이름이 서로 바뀌었습니다.";

    NEXT: "Next question", "다음 문제";
    SEE_RESULT: "See the result", "결과 보기";
    AGAIN: "Play it again", "다시 보기";
    RESULT: "{right} of {total} right at the first try.", "{total}문제 중 {right}문제를 한 번에 맞혔습니다.";
    KIND: "Kind of question", "문제 유형";
    SCORE: "Right", "맞힌 수";
    LEARN: "Misses", "틀린 문제";
    SEE_STEP: "Question {number}: see the step", "문제 {number}: 그 단계 보기";
    COPY_RESULT: "Copy the result", "결과 복사";
    RESULT_LINE: "Tower of Hanoi, round {seed}: {result} {link}", "하노이 탑 연습 {seed}번: {result} {link}";
    NEW_ROUND: "Ten new questions", "새 문제 열 개";
    SAME_ROUND: "These ten again", "같은 문제 다시 풀기";
    WITH_OWN: "Practise with this function", "이 함수로 연습하기";
    OWN_UNUSED:
        "The questions use the textbook’s function. Yours can be used if it is right for every n, with its two calls and its move on three lines.",
        "교과서의 함수로 문제를 냅니다. 모든 n에서 맞고, 두 호출과 이동이 각각 한 줄씩인 함수만 문제로 낼 수 있습니다.";

    KIND_MOVE: "The next move", "다음 이동";
    KIND_SPARE: "The spare peg", "보조 기둥";
    KIND_CALL: "The next call", "다음 호출";
    KIND_COUNT: "How many moves", "이동 횟수";
    KIND_RETURN: "Where a call returns", "돌아가는 곳";
    KIND_STACK: "The stack", "호출 스택";
    KIND_DISK: "The disk of a move", "움직이는 원판";
    KIND_BLANKS: "The two recursive calls", "두 재귀 호출";
    KIND_LINE: "The wrong line", "틀린 줄 찾기";
}

pub const KIND_NAMES: [&Phrase; 9] = [
    KIND_MOVE,
    KIND_SPARE,
    KIND_CALL,
    KIND_COUNT,
    KIND_RETURN,
    KIND_STACK,
    KIND_DISK,
    KIND_BLANKS,
    KIND_LINE,
];

fn spelled(words: &Words, Job { n, pegs }: Job) -> String {
    calls::spell(words, n, Some(pegs)).into_iter().map(|(text, _)| text).collect()
}

fn listed(words: &Words, stack: &[Node], between: &str) -> String {
    stack.iter().map(|call| calls::text(words, call)).collect::<Vec<_>>().join(between)
}

fn line_of(words: &Words, program: Program, part: usize) -> String {
    grouped(Listing::new(program, words).parts(words).map_or(0, |parts| parts[part] as u64 + 1))
}

fn parent(question: &Question) -> Option<solution::Call> {
    question.solution.parent(question.call.job()?)
}

pub fn ask(words: &Words, question: &Question) -> String {
    let phrase =
        [NEXT_MOVE, SPARE, NEXT_CALL, MOVE_COUNT, RETURNS_TO, STACK, DISK_AT, BLANKS, WRONG_LINE]
            [question.kind as usize];
    let is_first = question.call.branch == Some(Branch::First);
    let slots = [
        ("moves", &words.moves(question.step())[..]),
        ("call", &calls::text(words, &question.call)),
        (
            "caller",
            &parent(question).map(|caller| calls::of_job(words, caller)).unwrap_or_default(),
        ),
        (
            "branch",
            words.say(if is_first {
                super::figure::FIRST_CALL
            } else {
                super::figure::SECOND_CALL
            }),
        ),
    ];
    question.call.job().map(|job| words.about(phrase, job, &slots)).unwrap_or_default()
}

/// What the arguments of a call mean, for a question that shows calls.
pub fn legend(words: &Words, question: &Question) -> Option<String> {
    let signature = words.trace.as_ref().map(|trace| &trace.run.signature);
    let parameters: Vec<&str> = match signature {
        Some(signature) => signature.parameters.iter().map(|(name, _)| name.as_str()).collect(),
        None => ["n"]
            .into_iter()
            .chain(words.args.roles().iter().map(|&role| words.parameter(role)))
            .collect(),
    };
    let call = format!(
        "{}({})",
        signature.map_or("hanoi", |signature| &signature.name),
        parameters.join(", ")
    );
    let slots = [
        ("call", &call[..]),
        ("n", words.height()),
        ("from", words.parameter(Role::From)),
        ("to", words.parameter(Role::To)),
    ];
    (question.kind != Kind::DiskAt).then(|| words.fill(SIGNATURE, &slots))
}

pub fn name(words: &Words, answer: &Answer, program: Program) -> String {
    match answer {
        &Answer::Move(from, to) => in_order(&[from, to].map(|peg| words.pegs.of(peg)), " → "),
        &Answer::Peg(peg) => words.peg(peg),
        &Answer::Call(job) => spelled(words, job),
        &Answer::Count(count) => words.moves(count),
        &Answer::Return(call, then) => words.fill(
            [THEN_MOVES, THEN_ENDS, THEN_BEGINS][then as usize],
            &[("call", &calls::text(words, &call))],
        ),
        Answer::Stack(stack) => listed(words, stack, "\n"),
        &Answer::Disk(disk) => words.disk(disk),
        Answer::Calls(orders) => orders.map(|order| recursive_call(words, order)).join("\n"),
        &Answer::Part(part) => words.fill(LINE, &[("line", &line_of(words, program, part))]),
    }
}

/// How a wrong answer ended on the board, if that was at a rule.
pub fn outcome(words: &Words, played: &Attempts) -> Option<String> {
    let refusal = played.get(played.count())?.err()?;
    Some([words.say(WOULD_BREAK), &coach::rule(words, refusal)].join(" "))
}

pub fn explain(words: &Words, question: &Question, program: Program) -> Option<String> {
    let (job, right) = (question.call.job()?, &question.answers[question.right]);
    Some(match right {
        Answer::Move(..) | Answer::Call(_) => {
            let is_about_call = question.kind == Kind::NextCall;
            predict::explain(words, is_about_call, job, parent(question))
        }
        Answer::Peg(_) => words.about(WHY_SPARE, job, &[]),
        Answer::Count(_) => {
            words.fill(WHY_COUNT, &[("formula", &solvers::recurrence(job, question.base))])
        }
        Answer::Return(call, then) => {
            let phrase = if *then == Then::Moves { BACK_TO_MOVE } else { BACK_TO_END };
            words.fill(phrase, &[("call", &calls::text(words, call))])
        }
        Answer::Stack(stack) => words.fill(WHY_STACK, &[("stack", &listed(words, stack, " › "))]),
        Answer::Disk(_) => {
            let path = question
                .solution
                .stack(job.number)
                .map(|call| words.about(DISK_IN_MOVE, call, &[]));
            words.about(WHY_DISK, job, &[("path", &path.collect::<Vec<_>>().join(", "))])
        }
        Answer::Calls(orders) => {
            let [first, second] = orders.map(|order| recursive_call(words, order));
            words.fill(WHY_BLANKS, &[("first", &first), ("second", &second)])
        }
        &Answer::Part(part) => {
            let [one, other] = question.flaw?.roles.map(|role: Role| words.parameter(role));
            words.fill(
                WHY_LINE,
                &[("line", &line_of(words, program, part)), ("one", one), ("other", other)],
            )
        }
    })
}
