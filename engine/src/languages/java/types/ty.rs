//! A type, and what can be said of it without knowing any class.

use crate::machine::{Precision, Ty, Width};
use std::rc::Rc;

/// Among numbers, each widens to the later ones, except that nothing widens to `char`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Primitive {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Primitive {
    const ALL: [Primitive; 8] = {
        use Primitive::*;
        [Boolean, Byte, Short, Char, Int, Long, Float, Double]
    };

    pub fn name(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    pub fn named(name: &str) -> Option<Primitive> {
        Primitive::ALL.into_iter().find(|primitive| primitive.name() == name)
    }

    pub fn box_name(self) -> &'static str {
        ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"]
            [self as usize]
    }

    pub fn boxed(self) -> Type {
        Type::library(self.box_name(), [])
    }

    pub fn in_box(class: ClassId) -> Option<Primitive> {
        Primitive::ALL.into_iter().find(|primitive| class == ClassId::Library(primitive.box_name()))
    }

    pub fn is_number(self) -> bool {
        self != Primitive::Boolean
    }

    pub fn is_integer(self) -> bool {
        self.is_number() && self < Primitive::Float
    }

    /// `long total = count;` needs no cast.
    pub fn widens_to(self, wider: Primitive) -> bool {
        self == wider || self.is_number() && self < wider && wider != Primitive::Char
    }

    /// As the machine holds it.
    pub fn lowered(self) -> Ty {
        match self {
            Primitive::Boolean => Ty::Bool,
            Primitive::Byte => Ty::Int(Width::I8),
            Primitive::Short => Ty::Int(Width::I16),
            Primitive::Char => Ty::Int(Width::Char),
            Primitive::Int => Ty::Int(Width::I32),
            Primitive::Long => Ty::Int(Width::I64),
            Primitive::Float => Ty::Float(Precision::Single),
            Primitive::Double => Ty::Float(Precision::Double),
        }
    }
}

/// A class or an interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClassId {
    /// By its name without its package, such as `List` or `Map.Entry`.
    Library(&'static str),
    /// In the order in which the checker met them.
    Program(usize),
}

impl ClassId {
    pub const OBJECT: ClassId = ClassId::Library("Object");
    pub const STRING: ClassId = ClassId::Library("String");
    pub const THROWABLE: ClassId = ClassId::Library("Throwable");
    /// It holds what stands outside every class, as the methods of a pasted excerpt do.
    pub const FILE: ClassId = ClassId::Program(0);
}

/// A type parameter such as `T`, or the one type that a wildcard stands for in some value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VariableId {
    pub index: usize,
}

/// A type argument that is being inferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenId {
    pub index: usize,
}

/// A bare `?` is `? extends Object`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wildcard {
    Extends,
    Super,
}

/// The type of an expression, or a type argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Primitive(Primitive),
    Void,
    Null,
    /// A generic class with no arguments is raw.
    Class(ClassId, Rc<[Type]>),
    Array(Rc<Type>),
    Variable(VariableId),
    Wildcard(Wildcard, Rc<Type>),
    /// What `1` and `"a"` have in common: `Serializable & Comparable<?>`.
    Intersection(Rc<[Type]>),
    Open(OpenId),
    /// Of something that was reported as an error or as not understood. Nothing more is said
    /// about it, and a program that has it is never called well typed.
    Unknown,
}

impl From<Primitive> for Type {
    fn from(primitive: Primitive) -> Type {
        Type::Primitive(primitive)
    }
}

impl Type {
    pub const BOOLEAN: Type = Type::Primitive(Primitive::Boolean);
    pub const INT: Type = Type::Primitive(Primitive::Int);

    pub fn plain(class: ClassId) -> Type {
        Type::Class(class, Rc::new([]))
    }

    pub fn library<const COUNT: usize>(name: &'static str, arguments: [Type; COUNT]) -> Type {
        Type::Class(ClassId::Library(name), Rc::new(arguments))
    }

    pub fn object() -> Type {
        Type::plain(ClassId::OBJECT)
    }

    pub fn string() -> Type {
        Type::plain(ClassId::STRING)
    }

    /// With so many pairs of brackets after it.
    pub fn array(self, dimensions: usize) -> Type {
        match self {
            Type::Unknown => self,
            _ => (0..dimensions).fold(self, |element, _| Type::Array(element.into())),
        }
    }

    pub fn class(&self) -> Option<ClassId> {
        if let Type::Class(class, _) = self { Some(*class) } else { None }
    }

    pub fn is(&self, class: ClassId) -> bool {
        self.class() == Some(class)
    }

    pub fn arguments(&self) -> &[Type] {
        if let Type::Class(_, arguments) = self { arguments } else { &[] }
    }

    pub fn primitive(&self) -> Option<Primitive> {
        if let Type::Primitive(primitive) = self { Some(*primitive) } else { None }
    }

    pub fn element(&self) -> Option<&Type> {
        if let Type::Array(element) = self { Some(element) } else { None }
    }

    pub fn is_reference(&self) -> bool {
        !matches!(self, Type::Primitive(_) | Type::Void)
    }

    /// `Integer` for `int`, and any other type as it is.
    pub fn boxed(&self) -> Type {
        self.primitive().map_or_else(|| self.clone(), Primitive::boxed)
    }

    /// The types that are written inside it.
    pub fn parts(&self) -> &[Type] {
        match self {
            Type::Class(_, parts) | Type::Intersection(parts) => parts,
            Type::Array(part) | Type::Wildcard(_, part) => std::slice::from_ref(part),
            _ => &[],
        }
    }

    /// Whether it or any type inside it passes the test.
    pub fn any(&self, test: &mut dyn FnMut(&Type) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    pub fn has_unknown(&self) -> bool {
        self.any(&mut |part| *part == Type::Unknown)
    }

    /// Whether more than so many types are written in it.
    pub fn is_larger_than(&self, most: usize) -> bool {
        let mut count = 0;
        self.any(&mut |_| {
            count += 1;
            count > most
        })
    }

    /// With each part replaced for which `replace` gives a type.
    pub fn rewritten(&self, replace: &mut dyn FnMut(&Type) -> Option<Type>) -> Type {
        if let Some(replaced) = replace(self) {
            return replaced;
        }
        let mut all = |parts: &[Type]| parts.iter().map(|part| part.rewritten(replace)).collect();
        match self {
            Type::Class(class, parts) if !parts.is_empty() => Type::Class(*class, all(parts)),
            Type::Intersection(parts) => Type::Intersection(all(parts)),
            Type::Array(element) => Type::Array(element.rewritten(replace).into()),
            Type::Wildcard(side, bound) => match bound.rewritten(replace) {
                Type::Wildcard(inner, bound) if inner == *side => Type::Wildcard(inner, bound),
                Type::Wildcard(..) => Type::Wildcard(Wildcard::Extends, Type::object().into()),
                bound => Type::Wildcard(*side, bound.into()),
            },
            _ => self.clone(),
        }
    }

    /// `List<E>` with `String` for `E` is `List<String>`.
    pub fn substituted(&self, variables: &[VariableId], arguments: &[Type]) -> Type {
        self.rewritten(&mut |part| {
            let at = variables.iter().position(|variable| *part == Type::Variable(*variable))?;
            arguments.get(at).cloned()
        })
    }

    /// Whether the running program knows it whole: `List<?>[]`, but not `List<String>`.
    pub fn is_reifiable(&self) -> bool {
        let is_any = |argument: &Type| match argument {
            Type::Wildcard(Wildcard::Extends, bound) => bound.is(ClassId::OBJECT),
            _ => false,
        };
        match self {
            Type::Class(_, arguments) => arguments.iter().all(is_any),
            Type::Array(element) => element.is_reifiable(),
            Type::Variable(_) | Type::Intersection(_) => false,
            _ => true,
        }
    }
}
