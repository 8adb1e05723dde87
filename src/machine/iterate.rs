//! Going through things one at a time.

use super::execute::Ended;
use super::heap::Charge;
use super::state::{Frame, Guard};
use super::{Cause, Kind, Machine, Op, Outcome, Row, Stage, Stop, Value, Width, fail, refuse};
use std::cell::RefCell;
use std::rc::Rc;

const LONGEST_CHAIN: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Range {
    pub start: i64,
    /// The first that is not in it.
    pub end: i64,
    pub step: i64,
    pub width: Width,
}

impl Range {
    pub fn count(&self) -> i64 {
        let (span, step) = (i128::from(self.end) - i128::from(self.start), i128::from(self.step));
        ((span + step - step.signum()) / step).clamp(0, i64::MAX.into()) as i64
    }
}

pub(super) struct Paused {
    pub frame: Frame,
    pub registers: Vec<Value>,
    pub guards: Vec<Guard>,
    pub call: u32,
    pub delegate: Option<Rc<Sequence>>,
    pub charge: Charge,
}

enum State {
    Items(Rc<Row>, usize),
    Counting(Range),
    /// With no function, the sources' items come as tuples.
    Mapped(Option<Value>, Vec<Rc<Sequence>>),
    Paused(Box<Paused>),
    Running,
    Done,
}

pub struct Sequence(RefCell<State>);

impl Sequence {
    fn of(state: State) -> Rc<Sequence> {
        Rc::new(Sequence(RefCell::new(state)))
    }

    pub fn over(items: Vec<Value>) -> Value {
        Value::Sequence(Sequence::of(State::Items(Row::new(Kind::List, None, items), 0)))
    }

    pub(super) fn paused(paused: Box<Paused>) -> Value {
        Value::Sequence(Sequence::of(State::Paused(paused)))
    }
}

impl Machine {
    pub fn iterate(&mut self, value: &Value) -> Outcome<Rc<Sequence>> {
        Ok(match value {
            Value::Sequence(sequence) => sequence.clone(),
            Value::Range(range) => Sequence::of(State::Counting(**range)),
            Value::Row(row) if !row.is_object() => Sequence::of(State::Items(row.clone(), 0)),
            _ if value.is_text() => {
                Sequence::of(State::Items(Row::new(Kind::List, None, self.characters(value)?), 0))
            }
            _ => match self.operator(Op::ALL.len() + 3, std::slice::from_ref(value))? {
                Some(items) => self.iterate(&items)?,
                None if value.is_nil() => return Err(fail(Cause::Null, "for")),
                None if value.is_number() => {
                    return Err(self.rules.mistyped(&["for … ", value.type_name()].concat()));
                }
                None => return Err(refuse(value.type_name())),
            },
        })
    }

    pub fn mapped(&mut self, function: Option<&Value>, sources: &[Value]) -> Outcome {
        let sources = sources.iter().map(|source| self.iterate(source)).collect::<Outcome<_>>()?;
        Ok(Value::Sequence(Sequence::of(State::Mapped(function.cloned(), sources))))
    }

    pub fn items(&mut self, value: &Value) -> Outcome<Vec<Value>> {
        match value {
            Value::Row(row) if !matches!(row.kind, Kind::Object(_) | Kind::Memory(_)) => {
                self.room_for(row.len() as i64).map(|_| row.to_vec())
            }
            _ => {
                let (sequence, mut items) = (self.iterate(value)?, Vec::new());
                while let Some(item) = self.next(&sequence)? {
                    items.push(item);
                    self.spend(8)?;
                    self.reserve(32 * items.len())?;
                }
                Ok(items)
            }
        }
    }

    pub fn next(&mut self, sequence: &Sequence) -> Outcome<Option<Value>> {
        let mut state = sequence.0.borrow_mut();
        match &mut *state {
            State::Items(row, at) => {
                *at += 1;
                match row.kind {
                    Kind::Memory(length) if *at <= length as usize => {
                        self.item(row, *at as i64 - 1).map(Some)
                    }
                    _ => Ok(row.get(*at - 1)),
                }
            }
            State::Counting(range) => {
                let goes_on =
                    if range.step > 0 { range.start < range.end } else { range.start > range.end };
                let item = Value::int(range.start, range.width);
                range.start = range.start.saturating_add(range.step);
                Ok(goes_on.then_some(item))
            }
            State::Done => Ok(None),
            State::Running => Err(refuse("generator")),
            _ => {
                let taken = std::mem::replace(&mut *state, State::Running);
                drop(state);
                let advanced = self.advance(taken);
                let (item, state) = advanced.map_or_else(
                    |stop| (Err(stop), State::Done),
                    |(item, state)| (Ok(item), state),
                );
                sequence.0.replace(state);
                item
            }
        }
    }

    fn advance(&mut self, state: State) -> Outcome<(Option<Value>, State)> {
        match state {
            State::Mapped(ref function, ref sources) => {
                let mut items = Vec::with_capacity(sources.len());
                for source in sources {
                    let Some(item) = self.nested(|machine| machine.next(source))? else {
                        return Ok((None, State::Done));
                    };
                    items.push(item);
                }
                let item = match function {
                    Some(function) => self.call(function, &items)?,
                    None => Value::tuple(items),
                };
                Ok((Some(item), state))
            }
            State::Paused(mut paused) => loop {
                if let Some(delegate) = &paused.delegate {
                    if self.waiting >= LONGEST_CHAIN {
                        return Err(Stop::new(Stage::Limit, Cause::Nesting, ""));
                    }
                    self.waiting += 1;
                    let item = self.next(delegate);
                    self.waiting -= 1;
                    if let Some(item) = item? {
                        return Ok((Some(item), State::Paused(paused)));
                    }
                }
                match self.resume(paused)? {
                    Ended::Returned(_) => return Ok((None, State::Done)),
                    Ended::Yielded(item, again) => return Ok((Some(item), State::Paused(again))),
                    Ended::Delegated(again) => paused = again,
                }
            },
            other => Ok((None, other)),
        }
    }

    fn resume(&mut self, paused: Box<Paused>) -> Outcome<Ended> {
        let Paused { frame, registers, guards, call, charge, .. } = *paused;
        drop(charge);
        let (floor, base) = (self.frames.len(), self.top());
        self.check_depth()?;
        self.stack.truncate(base);
        self.stack.extend(registers);
        self.frames.push(Frame { base: base as u32, ..frame });
        self.guards.extend(guards.into_iter().map(|guard| Guard { frames: floor + 1, ..guard }));
        self.journal.iter_mut().for_each(|journal| journal.resume(call));
        self.run(floor)
    }

    /// Takes the running call off the stack.
    pub(super) fn pause(&mut self, delegate: Option<Rc<Sequence>>) -> Outcome<Box<Paused>> {
        let end = self.top();
        let guards = self
            .guards
            .split_off(self.guards.partition_point(|guard| guard.frames < self.frames.len()));
        let frame = self.frames.pop().ok_or_else(|| refuse("yield"))?;
        let registers: Vec<_> =
            self.stack[frame.base as usize..end].iter_mut().map(std::mem::take).collect();
        let call = self.journal.as_ref().map_or(0, |journal| journal.current());
        self.journal.iter_mut().for_each(|journal| journal.leave(None));
        let charge = Charge::new(size_of::<Paused>() + size_of_val(&registers[..]));
        Ok(Box::new(Paused { frame, registers, guards, call, delegate, charge }))
    }
}

impl Drop for Sequence {
    fn drop(&mut self) {
        // A long chain of them must not be freed by recursion.
        let inner = match self.0.replace(State::Done) {
            State::Paused(paused) => {
                paused.registers.into_iter().chain(paused.delegate.map(Value::Sequence)).collect()
            }
            State::Mapped(function, sources) => {
                sources.into_iter().map(Value::Sequence).chain(function).collect()
            }
            _ => return,
        };
        super::heap::release(inner);
    }
}
