//! The methods of an array that take a function.

use super::arrays::{OWNER, flattened};
use super::conversions::{to_operand, to_string};
use super::functions::Callback;
use super::kinds::{argument, or_undefined};
use crate::languages::library::{Growing, Table, builtin, method, rows};
use crate::machine::*;
use crate::ordering::Order as _;

pub static ARRAY: Table = Table {
    owner: OWNER,
    members: &[
        method("forEach", builtin!(Other, for_each)),
        method("map", builtin!(Other, map)),
        method("flatMap", builtin!(Other, flat_map)),
        method("filter", builtin!(Other, filter)),
        method("some", builtin!(Other, decided_by(true))),
        method("every", builtin!(Other, decided_by(false))),
        method("find", builtin!(Other, found(Direction::Forward, item_at))),
        method("findLast", builtin!(Other, found(Direction::Backward, item_at))),
        method("findIndex", builtin!(Other, found(Direction::Forward, index_at))),
        method("findLastIndex", builtin!(Other, found(Direction::Backward, index_at))),
        method("reduce", builtin!(Other, reduced(Direction::Forward))),
        method("reduceRight", builtin!(Other, reduced(Direction::Backward))),
        method("sort", builtin!(Other, sort)),
        method("toSorted", builtin!(Other, sorted)),
    ],
};

/// From which end a method starts.
#[derive(Clone, Copy)]
enum Direction {
    Forward,
    Backward,
}

impl Direction {
    fn places(self, length: usize) -> impl Iterator<Item = usize> {
        (0..length).map(move |turn| match self {
            Direction::Forward => turn,
            Direction::Backward => length - 1 - turn,
        })
    }
}

/// What a callback gets for a place: the item, its index and the array. `None` for a hole.
fn arguments(array: Growing, at: usize) -> Option<[Value; 3]> {
    let item = array.get(at).filter(|item| !matches!(item, Value::Unset))?;
    Some([item, index_at(&array, Some(at)), array.value.clone()])
}

/// The places are those that the array had at the start, and each item is read in its turn.
fn visits(array: Growing) -> impl Iterator<Item = [Value; 3]> {
    (0..array.len()).filter_map(move |at| arguments(array, at))
}

fn for_each(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome<()> {
    let action = Callback::of(machine, "forEach", given)?;
    machine.spend(array.len())?;
    visits(array).try_for_each(|visit| action.call(machine, &visit).map(drop))
}

/// A hole stays a hole, so `Array(3).map(f)` calls nothing.
fn map(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome<Vec<Value>> {
    let function = Callback::of(machine, "map", given)?;
    let mut results = Vec::with_capacity(machine.room_for(array.len() as i64)?);
    for at in 0..array.len() {
        let visit = arguments(array, at);
        results.push(visit.map_or(Ok(Value::Unset), |visit| function.call(machine, &visit))?);
    }
    Ok(results)
}

fn flat_map(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome<Vec<Value>> {
    let results = map(machine, array, given)?;
    let mut all = flattened(machine, &results, 1)?;
    all.retain(|item| !matches!(item, Value::Unset));
    Ok(all)
}

fn passes(machine: &mut Machine, test: &Callback, visit: &[Value]) -> Outcome<bool> {
    test.call(machine, visit).and_then(|verdict| machine.truth(&verdict))
}

fn filter(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome<Vec<Value>> {
    let (test, mut kept) = (Callback::of(machine, "filter", given)?, Vec::new());
    machine.room_for(array.len() as i64)?;
    for visit in visits(array) {
        kept.extend(passes(machine, &test, &visit)?.then(|| visit[0].clone()));
    }
    Ok(kept)
}

/// `some` stops at the first item that passes, and `every` at the first that does not.
fn decided_by(deciding: bool) -> impl Fn(&mut Machine, Growing, &[Value]) -> Outcome<bool> {
    move |machine, array, given| {
        let test = Callback::of(machine, "some, every", given)?;
        machine.spend(array.len() / 4)?;
        for visit in visits(array) {
            if passes(machine, &test, &visit)? == deciding {
                return Ok(deciding);
            }
        }
        Ok(!deciding)
    }
}

fn item_at(array: &Row, at: Option<usize>) -> Value {
    or_undefined(at.and_then(|at| array.get(at)).unwrap_or_default())
}

fn index_at(_: &Row, at: Option<usize>) -> Value {
    Value::int(at.map_or(-1, |at| at as i64), Width::Double)
}

fn found(
    direction: Direction,
    answer: fn(&Row, Option<usize>) -> Value,
) -> impl Fn(&mut Machine, Growing, &[Value]) -> Outcome {
    move |machine, array, given| {
        let test = Callback::of(machine, "find", given)?;
        for at in direction.places(array.len()).map(Some) {
            let visit = [item_at(&array, at), index_at(&array, at), array.value.clone()];
            if passes(machine, &test, &visit)? {
                return Ok(answer(&array, at));
            }
        }
        Ok(answer(&array, None))
    }
}

/// `[].reduce(f)` is a `TypeError`.
fn reduced(direction: Direction) -> impl Fn(&mut Machine, Growing, &[Value]) -> Outcome {
    move |machine, array, given| {
        let step = Callback::of(machine, "reduce", &given[..given.len().min(1)])?;
        machine.spend(array.len())?;
        let mut visits = direction.places(array.len()).filter_map(|at| arguments(array, at));
        let first = given.get(1).cloned().or_else(|| visits.next().map(|[item, ..]| item));
        visits.try_fold(first.ok_or_else(|| fail(Cause::Type, "[].reduce"))?, |total, visit| {
            let [item, at, array] = visit;
            step.call(machine, &[total, item, at, array])
        })
    }
}

/// Without a function it compares strings, so `[10, 9].sort()` changes nothing.
fn sorted(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome<Vec<Value>> {
    let compare = argument(given, 0).map(|_| Callback::of(machine, "sort", given)).transpose()?;
    let is_present = |item: &Value| !matches!(item, Value::Nil | Value::Unset);
    let (present, mut absent): (Vec<_>, Vec<_>) =
        machine.items(array.value)?.into_iter().partition(is_present);
    // V8 asks whether the later item belongs first, which shows when the function gives a boolean.
    let is_after = |machine: &mut Machine, earlier: &Value, later: &Value| match &compare {
        Some(compare) => {
            let order = compare.call(machine, &[later.clone(), earlier.clone()])?;
            Ok(to_operand(machine, &order)? < 0.0)
        }
        None => {
            let (earlier, later) = (to_string(machine, earlier)?, to_string(machine, later)?);
            rows::is_greater(machine, &earlier, &later)
        }
    };
    absent.order_by_key(|item| matches!(item, Value::Unset));
    Ok([rows::sorted(machine, present, &is_after)?, absent].concat())
}

fn sort(machine: &mut Machine, array: Growing, given: &[Value]) -> Outcome {
    array.replace(sorted(machine, array, given)?);
    Ok(array.value.clone())
}
