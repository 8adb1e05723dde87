//! A call as the code writes it, and what happens when it begins and returns.

use super::Words;
use crate::learner::Body;
use crate::puzzle::{Peg, Role};
use crate::solution::{Branch, Call, Moment, Node};

phrases! {
    ROOT:
        "The first call is asked to take {pile} from {from} to {to}. That leaves {spare} as its spare.",
        "맨 처음 호출은 {pile}을 {from}에서 {to}으로 옮겨야 합니다. 남은 {spare}이 spare입니다.";
    CLEARS:
        "To clear the way for {disk}, this call takes {smaller} to {spare}: goal and spare have changed places.",
        "{disk}의 길을 비우려고 이 호출은 {smaller}을 {spare}으로 옮깁니다. 그래서 goal과 spare가 서로 바뀌었습니다.";
    FOLLOWS:
        "{disk} has arrived, so this call fetches {smaller} from {spare}: start and spare have changed places.",
        "{disk}이 도착했으므로 이 호출은 {spare}에 치워 둔 {smaller}을 가져옵니다. 그래서 start와 spare가 서로 바뀌었습니다.";
    CLEARS_NOTHING:
        "To clear the way for {disk}, goal and spare change places as always. But this call is given no disks.",
        "{disk}의 길을 비우려고 여느 때처럼 goal과 spare를 바꿨지만, 이 호출이 받은 원판은 0개입니다.";
    FOLLOWS_NOTHING:
        "{disk} has arrived, so start and spare change places as always. But this call is given no disks.",
        "{disk}이 도착했으므로 여느 때처럼 start와 spare를 바꿨지만, 이 호출이 받은 원판은 0개입니다.";
    FIRST_RETURNED:
        "The first call has returned, with {smaller} on {spare}. Back in {call}, goal and spare swap back.",
        "첫 번째 호출이 {smaller}을 {spare}에 옮겨 놓고 끝났습니다. {call} 호출로 돌아와 goal과 spare도 제자리로 돌아옵니다.";
    SECOND_RETURNED:
        "The second call has returned, with {smaller} on {to}. Back in {call}, start and spare swap back.",
        "두 번째 호출이 {smaller}을 {to}에 옮겨 놓고 끝났습니다. {call} 호출로 돌아와 start와 spare도 제자리로 돌아옵니다.";
    EMPTY_RETURNED:
        "The call with no disks has returned at once. Back in {call}, the roles swap back.",
        "원판이 없는 호출은 바로 끝났습니다. {call} 호출로 돌아와 기둥의 역할도 제자리로 돌아옵니다.";
    ROOT_RETURNED: "The first call has returned, and nothing is left on the stack.", "맨 처음 호출까지 끝나 스택이 비었습니다.";
}

/// A piece of a call's text, with the role of the peg that it names.
pub type Piece = (String, Option<Role>);

/// What the listings call a peg in this role.
pub fn parameter(role: Role) -> &'static str {
    ["start", "spare", "goal"][role as usize]
}

/// A call with its values, such as `hanoi(3, 1, 3, 2)`.
pub fn pieces(words: &Words, call: &Node) -> Vec<Piece> {
    let own =
        words.own.as_ref().zip(call.own).and_then(|(trace, own)| {
            Some(trace.run.spell(trace.run.bodies.get(own.body as usize)?))
        });
    own.unwrap_or_else(|| spell(words, call.n, call.pegs))
}

pub fn text(words: &Words, call: &Node) -> String {
    joined(pieces(words, call))
}

pub fn of_job(words: &Words, call: Call) -> String {
    joined(spell(words, call.disk.number().into(), Some([call.from, call.spare(), call.to])))
}

fn joined(pieces: Vec<Piece>) -> String {
    pieces.into_iter().map(|(text, _)| text).collect()
}

pub fn spell(words: &Words, n: i32, pegs: Option<[Peg; 3]>) -> Vec<Piece> {
    let Some(pegs) = pegs else { return vec![(format!("countdown({n})"), None)] };
    if let Some(trace) = &words.own {
        let pegs = pegs.map(|peg| peg.index() as u8);
        return trace.run.spell(&Body {
            disks: n,
            pegs,
            steps: Vec::new(),
            returns: true,
            repeats: None,
        });
    }
    let mut pieces = vec![(format!("hanoi({n}, "), None)];
    for (index, &role) in words.args.roles().iter().enumerate() {
        let is_last = index + 1 == words.args.roles().len();
        pieces.push((words.pegs.of(role.peg(pegs)).into(), Some(role)));
        pieces.push((if is_last { ")" } else { ", " }.into(), None));
    }
    pieces
}

/// Which roles the running call of a right program has exchanged, and why.
pub fn begins(words: &Words, moment: &Moment) -> String {
    let Some(call) = moment.running() else { return String::new() };
    let phrase = match (call.branch, call.n) {
        (None, _) => ROOT,
        (Some(Branch::First), 0) => CLEARS_NOTHING,
        (Some(Branch::First), _) => CLEARS,
        (Some(_), 0) => FOLLOWS_NOTHING,
        (Some(_), _) => FOLLOWS,
    };
    let job = moment.caller().unwrap_or(call).job();
    job.map(|job| words.about(phrase, job, &[])).unwrap_or_default()
}

/// For the moment at which the running call goes on, after its call on `branch`.
pub fn has_returned(words: &Words, moment: &Moment, branch: Branch) -> String {
    let Some(job) = moment.running().and_then(Node::job) else { return String::new() };
    let phrase = match branch {
        _ if job.disk.smaller().is_none() => EMPTY_RETURNED,
        Branch::First => FIRST_RETURNED,
        _ => SECOND_RETURNED,
    };
    words.about(phrase, job, &[("call", &of_job(words, job))])
}
