//! What the machine must know of Kotlin: its numbers, how it prints, and its tools' words.

use crate::languages::library::format::{JVM_FLOATS, enclosed};
use crate::machine::*;

pub static RULES: Rules = Rules {
    typing: Typing::Widening,
    calls_functions_by_method: true,
    character: Some(Width::Char),
    constructor: "<init>",
    describer: "toString",
    show,
    words: &[
        (Cause::Index, "IndexOutOfBoundsException"),
        (Cause::Null, "NullPointerException"),
        (Cause::NotANumber, "NumberFormatException: For input string: \"{}\""),
        (Cause::Depth, "StackOverflowError"),
    ],
    ..Rules::USUAL
};

fn show(machine: &mut Machine, value: &Value, text: &mut Text) -> Outcome<()> {
    match value {
        Value::Nil => text.end_with("null"),
        Value::Bool(truth) => text.end_with(if *truth { "true" } else { "false" }),
        Value::Float(number, precision) => JVM_FLOATS.write(*number, *precision, text),
        Value::Row(row) if row.grows() || row.kind == Kind::Frozen => {
            enclosed(machine, &row.to_vec(), ["[", ", ", "]"], text, Machine::show)
        }
        Value::Row(row) if row.kind == Kind::Tuple => {
            enclosed(machine, &row.to_vec(), ["(", ", ", ")"], text, Machine::show)
        }
        _ => Err(refuse(value.type_name())),
    }
}
