//! Java's types as the machine's, and the changes that a value undergoes on the way to its place.

use super::translator::{Translator, machine_class};
use crate::languages::java::check::constant_as;
use crate::languages::java::library::language::{ARRAY_OF, BOX, CAST, INSTANCE_OF};
use crate::languages::java::types::{ClassId, Primitive, Type};
use crate::languages::lowering::{call_builtin, convert, text};
use crate::machine::{self, Expr, How, Kind, Row, Ty, Value};
use crate::ordering::Order as _;

const LISTS: [&str; 8] =
    ["List", "ArrayList", "LinkedList", "Vector", "Stack", "Queue", "Deque", "ArrayDeque"];

impl Translator<'_> {
    /// `Any` is `Object`, and `Optional(Any)` is a class that the machine has no type for.
    pub fn machine_type(&self, ty: &Type) -> machine::Type {
        let (types, other) = (&self.facts.types, Ty::Optional(Ty::Any.into()));
        machine::Type::new(match types.erased(ty) {
            Type::Void => Ty::Void,
            Type::Primitive(primitive) => primitive.lowered(),
            Type::Array(element) => Ty::Row(Kind::Array, self.machine_type(&element)),
            Type::Class(class, _) if let Some(primitive) = Primitive::in_box(class) => {
                if self.has_identity(primitive) {
                    other
                } else {
                    Ty::Optional(primitive.lowered().into())
                }
            }
            Type::Class(ClassId::Library(name), _) => match name {
                "Object" => Ty::Any,
                "String" => Ty::Str,
                "StringBuilder" | "StringBuffer" => Ty::Builder,
                _ if LISTS.contains(&name) && !self.has_other_lists => {
                    Ty::Row(Kind::List, Ty::Any.into())
                }
                _ => other,
            },
            Type::Class(class, _) if !types.class(class).is_interface() => {
                machine_class(class).map_or(other, Ty::Class)
            }
            Type::Class(..) => other,
            _ => Ty::Any,
        })
    }

    /// Whether the boxes of such numbers are objects that `==` can tell apart.
    fn has_identity(&self, primitive: Primitive) -> bool {
        self.facts.compares_boxes && matches!(primitive, Primitive::Int | Primitive::Long)
    }

    /// Widens, narrows, boxes or unboxes. Unboxing null throws.
    pub fn converted(&self, value: Expr, given: &Type, wanted: &Type) -> Expr {
        let to = |value: Expr, primitive: Primitive| match value {
            Expr::Const(constant)
                if let Some(folded) = constant_as(&constant, &primitive.into()) =>
            {
                Expr::Const(folded)
            }
            _ => convert(value, primitive.lowered(), How::Cast),
        };
        match (given.primitive(), wanted.primitive()) {
            (given, Some(wanted)) if given != Some(wanted) => to(value, wanted),
            (Some(given), None) => match self.facts.types.unboxed(wanted).unwrap_or(given) {
                narrow if narrow != given => to(value, narrow),
                _ if self.has_identity(given) && *wanted != Type::Void => {
                    call_builtin(BOX, [value])
                }
                _ => value,
            },
            _ => value,
        }
    }

    /// `(Step) object` throws if the object is of another class. It tests nothing that the types
    /// promise.
    pub fn cast(&self, value: Expr, given: &Type, wanted: &Type) -> Expr {
        let types = &self.facts.types;
        let class = types.erased(
            &types
                .unboxed(given)
                .filter(|_| !wanted.is_reference())
                .map_or(wanted.boxed(), Primitive::boxed),
        );
        let is_promised =
            !given.is_reference() || self.is_erased_subtype(&types.erased(given), &class);
        self.converted(if is_promised { value } else { self.checked(value, &class) }, given, wanted)
    }

    fn is_erased_subtype(&self, lower: &Type, upper: &Type) -> bool {
        match (lower, upper) {
            (Type::Null, _) | (_, Type::Unknown) => true,
            (Type::Array(lower), Type::Array(upper)) => self.is_erased_subtype(lower, upper),
            (_, Type::Class(class, _)) => self.facts.types.as_ancestor(lower, *class).is_some(),
            _ => lower == upper,
        }
    }

    /// Throws unless the value is null or of that class.
    pub fn checked(&self, value: Expr, class: &Type) -> Expr {
        let class = self.facts.types.erased(class);
        if class.is(ClassId::OBJECT) || class == Type::Unknown {
            return value;
        }
        call_builtin(
            CAST,
            [value, self.members_of(&class), text(&self.facts.types.spelled(&class))],
        )
    }

    pub fn instance_test(&self, value: Expr, class: &Type) -> Expr {
        call_builtin(INSTANCE_OF, [value, self.members_of(&self.facts.types.erased(class))])
    }

    /// A row of all classes whose objects are of this type, as `INSTANCE_OF` takes it.
    fn members_of(&self, ty: &Type) -> Expr {
        let types = &self.facts.types;
        let members = || -> Vec<Value> {
            match ty.class() {
                Some(class) => {
                    let declared = types
                        .program_classes()
                        .filter(|&heir| types.inherits(heir, class))
                        .filter_map(machine_class);
                    let mut library: Vec<_> = types
                        .jdk
                        .classes
                        .keys()
                        .filter(|name| types.inherits(ClassId::Library(name), class))
                        .collect();
                    library.order();
                    let arrays =
                        types.as_ancestor(&Type::INT.array(1), class).map(|_| Value::Bool(true));
                    arrays
                        .into_iter()
                        .chain(declared.map(Value::Class))
                        .chain(library.into_iter().map(|name| Value::literal(name)))
                        .collect()
                }
                None => vec![self.empty_array(ty)],
            }
        };
        Expr::Const(
            self.member_rows
                .borrow_mut()
                .entry(ty.clone())
                .or_insert_with(|| Value::tuple(members()))
                .clone(),
        )
    }

    /// It tells the library of which type a new array is to be.
    pub fn empty_array(&self, ty: &Type) -> Value {
        let element =
            self.machine_type(self.facts.types.erased(ty).element().unwrap_or(&Type::Unknown));
        Value::Row(Row::new(Kind::Array, Some(element), Vec::new()))
    }

    pub fn array_of(&self, ty: &Type, mut items: Vec<Expr>) -> Expr {
        items.insert(0, Expr::Const(self.empty_array(ty)));
        call_builtin(ARRAY_OF, items)
    }
}
