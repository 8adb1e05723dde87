//! Functions on dictionaries and sets. Only a language knows their order, so it makes them.

use super::arguments::{Mapping, builtin};
use crate::machine::*;
use std::rc::Rc;

pub const CLEAR: Builtin = builtin!(Other, |map: Mapping| map.clear());

pub fn set_of(order: Order, items: &[Value]) -> Outcome<Rc<Map>> {
    let set = Map::plain(MapKind::Set, order);
    for item in items {
        set.insert(item, Value::Nil)?;
    }
    Ok(set)
}

/// Each key is followed by its value.
pub fn dictionary_of(order: Order, keys_and_values: &[Value]) -> Outcome<Rc<Map>> {
    let dictionary = Map::plain(MapKind::Dictionary, order);
    let (entries, _) = keys_and_values.as_chunks();
    for [key, value] in entries {
        dictionary.insert(key, value.clone())?;
    }
    Ok(dictionary)
}

pub fn entries(machine: &mut Machine, map: Mapping) -> Outcome<Vec<Value>> {
    if map.kind == MapKind::Set {
        return map.keys();
    }
    machine.room_for(8 * map.len() as i64)?;
    Ok(map.entries()?.into_iter().map(Value::tuple).collect())
}
