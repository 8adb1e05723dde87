//! How collections are held, and how to read their items in Java's order.
//!
//! An `ArrayList`, a `Stack` and a `LinkedList` are the machine's rows of kind `List`, `Stack` and
//! `Queue`. A row of kind `Frozen` cannot grow. Every other collection is an `Instance`.

use super::instances::{Instance, base, null_pointer};
use crate::machine::{Kind, Machine, Outcome, Row, Tag, Value, count_work, refuse};
use crate::ordering::Order as _;
use std::rc::Rc;

pub static HASH_MAP: Tag = Tag::named("HashMap");
pub static LINKED_MAP: Tag = Tag::named("LinkedHashMap");
pub static TREE_MAP: Tag = Tag::named("TreeMap");
pub static HASH_SET: Tag = Tag::named("HashSet");
pub static LINKED_SET: Tag = Tag::named("LinkedHashSet");
pub static TREE_SET: Tag = Tag::named("TreeSet");
/// What `Map.of` and `Set.of` give. Their order differs from run to run.
pub static FIXED_MAP: Tag = Tag::named("Map");
pub static FIXED_SET: Tag = Tag::named("Set");
pub static HEAP: Tag = Tag::named("PriorityQueue");

// The slots of a map, a set and a heap. The entries of a map or a set are sorted: in a tree by
// their keys, and otherwise by their hashes.
pub const ITEMS: usize = 0;
pub const COMPARATOR: usize = 1;
/// How many buckets the real table has, which decides its order.
pub const BUCKETS: usize = 2;

pub static ENTRY: Tag = Tag::named("Map.Entry");
pub const KEY: usize = 0;
pub const VALUE: usize = 1;
/// Beyond 32 bits where the real one is an address.
pub const HASH: usize = 2;
/// Later entries have larger ones.
pub const SERIAL: usize = 3;

// Views, whose first slot is what they show.
pub static KEYS: Tag = Tag::named("Set");
pub static VALUES: Tag = Tag::named("Collection");
pub static ENTRIES: Tag = Tag::named("Set");
/// `Arrays.asList(array)`
pub static ARRAY_VIEW: Tag = Tag::named("List");
/// `list.subList(from, to)`, which we can read and not change.
pub static SUB_LIST: Tag = Tag::named("List");
pub const VIEWED: usize = 0;
pub const FROM: usize = 1;
pub const TO: usize = 2;
pub const CHANGES_SEEN: usize = 3;

/// A bucket with more entries becomes a tree, which has another order.
const LONGEST_BUCKET: usize = 8;

fn is_tagged(value: &Value, tags: &[&Tag]) -> bool {
    value.tag().is_some_and(|tag| tags.contains(&tag))
}

pub fn is_map(value: &Value) -> bool {
    is_tagged(value, &[&HASH_MAP, &LINKED_MAP, &TREE_MAP, &FIXED_MAP])
}

/// Whether it has entries of its own, as a map does, and is no view.
pub fn is_plain_set(value: &Value) -> bool {
    is_tagged(value, &[&HASH_SET, &LINKED_SET, &TREE_SET, &FIXED_SET])
}

pub fn is_map_view(value: &Value) -> bool {
    is_tagged(value, &[&KEYS, &VALUES, &ENTRIES])
}

pub fn is_set(value: &Value) -> bool {
    is_plain_set(value) || is_tagged(value, &[&KEYS, &ENTRIES])
}

pub fn is_tree(value: &Value) -> bool {
    is_tagged(value, &[&TREE_MAP, &TREE_SET])
}

/// Among queues, only an `ArrayDeque` has a type for its items, as the array in the real one does.
pub fn is_array_deque(row: &Row) -> bool {
    row.kind == Kind::Queue && row.element.is_some()
}

pub fn is_list(value: &Value) -> bool {
    match value {
        Value::Row(row) if row.grows() || row.kind == Kind::Frozen => !is_array_deque(row),
        _ => is_tagged(value, &[&ARRAY_VIEW, &SUB_LIST]),
    }
}

pub fn is_collection(value: &Value) -> bool {
    matches!(value, Value::Row(row) if row.grows())
        || is_list(value)
        || is_set(value)
        || is_tagged(value, &[&VALUES, &HEAP])
}

/// The row that holds a collection's items or entries, and that counts its changes.
pub fn storage(collection: &Value) -> Outcome<Rc<Row>> {
    match (collection, Instance::of(collection)) {
        (_, Some(view)) if is_map_view(collection) => storage(&view.get(VIEWED)),
        (_, Some(view)) if view.tag == &SUB_LIST => {
            let whole = view.row_in(VIEWED);
            if i64::from(whole.changes()) != view.number(CHANGES_SEEN) {
                return Err(refuse("subList"));
            }
            let part = view.number(FROM) as usize..view.number(TO) as usize;
            count_work(part.len());
            Ok(Row::new(Kind::Frozen, None, whole.items().range(part).cloned().collect()))
        }
        (_, Some(instance)) if is_collection(collection) || is_map(collection) => {
            Ok(instance.row_in(ITEMS))
        }
        (Value::Row(row), None) if !row.is_object() => Ok(row.clone()),
        (Value::Nil, _) => Err(null_pointer()),
        _ => Err(refuse(collection.type_name())),
    }
}

/// One slot of an entry.
pub fn part_of(entry: &Value, slot: usize) -> Value {
    Instance::of(entry).map_or(Value::Nil, |entry| entry.get(slot))
}

/// The entries of a map or a set, in the order of its iterator.
pub fn ordered_entries(machine: &mut Machine, table: Instance) -> Outcome<Vec<Value>> {
    let mut entries = table.row_in(ITEMS).to_vec();
    if entries.len() < 2 || is_tree(table.value) {
        return Ok(entries);
    }
    machine.spend(16 * entries.len())?;
    let number = |entry: &Value, slot| part_of(entry, slot).whole().unwrap_or(0);
    entries.order_by_key(|entry| number(entry, SERIAL));
    if is_tagged(table.value, &[&LINKED_MAP, &LINKED_SET]) {
        return Ok(entries);
    }
    let bucket = |entry: &Value| {
        let hash = i32::try_from(number(entry, HASH)).ok()? as u32;
        Some((hash ^ hash >> 16) & (table.number(BUCKETS) as u32 - 1))
    };
    entries.order_by_key(bucket);
    let mut buckets = entries.chunk_by(|one, other| bucket(one) == bucket(other));
    let is_known =
        bucket(&entries[0]).is_some() && buckets.all(|bucket| bucket.len() <= LONGEST_BUCKET);
    if is_known && !is_tagged(table.value, &[&FIXED_MAP, &FIXED_SET]) {
        Ok(entries)
    } else {
        Err(refuse("hash order"))
    }
}

/// Of a collection or an array, in the order of its iterator. A map gives its entries.
pub fn items(machine: &mut Machine, collection: &Value) -> Outcome<Vec<Value>> {
    read(machine, collection, true)
}

/// For what does not depend on their order.
pub fn unordered_items(machine: &mut Machine, collection: &Value) -> Outcome<Vec<Value>> {
    read(machine, collection, false)
}

fn read(machine: &mut Machine, collection: &Value, needs_order: bool) -> Outcome<Vec<Value>> {
    let collection = base(machine, collection);
    let row = storage(&collection)?;
    machine.room_for(row.len() as i64)?;
    let table =
        if is_map_view(&collection) { part_of(&collection, VIEWED) } else { collection.clone() };
    let entries = match Instance::of(&table).filter(|_| is_map(&table) || is_plain_set(&table)) {
        Some(table) if needs_order => ordered_entries(machine, table)?,
        _ => row.to_vec(),
    };
    let slot = match collection.tag() {
        Some(tag) if tag == &VALUES => VALUE,
        Some(tag) if tag == &KEYS || is_plain_set(&collection) => KEY,
        _ => return Ok(entries),
    };
    Ok(entries.iter().map(|entry| part_of(entry, slot)).collect())
}
