//! How the library's objects are held, and small things that all of its files need.

use crate::languages::library::Argument;
use crate::machine::{
    Builtin, Callee, Cause, FunctionId, Kind, Link, Machine, Native, Outcome, Row, Stop, Tag,
    Value, Width, fail,
};
use std::rc::Rc;

/// The first field of an object whose class extends one of the library's: the library's object.
pub const BASE_FIELD: &str = "#base";
/// The first two fields of an enum's constant.
pub const NAME_FIELD: &str = "#name";
pub const ORDINAL_FIELD: &str = "#ordinal";

/// An object of one of the library's classes. Its tag is the class's name, and the file of that
/// class says what its slots hold.
#[derive(Clone, Copy)]
pub struct Instance<'a> {
    pub value: &'a Value,
    pub tag: &'static Tag,
    pub row: &'a Rc<Row>,
}

impl<'a> Instance<'a> {
    pub fn of(value: &'a Value) -> Option<Instance<'a>> {
        match value {
            Value::Row(row) if let Kind::Tagged(tag) = row.kind => {
                Some(Instance { value, tag, row })
            }
            _ => None,
        }
    }

    pub fn get(self, slot: usize) -> Value {
        self.row.get(slot).unwrap_or(Value::Nil)
    }

    pub fn set(self, slot: usize, value: Value) {
        self.row.set(slot, value);
    }

    pub fn number(self, slot: usize) -> i64 {
        self.get(slot).whole().unwrap_or(0)
    }

    /// Of a slot that holds a row.
    pub fn row_in(self, slot: usize) -> Rc<Row> {
        match self.get(slot) {
            Value::Row(row) => row,
            _ => Row::new(Kind::List, None, Vec::new()),
        }
    }
}

impl<'a> Argument<'a> for Instance<'a> {
    #[inline]
    fn take(given: &mut &'a [Value]) -> Option<Self> {
        Instance::of(given.split_off_first()?)
    }
}

pub fn instance(tag: &'static Tag, slots: impl Into<Vec<Value>>) -> Value {
    Value::tagged(tag, slots.into())
}

pub fn int(number: i64) -> Value {
    Value::int((number as i32).into(), Width::I32)
}

pub fn long(number: i64) -> Value {
    Value::int(number, Width::I64)
}

/// The same number as a `char`, which still knows where it was made.
pub fn character(code: &Value) -> Outcome {
    Ok(Value::Int(code.whole()? & 0xffff, Width::Char, code.stamp()))
}

/// An exception that no other cause describes.
pub fn thrown(class: &str) -> Box<Stop> {
    fail(Cause::Thrown, class).saying(class)
}

pub fn null_pointer() -> Box<Stop> {
    fail(Cause::Null, "null")
}

/// `class` is the kind of `IndexOutOfBoundsException`.
pub fn out_of_bounds(class: &str, index: i64, length: usize) -> Box<Stop> {
    let words = format!("{class}: Index {index} out of bounds for length {length}");
    fail(Cause::Index, &index.to_string()).saying(&words)
}

/// A function of the library's as a value, with its first arguments.
pub fn partial(builtin: Builtin, bound: &[Value]) -> Value {
    Native::value(Callee::Library(Link::to("", builtin)), bound.into())
}

/// Whether a predicate holds.
pub fn holds(machine: &mut Machine, test: &Value, item: &Value) -> Outcome<bool> {
    let verdict = machine.call(test, std::slice::from_ref(item))?;
    machine.truth(&verdict)
}

/// The method by which the program's class overrides one of the library's, such as `equals`.
pub fn overriding(machine: &Machine, object: &Value, name: &str) -> Option<FunctionId> {
    machine.method(object.class()?, machine.program.name(name)?)
}

/// One of the fields that the lowering adds to the program's classes.
pub fn hidden_field(machine: &Machine, object: &Value, name: &str) -> Option<Value> {
    let (Value::Row(row), class) = (object, object.class()?) else { return None };
    let mut first_fields = machine.program.classes[class as usize].fields.iter().take(2);
    row.get(first_fields.position(|&(field, _)| machine.program.spelled(field) == name)?)
}

/// The library's part of an object, which for most values is the value itself.
pub fn base(machine: &Machine, value: &Value) -> Value {
    hidden_field(machine, value, BASE_FIELD).unwrap_or_else(|| value.clone())
}
