//! Finds a run's `Shape`, by trying each function and each parameter in each role.

use super::bodies::Bodies;
use super::fault::likeness;
use super::moves::Moves;
use super::shape::{Shape, key};
use super::tree::Calls;
use engine::machine::journal::Journal;
use engine::machine::*;
use engine::ordering::Order as _;

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [2, 0, 1], [1, 2, 0], [2, 1, 0]];
const MOST_PEG_VALUES: usize = 6;
/// A recursion that never ends has many more.
const CALLS_LOOKED_AT: usize = 40;

/// The recursive functions, those that make most of the moves first.
fn recursive(program: &Program, journal: &Journal, moves: &Moves) -> Vec<(FunctionId, Calls)> {
    let mut all: Vec<_> = (0..)
        .zip(&program.functions)
        .filter(|(id, _)| journal.calls.iter().filter(|call| call.function == *id).nth(1).is_some())
        .map(|(id, _)| (id, Calls::of(journal, id, moves)))
        .collect();
    all.retain(|(id, calls)| {
        calls.pairs().next().is_some()
            && if moves.all.is_empty() {
                program.functions[*id as usize].shown().len() > 2
            } else {
                calls.owned() > 0
            }
    });
    all.order_by_key(|(_, calls)| std::cmp::Reverse((calls.owned(), calls.nearness())));
    all
}

impl Shape {
    /// `disks` is `None` where the program chose it. It also gives what the first call was asked for.
    pub fn of(machine: &Machine, moves: &Moves, disks: Option<u8>) -> (Shape, Option<i64>) {
        let names = moves.names.clone();
        let mut shape = Shape {
            names,
            place: moves.place,
            is_reversed: moves.is_reversed,
            seats: [0, 1, 2],
            ..Shape::default()
        };
        let Some(journal) = &machine.journal else { return (shape, None) };
        let Some((id, calls)) = recursive(&machine.program, journal, moves).into_iter().next()
        else {
            return (shape, None);
        };
        let function = &machine.program.functions[id as usize];
        let pairs: Vec<_> = calls
            .pairs()
            .take(CALLS_LOOKED_AT)
            .map(|pair| pair.map(|call| &journal.calls[call].arguments))
            .filter(|pair| pair.iter().all(|arguments| arguments.len() >= function.shown().end))
            .collect();
        let Some(&[root, _]) = pairs.first() else { return (shape, None) };
        let changes_by = |at: usize, by: i64| {
            pairs
                .iter()
                .filter(|[outer, inner]| {
                    outer[at].whole().is_ok_and(|outer| {
                        inner[at].whole().is_ok_and(|inner| inner.wrapping_sub(outer) == by)
                    })
                })
                .count()
        };
        let is_swapped = |at: usize| {
            pairs.iter().any(|[outer, inner]| {
                key(&inner[at]) != key(&outer[at])
                    && function.shown().any(|other| key(&outer[other]) == key(&inner[at]))
            })
        };
        let is_number = |at: &usize| {
            root[*at].is_integer() && !root[*at].width().is_some_and(Width::is_character)
        };
        let falls = |at: usize| {
            pairs.iter().all(|[outer, inner]| inner[at].whole().ok() <= outer[at].whole().ok())
        };
        let is_given = |at: usize| {
            disks.is_none_or(|disks| {
                root[at].whole().is_ok_and(|given| given.abs_diff(disks.into()) <= 1)
            })
        };
        let heights = function
            .shown()
            .filter(is_number)
            .filter(|&at| changes_by(at, 1) < pairs.len() || is_given(at) && disks.is_some());
        let height = heights.rev().max_by_key(|&at| (is_given(at), falls(at), changes_by(at, -1)));
        shape.height = height.filter(|&at| {
            is_given(at)
                && (falls(at) && changes_by(at, -1) > 0
                    || !is_swapped(at)
                    || changes_by(at, 1) == pairs.len())
        });
        let asked = shape.height.and_then(|at| root[at].whole().ok());
        // Disks may be counted from 0.
        shape.offset = -i64::from(asked.zip(disks).is_some_and(|(height, disks)| {
            height + 1 == i64::from(disks) && moves.all.len() + 1 == 1 << disks
        }));
        let is_peg = |&at: &usize| {
            let mut keys: Vec<_> =
                pairs.iter().flatten().map(|arguments| key(&arguments[at])).collect();
            keys.order();
            keys.dedup();
            let is_printed = key(&root[at]).is_some_and(|name| moves.names.contains(&name));
            Some(at) != shape.height
                && !keys.contains(&None)
                && keys.len() <= MOST_PEG_VALUES
                && changes_by(at, 1) < pairs.len()
                && (keys.len() > 1 || is_printed)
        };
        let mut pegs: Vec<_> = function.shown().filter(is_peg).collect();
        pegs.order_by_key(|&at| !is_swapped(at));
        // A first call that never returns hands `from` down unchanged, and nothing is printed yet.
        let is_like_a_peg = |at: &usize| {
            let is_unchanged =
                pairs.iter().all(|[outer, inner]| key(&outer[*at]) == key(&inner[*at]));
            let is_other = |&peg: &usize| {
                root[peg].type_name() == root[*at].type_name() && key(&root[peg]) != key(&root[*at])
            };
            Some(*at) != shape.height
                && is_unchanged
                && !pegs.is_empty()
                && pegs.iter().all(is_other)
        };
        let unchanged = function.shown().find(is_like_a_peg).filter(|_| moves.all.is_empty());
        pegs.extend(unchanged);
        pegs.truncate(3);
        pegs.order();
        if pegs.len() >= 2 {
            shape.function = Some(id);
            shape.cast(machine, &calls, moves, &pegs, root);
        }
        let asked = asked.map(|height| height.saturating_sub(shape.offset));
        (shape, asked)
    }

    /// Tries each parameter in each role, and each printed name for each value.
    fn cast(
        &mut self,
        machine: &Machine,
        calls: &Calls,
        moves: &Moves,
        pegs: &[usize],
        root: &[Value],
    ) {
        let spelled = |at: usize| {
            key(&root[at]).map(|value| {
                moves
                    .piles
                    .iter()
                    .position(|row| value == format!("@{row}"))
                    .map_or(value, |at| moves.names[at].clone())
            })
        };
        let mut values: Vec<_> = pegs.iter().filter_map(|&at| spelled(at)).collect();
        let printed = moves.all.iter().flat_map(|made| [&made.from, &made.to]);
        let is_direct = printed.clone().take(2).all(|name| values.contains(name))
            && self.names.iter().filter(|name| *name != "?" && !values.contains(name)).count()
                <= 3 - pegs.len();
        if is_direct && (self.names.len() < 3 || self.names.iter().any(|name| name == "?")) {
            values.extend(printed.cloned().chain(["2", "1", "3"].map(String::from)));
            self.names = values
                .iter()
                .enumerate()
                .filter(|(at, value)| !values[..*at].contains(value))
                .map(|(_, value)| value.clone())
                .take(3)
                .collect();
            self.names.order();
        }
        self.names.resize(3, "?".into());
        let variables = &machine.program.functions[self.function.unwrap_or(0) as usize].variables;
        let hint = |at: Option<usize>, starts: &str| {
            u32::from(at.is_some_and(|at| {
                starts.split(' ').any(|start| variables[at].name.to_lowercase().starts_with(start))
            }))
        };
        let candidates =
            ORDERS.iter().filter(|roles| pegs.len() == 3 || roles[1] == 2).flat_map(|roles| {
                ORDERS.map(|seats| {
                    (roles.map(|at| pegs.get(at).copied()), seats.map(|seat| seat as u8))
                })
            });
        let fits = |(pegs, seats): &([Option<usize>; 3], [u8; 3])| {
            pegs.iter()
                .zip(seats)
                .filter(|(at, seat)| {
                    at.and_then(spelled).as_ref() == self.names.get(usize::from(**seat))
                })
                .count()
        };
        let best_fit = candidates.clone().map(|cast| fits(&cast)).max().filter(|_| is_direct);
        let scored = candidates.filter(|cast| best_fit.is_none_or(|best| fits(cast) == best)).map(
            |(pegs, seats)| {
                let (shape, mut bodies) =
                    (Shape { pegs, seats, ..self.clone() }, Bodies::default());
                let built = calls.tree(machine, &shape, moves, 4, &mut bodies);
                let hints = hint(pegs[0], "fr sta src sou")
                    + hint(pegs[1], "via aux spa mid by t_ te tm")
                    + hint(pegs[2], "to end d g tar");
                // Most towers go from the first peg to the last.
                let is_usual = 6 * u32::from(seats[0] == 0) + u32::from(seats[2] == 2);
                (built.map_or(0, |_| 2 * likeness(&bodies.list())) + hints + is_usual, shape)
            },
        );
        if let Some((_, best)) =
            scored.collect::<Vec<_>>().into_iter().rev().max_by_key(|(score, _)| *score)
        {
            *self = best;
        }
    }
}
