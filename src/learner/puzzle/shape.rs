//! Which function makes the moves, and what each of its parameters is. All of it is seen in a run.

use super::moves::Place;
use super::table::{Signature, Slot};
use crate::learner::run::written;
use engine::machine::*;

#[derive(Clone, Debug, Default)]
pub struct Shape {
    /// `None` where the moves are not made by recursion.
    pub function: Option<FunctionId>,
    pub height: Option<usize>,
    pub offset: i64,
    /// The parameters that are from, via and to.
    pub pegs: [Option<usize>; 3],
    /// The labels of the first call's from, via and to.
    pub seats: [u8; 3],
    /// For each label, as it is printed.
    pub names: Vec<String>,
    pub place: Place,
    pub is_reversed: bool,
}

/// What tells one peg's value from another's.
pub fn key(value: &Value) -> Option<String> {
    match value {
        Value::Int(code, width, _) if width.is_character() => {
            char::from_u32(*code as u32).map(String::from)
        }
        Value::Int(number, ..) => Some(number.to_string()),
        Value::Str(..) | Value::Builder(_) => Some(value.str().into()),
        Value::Row(row) if row.kind == Kind::Frozen && row.len() == 1 => key(&row.get(0)?),
        Value::Row(row) | Value::Pointer(row, 0) => {
            Some(format!("@{}", std::rc::Rc::as_ptr(row) as usize))
        }
        _ => None,
    }
}

impl Shape {
    pub fn signature(&self, program: &Program, first_call: Option<u32>, lines: u32) -> Signature {
        let Some(function) = self.function.map(|id| &program.functions[id as usize]) else {
            return Signature {
                name: "main".into(),
                parameters: Vec::new(),
                offset: 0,
                first_line: 1,
                last_line: lines,
                first_call: None,
                is_recursive: false,
            };
        };
        let slot = |at| match self.pegs.iter().position(|&peg| peg == Some(at)) {
            Some(role) => Slot::Peg(role as u8),
            None if Some(at) == self.height => Slot::Height,
            None => Slot::Other,
        };
        let parameters =
            function.shown().map(|at| (function.variables[at].name.clone(), slot(at))).collect();
        Signature {
            name: function.name.clone(),
            parameters,
            offset: self.offset as i32,
            first_line: function.lines.first,
            last_line: function.lines.last,
            first_call,
            is_recursive: true,
        }
    }
}

/// An argument as a call's text shows it.
pub fn spelled(machine: &mut Machine, value: &Value) -> String {
    let mut text = Text::default();
    written(machine, value, 1, &mut text);
    text.string
}
