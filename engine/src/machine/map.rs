//! Dictionaries and sets.

use super::heap::{Charge, count_work, release};
use super::key::{Key, is_same_key};
use super::{Outcome, Type, Value, refuse};
use crate::ordering::Order as _;
use indexmap::IndexMap;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// Up to this many entries are searched one by one, which needs a fraction of a table's memory.
const MOST_LISTED: usize = 8;
/// Finding a key in a table is about as much work as this many items.
const ITEMS_IN_A_LOOKUP: usize = 24;

/// What a map is to the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapKind {
    Dictionary,
    Set,
    /// An object whose keys are its members too: `{from: 1}`.
    Record,
}

/// In which order a loop meets a map's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Inserted,
    Sorted,
    /// By a rank of each key, and then as they were inserted.
    Ranked(&'static Ranking),
    /// The language promises no order, so going through two or more entries is refused.
    Unspecified,
}

/// A language's order of keys, such as that of its hash table. Each must be a `static`.
#[derive(Debug)]
pub struct Ranking {
    /// Of a key, in a map that has had `most_entries` at once. `None` refuses the order.
    pub rank: fn(key: &Value, most_entries: usize) -> Option<u32>,
}

impl PartialEq for Ranking {
    fn eq(&self, other: &Ranking) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Ranking {}

/// Keys with their values, as they were inserted.
enum Entries {
    Listed(Vec<[Value; 2]>),
    Hashed(Box<IndexMap<Key, Value>>),
}

impl Default for Entries {
    fn default() -> Entries {
        Entries::Listed(Vec::new())
    }
}

impl Entries {
    fn len(&self) -> usize {
        match self {
            Entries::Listed(list) => list.len(),
            Entries::Hashed(table) => table.len(),
        }
    }

    /// A table counts with the one that would replace it.
    fn bytes(&self) -> usize {
        match self {
            Entries::Listed(list) => list.capacity() * size_of::<[Value; 2]>(),
            Entries::Hashed(table) => table.capacity() * 3 * size_of::<[Value; 2]>(),
        }
    }

    fn position(&self, key: &Value) -> Outcome<Option<usize>> {
        Key::check(key)?;
        Ok(match self {
            Entries::Listed(list) => list.iter().position(|[listed, _]| is_same_key(listed, key)),
            Entries::Hashed(table) => {
                count_work(ITEMS_IN_A_LOOKUP);
                table.get_index_of(&Key { value: key.clone() })
            }
        })
    }

    fn value_mut(&mut self, at: usize) -> &mut Value {
        match self {
            Entries::Listed(list) => &mut list[at][1],
            Entries::Hashed(table) => &mut table[at],
        }
    }

    fn push(&mut self, key: Key, value: Value) {
        match self {
            Entries::Listed(list) if list.len() < MOST_LISTED => list.push([key.value, value]),
            Entries::Listed(list) => {
                let listed = list.drain(..).map(|[key, value]| (Key { value: key }, value));
                *self = Entries::Hashed(Box::new(listed.chain([(key, value)]).collect()));
            }
            Entries::Hashed(table) => {
                count_work(ITEMS_IN_A_LOOKUP);
                table.insert(key, value);
            }
        }
    }

    fn remove(&mut self, at: usize) -> Option<Value> {
        count_work(4 * (self.len() - at));
        match self {
            Entries::Listed(list) => Some(list.remove(at)).map(|[_, value]| value),
            Entries::Hashed(table) => table.shift_remove_index(at).map(|(_, value)| value),
        }
    }
}

/// Values by their keys. A set's values are all `Nil`.
pub struct Map {
    pub kind: MapKind,
    pub order: Order,
    /// Of its keys and of its values, where the language declares them.
    pub types: Option<[Type; 2]>,
    /// What makes the value of a missing key.
    pub factory: Value,
    entries: RefCell<Entries>,
    most_entries: Cell<usize>,
    changes: Cell<u32>,
    charge: Charge,
}

impl Map {
    pub fn new(kind: MapKind, order: Order, types: Option<[Type; 2]>, factory: Value) -> Rc<Map> {
        let (entries, most_entries, changes) = Default::default();
        let charge = Charge::of::<Map>(0);
        Rc::new(Map { kind, order, types, factory, entries, most_entries, changes, charge })
    }

    pub fn plain(kind: MapKind, order: Order) -> Rc<Map> {
        Map::new(kind, order, None, Value::Nil)
    }

    /// Makes room for just so many entries, which counts where a program keeps a million maps.
    pub fn expect_entries(&self, count: usize) {
        if let Entries::Listed(list) = &mut *self.entries.borrow_mut() {
            list.reserve_exact(count.min(MOST_LISTED));
        }
    }

    /// One of the same kind, with no entries.
    pub fn emptied(&self) -> Rc<Map> {
        Map::new(self.kind, self.order, self.types.clone(), self.factory.clone())
    }

    pub fn len(&self) -> usize {
        self.entries.borrow().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How often a key has come or gone, for a loop that must notice that.
    pub fn changes(&self) -> u32 {
        self.changes.get()
    }

    pub fn get(&self, key: &Value) -> Outcome<Option<Value>> {
        let mut entries = self.entries.borrow_mut();
        Ok(entries.position(key)?.map(|at| entries.value_mut(at).copy()))
    }

    pub fn has(&self, key: &Value) -> Outcome<bool> {
        Ok(self.entries.borrow().position(key)?.is_some())
    }

    /// Gives the value that it replaces.
    pub fn insert(&self, key: &Value, value: Value) -> Outcome<Option<Value>> {
        let mut entries = self.entries.borrow_mut();
        if let Some(at) = entries.position(key)? {
            return Ok(Some(std::mem::replace(entries.value_mut(at), value)));
        }
        entries.push(Key::kept(key), value);
        self.note_change(&entries);
        Ok(None)
    }

    pub fn remove(&self, key: &Value) -> Outcome<Option<Value>> {
        let mut entries = self.entries.borrow_mut();
        let Some(at) = entries.position(key)? else { return Ok(None) };
        let removed = entries.remove(at);
        self.note_change(&entries);
        Ok(removed)
    }

    pub fn clear(&self) {
        release(self.entries.take());
        self.note_change(&Entries::default());
    }

    fn note_change(&self, entries: &Entries) {
        self.most_entries.set(self.most_entries.get().max(entries.len()));
        self.changes.set(self.changes.get().wrapping_add(1));
        self.charge.resize::<Map>(entries.bytes());
    }

    /// For what does not depend on their order.
    pub fn unordered(&self) -> Vec<[Value; 2]> {
        count_work(4 * self.len());
        match &*self.entries.borrow() {
            Entries::Listed(list) => list.clone(),
            Entries::Hashed(table) => {
                table.iter().map(|(key, value)| [key.value.clone(), value.clone()]).collect()
            }
        }
    }

    /// In the language's order. It is refused where we cannot tell that.
    pub fn entries(&self) -> Outcome<Vec<[Value; 2]>> {
        let mut entries = self.unordered();
        if entries.len() < 2 {
            return Ok(entries);
        }
        match self.order {
            Order::Inserted => return Ok(entries),
            Order::Sorted => entries.order_by(|[one, _], [other, _]| Key::order(one, other)),
            Order::Ranked(ranking) => {
                let rank = |[key, _]: &[Value; 2]| (ranking.rank)(key, self.most_entries.get());
                if entries.iter().any(|entry| rank(entry).is_none()) {
                    return Err(refuse("hash order"));
                }
                entries.order_by_key(rank);
            }
            _ => return Err(refuse("hash order")),
        }
        count_work(2 * entries.len() * entries.len().ilog2() as usize);
        Ok(entries)
    }

    pub fn keys(&self) -> Outcome<Vec<Value>> {
        Ok(self.entries()?.into_iter().map(|[key, _]| key).collect())
    }

    pub fn values(&self) -> Outcome<Vec<Value>> {
        Ok(self.entries()?.into_iter().map(|[_, value]| value).collect())
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        count_work(24 + 4 * self.len());
        release(self.entries.take());
    }
}
