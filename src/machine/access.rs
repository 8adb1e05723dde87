//! Reading and writing items, members and what pointers point to.

use super::calls::{Closure, Native};
use super::{
    Callee, Cause, ClassId, Entries, FunctionId, How, Kind, Machine, MapKind, Name, Op, Outcome,
    Receiver, Row,
};
use super::{Stop, Ty, Typing, Value, Width, fail, invalid, refuse, undefined};

const INDEX: usize = Op::ALL.len();

impl Value {
    pub fn class(&self) -> Option<ClassId> {
        match self {
            Value::Class(class) => Some(*class),
            Value::Row(row) if let Kind::Object(class) = row.kind => Some(class),
            _ => None,
        }
    }

    pub(super) fn has_members(&self) -> bool {
        self.class().is_some() || matches!(self, Value::Map(map) if map.kind == MapKind::Record)
    }
}

impl Machine {
    /// C's arrays get their items when these are first used.
    fn materialize(&mut self, row: &Row, at: usize) -> Outcome<()> {
        let made = row.items().len();
        self.room_for((at + 1).saturating_sub(made) as i64)?;
        for _ in made..=at {
            let item = row.element.as_ref().map_or(Ok(Value::Unset), |ty| self.default(ty))?;
            row.edit(|items| items.push_back(item));
        }
        Ok(())
    }

    #[inline]
    fn place_in(&mut self, row: &Row, index: i64) -> Outcome<usize> {
        let counted =
            if index < 0 && self.rules.counts_from_end { index + row.len() as i64 } else { index };
        let at = usize::try_from(counted).ok().filter(|&at| at < row.len());
        let at = at.ok_or_else(|| self.rules.misstep(Cause::Index, &index.to_string()))?;
        if matches!(row.kind, Kind::Memory(_)) && at >= row.items().len() {
            self.materialize(row, at)?;
        }
        Ok(at)
    }

    #[inline]
    pub fn item(&mut self, row: &Row, index: i64) -> Outcome {
        match row.get(self.place_in(row, index)?) {
            None | Some(Value::Unset) => Err(self.unset("", false)),
            Some(item) => Ok(item),
        }
    }

    pub fn set_item(&mut self, row: &Row, index: i64, mut value: Value, how: How) -> Outcome<()> {
        if row.kind == Kind::Frozen {
            return Err(refuse("="));
        }
        let at = self.place_in(row, index)?;
        if self.rules.typing != Typing::Dynamic && (row.element.is_some() || row.kind != Kind::List)
        {
            value = self.assigned(
                &row.get(at).unwrap_or_default(),
                value,
                row.element.as_deref(),
                how,
            )?;
        }
        if let Some(journal) = self.journal.as_ref().filter(|_| row.kind != Kind::Cell) {
            journal.claim(&mut value);
        }
        row.set(at, value);
        Ok(())
    }

    /// As the language counts them.
    pub fn text_length(&self, text: &Value) -> usize {
        match text.buffer() {
            Some((buffer, length)) if self.rules.counts_bytes || buffer.is_ascii(length) => length,
            _ if self.rules.counts_from_end => text.str().chars().count(),
            _ => text.str().encode_utf16().count(),
        }
    }

    /// The byte at which a text's character of that index starts.
    pub fn offset(&mut self, text: &Value, index: usize) -> Outcome<usize> {
        if text.buffer().is_some_and(|(buffer, length)| buffer.is_ascii(length)) {
            return Ok(index.min(text.str().len()));
        }
        self.spend(text.str().len())?;
        if self.rules.counts_bytes || text.str().chars().any(|one| one.len_utf16() > 1) {
            return Err(refuse(&text.str()));
        }
        Ok(text.str().char_indices().nth(index).map_or(text.str().len(), |(at, _)| at))
    }

    fn character(&self, text: &Value, at: usize) -> Value {
        let one = text.str()[at..].chars().next().unwrap_or_default();
        let part = text.part(at..at + one.len_utf8());
        self.rules.character.map_or_else(
            || Value::string(part.clone()),
            |width| Value::Int(one as i64, width, part.stamp_in(0..1)),
        )
    }

    pub fn characters(&mut self, text: &Value) -> Outcome<Vec<Value>> {
        self.offset(text, 0)?;
        self.room_for(8 * text.str().len() as i64)?;
        let starts: Vec<_> = text.str().char_indices().map(|(at, _)| at).collect();
        Ok(starts.into_iter().map(|at| self.character(text, at)).collect())
    }

    pub fn index(&mut self, of: &Value, index: &Value) -> Outcome {
        if let (Value::Row(row), &Value::Int(at @ 0.., ..)) = (of, index)
            && let Some(item) = row
                .get(at as usize)
                .filter(|item| at >> 31 == 0 && !row.is_object() && !matches!(item, Value::Unset))
        {
            return Ok(item);
        }
        if let Some(item) = self.operator(INDEX, &[of.clone(), index.clone()])? {
            return Ok(item);
        }
        match (of, index) {
            (Value::Row(row), Value::Int(..)) if !row.is_object() => self.item(row, index.whole()?),
            (Value::Pointer(row, at), Value::Int(..)) => {
                self.item(row, index.whole()?.saturating_add((*at).into()))
            }
            (Value::Str(..) | Value::Builder(_), &Value::Int(index, ..)) => {
                let length = self.text_length(of) as i64;
                match if index < 0 && self.rules.counts_from_end { index + length } else { index } {
                    at if (0..length).contains(&at) => {
                        self.offset(of, at as usize).map(|at| self.character(of, at))
                    }
                    at if at == length && self.rules.typing == Typing::Silent => {
                        Ok(Value::int(0, Width::Byte))
                    }
                    _ => Err(self.rules.misstep(Cause::Index, &index.to_string())),
                }
            }
            (Value::Map(map), key) if map.kind != MapKind::Set => match map.get(key)? {
                Some(value) => Ok(value),
                None if map.factory.is_nil() => Err(fail(Cause::Key, &self.shown(key)?.string)),
                None => {
                    let value = self.call(&map.factory, &[])?;
                    map.insert(key, value.clone()).map(|_| value)
                }
            },
            _ => Err(self.unindexable(of, index)),
        }
    }

    fn unindexable(&self, of: &Value, index: &Value) -> Box<Stop> {
        let subject = [of.type_name(), "[", index.type_name(), "]"].concat();
        let is_list = matches!(of, Value::Row(row) if !row.is_object());
        match of {
            Value::Nil | Value::Null => self.rules.misstep(Cause::Null, "[]"),
            _ if self.rules.pads_arguments => refuse(&subject),
            _ if of.is_number()
                || is_list && matches!(index, Value::Float(..) | Value::Str(..)) =>
            {
                self.rules.mistyped(&subject)
            }
            _ => refuse(&subject),
        }
    }

    pub fn set_index(
        &mut self,
        of: &Value,
        index: &Value,
        mut value: Value,
        how: How,
    ) -> Outcome<()> {
        self.journal.iter_mut().for_each(|journal| journal.put(of, &value));
        let is_plain = matches!((of, index), (Value::Row(row), &Value::Int(at @ 0.., ..)) if at < row.len() as i64 && row.kind != Kind::Tuple);
        if !is_plain
            && self.operator(INDEX + 1, &[of.clone(), index.clone(), value.clone()])?.is_some()
        {
            return Ok(());
        }
        match (of, index) {
            (Value::Row(row), Value::Int(..))
                if !matches!(row.kind, Kind::Object(_) | Kind::Frozen) =>
            {
                self.set_item(row, index.whole()?, value, how)
            }
            (Value::Pointer(row, at), Value::Int(..)) => {
                self.set_item(row, index.whole()?.saturating_add((*at).into()), value, how)
            }
            (Value::Builder(buffer), Value::Int(..)) => {
                let old = self.index(of, index)?;
                let (at, new) = (index.whole()? as usize, self.assigned(&old, value, None, how)?);
                let (length, new) = (of.str().len(), self.shown(&new)?);
                if !buffer.is_ascii(length) || new.len() != 1 || at >= length {
                    return Err(refuse("[]"));
                }
                buffer.extend(|text| text.string.replace_range(at..=at, &new.string));
                Ok(())
            }
            (Value::Map(map), key) if map.kind != MapKind::Set => {
                self.journal.iter().for_each(|journal| journal.claim(&mut value));
                let value = self.stored(value, map.types.as_ref().map(|types| &*types[1]))?;
                map.insert(key, value).and_then(|_| self.reserve(0))
            }
            _ => Err(self.unindexable(of, index)),
        }
    }

    pub(super) fn index_address(&mut self, of: &Value, index: &Value) -> Outcome {
        let (row, start) = match of {
            Value::Row(row) => (row, 0),
            Value::Pointer(row, at) => (row, *at),
            _ => return Err(refuse("&")),
        };
        let at = u32::try_from(index.whole()?.saturating_add(start.into()))
            .ok()
            .filter(|&at| at as usize <= row.len());
        Ok(Value::Ref(row.clone(), at.ok_or_else(|| self.rules.misstep(Cause::Index, "&"))?))
    }

    /// A list or an object is its own reference.
    pub fn deref(&mut self, value: &Value) -> Outcome {
        match value {
            Value::Pointer(row, at) | Value::Ref(row, at) => self.item(row, (*at).into()),
            Value::Nil => Err(self.rules.misstep(Cause::Null, "*")),
            _ => Ok(value.clone()),
        }
    }

    pub fn set_deref(&mut self, of: &Value, value: Value, how: How) -> Outcome<()> {
        match of {
            Value::Pointer(row, at) | Value::Ref(row, at) => {
                self.set_item(row, (*at).into(), value, how)
            }
            Value::Nil => Err(self.rules.misstep(Cause::Null, "*")),
            _ => match self.assigned(of, value, None, how)?.identity() {
                Some(kept) if Some(kept) == of.identity() => Ok(()),
                _ => Err(refuse("=")),
            },
        }
    }

    pub fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.program.classes[class as usize].parent)
            .take(self.program.classes.len())
    }

    pub fn method(&self, class: ClassId, name: Name) -> Option<FunctionId> {
        self.lineage(class).find_map(|class| {
            Some(self.program.classes[class as usize].methods.iter().find(|own| own.0 == name)?.1)
        })
    }

    pub fn describer(&self, value: &Value) -> Option<FunctionId> {
        self.method(
            value.class().filter(|_| matches!(value, Value::Row(_)))?,
            self.program.name(self.rules.describer)?,
        )
    }

    pub(super) fn class_member(&self, class: ClassId, name: Name) -> Option<Value> {
        self.lineage(class).find_map(|class| {
            Some(self.statics[class as usize].iter().find(|own| own.0 == name)?.1.clone())
        })
    }

    /// An object's fields that have values, with their names.
    pub fn fields(&self, object: &Value) -> Vec<(&str, Value)> {
        let (Value::Row(row), Some(class)) = (object, object.class()) else { return Vec::new() };
        let names = self.layouts[class as usize].iter().map(|&name| self.program.spelled(name));
        names.zip(row.to_vec()).filter(|field| !matches!(field.1, Value::Unset)).collect()
    }

    fn slot(&self, class: ClassId, name: Name) -> Option<usize> {
        self.layouts[class as usize].iter().position(|&own| own == name)
    }

    pub(super) fn own_member(&self, of: &Value, name: Name) -> Outcome<Option<Value>> {
        Ok(match of {
            Value::Row(row) if let Kind::Object(class) = row.kind => self
                .slot(class, name)
                .and_then(|at| row.get(at))
                .filter(|value| !matches!(value, Value::Unset)),
            Value::Map(map) if map.kind == MapKind::Record => {
                map.get(&Value::literal(self.program.spelled(name)))?
            }
            _ => None,
        })
    }

    pub(super) fn no_member(&self, of: &Value, name: Name) -> Box<Stop> {
        let spelled = self.program.spelled(name);
        match of.class() {
            Some(class)
                if self.slot(class, name).is_some() && self.rules.typing == Typing::Silent =>
            {
                undefined(Cause::Unset, spelled)
            }
            Some(class)
                if self.program.classes[class as usize].exception.is_some()
                    || self.program.classes[class as usize].is_record =>
            {
                refuse(spelled)
            }
            Some(_) if self.rules.counts_truth && !spelled.starts_with('_') => {
                match self.rules.typing {
                    Typing::Dynamic => fail(Cause::NoMember, spelled),
                    _ => invalid(Cause::NoMember, spelled),
                }
            }
            _ if of.is_nil() => self.rules.misstep(Cause::Null, spelled),
            _ => refuse(spelled),
        }
    }

    pub(super) fn member(
        &mut self,
        of: &Value,
        name: Name,
        [property, method]: &[Entries; 2],
    ) -> Outcome {
        if let Value::Pointer(..) | Value::Ref(..) = of {
            let object = self.deref(of)?;
            return self.nested(|machine| {
                machine.member(&object, name, &[property.clone(), method.clone()])
            });
        }
        let class = of.class();
        if let Some(own) = self.own_member(of, name)?.or_else(|| self.class_member(class?, name)) {
            return Ok(own);
        }
        if let Some(own) = class.and_then(|class| self.method(class, name)) {
            let is_bound = self.program.functions[own as usize].receiver != Receiver::None
                && matches!(of, Value::Row(_))
                && !self.rules.pads_arguments;
            return Ok(if is_bound {
                Native::value(Callee::Function(own), vec![of.clone()])
            } else {
                Closure::value(own, Vec::new(), None)
            });
        }
        match self.try_entries(property, &mut [of.clone()])? {
            Some(value) => Ok(value),
            None if self.rules.pads_arguments
                && of.has_members()
                && name_is_plain(self.program.spelled(name)) =>
            {
                Ok(Value::Nil)
            }
            None if !method.all.is_empty()
                && self.rules.typing == Typing::Dynamic
                && !of.has_members()
                && !of.is_nil()
                && !self.rules.pads_arguments =>
            {
                Ok(Native::value(Callee::Library(method.clone()), vec![of.clone()]))
            }
            None => Err(self.no_member(of, name)),
        }
    }

    pub fn set_member(
        &mut self,
        of: &Value,
        name: Name,
        mut value: Value,
        how: How,
    ) -> Outcome<()> {
        self.journal.iter().for_each(|journal| journal.claim(&mut value));
        match of {
            Value::Pointer(..) | Value::Ref(..) => self.deref(of).and_then(|object| {
                self.nested(|machine| machine.set_member(&object, name, value, how))
            })?,
            Value::Row(row) if let Kind::Object(class) = row.kind => {
                if self.slot(class, name).is_none() && self.rules.typing == Typing::Dynamic {
                    self.layouts[class as usize].push(name);
                }
                let at = self.slot(class, name).ok_or_else(|| self.no_member(of, name))?;
                if self.rules.typing != Typing::Dynamic {
                    let ty = self.program.classes[class as usize].fields[at].1.clone();
                    value =
                        self.assigned(&row.get(at).unwrap_or_default(), value, ty.as_deref(), how)?;
                }
                row.edit(|items| items.resize(items.len().max(at + 1), Value::Unset));
                row.set(at, value);
            }
            Value::Row(row) if row.kind == Kind::Tuple && self.rules.typing == Typing::Silent => {
                let at =
                    ["first", "second"].iter().position(|&own| own == self.program.spelled(name));
                self.set_item(row, at.ok_or_else(|| self.no_member(of, name))? as i64, value, how)?;
            }
            Value::Class(class) => {
                self.statics[*class as usize].retain(|own| own.0 != name);
                self.statics[*class as usize].push((name, value));
            }
            Value::Map(map) if map.kind == MapKind::Record => {
                _ = map.insert(&Value::literal(self.program.spelled(name)), value)?
            }
            _ => return Err(self.no_member(of, name)),
        }
        Ok(())
    }

    pub(super) fn member_address(&mut self, of: &Value, name: Name) -> Outcome {
        let object = self.deref(of)?;
        match (&object, object.class().and_then(|class| self.slot(class, name))) {
            (Value::Row(row), Some(at)) => Ok(Value::Ref(row.clone(), at as u32)),
            _ => Err(refuse("&")),
        }
    }

    /// With its fields' first values, and before its constructor.
    pub fn new_object(&mut self, id: ClassId) -> Outcome {
        let program = self.program.clone();
        let first = |machine: &mut Machine, ty: Option<&Ty>| {
            ty.map_or(Ok(Value::Unset), |ty| machine.nested(|machine| machine.default(ty)))
        };
        let fields = program.classes[id as usize]
            .fields
            .iter()
            .map(|field| first(self, field.1.as_deref()))
            .collect::<Outcome<_>>()?;
        let object = Value::row(Kind::Object(id), fields);
        let initializers: Vec<_> = self
            .lineage(id)
            .filter_map(|class| program.classes[class as usize].initializer)
            .collect();
        for &initializer in initializers.iter().rev() {
            self.call_function(initializer, std::slice::from_ref(&object))?;
        }
        self.spend(8).map(|()| object)
    }
}

/// Whether JavaScript's objects have no member of that name from the start.
fn name_is_plain(name: &str) -> bool {
    !name.starts_with("__")
        && !matches!(
            name,
            "constructor"
                | "prototype"
                | "name"
                | "stack"
                | "toString"
                | "valueOf"
                | "hasOwnProperty"
        )
}
