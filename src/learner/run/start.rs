//! The ways to run a program with n disks.

use engine::Loaded;
use engine::machine::watch::Watch;
use engine::machine::*;
use engine::ordering::Order as _;
use engine::syntax::Parser;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// What the number of disks is called, the likeliest first.
const HEIGHT_NAMES: [&str; 16] = [
    "n", "k", "h", "num", "disks", "discs", "disk", "disc", "count", "cnt", "size", "height",
    "level", "depth", "rings", "number",
];
/// How the name of a list of moves begins.
const LIST_NAMES: [&str; 14] = [
    "ans", "res", "mov", "lis", "acc", "out", "log", "arr", "path", "step", "sb", "buf", "vec",
    "rec",
];
const MOST_PARAMETERS: usize = 7;

pub fn is_height_name(name: &str) -> bool {
    HEIGHT_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// What we pass for one parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Height,
    /// From 1.
    Peg(u8),
    Sink,
}

/// How we call a function that has no caller.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub function: FunctionId,
    pub arguments: Vec<Argument>,
    pub guess: Guess,
}

/// For parameters whose types do not say what they take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    Numbers,
    FromZero,
    Letters,
    /// The pegs are lists of disks.
    Piles,
    /// The same, with 0 as the smallest disk.
    PilesFromZero,
    /// It is given the output to write to.
    Output,
}

/// How a run begins.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// It reads n, or runs as it is written.
    Whole,
    /// It is given this input, whatever n is.
    Fed(String),
    /// Its n is this part of its text.
    Written(Range<usize>),
    Alone(Plan),
}

/// A run that has ended.
pub struct Ended {
    pub machine: Machine,
    pub result: Result<Value, Problem>,
    pub arguments: Vec<Value>,
}

/// Why a program did not end normally, or was not run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    pub problem: Problem,
    /// The size at which it showed, if that was ours to choose.
    pub disks: Option<u8>,
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        Failure { problem, disks: None }
    }
}

impl Plan {
    /// The likeliest first.
    pub fn all(program: &Program, function: FunctionId) -> Vec<Plan> {
        let called = &program.functions[function as usize];
        let parameters = &called.variables[called.shown().start
            ..usize::from(called.required.max(1)).clamp(called.shown().start, called.shown().end)];
        let is_sink = |parameter: &Variable| match parameter.ty.as_deref() {
            Some(Ty::Int(_) | Ty::Str) => false,
            Some(Ty::Shared(_) | Ty::Row(..) | Ty::Writer) => true,
            _ => {
                LIST_NAMES.iter().any(|name| parameter.name.to_lowercase().starts_with(name))
                    && parameter.name != "rest"
            }
        };
        let mut heights: Vec<_> = (0..parameters.len())
            .filter(|&at| !is_sink(&parameters[at]) && parameters.len() <= MOST_PARAMETERS)
            .collect();
        heights.order_by_key(|&at| {
            HEIGHT_NAMES
                .iter()
                .position(|name| parameters[at].name.eq_ignore_ascii_case(name))
                .unwrap_or(usize::MAX)
        });
        let plan = |height: usize, guess| {
            let is_sink = |parameter| guess != Guess::Piles && is_sink(parameter);
            let peg_count = parameters
                .iter()
                .enumerate()
                .filter(|&(at, parameter)| at != height && !is_sink(parameter))
                .count();
            let mut pegs = [1, 2, 3].into_iter().filter(|&peg| peg != 2 || peg_count > 2);
            let argument = |(at, parameter)| {
                if at == height {
                    Some(Argument::Height)
                } else if is_sink(parameter) {
                    Some(Argument::Sink)
                } else {
                    pegs.next().map(Argument::Peg)
                }
            };
            Some(Plan {
                function,
                arguments: parameters.iter().enumerate().map(argument).collect::<Option<_>>()?,
                guess,
            })
        };
        let with_height = heights.iter().flat_map(|&height| {
            [Guess::Numbers, Guess::FromZero, Guess::Letters, Guess::Piles, Guess::Output]
                .map(|guess| plan(height, guess))
        });
        with_height
            .chain([plan(usize::MAX, Guess::Piles).filter(|_| parameters.len() == 3)])
            .flatten()
            .collect()
    }

    fn values(&self, machine: &mut Machine, disks: u8) -> Outcome<Vec<Value>> {
        let program = machine.program.clone();
        let called = &program.functions[self.function as usize];
        let value = |(argument, parameter): (&Argument, &Variable)| {
            let ty = parameter
                .ty
                .as_deref()
                .map(|ty| if let Ty::Shared(inner) = ty { &**inner } else { ty });
            let width = if let Some(Ty::Int(width)) = ty { *width } else { machine.rules.int };
            Ok(match (argument, ty) {
                (Argument::Height, _) => Value::int(disks.into(), width),
                (Argument::Peg(peg), _)
                    if matches!(self.guess, Guess::Piles | Guess::PilesFromZero) =>
                {
                    let smallest = i64::from(self.guess == Guess::Piles);
                    let height = if *peg == 1 { disks.into() } else { 0 };
                    let pile =
                        (smallest..smallest + height).rev().map(|disk| Value::int(disk, width));
                    match ty {
                        Some(Ty::Row(kind, element)) => {
                            machine.row_of(*kind, element, pile.collect())?
                        }
                        _ => Value::list(pile.collect()),
                    }
                }
                (Argument::Peg(peg), _) if width.is_character() => {
                    Value::int((b'@' + peg).into(), width)
                }
                (Argument::Peg(peg), None | Some(Ty::Int(_))) if self.guess == Guess::FromZero => {
                    Value::int(i64::from(*peg) - 1, width)
                }
                (Argument::Peg(peg), Some(Ty::Int(_))) => Value::int((*peg).into(), width),
                (Argument::Peg(peg), None | Some(Ty::Any)) if self.guess != Guess::Letters => {
                    Value::int((*peg).into(), width)
                }
                (Argument::Peg(peg), _) => Value::literal(&char::from(b'@' + peg).to_string()),
                _ if self.guess == Guess::Output => Value::OUTPUT,
                (_, Some(Ty::Builder)) => Value::builder(String::new()),
                (_, Some(ty)) => Some(machine.default(ty)?)
                    .filter(|default| !default.is_nil())
                    .unwrap_or(Value::list(Vec::new())),
                _ => Value::list(Vec::new()),
            })
        };
        self.arguments.iter().zip(&called.variables[called.shown()]).map(value).collect()
    }

    fn call(&self, machine: &mut Machine, arguments: &[Value]) -> Outcome {
        let program = machine.program.clone();
        let called = &program.functions[self.function as usize];
        machine.call_function(program.definitions, &[])?;
        let global = program
            .globals
            .iter()
            .rposition(|global| global.name == called.name)
            .map(|at| machine.global(at));
        match (called.class, global) {
            (Some(class), _) if called.receiver != Receiver::None => {
                let object = machine
                    .call(&Value::Class(class), &[])
                    .map_err(|_| refuse(&program.classes[class as usize].name))?;
                machine.call_function(self.function, &[&[object], arguments].concat())
            }
            (None, Some(function)) if function.is_callable() => machine.call(&function, arguments),
            _ if called.variables.iter().any(|variable| variable.captures.is_some()) => {
                Err(refuse(&called.name))
            }
            _ => machine.call_function(self.function, arguments),
        }
    }
}

impl Start {
    /// Whether the run's n was ours.
    pub fn gives_height(&self, machine: &Machine) -> bool {
        match self {
            Start::Whole => machine.has_read,
            Start::Fed(_) => false,
            Start::Written(_) | Start::Alone(_) => true,
        }
    }

    pub fn run(&self, loaded: &Loaded, disks: u8, limits: Limits, parser: Parser) -> Ended {
        self.run_watching(loaded, disks, limits, None, parser)
    }

    /// A watch needs limits that keep a journal.
    pub(super) fn run_watching(
        &self,
        loaded: &Loaded,
        disks: u8,
        limits: Limits,
        watch: Option<Watch>,
        parser: Parser,
    ) -> Ended {
        let rewritten = if let Start::Written(span) = self {
            let text =
                [&loaded.text[..span.start], &disks.to_string(), &loaded.text[span.end..]].concat();
            Loaded::exactly(&text, loaded.language, parser).ok().and_then(Result::ok)
        } else {
            None
        };
        let program = &rewritten.as_ref().unwrap_or(loaded).program;
        let input = match self {
            Start::Alone(_) => String::new(),
            Start::Fed(input) => [input.trim_end_matches(['\r', '\n']), "\n"].concat(),
            Start::Whole | Start::Written(_) => format!("{disks}\n"),
        };
        let (mut machine, mut arguments) = (Machine::new(program, &input, limits), Vec::new());
        if let Some(journal) = &mut machine.journal {
            journal.watch = watch;
        }
        let result = machine.process(|machine| match self {
            Start::Alone(plan) => {
                arguments = plan.values(machine, disks)?;
                plan.call(machine, &arguments)
            }
            _ => machine.call_function(program.whole, &[]).map(|_| Value::Nil),
        });
        Ended { machine, result: result.map_err(|problem| loaded.explained(problem)), arguments }
    }
}
