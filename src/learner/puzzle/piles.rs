//! Moves that are worked out from where a run put its numbers, for a program whose pegs are lists.

use super::moves::{Made, Moves, Place};
use engine::machine::journal::Journal;
use engine::machine::{Kind, Machine, Value};
use engine::ordering::Order as _;
use std::collections::HashMap;

impl Moves {
    /// A disk that is put on a row has come from the row that it was last put on, or began on.
    pub(super) fn between_piles(
        machine: &Machine,
        journal: &Journal,
        is_wanted: bool,
    ) -> Option<Moves> {
        let puts: Vec<_> = journal
            .puts
            .iter()
            .filter(|put| put.number.unsigned_abs() < 1 << 16)
            .filter_map(|put| {
                Some(Put { row: put.row.identity()?, disk: put.number, stamp: put.stamp })
            })
            .collect();
        let (mut lies_on, mut moves, mut rows) =
            (HashMap::new(), Moves { place: Place::Piles, ..Moves::default() }, Vec::new());
        let largest =
            puts.iter().map(|put| put.disk).max().filter(|largest| (1..=64).contains(largest))?;
        // Some programs call their largest disk 1.
        let is_upside_down = largest > 2
            && puts
                .iter()
                .zip(1..=largest)
                .filter(|(put, disk)| put.disk == *disk && put.row == puts[0].row)
                .count() as i64
                == largest;
        let puts: Vec<_> = puts
            .iter()
            .map(
                |&put| {
                    if is_upside_down { Put { disk: largest + 1 - put.disk, ..put } } else { put }
                },
            )
            .collect();
        // A pile that is filled by the program is filled first, from its largest disk down.
        let filling = puts
            .iter()
            .zip((1..=largest).rev())
            .take_while(|(put, disk)| put.disk == *disk && put.row == puts[0].row)
            .count();
        let is_filled = filling as i64 == largest && (largest > 1 || puts.len() == 2);
        let targets: Vec<_> = puts.iter().map(|put| put.row).collect();
        let known = named_rows(machine, journal);
        let source = if is_filled {
            puts[0].row
        } else {
            known
                .iter()
                .map(|named| named.row)
                .find(|&row| row != targets[0] && Some(&row) != targets.get(1))?
        };
        for &Put { row, disk, stamp } in &puts[if is_filled { filling } else { 0 }..] {
            let from = lies_on.insert(disk, row).unwrap_or(source);
            let is_buried =
                (1..disk).any(|smaller| lies_on.get(&smaller).copied().unwrap_or(source) == from);
            moves.buried = moves.buried.or(is_buried.then_some(moves.all.len() as u64 + 1));
            rows.extend([from, row]);
            moves.all.push(Made {
                from: from.to_string(),
                to: row.to_string(),
                stamps: vec![stamp],
            });
        }
        // One disk needs only two of the piles.
        rows.extend(
            known
                .iter()
                .map(|named| named.row)
                .find(|row| !rows.contains(row) && is_wanted && largest == 1),
        );
        rows.order_by_key(|row| {
            (known.iter().position(|named| named.row == *row).unwrap_or(usize::MAX), *row)
        });
        rows.dedup();
        if rows.len() != 3 {
            return None;
        }
        moves.names = (b'A'..)
            .zip(&rows)
            .map(|(letter, row)| {
                known
                    .iter()
                    .find(|named| named.row == *row)
                    .map_or(char::from(letter).into(), |named| named.name.clone())
            })
            .collect();
        if (1..moves.names.len()).any(|at| moves.names[..at].contains(&moves.names[at])) {
            moves.names = (b'A'..).take(3).map(|letter| char::from(letter).into()).collect();
        }
        for made in &mut moves.all {
            for name in [&mut made.from, &mut made.to] {
                *name = moves.names[rows.iter().position(|row| row.to_string() == *name)?].clone();
            }
        }
        moves.piles = rows;
        (is_wanted || largest > 2 || moves.all.len() > 2).then_some(moves)
    }
}

/// A number that was put on a row.
#[derive(Clone, Copy)]
struct Put {
    row: usize,
    disk: i64,
    stamp: u32,
}

/// A list that may be a peg, and the variable that holds it.
struct NamedRow {
    row: usize,
    name: String,
}

/// The lists that a run has names for.
fn named_rows(machine: &Machine, journal: &Journal) -> Vec<NamedRow> {
    let program = &machine.program;
    let globals = program
        .globals
        .iter()
        .enumerate()
        .map(|(at, global)| (global.name.clone(), machine.global(at)));
    let parameters = |call: &engine::machine::journal::Call| {
        program.functions[call.function as usize]
            .variables
            .iter()
            .map(|variable| variable.name.clone())
            .zip(call.arguments.clone())
    };
    let mut all: Vec<_> =
        globals.chain(journal.calls.iter().take(24).flat_map(parameters)).collect();
    let inner = |(outer, value): &(String, Value)| -> Vec<(String, Value)> {
        let has_one_list = || {
            machine.fields(value).iter().filter(|(_, field)| matches!(field, Value::Row(_))).count()
                == 1
        };
        match value {
            Value::Pointer(row, at) => {
                row.get(*at as usize).map(|item| (outer.clone(), item)).into_iter().collect()
            }
            Value::Row(row)
                if row.is_object() && has_one_list() && !["self", "this"].contains(&&**outer) =>
            {
                row.to_vec().into_iter().map(|item| (outer.clone(), item)).collect()
            }
            Value::Row(row) if row.is_object() => {
                machine.fields(value).into_iter().map(|(name, item)| (name.into(), item)).collect()
            }
            Value::Row(row) if row.len() <= 4 => row
                .to_vec()
                .into_iter()
                .enumerate()
                .map(|(at, item)| (at.to_string(), item))
                .collect(),
            Value::Map(map) => map
                .unordered()
                .into_iter()
                .map(|[key, item]| {
                    (key.whole().map_or(key.str().into(), |number| number.to_string()), item)
                })
                .collect(),
            _ => Vec::new(),
        }
    };
    for _ in 0..2 {
        all.extend(all.iter().flat_map(inner).take(64).collect::<Vec<_>>());
    }
    let is_pile = |value: &Value| matches!(value, Value::Row(row) if !row.is_object() && row.kind != Kind::Tuple && row.items().iter().all(|item| item.is_integer() || matches!(item, Value::Unset)));
    all.into_iter()
        .filter(|(_, value)| is_pile(value))
        .filter_map(|(name, row)| Some(NamedRow { row: row.identity()?, name }))
        .collect()
}
