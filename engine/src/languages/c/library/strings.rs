//! `std::string`, which is a text that is changed in place.

use super::class::Class;
use super::declaration::Slot::*;
use super::declaration::*;
use super::number::Number;
use super::positions::{Position, Span, between, length};
use super::sequences::{CONTAINER_OTHERS, CONTIGUOUS, REVERSIBLE, SIZED, out_of_range};
use super::stdlib::{integer_length, parsed};
use super::values::compare;
use crate::languages::library::format::fixed;
use crate::languages::library::{Builder, builtin, texts, values};
use crate::machine::*;

/// Copying a shorter text costs nothing worth counting.
const LONGEST_FREE: usize = 64;

/// Makes a string of a `const char*`.
pub const FROM_CHARS: Builtin =
    builtin!(Builds, |machine: &mut Machine, _: &Value, text: &Value| {
        machine.c_text(text).map(Value::builder)
    });
const TO_STRING: Builtin = builtin!(Builds, to_string);
const JOINED: Builtin = builtin!(Builds, joined);
const APPEND: Builtin = builtin!(Appends, append);
const INSERT: Builtin = builtin!(Other, insert);
const ASSIGN: Builtin = builtin!(Other, assign);
const FIND: Builtin = builtin!(Computes, find);
const FIND_LAST: Builtin = builtin!(Computes, find_last);

pub const MODULES: &[Module] = &[Module {
    header: "string",
    namespace: Namespace::Std,
    members: &[
        class("string", Class::String, 0, 0),
        function("to_string", &[INT], STRING).runs(TO_STRING),
        function("to_string", &[UNSIGNED], STRING).runs(TO_STRING),
        function("to_string", &[LONG], STRING).runs(TO_STRING),
        function("to_string", &[SIZE], STRING).runs(TO_STRING),
        function("to_string", &[LONG_LONG], STRING).runs(TO_STRING),
        function("to_string", &[UNSIGNED_LONG_LONG], STRING).runs(TO_STRING),
        function("to_string", &[DOUBLE], STRING).runs(TO_STRING),
        function("to_string", &[LONG_DOUBLE], STRING).runs(TO_STRING),
        function("stoi", &[STRING], INT).runs(builtin!(Other, to_integer(Width::I32))),
        function("stol", &[STRING], LONG).runs(builtin!(Other, to_integer(Width::I64))),
        function("stoll", &[STRING], LONG_LONG).runs(builtin!(Other, to_integer(Width::I64))),
        function("stoul", &[STRING], SIZE).runs(builtin!(Other, to_integer(Width::U64))),
        function("stoull", &[STRING], UNSIGNED_LONG_LONG)
            .runs(builtin!(Other, to_integer(Width::U64))),
        function("stod", &[STRING], DOUBLE).runs(texts::PARSE_FLOAT),
        function("stof", &[STRING], Is(Number::Float)),
    ],
}];

/// These are templates, so their arguments must be of just these types: `text + 1` is an error.
pub const OPERATORS: &[Declaration] = &[
    function("+", &[STRING, STRING], STRING).runs(JOINED),
    function("+", &[STRING, Chars], STRING).runs(JOINED),
    function("+", &[Chars, STRING], STRING).runs(JOINED),
    function("+", &[STRING, CHAR], STRING).runs(JOINED),
    function("+", &[CHAR, STRING], STRING).runs(JOINED),
];

const MADE: &[Declaration] = &[
    constructor(&[Chars]).runs(FROM_CHARS),
    constructor(&[Chars, SIZE]).runs(builtin!(Other, from_start)),
    constructor(&[STRING, SIZE, Optional, SIZE]).runs(builtin!(Other, from_part)),
    constructor(&[SIZE, CHAR]).runs(builtin!(Other, append_copies)),
    constructor(&[Walks, Walks]).runs(builtin!(Other, append_span)),
    constructor(&[ListOf(&CHAR)]).runs(builtin!(Builds, append_list)),
];

const READ: &[Declaration] = &[
    integer("npos", SIZE, -1),
    reader("length", &[], SIZE).runs(builtin!(Other, length)),
    reader("c_str", &[], Chars).runs(builtin!(Builds, Value::to_text)),
    reader("data", &[], Chars).runs(builtin!(Builds, Value::to_text)),
    reader("front", &[], Character).runs(builtin!(Computes, |_: &Value| 0i64)),
    reader("back", &[], Character).runs(builtin!(Other, |text: &Value| length(text) as i64 - 1)),
    reader("at", &[SIZE], Character).runs(builtin!(Computes, at)),
    reader("substr", &[Optional, SIZE, SIZE], STRING).runs(builtin!(Computes, substring)),
    reader("compare", &[STRING], INT).runs(builtin!(Computes, sign_of_order)),
    reader("find", &[STRING, Optional, SIZE], SIZE).runs(FIND),
    reader("find", &[CHAR, Optional, SIZE], SIZE).runs(FIND),
    reader("rfind", &[STRING], SIZE).runs(FIND_LAST),
    reader("rfind", &[CHAR], SIZE).runs(FIND_LAST),
    reader("find_first_not_of", &[STRING], SIZE).runs(builtin!(Computes, find_other)),
    reader("find_first_not_of", &[CHAR], SIZE).runs(builtin!(Computes, find_other)),
    reader("capacity", &[], SIZE),
];

const CHANGED: &[Declaration] = &[
    method("=", &[CHAR], Place(&This)).runs(ASSIGN),
    method("+=", &[STRING], Place(&This)).runs(APPEND),
    method("+=", &[Chars], Place(&This)).runs(APPEND),
    method("+=", &[CHAR], Place(&This)).runs(APPEND),
    method("append", &[STRING], Place(&This)).runs(APPEND),
    method("append", &[Chars], Place(&This)).runs(APPEND),
    method("append", &[SIZE, CHAR], Place(&This)).runs(builtin!(Other, append_copies)),
    method("append", &[Walks, Walks], Place(&This)).runs(builtin!(Other, append_span)),
    method("append", &[Chars, SIZE], Place(&This)),
    method("append", &[STRING, SIZE, Optional, SIZE], Place(&This)),
    method("push_back", &[CHAR], Void).runs(APPEND),
    method("pop_back", &[], Void).runs(builtin!(Other, pop)),
    method("assign", &[STRING], Place(&This)).runs(ASSIGN),
    method("assign", &[SIZE, CHAR], Place(&This)).runs(builtin!(Other, assign_copies)),
    method("insert", &[SIZE, STRING], Place(&This)).runs(INSERT),
    method("insert", &[SIZE, SIZE, CHAR], Place(&This)).runs(builtin!(Other, insert_copies)),
    method("insert", &[Iterator, CHAR], Iterator).runs(builtin!(Other, insert_at)),
    method("insert", &[Iterator, SIZE, CHAR], Iterator),
    method("erase", &[Optional, SIZE, SIZE], Place(&This)).runs(builtin!(Other, erase)),
    method("erase", &[Iterator, Optional, Iterator], Iterator).runs(builtin!(Other, erase_at)),
    method("replace", &[SIZE, SIZE, STRING], Place(&This)).runs(builtin!(Other, replace)),
    method("replace", &[SIZE, SIZE, SIZE, CHAR], Place(&This)),
    method("resize", &[SIZE, Optional, CHAR], Void).runs(builtin!(Other, resize)),
    method("clear", &[], Void).runs(texts::CLEAR),
    method("reserve", &[SIZE], Void).runs(values::NOTHING),
    method("shrink_to_fit", &[], Void).runs(values::NOTHING),
    method("swap", &[Place(&This)], Void).runs(builtin!(Other, swap)),
];

pub static STRING_CLASS: Description = Description {
    members: &[SIZED, CONTIGUOUS, REVERSIBLE, MADE, READ, CHANGED],
    others: Some(&[
        CONTAINER_OTHERS,
        &["copy", "find_first_of", "find_last_not_of", "find_last_of", "traits_type"],
    ]),
    cures: &[
        cure("push", "push_back"),
        cure("add", "append"),
        cure("charAt", "at"),
        cure("substring", "substr"),
        cure("isEmpty", "empty"),
    ],
};

fn to_string(machine: &mut Machine, number: &Value) -> Outcome {
    match number {
        Value::Float(..) | Value::Big(..) => Ok(Value::builder(fixed(number, 6)?)),
        _ => machine.shown(number).map(Value::builder),
    }
}

fn to_integer(width: Width) -> impl Fn(Builder) -> Outcome {
    move |text| {
        let text = String::from(text.value.str());
        match &text.trim_start()[..integer_length(text.trim_start())] {
            "" => Err(fail(Cause::NotANumber, &text)
                .saying("terminate called after throwing an instance of 'std::invalid_argument'")),
            digits => parsed(digits, width).ok_or_else(|| out_of_range(digits)),
        }
    }
}

/// A string, a `const char*` or a `char`.
fn piece(machine: &mut Machine, value: &Value) -> Outcome<Text> {
    if value.is_number() { machine.shown(value) } else { machine.c_text(value) }
}

fn copies(machine: &mut Machine, count: i64, character: &Value) -> Outcome<Text> {
    Ok(machine.shown(character)?.string.repeat(machine.room_for(count)?).into())
}

fn joined(machine: &mut Machine, left: &Value, right: &Value) -> Outcome {
    // What nothing else holds is added to, as the real library does with a temporary.
    if let Value::Builder(buffer) = left
        && std::rc::Rc::strong_count(buffer) == 1
    {
        return append(machine, left, right);
    }
    let mut text = piece(machine, left)?;
    if text.len() > LONGEST_FREE {
        machine.count_copy(text.len());
    }
    text.append(&piece(machine, right)?);
    machine.spend(text.len() / 32).map(|()| Value::builder(text))
}

fn append(machine: &mut Machine, text: &Value, more: &Value) -> Outcome {
    match more {
        Value::Pointer(..) => machine.c_text(more).and_then(|more| machine.send(text, &more))?,
        _ => machine.write_value(text, more)?,
    }
    Ok(text.clone())
}

fn append_copies(machine: &mut Machine, text: &Value, count: i64, character: &Value) -> Outcome {
    let more = copies(machine, count, character)?;
    machine.send(text, &more).map(|()| text.clone())
}

fn append_span(machine: &mut Machine, text: &Value, start: &Value, end: &Value) -> Outcome {
    let characters = between(machine, start, end)?;
    append_list(machine, text, &Value::list(characters))
}

fn append_list(machine: &mut Machine, text: &Value, characters: &Value) -> Outcome {
    for item in machine.items(characters)? {
        let character = machine.convert(item, &Ty::Int(Width::Byte), How::Implicit)?;
        machine.write_value(text, &character)?;
    }
    Ok(text.clone())
}

fn assign(machine: &mut Machine, text: Builder, new: &Value) -> Outcome {
    text.replace(piece(machine, new)?);
    machine.spend(length(text.value) / 32).map(|()| text.value.clone())
}

fn assign_copies(machine: &mut Machine, text: Builder, count: i64, character: &Value) -> Outcome {
    text.truncate(0);
    append_copies(machine, text.value, count, character)
}

/// The bytes from `start` on, and at most `count` of them.
fn bytes(
    machine: &mut Machine,
    text: &Value,
    start: Option<i64>,
    count: Option<i64>,
) -> Outcome<std::ops::Range<usize>> {
    let (start, length) = (start.unwrap_or(0), length(text) as i64);
    if !(0..=length).contains(&start) {
        return Err(out_of_range(&start.to_string()));
    }
    let end = start.saturating_add(count.unwrap_or(length).max(0)).min(length);
    machine.spend((end - start) as usize / 32)?;
    Ok(machine.offset(text, start as usize)?..machine.offset(text, end as usize)?)
}

fn substring(
    machine: &mut Machine,
    text: &Value,
    start: Option<i64>,
    count: Option<i64>,
) -> Outcome {
    Ok(Value::builder(text.part(bytes(machine, text, start, count)?)))
}

fn from_part(
    machine: &mut Machine,
    _: &Value,
    text: &Value,
    start: i64,
    count: Option<i64>,
) -> Outcome {
    substring(machine, text, Some(start), count)
}

fn from_start(machine: &mut Machine, _: &Value, characters: &Value, count: i64) -> Outcome {
    let start = Position::of(machine, characters)?;
    let characters = Span { start, length: count }.items(machine)?;
    machine.composed(&characters).map(Value::builder)
}

fn splice(
    machine: &mut Machine,
    text: Builder,
    start: Option<i64>,
    count: Option<i64>,
    new: &Text,
) -> Outcome {
    let (old, length) = (bytes(machine, text.value, start, count)?, length(text.value));
    let rest = text.value.part(old.end..length);
    machine.spend((rest.len() + new.len()) / 32)?;
    text.truncate(old.start);
    machine.send(text.value, new)?;
    machine.send(text.value, &rest).map(|()| text.value.clone())
}

fn replace(machine: &mut Machine, text: Builder, start: i64, count: i64, new: &Value) -> Outcome {
    let new = piece(machine, new)?;
    splice(machine, text, Some(start), Some(count), &new)
}

fn insert(machine: &mut Machine, text: Builder, start: i64, new: &Value) -> Outcome {
    replace(machine, text, start, 0, new)
}

fn insert_copies(
    machine: &mut Machine,
    text: Builder,
    start: i64,
    count: i64,
    character: &Value,
) -> Outcome {
    let new = copies(machine, count, character)?;
    splice(machine, text, Some(start), Some(0), &new)
}

fn insert_at(machine: &mut Machine, text: Builder, before: &Value, character: &Value) -> Outcome {
    let index = Position::of(machine, before)?.index;
    insert(machine, text, index, character).map(|_| before.clone())
}

fn erase(machine: &mut Machine, text: Builder, start: Option<i64>, count: Option<i64>) -> Outcome {
    splice(machine, text, start, count, &Text::default())
}

fn erase_at(machine: &mut Machine, text: Builder, start: &Value, end: Option<&Value>) -> Outcome {
    let span = Span::of(machine, start, end.unwrap_or(start))?;
    let count = if end.is_some() { span.length } else { 1 };
    erase(machine, text, Some(span.start.index), Some(count)).map(|_| start.clone())
}

fn pop(machine: &mut Machine, text: Builder) -> Outcome {
    let last = length(text.value).checked_sub(1).ok_or_else(|| undefined(Cause::Empty, ""))?;
    erase(machine, text, Some(last as i64), None)
}

fn resize(machine: &mut Machine, text: Builder, wanted: i64, filler: Option<&Value>) -> Outcome {
    match wanted - length(text.value) as i64 {
        ..=0 => erase(machine, text, Some(wanted), None),
        more => {
            append_copies(machine, text.value, more, filler.unwrap_or(&Value::int(0, Width::Byte)))
        }
    }
}

fn swap(machine: &mut Machine, left: Builder, right: Builder) -> Outcome {
    let kept = Value::builder(left.value.to_text());
    assign(machine, left, right.value)?;
    assign(machine, right, &kept)
}

fn at(text: &Value, index: i64) -> Outcome<i64> {
    if (0..length(text) as i64).contains(&index) {
        Ok(index)
    } else {
        Err(out_of_range(&index.to_string()))
    }
}

fn sign_of_order(machine: &mut Machine, left: &Value, right: &Value) -> Outcome<i64> {
    Ok(compare(machine, left, right)? as i64)
}

/// An index, or `npos`.
fn search(
    machine: &mut Machine,
    text: &Value,
    part: &Value,
    seek: impl Fn(&str, &str) -> Option<usize>,
) -> Outcome {
    let part = piece(machine, part)?.string;
    machine.spend(length(text) / 4 + part.len())?;
    Ok(Value::int(seek(&text.str(), &part).map_or(-1, |at| at as i64), Width::U64))
}

fn find(machine: &mut Machine, text: &Value, part: &Value, start: Option<i64>) -> Outcome {
    let start = usize::try_from(start.unwrap_or(0)).unwrap_or(usize::MAX);
    search(machine, text, part, |text, part| Some(start + text.get(start..)?.find(part)?))
}

fn find_last(machine: &mut Machine, text: &Value, part: &Value) -> Outcome {
    search(machine, text, part, |text, part| text.rfind(part))
}

fn find_other(machine: &mut Machine, text: &Value, set: &Value) -> Outcome {
    machine.spend(length(text).saturating_mul(length(set)) / 32)?;
    search(machine, text, set, |text, set| text.find(|character| !set.contains(character)))
}
