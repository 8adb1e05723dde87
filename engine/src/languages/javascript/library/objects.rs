//! Objects: their literals, `object[key]`, and the functions of `Object`.

use super::conversions::to_string;
use super::kinds::{self, argument, array_index, as_record, extends_error, inside, is_array};
use super::kinds::{is_instance, is_primitive, mistyped, new_record, or_undefined};
use super::names;
use crate::languages::library::{Answer, Owner, Table, Textual};
use crate::languages::library::{builtin, function, method, texts, values};
use crate::machine::*;
use std::rc::Rc;

pub static GLOBALS: Table = Table {
    owner: Owner::GLOBAL,
    members: &[function("structuredClone", builtin!(Builds, clone))],
};

pub static STATICS: Table = Table {
    owner: Owner::module("Object").listing(names::OBJECT_CLASS),
    members: &[
        function("keys", KEYS),
        function("values", builtin!(Other, listed(|[_, value]| value))),
        function("entries", builtin!(Other, listed(|entry| Value::list(entry.into())))),
        function("assign", ASSIGN),
        function("fromEntries", builtin!(Other, from_entries)),
        function("hasOwn", builtin!(Computes, has_own)),
        function("freeze", values::FIRST_GIVEN),
    ],
};

pub static OBJECT: Table = Table {
    owner: Owner::class("Object", |it| as_record(it).is_some() || is_instance(it))
        .listing(names::OBJECT),
    members: &[
        method("hasOwnProperty", builtin!(Computes, has_own)),
        method("toString", texts::TO_TEXT),
    ],
};

/// From keys, each followed by its value.
pub const LITERAL: Builtin = builtin!(Builds, literal);
pub const ASSIGN: Builtin = builtin!(Other, assign);
const KEYS: Builtin = builtin!(Other, listed(|[key, _]| key));
/// What `for … in` goes through, which is nothing for `undefined`.
pub const ENUMERATE: Builtin = builtin!(Other, |machine: &mut Machine, of: &Value| {
    Ok(entries(machine, of)?.into_iter().map(|[key, _]| key).collect::<Vec<_>>())
});
/// For `{from, ...rest} = step`: the object, and the keys that are left out.
pub const REST: Builtin = builtin!(Other, rest);
pub const GET: Builtin = builtin!(Computes, get);
pub const SET: Builtin = builtin!(Other, set);
pub const DELETE: Builtin = builtin!(Other, delete);
/// It takes the key first, as it is written.
pub const IN: Builtin = builtin!(Computes, is_in);
/// Whether an object's class has the method of a name.
pub const HAS_METHOD: Builtin =
    builtin!(Other, |machine: &mut Machine, of: &Value, name: Textual| {
        has_method(machine, of, &name.str())
    });

fn has_method(machine: &Machine, of: &Value, name: &str) -> bool {
    let class = of.class().filter(|_| is_instance(of));
    class
        .zip(machine.program.name(name))
        .is_some_and(|(class, name)| machine.method(class, name).is_some())
}

/// A constant key is shared by all the objects that a literal makes.
fn literal(machine: &mut Machine, keys_and_values: &[Value]) -> Outcome<Rc<Map>> {
    let record = new_record();
    record.expect_entries(keys_and_values.len() / 2);
    let (entries, _) = keys_and_values.as_chunks();
    for [key, value] in entries {
        record.insert(&to_string(machine, key)?, value.clone())?;
    }
    Ok(record)
}

/// The keys and values that a value has of its own, in order. A `Map` has none.
pub fn entries(machine: &mut Machine, of: &Value) -> Outcome<Vec<[Value; 2]>> {
    let entries: Vec<_> = match of {
        _ if let Some(record) = as_record(of) => record.entries()?,
        _ if is_instance(of) && !extends_error(machine, of) => {
            let fields = machine.fields(of).into_iter().filter(|(name, _)| !name.starts_with('#'));
            fields.map(|(name, value)| [Value::literal(name), value]).collect()
        }
        _ if is_array(of) || of.is_text() => {
            let items = machine.items(of)?.into_iter().enumerate();
            let present = items.filter(|(_, item)| !matches!(item, Value::Unset));
            present.map(|(at, item)| [Value::string(at.to_string()), item]).collect()
        }
        Value::Map(map) if map.kind != MapKind::Record => Vec::new(),
        _ if is_primitive(of) => Vec::new(),
        Value::Unknown => return Err(unknowable()),
        _ => return Err(refuse(of.type_name())),
    };
    machine.room_for(8 * entries.len() as i64).map(|_| entries)
}

fn listed(part: fn([Value; 2]) -> Value) -> impl Fn(&mut Machine, &[Value]) -> Outcome<Vec<Value>> {
    move |machine, given| match given.first().unwrap_or(&Value::Nil) {
        of if of.is_nil() => Err(mistyped("Object.keys", of)),
        of => Ok(entries(machine, of)?.into_iter().map(part).collect()),
    }
}

fn assign(machine: &mut Machine, target: &Value, sources: &[Value]) -> Outcome {
    for source in sources {
        for [key, value] in entries(machine, source)? {
            machine.set_index(target, &key, value, How::Implicit)?;
        }
    }
    Ok(target.clone())
}

fn rest(machine: &mut Machine, object: &Value, taken: &[Value]) -> Outcome<Rc<Map>> {
    let entries = entries(machine, object)?;
    let rest = literal(machine, entries.as_flattened())?;
    taken.iter().try_for_each(|key| rest.remove(key).map(drop))?;
    Ok(rest)
}

fn from_entries(machine: &mut Machine, pairs: &Value) -> Outcome<Rc<Map>> {
    let pairs = machine.items(pairs)?.iter().map(pair).collect::<Outcome<Vec<_>>>()?;
    literal(machine, pairs.as_flattened())
}

/// `[key, value]`
pub fn pair(entry: &Value) -> Outcome<[Value; 2]> {
    match entry {
        Value::Row(row) if row.grows() => {
            Ok([0, 1].map(|at| or_undefined(row.get(at).unwrap_or_default())))
        }
        _ if is_primitive(entry) => Err(mistyped("entry", entry)),
        _ => Err(refuse("entry")),
    }
}

fn clone(machine: &mut Machine, value: &Value) -> Outcome {
    let cloned =
        |machine: &mut Machine, inner: &Value| machine.nested(|machine| clone(machine, inner));
    match value {
        _ if is_primitive(value) || matches!(value, Value::Unset) => Ok(value.clone()),
        _ if is_array(value) => {
            let items = machine.items(value)?;
            items.iter().map(|item| cloned(machine, item)).collect::<Outcome<_>>().map(Value::list)
        }
        _ if as_record(value).is_some() => {
            let parts = entries(machine, value)?.into_flattened();
            let parts =
                parts.iter().map(|part| cloned(machine, part)).collect::<Outcome<Vec<_>>>()?;
            literal(machine, &parts).map(Value::Map)
        }
        _ => Err(refuse("structuredClone")),
    }
}

/// The names that a value inherits, where we know them all.
fn inherited(of: &Value) -> Option<&'static [&'static str]> {
    Some(match of {
        Value::Str(..) => names::STRING,
        Value::Bool(_) => names::BOOLEAN,
        Value::Map(map) if map.kind == MapKind::Set => names::SET,
        Value::Map(map) if map.kind == MapKind::Dictionary => names::MAP,
        _ if is_array(of) => names::ARRAY,
        _ if of.is_number() => names::NUMBER,
        _ if as_record(of).is_some() || is_instance(of) => names::OBJECT,
        _ => return None,
    })
}

fn own_property(machine: &mut Machine, of: &Value, key: &Value) -> Outcome<Option<Value>> {
    let place = array_index(&key.str()).map(|at| at as usize);
    Ok(match of {
        _ if let Some(record) = as_record(of) => record.get(key)?,
        Value::Row(row) if row.grows() => {
            place.and_then(|at| row.get(at)).filter(|item| !matches!(item, Value::Unset))
        }
        Value::Str(..) if let Some(at) = place.filter(|&at| at < machine.text_length(of)) => {
            Some(machine.index(of, &Value::int(at as i64, Width::Double))?)
        }
        _ => {
            machine.fields(of).into_iter().find(|(name, _)| **name == *key.str()).map(|(_, it)| it)
        }
    })
}

fn has_own(machine: &mut Machine, of: &Value, key: &Value) -> Outcome<bool> {
    let key = to_string(machine, key)?;
    own_property(machine, of, &key).map(|value| value.is_some())
}

/// What is not there is `undefined`. It leaves to the machine a character within a string.
fn get(machine: &mut Machine, of: &Value, key: &Value) -> Outcome<Answer<Option<Value>>> {
    match (of, key) {
        (Value::Nil | Value::Null, _) => return Err(fail(Cause::Null, "[]")),
        (Value::Str(..), &Value::Int(at, ..)) => {
            let is_within = (0..machine.text_length(of) as i64).contains(&at);
            return Ok(if is_within { Answer::Declines } else { Answer::Gives(None) });
        }
        (_, &Value::Int(at, ..)) if let Some(bytes) = inside(of, &kinds::BUFFER) => {
            let byte =
                usize::try_from(at).ok().and_then(|at| bytes.str().as_bytes().get(at).copied());
            return Ok(Answer::Gives(byte.map(|byte| Value::int(byte.into(), Width::Double))));
        }
        (Value::Function(_) | Value::Native(_), Value::Int(..)) => return Ok(Answer::Gives(None)),
        _ => {}
    }
    let key = to_string(machine, key)?;
    match own_property(machine, of, &key)? {
        None if is_inherited(machine, of, &key.str())? => Err(refuse(&key.str())),
        value => Ok(Answer::Gives(value)),
    }
}

fn is_inherited(machine: &Machine, of: &Value, name: &str) -> Outcome<bool> {
    let names = inherited(of).ok_or_else(|| refuse("[]"))?;
    let is_accessor = is_instance(of) && has_method(machine, of, &["get ", name].concat());
    Ok(names.contains(&name) || is_accessor || has_method(machine, of, name))
}

/// Assigning past an array's end lengthens it.
fn set(machine: &mut Machine, of: &Value, key: &Value, value: &Value) -> Outcome<()> {
    let place = match *key {
        Value::Int(at, ..) => u32::try_from(at).ok(),
        _ => array_index(&key.str()),
    };
    match of {
        Value::Nil | Value::Null => Err(fail(Cause::Null, "[]")),
        Value::Row(row) if let Some(at) = place.filter(|_| row.grows()) => {
            machine.room_for(i64::from(at) - row.len() as i64)?;
            row.edit(|items| items.resize(items.len().max(at as usize + 1), Value::Unset));
            row.set(at as usize, value.clone());
            Ok(())
        }
        _ if let Some(record) = as_record(of) => {
            record.insert(&to_string(machine, key)?, value.clone()).map(drop)
        }
        _ if let Some(name) = machine.program.name(&key.str()).filter(|_| is_instance(of)) => {
            machine.set_member(of, name, value.clone(), How::Implicit)
        }
        _ => Err(refuse("[]")),
    }
}

fn delete(machine: &mut Machine, of: &Value, key: &Value) -> Outcome<bool> {
    let key = to_string(machine, key)?;
    match (as_record(of), of) {
        (Some(record), _) => _ = record.remove(&key)?,
        (_, Value::Row(row)) if let Some(at) = array_index(&key.str()).filter(|_| row.grows()) => {
            row.set(at as usize, Value::Unset);
        }
        _ => return Err(refuse("delete")),
    }
    Ok(true)
}

fn is_in(machine: &mut Machine, given: &[Value]) -> Outcome<bool> {
    let (key, of) = (to_string(machine, &given[0])?, argument(given, 1).unwrap_or(&Value::Nil));
    if is_primitive(of) {
        return Err(mistyped("in", of));
    }
    Ok(own_property(machine, of, &key)?.is_some() || is_inherited(machine, of, &key.str())?)
}
