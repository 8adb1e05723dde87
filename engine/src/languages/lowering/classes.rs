//! Classes, and the members that their methods see without naming them.

use super::lowerer::{Members, Scope};
use super::*;

impl<'t> Lowerer<'t> {
    /// Its name is known everywhere.
    pub fn announce_class(&mut self, name: &str, outer: Option<ClassId>) -> ClassId {
        let id = self.classes.len() as ClassId;
        self.classes.push(Class { name: name.into(), ..Class::default() });
        self.members.push(Members { scope: Scope::new(), outer });
        self.scopes[0].insert(name.into(), Meaning::Class(id));
        outer.into_iter().for_each(|outer| self.add_member(outer, name, Meaning::Class(id)));
        id
    }

    pub fn class_named(&self, name: &str) -> Option<ClassId> {
        self.classes.iter().rposition(|class| class.name == name).map(|id| id as ClassId)
    }

    /// The parent must be complete.
    pub fn inherit(&mut self, class: ClassId, parent: Node) -> Outcome<()> {
        match self.class_named(parent.text()).filter(|&parent| parent < class) {
            Some(parent) => {
                self.classes[class as usize].fields = self.classes[parent as usize].fields.clone();
                self.classes[class as usize].parent = Some(parent);
                Ok(())
            }
            None => Err(parent.refused()),
        }
    }

    pub fn add_member(&mut self, class: ClassId, name: &str, meaning: Meaning) {
        self.members[class as usize].scope.insert(name.into(), meaning);
    }

    pub fn add_field(&mut self, class: ClassId, name: &str, ty: Option<Type>) {
        let field = (self.name(name), ty);
        self.classes[class as usize].fields.push(field);
        self.add_member(class, name, Meaning::Field);
    }

    /// It gives the statement that sets its default.
    pub fn add_static(&mut self, class: ClassId, name: &str, ty: Option<Type>) -> Expr {
        let var = self.hidden_global(name, ty.clone());
        self.add_member(
            class,
            name,
            Meaning::Variable { level: 0, var, is_constant: false, is_reference: false },
        );
        ty.map_or(Expr::NIL, |ty| Expr::Declare(var, Expr::Default(ty).into()))
    }

    pub(super) fn class_member(&self, class: ClassId, name: &str) -> Option<Meaning> {
        let declared = self.members[class as usize].scope.get(name).cloned();
        declared
            .filter(|_| self.dialect.rules.typing != Typing::Dynamic)
            .or_else(|| self.class_member(self.classes[class as usize].parent?, name))
    }

    pub(super) fn open_class(&mut self, class: Option<ClassId>) {
        if let Some(class) = class {
            self.open_class(self.members[class as usize].outer);
            let lineage: Vec<_> =
                std::iter::successors(Some(class), |&class| self.classes[class as usize].parent)
                    .collect();
            self.scopes.extend(
                lineage.iter().rev().map(|&class| self.members[class as usize].scope.clone()),
            );
        }
    }

    pub fn in_class(
        &mut self,
        class: ClassId,
        node: Node,
        lower: impl FnOnce(&mut Self) -> Lowered,
    ) -> Expr {
        self.apart(node, |lowerer| {
            lowerer.open_class(Some(class));
            lower(lowerer)
        })
    }

    /// Each value is a field's first.
    pub fn initialize(&mut self, class: ClassId, node: Node<'t>, values: Vec<(&str, Node<'t>)>) {
        if values.is_empty() {
            return;
        }
        let id = self.announce(Header {
            class: Some(class),
            receiver: Receiver::Hidden,
            ..Header::new("", node, Vec::new())
        });
        self.classes[class as usize].initializer = Some(id);
        self.complete(id, |lowerer| {
            let set = |(name, value): (&str, Node<'t>)| {
                let this = lowerer.this(name)?;
                Ok(step(value, assign(lowerer.member(this, name), lowerer.lower(value)?)))
            };
            Ok(Expr::Block(values.into_iter().map(set).collect::<Outcome<_>>()?))
        });
    }

    pub fn construct(&self, class: ClassId, given: Vec<Expr>) -> Expr {
        Expr::Call(Callee::Value, [vec![Expr::Const(Value::Class(class))], given].concat())
    }

    /// A method of the running method's parent class, on the same object.
    pub fn call_parent(&mut self, this: Expr, name: &str, given: Vec<Expr>) -> Lowered {
        let (class, wanted) = (self.current_function().class, self.name(name));
        let parents =
            std::iter::successors(class, |&class| self.classes[class as usize].parent).skip(1);
        match parents
            .flat_map(|class| &self.classes[class as usize].methods)
            .find(|(method, _)| *method == wanted)
        {
            Some(&(_, function)) => {
                Ok(Expr::Call(Callee::Function(function), [vec![this], given].concat()))
            }
            None if name == self.dialect.rules.constructor && given.is_empty() => Ok(Expr::NIL),
            None => Err(refuse("super")),
        }
    }
}
