//! Names and dotted paths, such as `moves` or `Math.pow`, as values, as calls and as places.

use super::*;

/// `a.b.c`, if the text is nothing but such a path.
fn segments(text: &str) -> Option<Vec<&str>> {
    let is_name = |name: &&str| {
        name.starts_with(|first: char| !first.is_numeric())
            && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '$'))
    };
    let all: Vec<_> = text.split("::").flat_map(|part| part.split('.')).map(str::trim).collect();
    all.iter().all(is_name).then_some(all)
}

/// What a path, or the first part of one, leads to.
enum Found {
    Value(Expr),
    Function(FunctionId),
    Class(ClassId),
    Library(String),
}

impl<'t> Lowerer<'t> {
    /// The object of the running method, which the use of `wanted` needs.
    pub fn this(&mut self, wanted: &str) -> Lowered {
        match self.meaning("this") {
            Some(Meaning::Variable { .. }) => self.path("this"),
            _ => Err(invalid(Cause::NotStatic, wanted)),
        }
    }

    fn found(&mut self, name: &str, meaning: Meaning) -> Outcome<Found> {
        Ok(match meaning {
            Meaning::Variable { level, var, is_reference, .. } => {
                let held = Expr::Get(self.captured(level, var));
                Found::Value(if is_reference { Expr::Deref(held.into()) } else { held })
            }
            Meaning::Function(id) => Found::Function(id),
            Meaning::Class(id) => Found::Class(id),
            Meaning::Constant(value) => Found::Value(Expr::Const(value)),
            Meaning::Field => {
                let this = self.this(name)?;
                Found::Value(self.member(this, name))
            }
            Meaning::Library(path) => Found::Library(path),
            Meaning::Namespace => return Err(refuse(name)),
        })
    }

    fn find(&mut self, path: &[&str]) -> Outcome<Found> {
        let [before @ .., name] = path else { return Err(refuse("")) };
        if before.is_empty()
            || before.iter().all(|part| matches!(self.meaning(part), Some(Meaning::Namespace)))
        {
            return self
                .meaning(name)
                .cloned()
                .map_or(Ok(Found::Library((*name).into())), |meaning| self.found(name, meaning));
        }
        Ok(match self.find(before)? {
            Found::Library(start)
                if self.link(Form::Constant, &start).is_none()
                    || self.link(Form::Constant, &[&start, ".", name].concat()).is_some() =>
            {
                Found::Library([&start, ".", name].concat())
            }
            Found::Class(class) if let Some(meaning) = self.class_member(class, name) => {
                self.found(name, meaning)?
            }
            other => {
                let of = self.value_of(other)?;
                Found::Value(self.member(of, name))
            }
        })
    }

    fn unknown(&self, path: &str) -> Lowered {
        let head = path.split('.').next().unwrap_or(path);
        if let Some((owner, name)) = path.rsplit_once('.')
            && let Some(owner) = self.library.owner(owner).filter(|owner| owner.lacks(name))
            && self.dialect.rules.typing == Typing::Dynamic
            && !self.dialect.rules.missing_member_is_nil
        {
            let instead = owner.cure_for(name).map(String::from);
            let cause = Cause::NoMember { owner: owner.name.into(), instead };
            return Ok(Expr::Fail(fail(cause, name).problem.into()));
        }
        let is_known = self.library.knows(head);
        match self.dialect.rules.typing {
            _ if is_known || !(self.dialect.is_unknown)(self, head) => Err(refuse(path)),
            Typing::Dynamic => Ok(Expr::Fail(fail(Cause::UnknownName, head).problem.into())),
            _ => Err(invalid(Cause::UnknownName, head)),
        }
    }

    fn value_of(&mut self, found: Found) -> Lowered {
        Ok(match found {
            Found::Value(value) => value,
            Found::Function(id) if self.functions[id as usize].receiver == Receiver::None => {
                Expr::Closure(id)
            }
            Found::Function(id) => return Err(refuse(&self.functions[id as usize].name)),
            Found::Class(id) => Expr::Const(Value::Class(id)),
            Found::Library(path) if let Some(link) = self.link(Form::Constant, &path) => {
                call_link(link, [])
            }
            Found::Library(path) if let Some(link) = self.link(Form::Function, &path) => {
                link_value(link)
            }
            Found::Library(path) => return self.unknown(&path),
        })
    }

    pub fn is_path(&self, text: &str) -> bool {
        segments(text).is_some()
    }

    /// The value of a name, or of several with dots between them.
    pub fn path(&mut self, text: &str) -> Lowered {
        let found = self.find(&segments(text).ok_or_else(|| refuse(text))?)?;
        self.value_of(found)
    }

    pub fn call_path(&mut self, text: &str, given: Vec<Expr>) -> Lowered {
        let path = segments(text).ok_or_else(|| refuse(text))?;
        Ok(match self.find(&path)? {
            Found::Function(id) => self.call_function(id, given)?,
            Found::Library(name) if let Some(link) = self.link(Form::Function, &name) => {
                call_link(link, given)
            }
            Found::Value(Expr::Member(of, ..)) => self.method(*of, path[path.len() - 1], given),
            other => Expr::Call(Callee::Value, [vec![self.value_of(other)?], given].concat()),
        })
    }

    /// Calls whatever a node stands for.
    pub fn call(&mut self, callee: Node<'t>, given: Vec<Expr>) -> Lowered {
        if self.is_path(callee.text()) {
            return self.call_path(callee.text(), given);
        }
        Ok(match self.lower(callee)? {
            Expr::Member(of, name, _) => {
                self.method(*of, &self.names[name as usize].clone(), given)
            }
            other => Expr::Call(Callee::Value, [vec![other], given].concat()),
        })
    }

    /// What may be assigned to.
    pub fn place(&mut self, node: Node<'t>) -> Lowered {
        let is_constant = matches!(
            self.meaning(node.text()),
            Some(Meaning::Variable { is_constant: true, .. } | Meaning::Constant(_))
        );
        match self.lower(node)? {
            _ if is_constant && self.dialect.rules.typing == Typing::Dynamic => {
                Ok(Expr::Fail(fail(Cause::Constant, node.text()).problem.into()))
            }
            _ if is_constant => Err(invalid(Cause::Constant, node.text())),
            Expr::Const(_) | Expr::Binary(..) => Err(invalid(Cause::Syntax, node.text())),
            place => Ok(place),
        }
    }

    /// As far as declarations tell it.
    pub fn type_of(&self, expr: &Expr) -> Option<Type> {
        let ty = match expr.bare() {
            Expr::Get(var) => self.variable(*var).ty.clone()?,
            Expr::Convert(_, ty, _) | Expr::Default(ty) => ty.clone(),
            Expr::Call(Callee::Function(id), _)
                if self.functions[*id as usize].overload.is_none() =>
            {
                self.functions[*id as usize].returns.clone()?
            }
            Expr::Index(parts)
                if let Ty::Row(_, element) | Ty::Pointer(element) =
                    &*self.type_of(&parts[0])? =>
            {
                element.clone()
            }
            Expr::Member(of, name, _) if let Ty::Class(class) = *self.type_of(of)? => self.classes
                [class as usize]
                .fields
                .iter()
                .find(|(field, _)| field == name)
                .and_then(|(_, ty)| ty.clone())?,
            _ => return None,
        };
        Some(if let Ty::Shared(inner) = &*ty { inner.clone() } else { ty })
    }
}
