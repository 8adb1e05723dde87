//! Ties each move to the call that made it, and gives the calls as bodies.

use super::bodies::Bodies;
use super::moves::Moves;
use super::shape::{Shape, key};
use super::table::LARGEST_CHECKED;
use super::table::{Body, Deed, Hit, Returned, Step};
use engine::machine::journal::Journal;
use engine::machine::{self, FunctionId, Machine, Value};
use std::collections::HashMap;

/// How far below its n a recursion that never ends is drawn, and how far one that ends may go.
const DRAWN_DEPTH: usize = 3;
const DEEPEST: usize = 40;

/// A call of the function, by its index in the journal, and a line in it.
#[derive(Clone, Copy)]
struct Home {
    call: usize,
    line: u32,
}

/// A call of the function, with the one that it runs in.
#[derive(Clone, Copy)]
struct Nested {
    call: usize,
    outer: Option<usize>,
}

/// Where a move was made.
#[derive(Clone, Copy)]
struct Owner {
    call: usize,
    line: u32,
    event: usize,
}

/// A call that has made moves, which a cache may give again.
struct Built {
    call: usize,
    body: u32,
    moves: std::ops::Range<usize>,
    /// Of its own move.
    number: u64,
}

/// The calls of one function in a journal.
pub struct Calls {
    /// For each of the journal's calls, the nearest of the function's that it is or runs in, and
    /// the line there from which it was reached.
    homes: Vec<Option<Home>>,
    all: Vec<Nested>,
    /// For each move.
    owners: Vec<Option<Owner>>,
    direct: usize,
}

impl Calls {
    pub fn of(journal: &Journal, function: FunctionId, moves: &Moves) -> Calls {
        let mut calls = Calls { homes: Vec::new(), all: Vec::new(), owners: Vec::new(), direct: 0 };
        // A decorator's cache answers in its wrapper, and then the function itself is not called.
        let mut callers = journal
            .calls
            .iter()
            .filter(|call| call.function == function)
            .map(|call| Some(journal.calls[call.caller? as usize].function));
        let wrapper =
            callers.next().flatten().filter(|&first| callers.all(|caller| caller == Some(first)));
        for (index, call) in journal.calls.iter().enumerate() {
            let is_answered = Some(call.function) == wrapper
                && journal
                    .calls
                    .get(index + 1)
                    .is_none_or(|next| next.caller != Some(index as u32));
            let is_own = call.function == function || is_answered && call.result.is_some();
            let around = call.caller.and_then(|caller| {
                calls.homes[caller as usize].map(|home| {
                    if home.call == caller as usize {
                        Home { line: call.line, ..home }
                    } else {
                        home
                    }
                })
            });
            if is_own {
                calls.all.push(Nested { call: index, outer: around.map(|home| home.call) });
            }
            calls.homes.push(if is_own {
                Some(Home { call: index, line: around.map_or(call.line, |home| home.line) })
            } else {
                around
            });
        }
        let mut owner = |&stamp: &u32| {
            let event = journal.event(stamp)?;
            let home = calls.homes[event.call as usize]?;
            let is_direct = home.call == event.call as usize;
            calls.direct += usize::from(is_direct);
            let line = if is_direct { event.line } else { home.line };
            Some(Owner { call: home.call, line, event: stamp as usize - 1 })
        };
        // A disk's number may be older than the move that names it.
        let owners = moves
            .all
            .iter()
            .map(|made| made.stamps.iter().filter_map(&mut owner).max_by_key(|owner| owner.event))
            .collect();
        Calls { owners, ..calls }
    }

    /// Each call that runs in another, after that other.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.all.iter().filter_map(|&Nested { call, outer }| Some([outer?, call]))
    }

    pub fn roots(&self) -> impl Iterator<Item = usize> {
        self.all.iter().filter(|nested| nested.outer.is_none()).map(|nested| nested.call)
    }

    pub fn owned(&self) -> usize {
        self.owners.iter().flatten().count()
    }

    /// How many moves it makes with no other function's help.
    pub fn nearness(&self) -> usize {
        self.direct
    }

    pub fn is_within(&self, call: usize) -> bool {
        self.homes[call].is_some()
    }

    /// The body of the first call, and that call's line. `None` if the moves do not come in the order
    /// of its calls.
    pub fn tree(
        &self,
        machine: &Machine,
        shape: &Shape,
        moves: &Moves,
        disks: u8,
        bodies: &mut Bodies,
    ) -> Option<(u32, u32)> {
        let journal = machine.journal.as_ref()?;
        let root = self.roots().next()?;
        let mut builder = Builder {
            calls: self,
            journal,
            shape,
            moves,
            disks,
            bodies,
            keys: vec!["?".into(); 3],
            inner: HashMap::new(),
            events: HashMap::new(),
            outer: HashMap::new(),
            built: Vec::new(),
            next: 0,
            is_cut: false,
            is_making: vec![false; journal.calls.len()],
        };
        for [outer, call] in self.pairs() {
            builder.outer.insert(call, outer);
        }
        self.owners.iter().flatten().for_each(|owner| builder.is_making[owner.call] = true);
        for &Nested { call, outer } in self.all.iter().rev() {
            outer.into_iter().for_each(|outer| builder.is_making[outer] |= builder.is_making[call]);
        }
        for (at, event) in journal.events.iter().enumerate() {
            match event.opens.map(|call| call as usize) {
                Some(call) if let Some(&outer) = builder.outer.get(&call) => {
                    builder.inner.entry(outer).or_default().push((call, at))
                }
                None if event.step != machine::Step::Within => {
                    builder.events.entry(event.call as usize).or_default().push(at)
                }
                _ => {}
            }
        }
        for (parameter, seat) in shape.pegs.iter().zip(shape.seats) {
            let value = parameter.and_then(|at| key(journal.calls[root].arguments.get(at)?));
            builder.keys[usize::from(seat)] = value.unwrap_or("?".into());
        }
        builder.bodies.names.clone_from(&shape.names);
        let body = builder.body(root, 0)?;
        let shown = |(at, value): (usize, &String)| {
            if value.starts_with('@') || value == "?" {
                builder.bodies.names.get(at).cloned().unwrap_or("…".into())
            } else {
                value.clone()
            }
        };
        builder.bodies.values = builder.keys.iter().enumerate().map(shown).collect();
        (builder.is_cut || builder.next == moves.all.len())
            .then_some((body, self.homes[root]?.line))
    }
}

/// A list that is handed down and back tells nothing of one call.
fn returned(call: &machine::journal::Call) -> Option<Returned> {
    let result = call.result.as_ref()?;
    let is_handed = result.identity().is_some()
        && call.arguments.iter().any(|given| given.identity() == result.identity());
    match result {
        Value::Int(number, ..) => Some(Returned::Number(*number)),
        _ if is_handed => None,
        _ if result.is_text() => Some(Returned::Items(
            result.str().lines().filter(|line| !line.is_empty()).count() as u64,
        )),
        _ => call.items.map(|count| Returned::Items(count as u64)),
    }
}

/// One run's calls, while they become bodies.
struct Builder<'a> {
    calls: &'a Calls,
    journal: &'a Journal,
    shape: &'a Shape,
    moves: &'a Moves,
    disks: u8,
    bodies: &'a mut Bodies,
    /// Of each label's value.
    keys: Vec<String>,
    /// For each call: the calls in it with the events that open them, its lines, and its caller.
    inner: HashMap<usize, Vec<(usize, usize)>>,
    events: HashMap<usize, Vec<usize>>,
    outer: HashMap<usize, usize>,
    built: Vec<Built>,
    /// The first move that no call has been given yet.
    next: usize,
    is_cut: bool,
    /// For each of the journal's calls, whether a move was made in it.
    is_making: Vec<bool>,
}

impl Builder<'_> {
    fn owner(&self) -> Option<Owner> {
        *self.calls.owners.get(self.next)?
    }

    /// Whether a call that gives no moves ran before the move of that event. Within one statement we
    /// cannot tell, and take the move to stand after the first call.
    fn comes_first(&self, (call, opened): (usize, usize), event: usize, steps: &[Step]) -> bool {
        let is_first = !steps.iter().any(|step| matches!(step.deed, Deed::Call(_)));
        let is_same_statement = || {
            self.journal.events.get(event + 1..opened).is_some_and(|between| {
                between.iter().all(|event| event.step == machine::Step::Within)
            })
        };
        let record = &self.journal.calls[call];
        let gives_nothing = record.result.as_ref().is_none_or(|result| {
            result.str().is_empty() && !matches!(result, Value::Row(row) if !row.is_empty())
        });
        !self.is_making[call]
            && (opened < event && (gives_nothing || is_first)
                || is_first && gives_nothing && is_same_statement())
    }

    /// The earlier call whose moves this one gives without making them.
    fn remembered(&self, call: usize) -> Option<(u32, usize, u64)> {
        let result = |call: usize| self.journal.calls[call].result.as_ref();
        let given_back = result(call).filter(|_| {
            !self.inner.contains_key(&call) && self.owner().is_some_and(|owner| owner.call < call)
        })?;
        let is_same = |other: &Value| {
            if given_back.is_text() {
                !given_back.str().is_empty() && *given_back.str() == *other.str()
            } else {
                given_back.identity().is_some() && given_back.identity() == other.identity()
            }
        };
        // A list that is handed down is given back by every call.
        let is_handed = self.journal.calls[call]
            .arguments
            .iter()
            .any(|given| given.identity() == given_back.identity());
        let earlier = self.built.iter().find(|earlier| {
            self.calls.owners[earlier.moves.start].map(|owner| owner.call)
                == self.owner().map(|owner| owner.call)
                && result(earlier.call).is_some_and(is_same)
        });
        earlier.filter(|_| !is_handed).map(|built| (built.body, built.moves.len(), built.number))
    }

    fn body(&mut self, call: usize, depth: usize) -> Option<u32> {
        let (record, start) = (&self.journal.calls[call], self.next);
        let arguments = match &record.arguments[..] {
            [Value::Row(all), ..]
                if Some(record.function) != self.shape.function
                    && all.kind != machine::Kind::Cell =>
            {
                all.to_vec()
            }
            plain => plain.to_vec(),
        };
        let argument = |at: Option<usize>| arguments.get(at?);
        let given = argument(self.shape.height).map(|height| {
            if let Value::Int(number, ..) = height {
                number.saturating_sub(self.shape.offset)
            } else {
                0
            }
        });
        let disks = given.unwrap_or(i64::from(self.disks) - depth as i64).clamp(-9999, 9999) as i32;
        let [from, via, to] = self.shape.pegs.map(|at| {
            at.map(|at| {
                Bodies::label(
                    &mut self.keys,
                    &argument(Some(at)).and_then(key).unwrap_or("…".into()),
                )
            })
        });
        let (from, to) = (from?, to?);
        let pegs = [
            from,
            via.unwrap_or(if from < 3 && to < 3 && from != to { 3 - from - to } else { from }),
            to,
        ];
        let mut body = Body {
            disks,
            pegs,
            steps: Vec::new(),
            returns: true,
            repeats: None,
            returned: returned(record).filter(|_| self.disks <= LARGEST_CHECKED),
        };
        if let Some((earlier, count, number)) = self.remembered(call) {
            self.next = (self.next + count).min(self.moves.all.len());
            body.steps = self.bodies.get(earlier).steps.clone();
            let last = self.events.get(&call).and_then(|events| events.last());
            let hit = Hit { earlier: number, line: last.map(|&at| self.journal.events[at].line) };
            return Some(self.bodies.add(Body { repeats: Some(hit), ..body }));
        }
        if depth > usize::from(self.disks) + if record.failed { DRAWN_DEPTH - 1 } else { DEEPEST } {
            self.is_cut = true;
            return record.failed.then(|| self.bodies.add(Body { returns: false, ..body }));
        }
        let mut lines = self.events.remove(&call).unwrap_or_default().into_iter().peekable();
        let (journal, mut own_number) = (self.journal, None);
        let mut push = |steps: &mut Vec<Step>, until: usize, step: Option<Step>| {
            while let Some(event) = lines.next_if(|&at| at <= until).map(|at| journal.events[at]) {
                steps.push(Step {
                    line: event.line,
                    deed: if event.step == machine::Step::Test { Deed::Test } else { Deed::Line },
                });
            }
            // A statement that is a call or a move is one step.
            steps.pop_if(|last| {
                last.deed == Deed::Line && step.is_some_and(|step| step.line == last.line)
            });
            steps.extend(step);
        };
        let mut inner = self.inner.get(&call).cloned().unwrap_or_default().into_iter().peekable();
        while !self.is_cut {
            match (self.owner().filter(|owner| owner.call == call), inner.peek()) {
                (Some(Owner { line, event, .. }), child)
                    if !child.is_some_and(|&child| {
                        self.comes_first(child, event, body.steps.as_slice())
                    }) =>
                {
                    let deed = self.bodies.deed(self.shape, self.moves, &self.moves.all[self.next]);
                    self.next += 1;
                    own_number.get_or_insert(self.next as u64);
                    push(&mut body.steps, event, Some(Step { line, deed }));
                }
                (_, Some(&(child, opened))) => {
                    let deed = Deed::Call(self.body(child, depth + 1)?);
                    push(
                        &mut body.steps,
                        opened,
                        Some(Step { line: self.calls.homes[child]?.line, deed }),
                    );
                    inner.next();
                }
                _ => break,
            }
        }
        body.returns = !record.failed;
        push(&mut body.steps, if body.returns { usize::MAX } else { 0 }, None);
        let index = self.bodies.add(body);
        self.built.extend(
            own_number
                .filter(|_| {
                    record.result.as_ref().is_some_and(|result| result.identity().is_some())
                })
                .map(|number| Built { call, body: index, moves: start..self.next, number }),
        );
        Some(index)
    }
}
