//! The machine's classes, and the fields of their objects.

use super::translator::{Translator, machine_class};
use crate::languages::java::check::Facts;
use crate::languages::java::library::{BASE_FIELD, NAME_FIELD, ORDINAL_FIELD};
use crate::languages::java::types::{ClassId, ClassKind, NodeId, Type};
use crate::languages::lowering::Lowerer;
use crate::machine::{self, Ty};
use crate::ordering::Order as _;
use std::cell::Cell;

/// The field in which an object of an inner class keeps the object that it belongs to.
pub(super) fn outer_field(inner: ClassId) -> String {
    format!("#outer{}", machine_class(inner).unwrap_or(0))
}

/// The field in which an object of a local class keeps a variable of the method around it.
pub(super) fn captured_field(local: NodeId) -> String {
    format!("#local{local}")
}

/// Whether the program makes a list or a queue that is a view, a heap or an object of its own.
fn has_other_lists(facts: &Facts) -> bool {
    let is_own_collection = |class| facts.types.inherits(class, ClassId::Library("Collection"));
    facts.types.program_classes().any(is_own_collection)
        || facts.calls.values().any(|call| match &*call.member.method.name {
            "asList" => !call.gathers,
            "subList" | "unmodifiableList" => true,
            _ => call.member.method.owner == ClassId::Library("PriorityQueue"),
        })
}

impl<'t> Translator<'t> {
    pub fn new(facts: Facts<'t>) -> Translator<'t> {
        let (
            functions,
            initializers,
            late_starts,
            statics,
            field_names,
            dispatches,
            selectors,
            member_rows,
        ) = Default::default();
        Translator {
            has_other_lists: has_other_lists(&facts),
            facts,
            functions,
            initializers,
            late_starts,
            statics,
            field_names,
            class: Cell::new(ClassId::FILE),
            dispatches,
            selectors,
            member_rows,
        }
    }

    /// The library's class that one of the program's extends, if its objects have a part of their
    /// own.
    pub fn library_base(&self, class: ClassId) -> Option<&'static str> {
        let mut superclasses =
            std::iter::successors(Some(class), |&class| self.facts.types.class(class).superclass());
        let base = superclasses
            .find_map(|class| if let ClassId::Library(name) = class { Some(name) } else { None });
        base.filter(|name| !["Object", "Enum", "Record"].contains(name))
    }

    pub fn declare_classes(&mut self, lowerer: &mut Lowerer<'t>) {
        let mut classes: Vec<_> = self.facts.types.program_classes().collect();
        for &class in &classes {
            lowerer.announce_class(&self.facts.types.class(class).name, None);
        }
        // A superclass has fewer ancestors, and its fields come first.
        classes.order_by_key(|&class| self.facts.types.class(class).ancestors.len());
        for class in classes {
            self.lay_out(lowerer, class);
        }
    }

    fn lay_out(&mut self, lowerer: &mut Lowerer<'t>, id: ClassId) {
        let (class, index) = (self.facts.types.class(id), machine_class(id).unwrap_or(0) as usize);
        let parent = class.superclass().and_then(machine_class);
        let mut fields = parent
            .map(|parent| lowerer.classes[parent as usize].fields.clone())
            .unwrap_or_default();
        let (inherited, mut hidden) = (fields.len(), Vec::new());
        match class.kind {
            ClassKind::Enum => hidden.extend([NAME_FIELD, ORDINAL_FIELD].map(String::from)),
            _ if parent.is_none() && self.library_base(id).is_some() => {
                hidden.push(BASE_FIELD.into())
            }
            _ => {}
        }
        hidden.extend(class.is_inner.then(|| outer_field(id)));
        hidden.extend(
            self.facts.captures.get(&id).into_iter().flatten().map(|&local| captured_field(local)),
        );
        for name in hidden.iter().map(|name| lowerer.name(name)) {
            if fields[..inherited].iter().all(|(field, _)| *field != name) {
                fields.push((name, Some(machine::Type::new(Ty::Any))));
            }
        }
        for field in class.fields.values().filter(|field| !field.modifiers.is_static) {
            let superclass = class.supertypes.first().cloned().unwrap_or_else(Type::object);
            let hides = self.facts.types.field(&superclass, &field.name).is_some();
            let name = if hides { format!("{}#{index}", field.name) } else { field.name.clone() };
            fields.push((lowerer.name(&name), Some(self.machine_type(&field.ty))));
            self.field_names.extend(field.node.map(|node| (node, name)));
        }
        let lowered = &mut lowerer.classes[index];
        (lowered.parent, lowered.fields) = (parent, fields);
        lowered.is_record = class.kind == ClassKind::Record;
    }
}
