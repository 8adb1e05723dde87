//! Which of a program's functions are recursive.

use engine::machine::journal::Journal;
use engine::machine::{Callee, Expr, Function, FunctionId, Program, Receiver, Var};
use engine::ordering::Order as _;

/// A call as a function's text has it.
pub struct WrittenCall<'a> {
    /// Empty if what it calls has no name.
    pub name: &'a str,
    /// Without the object of a method.
    pub arguments: &'a [Expr],
}

/// Those that may be of the program's own functions.
pub fn calls_in<'a>(function: &'a Function, program: &'a Program) -> Vec<WrittenCall<'a>> {
    let name_of = |callee: &Expr| match callee.bare() {
        Expr::Get(Var::Global(at)) => &*program.globals[usize::from(*at)].name,
        Expr::Get(Var::Local(at)) => &*function.variables[usize::from(*at)].name,
        _ => "",
    };
    let mut waiting: Vec<&Expr> = function.source.iter().flatten().collect();
    let mut calls = Vec::new();
    while let Some(expr) = waiting.pop() {
        waiting.extend(expr.parts());
        let Expr::Call(callee, given) = expr else { continue };
        let (name, skipped) = match callee {
            Callee::Function(id) => {
                let called = &program.functions[*id as usize];
                (&*called.name, usize::from(called.receiver != Receiver::None))
            }
            Callee::Value => (name_of(&given[0]), 1),
            Callee::Method(name, _) => (program.spelled(*name), 1),
            Callee::Library(_) => continue,
        };
        calls.push(WrittenCall { name, arguments: given.get(skipped..).unwrap_or_default() });
    }
    calls
}

/// By its text: directly, or through one other function that calls it back.
pub fn calls_itself(function: &Function, program: &Program) -> bool {
    let calls = |caller: &Function, name: &str| {
        !name.is_empty() && calls_in(caller, program).iter().any(|call| call.name == name)
    };
    let called = calls_in(function, program);
    program
        .functions
        .iter()
        .filter(|other| !other.name.is_empty() && called.iter().any(|call| call.name == other.name))
        .any(|other| calls(other, &function.name))
}

/// Those that lay between two calls of one function, on the stack of a run. If the run reached no
/// such call, as that of `factorial(1)` does not, the text decides.
pub fn recursive_in(journal: &Journal, program: &Program) -> Vec<FunctionId> {
    let mut callees = vec![Vec::new(); program.functions.len()];
    for call in &journal.calls {
        let Some(caller) = call.caller else { continue };
        let known = &mut callees[journal.calls[caller as usize].function as usize];
        if !known.contains(&call.function) {
            known.push(call.function);
        }
    }
    let is_on_a_circle = |id: FunctionId| {
        let (mut reached, mut waiting) = (vec![false; callees.len()], callees[id as usize].clone());
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut reached[next as usize], true) {
                waiting.extend(&callees[next as usize]);
            }
        }
        reached[id as usize]
    };
    let mut called: Vec<_> = callees.iter().flatten().copied().collect();
    called.order();
    called.dedup();
    // A lambda or a comprehension in a recursive function is part of that function's call.
    called.retain(|&id| !program.functions[id as usize].name.is_empty());
    let circling: Vec<_> = called.iter().copied().filter(|&id| is_on_a_circle(id)).collect();
    if circling.is_empty() {
        called.retain(|&id| {
            let function = &program.functions[id as usize];
            function.class.is_none_or(|_| function.receiver == Receiver::None)
                && calls_itself(function, program)
        });
        return called;
    }
    circling
}
