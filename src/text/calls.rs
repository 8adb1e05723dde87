//! A call as the code writes it, and what happens when it begins and returns.

use super::{Words, kept_in_place};
use crate::learner::{Body, Record, Returned};
use crate::puzzle::{Peg, Role};
use crate::solution::{Branch, Call, Moment, Node};

phrases! {
    ROOT:
        "The outermost call is asked to take {pile} from {from} to {to}. That leaves {spare} as its spare.",
        "맨 바깥 호출은 {pile}을 {from}에서 {to}으로 옮겨야 합니다. 남은 {spare}이 보조입니다.";
    CLEARS:
        "To clear the way for {disk}, this call takes {smaller} from {from} to {spare}. Its spare is {to}.",
        "{disk}의 길을 비우려고 이 호출은 {smaller}을 {from}에서 {spare}으로 옮깁니다. 이번에는 {to}이 보조입니다.";
    FOLLOWS:
        "{disk} has arrived, so this call brings {smaller} from {spare} to {to}. Its spare is {from}.",
        "{disk}이 도착했으므로 이 호출은 {smaller}을 {spare}에서 {to}으로 가져옵니다. 이번에는 {from}이 보조입니다.";
    CLEARS_NOTHING:
        "Nothing lies on {disk}, so this call has no disks to take from {from} to {spare}.",
        "{disk} 위에는 아무것도 없으므로, 이 호출이 {from}에서 {spare}으로 옮길 원판은 0개입니다.";
    FOLLOWS_NOTHING:
        "Nothing lay on {disk}, so this call has no disks to bring from {spare} to {to}.",
        "{disk} 위에는 아무것도 없었으므로, 이 호출이 {spare}에서 {to}으로 가져올 원판은 0개입니다.";
    FIRST_RETURNED:
        "The first call has left {smaller} on {spare}. We are back in the call that takes {pile} from {from} to {to}.",
        "첫 번째 호출이 {smaller}을 {spare}에 옮겨 놓았습니다. {pile}을 {from}에서 {to}으로 옮기는 호출로 돌아왔습니다.";
    SECOND_RETURNED:
        "The second call has returned, so this one has finished taking {pile} from {from} to {to}.",
        "두 번째 호출이 끝났으므로, 이 호출도 {pile}을 {from}에서 {to}으로 다 옮겼습니다.";
    EMPTY_RETURNED:
        "The call with no disks has returned at once. We are back in the call that takes {pile} from {from} to {to}.",
        "원판이 없는 호출은 바로 끝났습니다. {pile}을 {from}에서 {to}으로 옮기는 호출로 돌아왔습니다.";
    PROGRAM: "the program", "프로그램";
    ITEMS: "[{count} items]", "[{count}개]";
    RETURNED: "returned {value}", "반환값 {value}";
    ROOT_RETURNED: "The outermost call has returned, and nothing is left on the stack.", "맨 바깥 호출까지 끝나 스택이 비었습니다.";
}

/// A piece of a call's text, with the role of the peg that it names.
pub type Piece = (String, Option<Role>);

/// `Some` in a run that is not the puzzle.
pub fn record<'a>(words: &'a Words, call: &Node) -> Option<&'a Record> {
    words.recursion.as_ref()?.record(call)
}

/// With `…` in place of what comes after so many characters. A list keeps its closing bracket.
pub fn cut(value: &str, longest: usize) -> String {
    if value.chars().nth(longest).is_none() {
        return value.into();
    }
    let closing =
        value.chars().next_back().filter(|last| matches!(last, ']' | ')' | '}' | '\'' | '"'));
    let kept =
        value.chars().take(longest.saturating_sub(1 + usize::from(closing.is_some())).max(1));
    kept.chain(['…']).chain(closing).collect()
}

/// A call's arguments in about so many characters. The longest are shortened first.
pub fn arguments_within(record: &Record, room: usize) -> String {
    let within = |longest: usize| {
        record.arguments.iter().map(|value| cut(value, longest)).collect::<Vec<_>>().join(", ")
    };
    let mut tried =
        [room, room / 2, room / 3, room / 5].into_iter().map(|longest| within(longest.max(4)));
    tried.find(|text| text.chars().count() <= room).unwrap_or_else(|| cut(&within(4), room))
}

/// A recorded call in about so many characters.
pub fn within(record: &Record, room: usize) -> String {
    let name = cut(&record.name, room / 2);
    [&name, "(", &arguments_within(record, room - name.chars().count()), ")"].concat()
}

/// As `text`, but a recorded call is shortened to about so many characters.
pub fn text_within(words: &Words, call: &Node, room: usize) -> String {
    let recorded = record(words, call).filter(|record| !record.is_program());
    recorded.map_or_else(|| text(words, call), |record| within(record, room))
}

/// A call with its values, such as `hanoi(3, 1, 3, 2)`.
pub fn pieces(words: &Words, call: &Node) -> Vec<Piece> {
    if let Some(record) = record(words, call) {
        let text = if record.is_program() { words.say(PROGRAM).into() } else { record.call() };
        return vec![(text, None)];
    }
    let as_written = words.trace.as_ref().zip(call.traced).and_then(|(trace, traced)| {
        Some(trace.run.spell(trace.run.bodies.get(traced.body as usize)?))
    });
    as_written.unwrap_or_else(|| spell(words, call.n, call.pegs))
}

pub fn text(words: &Words, call: &Node) -> String {
    joined(pieces(words, call))
}

/// What a call of the learner's function gave back: a number, or how long a list.
pub fn returned(words: &Words, call: &Node) -> Option<String> {
    if let Some(record) = record(words, call) {
        return record.returned.clone().filter(|_| record.returns);
    }
    Some(match words.trace.as_ref()?.run.bodies.get(call.traced?.body as usize)?.returned? {
        Returned::Number(number) => number.to_string(),
        Returned::Items(0) => "[]".into(),
        Returned::Items(count) if count == call.move_count() => {
            ["[", &words.moves(count), "]"].concat()
        }
        Returned::Items(count) => words.fill(ITEMS, &[("count", &count.to_string())]),
    })
}

pub fn of_job(words: &Words, call: Call) -> String {
    joined(spell(words, call.disk.number().into(), Some([call.from, call.spare(), call.to])))
}

fn joined(pieces: Vec<Piece>) -> String {
    pieces.into_iter().map(|(text, _)| kept_in_place(&text)).collect()
}

pub fn spell(words: &Words, n: i32, pegs: Option<[Peg; 3]>) -> Vec<Piece> {
    let Some(pegs) = pegs else { return vec![(format!("countdown({n})"), None)] };
    if let Some(trace) = &words.trace {
        let pegs = pegs.map(|peg| peg.index() as u8);
        return trace.run.spell(&Body {
            disks: n,
            pegs,
            steps: Vec::new(),
            returns: true,
            repeats: None,
            returned: None,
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

/// What the running call of a right program is asked to do, and why.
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
    words.about(phrase, job, &[])
}
