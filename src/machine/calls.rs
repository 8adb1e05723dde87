//! Calling: finding what is meant, and giving it its arguments.

use super::code::{Form, Site};
use super::execute::Ended;
use super::heap::{Charge, release};
use super::journal::restamp;
use super::state::{Errand, Frame};
use super::{
    Callee, Cause, ClassId, Effect, Entries, Function, FunctionId, How, Machine, Map, Name, Outcome,
};
use super::{Receiver, Stage, Stop, Typing, Value, fail, invalid, refuse};
use std::rc::Rc;

/// How deep the library and the program may call each other. Each level is on our own stack.
const DEEPEST_NESTING: u32 = 150;

pub struct Closure {
    pub function: FunctionId,
    /// A cell for each variable that it captures.
    pub captures: Vec<Value>,
    /// What earlier calls gave.
    pub cache: Option<Rc<Map>>,
    _charge: Charge,
}

impl Closure {
    pub fn value(function: FunctionId, captures: Vec<Value>, cache: Option<Rc<Map>>) -> Value {
        Value::Function(Rc::new(Closure {
            function,
            captures,
            cache,
            _charge: Charge::new(size_of::<Closure>()),
        }))
    }
}

/// Any callee as a value, with its first arguments.
pub struct Native {
    pub callee: Callee,
    pub bound: Vec<Value>,
}

impl Native {
    pub fn value(callee: Callee, bound: Vec<Value>) -> Value {
        Value::Native(Rc::new(Native { callee, bound }))
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        release(std::mem::take(&mut self.bound).into());
    }
}

/// Where a call's arguments stand on the stack.
#[derive(Clone, Copy)]
pub(super) struct Arguments {
    pub at: usize,
    pub count: usize,
}

impl Arguments {
    fn after_first(self) -> Arguments {
        Arguments { at: self.at + 1, count: self.count - 1 }
    }
}

/// `None` if a frame was pushed, which will give the value.
pub(super) type Begun = Outcome<Option<Value>>;

impl Machine {
    pub fn call(&mut self, function: &Value, arguments: &[Value]) -> Outcome {
        self.call_any(&Callee::Value, std::iter::once(function).chain(arguments).cloned())
    }

    pub fn call_function(&mut self, function: FunctionId, arguments: &[Value]) -> Outcome {
        self.call_any(&Callee::Function(function), arguments.iter().cloned())
    }

    pub fn call_any(&mut self, callee: &Callee, arguments: impl Iterator<Item = Value>) -> Outcome {
        let (floor, at, outer) =
            (self.frames.len(), self.top(), std::mem::take(&mut self.keywords));
        self.stack.truncate(at);
        self.stack.extend(arguments);
        self.spend(8)?;
        let result = match self.nested(|machine| {
            machine.begin(callee, Arguments { at, count: machine.stack.len() - at })
        })? {
            Some(value) => value,
            None => match self.run(floor)? {
                Ended::Returned(value) => value,
                _ => return Err(refuse("yield")),
            },
        };
        self.keywords = outer;
        Ok(result)
    }

    #[inline]
    pub fn nested<T>(&mut self, work: impl FnOnce(&mut Machine) -> Outcome<T>) -> Outcome<T> {
        if self.nesting >= DEEPEST_NESTING {
            return Err(Stop::new(Stage::Limit, Cause::Nesting, ""));
        }
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }

    /// The first register that no call uses.
    pub(super) fn top(&self) -> usize {
        let size = |frame: &Frame| {
            usize::from(self.program.functions[frame.function as usize].code.registers)
        };
        self.frames.last().map_or(0, |frame| frame.base as usize + size(frame))
    }

    #[inline]
    pub(super) fn check_depth(&self) -> Outcome<()> {
        if self.frames.len() as u32 + self.waiting >= self.deepest {
            Err(fail(Cause::Depth, ""))
        } else {
            Ok(())
        }
    }

    /// Spreads what is spread, and sets the named arguments aside.
    pub(super) fn arrange(&mut self, site: &Site, at: usize) -> Outcome<Arguments> {
        let (mut plain, mut named) = (Vec::new(), Vec::new());
        for (index, form) in site.forms.iter().enumerate() {
            let value = std::mem::take(&mut self.stack[at + index]);
            match *form {
                Form::Plain => plain.push(value),
                Form::Spread => plain.extend(self.items(&value)?),
                Form::Keyword(name) => named.push((name, value)),
            }
        }
        self.keywords = named;
        Ok(self.prepend(plain, Arguments { at, count: 0 }))
    }

    fn prepend(&mut self, first: Vec<Value>, Arguments { at, count }: Arguments) -> Arguments {
        let count = count + first.len();
        self.stack.splice(at..at, first);
        self.stack.truncate(self.top().max(at + count));
        Arguments { at, count }
    }

    pub(super) fn begin(&mut self, callee: &Callee, arguments: Arguments) -> Begun {
        match callee {
            Callee::Function(function) => self.enter(*function, arguments, &[]),
            Callee::Library(entries) => self.library(entries, arguments).map(Some),
            _ if arguments.count == 0 => Err(refuse("()")),
            Callee::Value => {
                let function = std::mem::take(&mut self.stack[arguments.at]);
                self.begin_value(&function, arguments.after_first(), None)
            }
            Callee::Method(name, entries) => self.begin_method(*name, entries, arguments),
        }
    }

    fn begin_value(
        &mut self,
        function: &Value,
        mut arguments: Arguments,
        receiver: Option<Value>,
    ) -> Begun {
        match function {
            Value::Function(closure) => {
                if self.program.functions[closure.function as usize].receiver == Receiver::Hidden {
                    arguments = self.prepend(vec![receiver.unwrap_or(Value::Nil)], arguments);
                }
                let Some(cache) = &closure.cache else {
                    return self.enter(closure.function, arguments, &closure.captures);
                };
                let named = self.keywords.iter().flat_map(|(name, value)| {
                    [Value::literal(self.program.spelled(*name)), value.clone()]
                });
                let key = Value::tuple(
                    self.stack[arguments.at..][..arguments.count]
                        .iter()
                        .cloned()
                        .chain(named)
                        .collect::<Vec<_>>(),
                );
                let known = cache.get(&key)?;
                self.enter(closure.function, arguments, &closure.captures)?;
                let Some(known) = known else {
                    return self.with_errand(Errand::Remember(cache.clone(), key));
                };
                let base = self.frames.pop().map_or(0, |frame| frame.base as usize);
                if let Some(journal) = &mut self.journal {
                    journal.entered(
                        self.stack[base..]
                            [..self.program.functions[closure.function as usize].parameters.into()]
                            .to_vec(),
                    );
                    journal.leave(Some(known.clone()));
                }
                Ok(Some(known))
            }
            Value::Native(native) => {
                let arguments = self.prepend(native.bound.clone(), arguments);
                self.nested(|machine| machine.begin(&native.callee, arguments))
            }
            Value::Class(class) => self.construct(*class, arguments),
            Value::Nil | Value::Null if self.rules.typing != Typing::Dynamic => {
                Err(fail(Cause::Null, "()"))
            }
            Value::Row(row) if row.is_object() => Err(refuse("()")),
            other => Err(self.rules.mistyped(&[other.type_name(), "()"].concat())),
        }
    }

    fn with_errand(&mut self, errand: Errand) -> Begun {
        self.frames
            .last_mut()
            .into_iter()
            .zip([errand])
            .for_each(|(frame, errand)| frame.errand = Some(errand.into()));
        Ok(None)
    }

    fn begin_method(&mut self, name: Name, entries: &Entries, arguments: Arguments) -> Begun {
        let receiver = &self.stack[arguments.at];
        let is_lambda = matches!(receiver, Value::Function(_) | Value::Native(_))
            && self.rules.typing == Typing::Widening;
        if is_lambda
            && !matches!(
                &*entries.name,
                ".reversed" | ".andThen" | ".compose" | ".negate" | ".thenComparing"
            )
        {
            return self.begin(&Callee::Value, arguments);
        }
        if !receiver.has_members() {
            return self.library(entries, arguments).map(Some);
        }
        let (receiver, class) = (receiver.clone(), receiver.class());
        let is_class = matches!(receiver, Value::Class(_));
        let (field, method) =
            (self.own_member(&receiver, name)?, class.and_then(|class| self.method(class, name)));
        match (field, method) {
            // A record's field is its own accessor.
            (Some(field), None)
                if !field.is_callable()
                    && arguments.count == 1
                    && class
                        .is_some_and(|class| self.program.classes[class as usize].is_record) =>
            {
                Ok(Some(field))
            }
            (Some(field), _) if method.is_none() || self.rules.typing == Typing::Dynamic => {
                self.begin_value(&field, arguments.after_first(), Some(receiver))
            }
            (_, Some(method)) => {
                let takes_it =
                    self.program.functions[method as usize].receiver != Receiver::None && !is_class;
                self.enter(method, if takes_it { arguments } else { arguments.after_first() }, &[])
            }
            _ => match class.and_then(|class| self.class_member(class, name)) {
                Some(member) => {
                    let is_written = |closure: &Closure| {
                        self.program.functions[closure.function as usize].receiver
                            == Receiver::Written
                    };
                    let takes_it = matches!(&member, Value::Function(closure) if is_written(closure))
                        && !is_class;
                    self.begin_value(
                        &member,
                        if takes_it { arguments } else { arguments.after_first() },
                        Some(receiver),
                    )
                }
                None if entries.all.is_empty() => Err(self.no_member(&receiver, name)),
                None => self.library(entries, arguments).map(Some),
            },
        }
    }

    fn construct(&mut self, id: ClassId, arguments: Arguments) -> Begun {
        let program = self.program.clone();
        let class = &program.classes[id as usize];
        let (given, named) = (self.take(arguments), std::mem::take(&mut self.keywords));
        let object = self.new_object(id)?;
        let Some(constructor) =
            program.name(self.rules.constructor).and_then(|name| self.method(id, name))
        else {
            let is_filled = class.is_record || class.is_value || class.exception.is_some();
            if given.len() > class.fields.len()
                || !is_filled && !given.is_empty() && !self.rules.pads_arguments
            {
                return Err(self.miscounted(&class.name));
            }
            let positional =
                class.fields.iter().map(|field| field.0).zip(given).filter(|_| is_filled);
            for (name, value) in positional.chain(named) {
                self.set_member(&object, name, value, How::Implicit)?;
            }
            return Ok(Some(object));
        };
        let arguments = self.prepend(
            [object.clone()].into_iter().chain(given).collect(),
            Arguments { count: 0, ..arguments },
        );
        self.keywords = named;
        self.enter(constructor, arguments, &[])?;
        self.with_errand(Errand::Give(object))
    }

    fn take(&mut self, Arguments { at, count }: Arguments) -> Vec<Value> {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        list.extend(self.stack[at..at + count].iter_mut().map(std::mem::take));
        list
    }

    #[inline]
    pub(super) fn library(&mut self, entries: &Entries, arguments: Arguments) -> Outcome {
        let mut given = self.take(arguments);
        let result = match self.try_entries(entries, &mut given)? {
            Some(result) if self.keywords.is_empty() => result,
            _ => return Err(self.misused(entries, &given)),
        };
        given.clear();
        self.spare_lists.push(given);
        self.reserve(0).map(|()| result)
    }

    #[cold]
    fn misused(&mut self, entries: &Entries, given: &[Value]) -> Box<Stop> {
        match (self.keywords.pop(), given.first()) {
            (Some((name, _)), _) => refuse(self.program.spelled(name)),
            (_, Some(first)) if first.is_nil() && entries.name.starts_with('.') => {
                fail(Cause::Null, &entries.name)
            }
            _ => refuse(entries.name.trim_start_matches(['$', '@'])),
        }
    }

    #[inline]
    pub(super) fn try_entries(
        &mut self,
        entries: &Entries,
        given: &mut [Value],
    ) -> Outcome<Option<Value>> {
        if let Some(journal) = &self.journal {
            given.iter_mut().for_each(|value| journal.claim(value));
        }
        for entry in &*entries.all {
            if let Some(result) = (entry.run)(self, given)? {
                if let (Some(journal), Effect::Appends, [row, value]) =
                    (&mut self.journal, entry.effect, &*given)
                {
                    journal.put(row, value);
                }
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    pub(super) fn operator(&mut self, index: usize, given: &[Value]) -> Outcome<Option<Value>> {
        let (program, mut list) =
            (self.program.clone(), self.spare_lists.pop().unwrap_or_default());
        list.extend_from_slice(given);
        let result = self.try_entries(&program.operators[index], &mut list);
        list.clear();
        self.spare_lists.push(list);
        self.reserve(0).and(result)
    }

    fn miscounted(&self, name: &str) -> Box<Stop> {
        if self.rules.typing == Typing::Dynamic {
            fail(Cause::ArgumentCount, name)
        } else {
            invalid(Cause::ArgumentCount, name)
        }
    }

    fn overload(&self, first: FunctionId, arguments: Arguments) -> Outcome<FunctionId> {
        let functions = &self.program.functions;
        let all = std::iter::successors(Some(first), |&id| functions[id as usize].overload);
        let given = &self.stack[arguments.at..][..arguments.count];
        let fit = |id: FunctionId| -> Option<u32> {
            let function = &functions[id as usize];
            let fits = given
                .iter()
                .zip(&function.variables[..function.parameters.into()])
                .map(|(value, own)| self.fit(value, own.ty.as_deref()));
            function.takes(given.len() + self.keywords.len()).then(|| fits.sum())?
        };
        let fits: Vec<_> = all.filter_map(|id| Some((fit(id)?, id))).collect();
        match fits.iter().max() {
            Some(best) if fits.iter().filter(|other| other.0 == best.0).count() == 1 => Ok(best.1),
            _ => Err(refuse(&functions[first as usize].name)),
        }
    }

    /// Gives each parameter its argument, or leaves it unset for its default.
    fn bind(&mut self, function: &Function, arguments: Arguments) -> Outcome<()> {
        let (mut given, parameters) = (self.take(arguments), usize::from(function.parameters));
        let fixed = parameters - usize::from(function.rest.is_some());
        let mut more = given.split_off(fixed.min(given.len()));
        given.resize(fixed, Value::Unset);
        for (name, value) in std::mem::take(&mut self.keywords) {
            let at = function.variables[..fixed]
                .iter()
                .position(|own| own.name == self.program.spelled(name));
            let free = at.filter(|&at| matches!(given[at], Value::Unset));
            given[free.ok_or_else(|| self.miscounted(&function.name))?] = value;
        }
        let is_short =
            given[..function.required.into()].iter().any(|value| matches!(value, Value::Unset));
        if self.rules.pads_arguments {
            given
                .iter_mut()
                .filter(|value| matches!(value, Value::Unset))
                .for_each(|value| *value = Value::Nil);
        } else if is_short || function.rest.is_none() && !more.is_empty() {
            return Err(self.miscounted(&function.name));
        }
        if let Some(kind) = function.rest {
            self.journal
                .iter()
                .for_each(|journal| more.iter_mut().for_each(|value| journal.claim(value)));
            given.push(Value::row(kind, more));
        }
        self.prepend(given, Arguments { count: 0, ..arguments });
        Ok(())
    }

    fn enter(&mut self, mut id: FunctionId, arguments: Arguments, captures: &[Value]) -> Begun {
        let program = self.program.clone();
        if program.functions[id as usize].overload.is_some() {
            id = self.overload(id, arguments)?;
        }
        let function = &program.functions[id as usize];
        if arguments.count != usize::from(function.parameters)
            || function.rest.is_some()
            || !self.keywords.is_empty()
        {
            self.bind(function, arguments)?;
        }
        self.push_frame(id, function, arguments.at, captures).map(|()| None)
    }

    /// The arguments are in place.
    #[inline(always)]
    pub(super) fn push_frame(
        &mut self,
        id: FunctionId,
        function: &Function,
        base: usize,
        captures: &[Value],
    ) -> Outcome<()> {
        self.check_depth()?;
        let (end, parameters) =
            (base + usize::from(function.code.registers), usize::from(function.parameters));
        if self.stack.len() < end {
            self.reserve(2 * end * size_of::<Value>())?;
            self.stack.resize(end, Value::Unset);
        }
        if self.rules.typing != Typing::Dynamic {
            for (at, parameter) in (base..).zip(&function.variables[..parameters]) {
                if let Some(ty) =
                    parameter.ty.as_deref().filter(|ty| !self.stack[at].is_exactly(ty))
                {
                    let given = std::mem::take(&mut self.stack[at]);
                    self.stack[at] = self.convert(given, ty, How::Implicit)?;
                }
            }
        }
        let mut captures = captures.iter();
        for (slot, variable) in
            self.stack[base + parameters..].iter_mut().zip(&function.variables[parameters..])
        {
            *slot = variable.captures.and_then(|_| captures.next().cloned()).unwrap_or_default();
        }
        if self.journal.is_some() {
            self.note_call(id, function, base);
        }
        self.frames.push(Frame { function: id, next: 0, base: base as u32, to: 0, errand: None });
        Ok(())
    }

    fn note_call(&mut self, id: FunctionId, function: &Function, base: usize) {
        let line = self.line();
        let Some(journal) = &mut self.journal else { return };
        // A peg that is handed down is not yet part of a move.
        if journal.is_running(id) {
            self.stack[base..][..function.parameters.into()]
                .iter_mut()
                .for_each(|value| restamp(value, 0, |_| true));
        }
        journal.open(id, line, function.lines.0);
    }
}
