//! From a type's text to the type.

use super::checker::{Boundary, Checker};
use super::errors::{error, forbidden, java_error, not_static, redeclared, unknown_name};
use super::facts::Meaning;
use crate::languages::java::grammar::dimensions;
use crate::languages::java::types::{ClassId, Primitive, Type, TypeVariable, VariableId, Wildcard};
use crate::languages::lowering::Parts;
use crate::machine::{Cause, Outcome, Stop};
use crate::problem::JavaError;
use crate::syntax::Node;

/// Java's own limit is 255, but each is a level on our stack.
const MOST_DIMENSIONS: usize = 32;

impl<'t> Checker<'t> {
    /// The type of a variable, which cannot be `void`.
    pub fn written_type(&mut self, node: Node<'t>) -> Type {
        let ty = self.apart(node, |checker| checker.resolve_type(node)).unwrap_or(Type::Unknown);
        self.facts.expressions.insert(node.id(), ty.clone());
        ty
    }

    /// With the brackets that follow the declared name, as in `int moves[]`.
    pub fn with_dimensions(&mut self, ty: Type, declaration: Node) -> Type {
        match dimensions(declaration) {
            count @ ..=MOST_DIMENSIONS => ty.array(count),
            _ => {
                self.report(declaration.refused());
                Type::Unknown
            }
        }
    }

    fn resolve_type(&mut self, node: Node<'t>) -> Outcome<Type> {
        match node.kind() {
            "integral_type" | "floating_point_type" | "boolean_type" => {
                Primitive::named(node.text()).map(Type::from).ok_or_else(|| node.refused())
            }
            "void_type" => Err(forbidden(node, "'void' type not allowed here")),
            "array_type" => {
                let element = self.resolve_type(node.get("element")?)?;
                Ok(self.with_dimensions(element, node))
            }
            "generic_type" => self.generic_type(node),
            "type_identifier" | "scoped_type_identifier" => {
                let class = self.named_type(node)?;
                Ok(self.with_outer_arguments(class, Vec::new()))
            }
            _ => Err(node.refused()),
        }
    }

    /// A class without its arguments, or a type parameter.
    pub fn named_type(&mut self, path: Node<'t>) -> Outcome<Type> {
        match self.type_or_package(path)? {
            Meaning::Class(ty) => Ok(ty),
            _ => Err(self.unknown_type(path.parts().pop().unwrap_or(path), "class")),
        }
    }

    pub fn unknown_type(&self, name: Node, kind: &str) -> Box<Stop> {
        match name.text() {
            "var" => forbidden(name, "'var' is not allowed here"),
            "IO" => unknown_name(name, kind).accepted_since("Java 25"),
            _ if self.imports.has_unlisted_classes || self.imports.has_unlisted_members => {
                name.refused()
            }
            _ => unknown_name(name, kind),
        }
    }

    fn type_or_package(&mut self, path: Node<'t>) -> Outcome<Meaning> {
        match path.parts()[..] {
            [] => Ok(self
                .type_named(path)?
                .map_or(Meaning::Package(path.text().into()), Meaning::Class)),
            [scope, name] if !scope.is("generic_type") => match self.type_or_package(scope)? {
                Meaning::Package(package) => Ok(self.in_package(&package, name)),
                Meaning::Class(outer) => self.member_class(&outer, name).map(Meaning::Class),
                _ => Err(path.refused()),
            },
            _ => Err(path.refused()),
        }
    }

    /// A class of the package, or else a package within it.
    pub fn in_package(&mut self, package: &str, name: Node) -> Meaning {
        let within = || Meaning::Package(format!("{package}.{}", name.text()));
        let class = self.class_in_package(package, name);
        self.used(name, class).map_or_else(within, Meaning::Class)
    }

    /// To use a class of which we have only the name is not understood. To import it is.
    fn used(&mut self, name: Node, class: Option<Type>) -> Option<Type> {
        if class == Some(Type::Unknown) {
            self.report(name.refused());
        }
        class
    }

    /// `static T first;` is an error in `class Pile<T>`, since only its objects have a `T`.
    pub fn type_named(&mut self, name: Node) -> Outcome<Option<Type>> {
        let mut is_static = false;
        for scope in self.scopes.iter().rev() {
            match scope.types.get(name.text()) {
                Some(Type::Variable(_)) if is_static => {
                    return Err(not_static(name, "type variable"));
                }
                Some(ty) => return Ok(Some(ty.clone())),
                None => {}
            }
            match scope.boundary {
                Boundary::Class(class)
                    if let Some(found) = self.nested_class(class, name.text()) =>
                {
                    return Ok(Some(Type::plain(found)));
                }
                Boundary::Class(class) => {
                    let class = self.facts.types.class(class);
                    is_static |= !class.is_inner && !class.is_local;
                }
                Boundary::Member { is_static: true } => is_static = true,
                _ => {}
            }
        }
        let class = self.imported_type(name)?.or_else(|| self.unimported_type(name));
        Ok(self.used(name, class))
    }

    /// One that `outer` declares or inherits.
    pub fn nested_class(&self, outer: ClassId, name: &str) -> Option<ClassId> {
        let types = &self.facts.types;
        types
            .lineage(outer)
            .into_iter()
            .find_map(|class| types.class(class).nested.get(name).copied())
    }

    pub fn member_class(&mut self, outer: &Type, name: Node) -> Outcome<Type> {
        let Some(id) = outer.class() else { return Err(name.refused()) };
        match self.nested_class(id, name.text()) {
            Some(found) => {
                self.check_access(name, id, self.facts.types.class(found).modifiers)?;
                Ok(Type::plain(found))
            }
            // We list few of the library's nested classes.
            None if matches!(id, ClassId::Library("AbstractMap" | "Point2D" | "Character")) => {
                Err(name.refused())
            }
            None => Err(self.no_member(name, outer, "class")),
        }
    }

    /// Inside `class Pile<T>`, its inner class `Node` is a `Pile<T>.Node`.
    pub fn with_outer_arguments(&self, ty: Type, mut arguments: Vec<Type>) -> Type {
        let Some(id) = ty.class() else { return ty };
        let class = self.facts.types.class(id);
        let is_inside =
            self.enclosing_classes().iter().any(|found| Some(found.class) == class.outer);
        if arguments.len() == class.declared_parameters {
            let inherited = class.parameters[arguments.len()..].iter();
            let argument = |parameter: &VariableId| match is_inside {
                true => Type::Variable(*parameter),
                false => self.facts.types.erased(&Type::Variable(*parameter)),
            };
            arguments.extend(inherited.map(argument));
        }
        Type::Class(id, arguments.into())
    }

    fn generic_type(&mut self, node: Node<'t>) -> Outcome<Type> {
        let (name, written) = (node.nth(0)?, node.find("type_arguments")?.parts());
        let ty = self.named_type(name)?;
        if written.is_empty() {
            return Err(error(node, Cause::Syntax, "illegal start of type"));
        }
        let arguments: Vec<_> = written
            .into_iter()
            .map(|argument| self.type_argument(argument))
            .collect::<Outcome<_>>()?;
        if ty == Type::Unknown || arguments.iter().any(Type::has_unknown) {
            return Ok(Type::Unknown);
        }
        let expected =
            ty.class().map_or(0, |class| self.facts.types.class(class).declared_parameters);
        if expected != arguments.len() {
            let words = match expected {
                0 => format!("type {} does not take parameters", name.text()),
                _ => format!("wrong number of type arguments; required {expected}"),
            };
            return Err(java_error(name, JavaError::TypeArgumentCount { expected }, &words));
        }
        let ty = self.with_outer_arguments(ty, arguments);
        self.written_generics.push((node, ty.clone()));
        Ok(ty)
    }

    /// `List<int>` is an error, since only classes and arrays can be arguments.
    pub fn type_argument(&mut self, node: Node<'t>) -> Outcome<Type> {
        if node.is("wildcard") {
            let side = if node.has("super") { Wildcard::Super } else { Wildcard::Extends };
            let bound =
                node.parts().pop().map_or(Ok(Type::object()), |bound| self.type_argument(bound))?;
            return Ok(Type::Wildcard(side, bound.into()));
        }
        match self.resolve_type(node)? {
            Type::Primitive(primitive) => {
                let cause = JavaError::PrimitiveArgument { boxed: primitive.box_name().into() };
                let words = format!("unexpected type, required: reference, found: {}", node.text());
                Err(java_error(node, cause, &words))
            }
            ty => Ok(ty),
        }
    }

    /// `Box<String>` is an error where the class is `Box<T extends Number>`.
    pub fn check_type_arguments(&mut self) {
        for (node, ty) in std::mem::take(&mut self.written_generics) {
            let types = &mut self.facts.types;
            let parameters =
                ty.class().map(|class| types.class(class).parameters.clone()).unwrap_or_default();
            let is_within = ty.arguments().iter().zip(parameters).all(|(argument, parameter)| {
                types.variable(parameter).bounds.clone().iter().all(|bound| match argument {
                    Type::Wildcard(_, limit) => types.casts(limit, &types.erased(bound)),
                    _ => types.is_subtype(argument, &types.seen_in(&ty, bound)),
                })
            });
            if !is_within {
                self.report(forbidden(node, "type argument is not within bounds of type-variable"));
            }
        }
    }

    /// The `<T, U>` of a class or a method, so far without their bounds.
    pub fn type_parameters(&mut self, declaration: Node) -> Vec<VariableId> {
        let (mut names, mut variables) = (std::collections::HashSet::new(), Vec::new());
        for parameter in declaration.field("type_parameters").map(Node::parts).unwrap_or_default() {
            let name = parameter.child("type_identifier").unwrap_or(parameter);
            if !names.insert(name.text()) {
                self.report(redeclared(name, "type variable"));
            }
            variables.push(self.types().add_variable(TypeVariable::new(name.text())));
        }
        variables
    }

    /// The variables must be in scope.
    pub fn resolve_bounds(&mut self, declaration: Node<'t>, variables: &[VariableId]) {
        let written = declaration.field("type_parameters").map(Node::parts).unwrap_or_default();
        for (parameter, &variable) in written.into_iter().zip(variables) {
            let Some(list) = parameter.child("type_bound") else { continue };
            let bound = |checker: &mut Self, node| match checker.type_argument(node)? {
                // A chain of them could be a circle, or deeper than our stack.
                Type::Variable(other)
                    if other.index >= variable.index || checker.is_chained(other) =>
                {
                    checker.doubts_errors = true;
                    Err(node.refused())
                }
                Type::Array(_) => Err(forbidden(node, "unexpected type, required: class")),
                bound => Ok(bound),
            };
            let all = |checker: &mut Self| {
                list.parts().into_iter().map(|node| bound(checker, node)).collect()
            };
            if let Some(bounds) = self.apart(list, all) {
                self.types().set_bounds(variable, bounds);
            }
        }
    }

    fn is_chained(&self, variable: VariableId) -> bool {
        matches!(self.facts.types.variable(variable).bounds[0], Type::Variable(_))
    }
}
