//! Opening scopes, declaring variables in them, and finding what a plain name means.

use super::checker::{Body, Boundary, Checker, Scope};
use super::errors::{not_static, redeclared};
use super::facts::{Local, Meaning};
use crate::languages::java::types::{Access, ClassId, Type, VariableId};
use crate::machine::Outcome;
use crate::syntax::Node;
use std::collections::HashMap;

/// A class whose text is around the code that is being checked.
#[derive(Clone, Copy)]
pub(super) struct Enclosing {
    pub class: ClassId,
    /// Whether the code can reach an object of it.
    pub has_this: bool,
}

impl<'t> Checker<'t> {
    pub fn scoped<T>(&mut self, boundary: Boundary, check: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(Scope { boundary, locals: HashMap::new(), types: HashMap::new() });
        let result = check(self);
        self.scopes.pop();
        result
    }

    /// Opens a class, and those around it that are not open yet.
    pub fn within_class<T>(&mut self, id: ClassId, check: impl FnOnce(&mut Self) -> T) -> T {
        let depth = self.scopes.len();
        let is_open =
            |class| self.scopes.iter().any(|scope| scope.boundary == Boundary::Class(class));
        let closed: Vec<_> =
            self.facts.types.enclosing(id).take_while(|&class| !is_open(class)).collect();
        for &class in closed.iter().rev() {
            let (locals, types) = Default::default();
            self.scopes.push(Scope { boundary: Boundary::Class(class), locals, types });
            let class = self.facts.types.class(class);
            self.name_type_variables(&class.parameters[..class.declared_parameters]);
        }
        let (result, _) = self.with_body(Body::default(), check);
        self.scopes.truncate(depth);
        result
    }

    /// It gives the body back, with what may be thrown from it.
    pub fn with_body<T>(
        &mut self,
        body: Body<'t>,
        check: impl FnOnce(&mut Self) -> T,
    ) -> (T, Body<'t>) {
        let outer = std::mem::replace(&mut self.body, body);
        let result = check(self);
        (result, std::mem::replace(&mut self.body, outer))
    }

    pub fn name_type(&mut self, name: &str, ty: Type) {
        self.scopes.last_mut().map(|scope| scope.types.insert(name.into(), ty));
    }

    pub fn name_type_variables(&mut self, variables: &[VariableId]) {
        for &variable in variables {
            self.name_type(
                &self.facts.types.variable(variable).name.clone(),
                Type::Variable(variable),
            );
        }
    }

    /// `int n = 0; for (int n : all) {}` is an error, since one variable may not hide another.
    pub fn declare_local(&mut self, name: Node, ty: Type, is_final: bool) {
        self.facts.locals.insert(name.id(), Local { ty, is_final });
        self.bring_into_scope(name);
    }

    pub fn bring_into_scope(&mut self, name: Node) {
        let mut in_method = self
            .scopes
            .iter()
            .rev()
            .take_while(|scope| !matches!(scope.boundary, Boundary::Class(_)));
        if in_method.any(|scope| scope.locals.contains_key(name.text())) {
            self.report(redeclared(name, "variable"));
        }
        self.scopes.last_mut().map(|scope| scope.locals.insert(name.text().into(), name.id()));
    }

    pub fn current_class(&self) -> ClassId {
        let class = |scope: &Scope| match scope.boundary {
            Boundary::Class(class) => Some(class),
            _ => None,
        };
        self.scopes.iter().rev().find_map(class).unwrap_or(ClassId::FILE)
    }

    /// From the innermost.
    pub fn enclosing_classes(&self) -> Vec<Enclosing> {
        let (mut all, mut has_this) = (Vec::new(), true);
        for scope in self.scopes.iter().rev() {
            match scope.boundary {
                Boundary::Member { is_static } => has_this &= !is_static,
                Boundary::Class(class) => {
                    let is_unborn = all.is_empty() && self.body.is_before_super;
                    all.push(Enclosing { class, has_this: has_this && !is_unborn });
                    has_this &= self.facts.types.class(class).is_inner;
                }
                Boundary::Block | Boundary::Lambda => {}
            }
        }
        all
    }

    pub fn has_this(&self) -> bool {
        self.enclosing_classes().first().is_some_and(|innermost| innermost.has_this)
    }

    /// The variable or the field that a plain name means.
    pub fn variable_named(&mut self, name: Node<'t>) -> Outcome<Option<Meaning>> {
        let (mut enclosing, mut crossed) = (self.enclosing_classes().into_iter(), Vec::new());
        let (mut is_captured, mut hidden) = (false, None);
        for scope in self.scopes.iter().rev() {
            if let Some(&local) = scope.locals.get(name.text()) {
                self.captured_uses.extend(is_captured.then_some(name));
                for class in crossed {
                    self.facts.captures.entry(class).or_default().insert(local);
                }
                return Ok(Some(Meaning::Local(local)));
            }
            is_captured |= matches!(scope.boundary, Boundary::Lambda | Boundary::Class(_));
            let Boundary::Class(class) = scope.boundary else { continue };
            let has_this = enclosing.next().is_some_and(|found| found.has_this);
            match self.facts.types.field(&Type::plain(class), name.text()) {
                // A private field is not inherited.
                Some(field)
                    if field.modifiers.access == Access::Private && field.owner != class =>
                {
                    hidden = Some(field.owner);
                }
                Some(field) if !field.modifiers.is_static && !has_this => {
                    return Err(not_static(name, "variable"));
                }
                Some(field) => return Ok(Some(Meaning::Field { field, class })),
                None => {}
            }
            crossed.push(class);
        }
        let imported = self.static_imports(name.text()).into_iter().find_map(|class| {
            let field = self.facts.types.field(&Type::plain(class), name.text())?;
            field.modifiers.is_static.then_some(Meaning::Field { field, class })
        });
        match hidden {
            Some(owner) if imported.is_none() => {
                Err(self.inaccessible(name, owner, Access::Private))
            }
            _ => Ok(imported),
        }
    }
}
