//! What the machine must know of Java: its numbers, how it prints, and its exceptions' names.

use super::big_numbers::{Decimal, decimal_text};
use super::builders::{JOINER, joined};
use super::catalogue::jdk;
use super::contents::{ENTRY, KEY, VALUE, is_collection, is_map, items};
use super::exceptions::describe;
use super::instances::{Instance, NAME_FIELD, base, hidden_field, null_pointer};
use super::objects::{DECIMAL, OPTIONAL, POINT, library_class};
use super::system::ATOMIC;
use crate::languages::library::Mapping;
use crate::languages::library::format::{JVM_FLOATS, enclosed, jvm_digits};
use crate::machine::{
    Cause, Machine, Outcome, Precision, Rules, Stop, Text, Typing, Value, Width, refuse,
};

pub static RULES: Rules = Rules {
    typing: Typing::Widening,
    calls_functions_by_method: true,
    character: Some(Width::Char),
    constructor: "<init>",
    describer: "toString",
    show,
    misuse,
    words: &[
        (Cause::Syntax, "error: syntax"),
        (Cause::Character, "error: illegal character: '{}'"),
        (Cause::NoEntry, "error: cannot find symbol: {}"),
        (Cause::Index, "ArrayIndexOutOfBoundsException: Index {} out of bounds"),
        (Cause::Empty, "NoSuchElementException"),
        (Cause::InputEnded, "NoSuchElementException"),
        (Cause::Null, "NullPointerException"),
        (Cause::NotANumber, "NumberFormatException: For input string: \"{}\""),
        (Cause::ChangedWhileIterated, "ConcurrentModificationException"),
        (Cause::LocalFile, "FileNotFoundException: {} (No such file or directory)"),
        (Cause::Division, "ArithmeticException: / by zero"),
        (Cause::Format, "IllegalFormatException"),
        (Cause::Value, "NegativeArraySizeException: {}"),
        (Cause::Closed, "IOException: Stream closed"),
        (Cause::Depth, "StackOverflowError"),
    ],
    ..Rules::USUAL
};

/// Arguments of the right types fail to fit only by being null, or by being the program's objects.
fn misuse(name: &str, given: &[Value]) -> Box<Stop> {
    let is_foreign = given.first().is_some_and(|object| object.class().is_some());
    if given.iter().any(Value::is_nil) && !is_foreign { null_pointer() } else { refuse(name) }
}

fn show_float(number: f64, precision: Precision, text: &mut Text) -> Outcome<()> {
    match number {
        f64::INFINITY => text.end_with("Infinity"),
        f64::NEG_INFINITY => text.end_with("-Infinity"),
        _ if number.is_nan() => text.end_with("NaN"),
        _ if number.abs() >= 1e7 => {
            let (digits, exponent) = jvm_digits(number, precision);
            let (sign, (first, rest)) = (if number < 0.0 { "-" } else { "" }, digits.split_at(1));
            text.end_with(&format!("{sign}{first}.{rest:0<1}E{exponent}"))
        }
        _ => JVM_FLOATS.write(number, precision, text),
    }
}

/// For a constant that is joined to a string before the program runs.
pub fn constant_text(value: &Value) -> Option<String> {
    let mut text = Text::default();
    match *value {
        Value::Bool(truth) => text.push(&truth.to_string()),
        Value::Int(code, Width::Char, _) => text.push_char(char::from_u32(code as u32)?, 0),
        Value::Int(number, ..) => text.push(&number.to_string()),
        Value::Float(number, precision) => show_float(number, precision, &mut text).ok()?,
        _ => text.push(&value.str()),
    }
    Some(text.string)
}

/// An array or an object without `toString` prints as its address, which we cannot know.
fn show(machine: &mut Machine, value: &Value, text: &mut Text) -> Outcome<()> {
    match value {
        Value::Nil => text.end_with("null"),
        Value::Bool(truth) => text.end_with(if *truth { "true" } else { "false" }),
        Value::Float(number, precision) => show_float(*number, *precision, text),
        Value::Map(map) => {
            let package =
                library_class(value).and_then(|name| Some(jdk().classes.get(&*name)?.package));
            describe(
                machine,
                Mapping { value, map },
                package.ok_or_else(|| refuse("toString"))?,
                text,
            )
        }
        _ if is_collection(value) || is_map(value) => {
            let (all, marks) = (
                items(machine, value)?,
                if is_map(value) { ["{", ", ", "}"] } else { ["[", ", ", "]"] },
            );
            enclosed(machine, &all, marks, text, Machine::show)
        }
        _ if let Some(instance) = Instance::of(value) => show_instance(machine, instance, text),
        _ => show_object(machine, value, text),
    }
}

fn show_instance(machine: &mut Machine, instance: Instance, text: &mut Text) -> Outcome<()> {
    let both = [instance.get(KEY), instance.get(VALUE)];
    match instance.tag {
        tag if tag == &ENTRY => enclosed(machine, &both, ["", "=", ""], text, Machine::show),
        tag if tag == &POINT => {
            enclosed(machine, &both, ["java.awt.Point[x=", ",y=", "]"], text, Machine::show)
        }
        tag if tag == &JOINER => joined(machine, instance).map(|joined| text.append(&joined)),
        tag if tag == &DECIMAL => text.end_with(&decimal_text(machine, Decimal::of(instance))?),
        tag if tag == &ATOMIC => machine.show(&instance.get(0), text),
        // An `OptionalInt` has its own name, and we do not tell it from an `Optional<Integer>`.
        tag if tag == &OPTIONAL && !both[0].is_nil() && !both[0].is_number() => {
            enclosed(machine, &both[..1], ["Optional[", "", "]"], text, Machine::show)
        }
        tag => Err(refuse(tag.name)),
    }
}

/// An enum's constant, a record, or a collection of the program's own class.
fn show_object(machine: &mut Machine, object: &Value, text: &mut Text) -> Outcome<()> {
    let program = machine.program.clone();
    let part = base(machine, object);
    match object.class().map(|class| &program.classes[class as usize]) {
        _ if let Some(name) = hidden_field(machine, object, NAME_FIELD) => {
            machine.show(&name, text)
        }
        _ if is_collection(&part) || is_map(&part) => machine.show(&part, text),
        Some(record)
            if record.is_record
                && let Value::Row(row) = object =>
        {
            text.push(&record.name);
            text.push("[");
            for (at, (&(field, _), value)) in record.fields.iter().zip(row.to_vec()).enumerate() {
                text.push(&format!(
                    "{}{}=",
                    if at == 0 { "" } else { ", " },
                    program.spelled(field)
                ));
                machine.show(&value, text)?;
            }
            text.end_with("]")
        }
        _ => Err(refuse(object.type_name())),
    }
}
