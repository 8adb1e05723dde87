//! Where a wrong function parts from a right one, in the words of the figure.

use super::findings::Paragraph;
use super::program::arrow;
use crate::learner::{Body, Deed, Fault, Run};
use crate::puzzle::Peg;
use crate::solution::{Branch, Solution};
use crate::text::{Words, figure, grouped};

phrases! {
    SHOULD_CLEAR: "Line {line} should take {smaller} from {from} to {spare}, out of the way of {disk}.", "{line}번 줄은 {disk}의 길을 비우도록 {smaller}을 {from}에서 {spare}으로 옮겨야 합니다.";
    SHOULD_BRING: "Line {line} should bring {smaller} from {spare} to {to}, onto {disk}.", "{line}번 줄은 {smaller}을 {spare}에서 {to}의 {disk} 위로 가져와야 합니다.";
    SHOULD_MOVE: "At line {line}, {disk} should go from {from} to {to}.", "{line}번 줄에서는 {disk}이 {from}에서 {to}으로 가야 합니다.";
    SHOULD_RETURN: "By line {line}, this call has taken {pile} to {to}, and its job is done.", "{line}번 줄에 오면 {pile}을 이미 {to}으로 옮겼으므로 이 호출은 할 일이 끝났습니다.";
    SHOULD_REST: "With no disks to move, line {line} should do nothing.", "옮길 원판이 없으므로 {line}번 줄은 아무것도 하지 않아야 합니다.";
    DID_CALL: "It takes {disks} from {from} to {to} instead.", "그런데 {from}에서 {to}으로 {disks}를 옮깁니다.";
    DID_CALL_NONE: "It makes a call with n = {n} instead.", "그런데 n = {n} 값으로 호출합니다.";
    WRONG_SPARE: "It does, but with {spare} as the spare.", "그런데 보조 기둥으로 {spare}을 넘깁니다.";
    DID_MOVE: "It moves a disk from {from} to {to} instead.", "그런데 {from}에서 {to}으로 원판을 옮깁니다.";
    DID_RETURN: "The call ends there instead.", "그런데 호출이 거기서 끝납니다.";
    NOT_SMALLER: "Line {line} calls again with no fewer disks, so the base case comes no nearer.", "{line}번 줄이 원판 수를 줄이지 않고 다시 호출하므로 기저 조건에 가까워지지 않습니다.";
    NOT_STOPPED: "Line {line} does not stop it: from n = {n} it goes on to n = {inner}, and nothing ends the descent after that.", "{line}번 줄이 재귀를 멈추지 못합니다. n = {n}에서 n = {inner} 호출로 이어지고, 그 뒤로도 멈추지 않습니다.";
    OWN_CALL: "What it does", "내 함수가 하는 일";
    RIGHT_CALL: "What a right one does", "올바른 함수가 하는 일";
}

fn spelled(run: &Run, body: &Body) -> String {
    run.spell(body).into_iter().map(|(text, _)| text).collect()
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

/// A label past the third is no peg, and goes by what the program calls it.
fn peg(words: &Words, run: &Run, label: u8) -> String {
    let named = || {
        run.names
            .get(usize::from(label))
            .or(run.values.get(usize::from(label)))
            .map_or("?", String::as_str)
    };
    Peg::ALL
        .get(usize::from(label))
        .map_or_else(|| ["“", named(), "”"].concat(), |&peg| words.peg(peg))
}

/// What should happen at the faulty line, and what does.
pub fn explain(words: &Words, run: &Run, fault: &Fault) -> String {
    let (body, line) = (&run.bodies[fault.body as usize], grouped(fault.line));
    let deed = fault.step.map(|step| body.steps[step].deed);
    let inner =
        if let Some(Deed::Call(inner)) = deed { Some(&run.bodies[inner as usize]) } else { None };
    if !body.returns {
        let smaller = inner.map(|inner| inner.disks).filter(|&disks| disks < body.disks);
        let [n, inner] = [body.disks, smaller.unwrap_or(0)]
            .map(|disks| (disks + run.signature.offset).to_string());
        return words.fill(
            if smaller.is_some() { NOT_STOPPED } else { NOT_SMALLER },
            &[("line", &line), ("n", &n), ("inner", &inner)],
        );
    }
    let (slots, mut wanted) = ([("line", &line[..])], None);
    let should = body.job().map_or(words.fill(SHOULD_REST, &slots), |job| {
        let has_calls = body.disks > 1;
        match Solution::tower(job.disk, job.from, job.to).call(fault.made.saturating_add(1)) {
            _ if has_calls && fault.made == 0 => {
                wanted = Some([job.from, job.spare()]);
                words.about(SHOULD_CLEAR, job, &slots)
            }
            _ if has_calls && fault.made == job.number => {
                wanted = Some([job.spare(), job.to]);
                words.about(SHOULD_BRING, job, &slots)
            }
            Some(next) => words.about(SHOULD_MOVE, next, &slots),
            None => words.about(SHOULD_RETURN, job, &slots),
        }
    });
    let name = |label| peg(words, run, label);
    let did = match (inner, deed) {
        (Some(inner), _) if inner.disks < 1 => {
            words.fill(DID_CALL_NONE, &[("n", &(inner.disks + run.signature.offset).to_string())])
        }
        (Some(&Body { disks, pegs: [from, via, to], .. }), _) => {
            let is_same_job = disks == body.disks - 1
                && wanted.is_some_and(|pegs| pegs.map(|peg| peg.index() as u8) == [from, to]);
            let slots = [
                ("disks", &figure::disks(words, disks)[..]),
                ("from", &name(from)),
                ("to", &name(to)),
                ("spare", &name(via)),
            ];
            words.fill(if is_same_job { WRONG_SPARE } else { DID_CALL }, &slots)
        }
        (_, Some(Deed::Move(from, to))) => {
            words.fill(DID_MOVE, &[("from", &name(from)), ("to", &name(to))])
        }
        _ => words.say(DID_RETURN).into(),
    };
    [should, did].join(" ")
}

/// The faulty call's steps with their arguments, beside a right call's.
pub fn calls(run: &Run, fault: &Fault) -> Paragraph {
    let body = &run.bodies[fault.body as usize];
    let describe = |deed| match deed {
        Deed::Move(from, to) => Some(arrow(run, from, to)),
        Deed::Call(inner) => Some(spelled(run, &run.bodies[inner as usize])),
        Deed::Line | Deed::Test => None,
    };
    let under = |steps: Vec<String>| [vec![spelled(run, body)], steps].concat().join("\n  ");
    let deeds = body.steps.iter().filter_map(|step| describe(step.deed)).collect();
    Paragraph::Calls([
        (OWN_CALL, under(deeds)),
        (RIGHT_CALL, under(right_steps(run, body).into_iter().flatten().collect())),
    ])
}
