//! Reads the library's signatures. They are written as Java writes them, without `public` and
//! without the names of parameters: `static <T> List<T> asList(T...)`. A constructor is `new(int)`.

use super::class::{Access, CONSTRUCTOR, Class, ClassKind, Field, Method, Modifiers};
use super::table::TypeVariable;
use super::ty::{ClassId, Primitive, Type, VariableId, Wildcard};
use crate::machine::{Ty, Value, numbers};

/// A place in one signature.
pub struct SignatureReader<'a> {
    rest: &'static str,
    variables: &'a mut Vec<TypeVariable>,
    in_scope: Vec<VariableId>,
    /// What `Self` means.
    owner: ClassId,
}

impl<'a> SignatureReader<'a> {
    pub fn new(signature: &'static str, variables: &'a mut Vec<TypeVariable>) -> Self {
        SignatureReader { rest: signature, variables, in_scope: Vec::new(), owner: ClassId::OBJECT }
    }

    fn takes(&mut self, start: &str) -> bool {
        self.rest.trim_start().strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn word(&mut self) -> &'static str {
        let rest = self.rest.trim_start();
        let end = rest.find([' ', ',', '<', '>', '(', ')', '[']).unwrap_or(rest.len());
        let word = rest[..end].trim_end_matches('.');
        self.rest = &rest[word.len()..];
        word
    }

    fn modifiers(&mut self) -> Modifiers {
        Modifiers {
            access: if self.takes("protected ") { Access::Protected } else { Access::Public },
            is_abstract: self.takes("abstract "),
            is_static: self.takes("static "),
            is_final: self.takes("final "),
        }
    }

    fn types(&mut self, between: &str) -> Vec<Type> {
        let mut all = vec![self.ty()];
        while self.takes(between) {
            all.push(self.ty());
        }
        all
    }

    fn ty(&mut self) -> Type {
        if self.takes("? super ") {
            return Type::Wildcard(Wildcard::Super, self.ty().into());
        }
        if self.takes("?") {
            let bound = if self.takes("extends ") { self.ty() } else { Type::object() };
            return Type::Wildcard(Wildcard::Extends, bound.into());
        }
        let name = self.word();
        let variable =
            self.in_scope.iter().rfind(|id| self.variables[id.index].name == name).copied();
        let mut ty = match (variable, Primitive::named(name)) {
            (Some(variable), _) => Type::Variable(variable),
            (_, Some(primitive)) => primitive.into(),
            _ if name == "void" => Type::Void,
            _ if name == "Self" => Type::plain(self.owner),
            _ if self.takes("<") => {
                let arguments = self.types(",");
                self.takes(">");
                Type::Class(ClassId::Library(name), arguments.into())
            }
            _ => Type::library(name, []),
        };
        while self.takes("[]") {
            ty = ty.array(1);
        }
        ty
    }

    /// They are read twice, since a bound may mention a later one.
    fn type_parameters(&mut self) -> Vec<VariableId> {
        if !self.takes("<") {
            return Vec::new();
        }
        let (start, mut declared) = (self.rest, Vec::new());
        while declared.is_empty() || self.takes(",") {
            let name = self.word();
            declared.push(VariableId { index: self.variables.len() });
            self.variables.push(TypeVariable::new(name));
            self.bounds();
        }
        self.rest = start;
        self.in_scope.extend(&declared);
        for variable in &declared {
            self.word();
            self.variables[variable.index].bounds = self.bounds();
            self.takes(",");
        }
        self.takes(">");
        declared
    }

    fn bounds(&mut self) -> Vec<Type> {
        if self.takes("extends ") { self.types("&") } else { vec![Type::object()] }
    }

    /// `interface java.util List<E> extends Collection<E>`. It gives the class's name too.
    pub fn class(mut self) -> (&'static str, Class) {
        let (is_opaque, mut modifiers) = (self.takes("opaque "), self.modifiers());
        let kind = match self.word() {
            "interface" => ClassKind::Interface,
            "enum" => ClassKind::Enum,
            _ => ClassKind::Class,
        };
        modifiers.is_abstract |= kind == ClassKind::Interface;
        modifiers.is_final |= kind == ClassKind::Enum;
        let (package, name, parameters) = (self.word(), self.word(), self.type_parameters());
        let class = Class {
            name: name.into(),
            package,
            kind,
            modifiers,
            declared_parameters: parameters.len(),
            parameters,
            supertypes: if self.takes("extends ") { self.types(",") } else { Vec::new() },
            is_opaque,
            ..Class::default()
        };
        (name, class)
    }

    /// Adds the method, the constructor or the field to its class.
    pub fn member(mut self, owner: ClassId, class: &mut Class, declaration: Option<usize>) {
        self.owner = owner;
        self.in_scope.extend(&class.parameters);
        let (modifiers, variables) = (self.modifiers(), self.type_parameters());
        let is_constructor = self.rest.trim_start().starts_with(CONSTRUCTOR);
        let ty = if is_constructor { Type::Void } else { self.ty() };
        let name = self.word();
        if !self.takes("(") {
            let constant = self.takes("=").then(|| constant(self.word(), &ty)).flatten();
            let name = String::from(name);
            let field = Field { owner, name, modifiers, ty, constant, node: None, declaration };
            class.fields.insert(field.name.clone(), field.into());
            return;
        }
        let mut parameters = if self.takes(")") { Vec::new() } else { self.types(",") };
        let is_variadic = self.takes("...");
        if let Some(last) = parameters.last_mut().filter(|_| is_variadic) {
            *last = last.clone().array(1);
        }
        self.takes(")");
        let throws = if self.takes("throws ") { self.types(",") } else { Vec::new() };
        let plain = Method::new(owner, name, parameters, ty);
        class.add_method(Method {
            modifiers,
            variables,
            is_variadic,
            throws,
            declaration,
            ..plain
        });
    }
}

fn constant(written: &str, ty: &Type) -> Option<Value> {
    match ty.primitive()?.lowered() {
        Ty::Int(width) => Some(Value::int(written.parse().ok()?, width)),
        Ty::Float(precision) => Some(numbers::float(written.parse().ok()?, precision)),
        _ => None,
    }
}
