//! Types as a learner writes them, for messages.

use super::table::Types;
use super::ty::{ClassId, Type, Wildcard};

impl Types {
    /// `List<int[]>`, with no packages and none of the checker's own variables.
    pub fn spelled(&self, ty: &Type) -> String {
        match ty {
            Type::Primitive(primitive) => primitive.name().into(),
            Type::Void => "void".into(),
            Type::Null => "null".into(),
            Type::Class(id, arguments) => {
                let class = self.class(*id);
                let shown = &arguments[..class.declared_parameters.min(arguments.len())];
                match class.supertypes.last() {
                    Some(supertype) if class.name.is_empty() => self.spelled(supertype),
                    _ if shown.is_empty() => class.name.clone(),
                    _ => format!("{}<{}>", class.name, self.all_spelled(shown).join(", ")),
                }
            }
            Type::Array(element) => self.spelled(element) + "[]",
            Type::Variable(id) => {
                let variable = self.variable(*id);
                variable.captured.as_ref().map_or(variable.name.clone(), |any| self.spelled(any))
            }
            Type::Wildcard(Wildcard::Extends, bound) if bound.is(ClassId::OBJECT) => "?".into(),
            Type::Wildcard(Wildcard::Extends, bound) => {
                format!("? extends {}", self.spelled(bound))
            }
            Type::Wildcard(Wildcard::Super, bound) => format!("? super {}", self.spelled(bound)),
            Type::Intersection(parts) => self.all_spelled(parts).join(" & "),
            Type::Open(open) => {
                let mut known =
                    self.bounds[open.index].iter().filter(|bound| !self.is_open(&bound.ty));
                known
                    .next_back()
                    .map_or("T".into(), |bound| self.spelled(&self.with_solutions(&bound.ty)))
            }
            Type::Unknown => "?".into(),
        }
    }

    pub fn all_spelled(&self, all: &[Type]) -> Vec<String> {
        all.iter().map(|ty| self.spelled(ty)).collect()
    }
}
