//! The type of each kind of expression.

use super::arguments::Shape;
use super::checker::Checker;
use super::errors::{forbidden, java_error};
use super::facts::Local;
use super::literals::literal;
use super::operators::constant_as;
use crate::languages::java::grammar::bare;
use crate::languages::java::types::{ClassId, Primitive, Type};
use crate::languages::lowering::Parts;
use crate::machine::{Outcome, Value};
use crate::ordering::Order as _;
use crate::problem::JavaError;
use crate::syntax::Node;

impl<'t> Checker<'t> {
    pub fn expression(&mut self, node: Node<'t>, wanted: Option<&Type>) -> Outcome<Shape<'t>> {
        let ty = match node.kind() {
            "method_invocation" => return self.invocation(node),
            "object_creation_expression" => return self.creation(node),
            "ternary_expression" => return self.conditional(node),
            "switch_expression" => return self.switch_expression(node, wanted),
            "lambda_expression" => return Ok(Shape::Function),
            "method_reference" => return self.reference_owner(node).map(|()| Shape::Function),
            "null_literal" => Type::Null,
            "identifier" | "field_access" => self.variable(node)?,
            "this" => self.this(node, self.current_class())?,
            "array_access" => self.array_access(node)?,
            "array_creation_expression" => self.array_creation(node)?,
            "assignment_expression" => self.assignment(node)?,
            "update_expression" => self.update(node)?,
            "unary_expression" => self.unary(node)?,
            "binary_expression" => self.binary(node)?,
            "cast_expression" => self.cast(node)?,
            "instanceof_expression" => self.instance_test(node)?,

            "class_literal" => Type::library("Class", [self.written_type(node.nth(0)?).boxed()]),
            _ => {
                let (ty, value) = literal(node)?;
                self.facts.constants.insert(node.id(), value);
                ty
            }
        };
        Ok(Shape::Typed(self.types().captured(&ty)))
    }

    /// `list[0]` is an error, since only an array has items by brackets.
    pub fn array_access(&mut self, node: Node<'t>) -> Outcome<Type> {
        let array = node.get("array")?;
        let ty = self.value(array);
        let types = &self.facts.types;
        let element = match &types.upper_bounds(&ty)[0] {
            Type::Array(element) => (**element).clone(),
            Type::Unknown => Type::Unknown,
            _ => {
                let getter =
                    ["get", "charAt"].into_iter().find(|name| !types.methods(&ty, name).is_empty());
                let given = self.spelled(&ty);
                let words = format!("array required, but {given} found");
                return Err(java_error(
                    array,
                    JavaError::NotAnArray { given, instead: getter.map(String::from) },
                    &words,
                ));
            }
        };
        self.expect(node.get("index")?, &Type::INT);
        Ok(element)
    }

    fn conditional(&mut self, node: Node<'t>) -> Outcome<Shape<'t>> {
        let (condition, arms) =
            (node.get("condition")?, [node.get("consequence")?, node.get("alternative")?]);
        self.expect(condition, &Type::BOOLEAN);
        let branches = [(arms[0], true), (arms[1], false)].map(|(arm, truth)| {
            self.assuming(condition, truth, |checker| checker.argument(arm, None))
        });
        let plain_type = |shape: &Shape| match shape {
            Shape::Typed(ty) => Some(ty.clone()),
            _ => None,
        };
        let stands_alone = match branches.each_ref().map(|branch| plain_type(&branch.shape)) {
            [Some(one), Some(other)] => {
                let kinds =
                    [&one, &other].map(|ty| self.facts.types.unboxed(ty).map(Primitive::is_number));
                one == other || kinds[0].is_some() && kinds[0] == kinds[1]
            }
            _ => false,
        };
        if !stands_alone {
            return Ok(Shape::Choice(branches.into()));
        }
        let ty = self.unified(&arms)?;
        if let [Some(Value::Bool(truth)), Some(one), Some(other)] =
            [condition, arms[0], arms[1]].map(|part| self.facts.constant(part))
            && let Some(constant) = constant_as(if *truth { one } else { other }, &ty)
        {
            self.facts.constants.insert(node.id(), constant);
        }
        Ok(Shape::Typed(ty))
    }

    /// The one type of several branches: `k > 0 ? 1 : 2.5` is a `double`, and `k > 0 ? 'A' : 66` a
    /// `char`.
    pub fn unified(&mut self, branches: &[Node<'t>]) -> Outcome<Type> {
        let types: Vec<_> = branches.iter().map(|branch| self.facts.type_of(*branch)).collect();
        if let Some(at) = types.iter().position(|ty| *ty == Type::Void) {
            return Err(self.mismatch(branches[at], &Type::Void, &Type::object()));
        }
        let primitives: Option<Vec<_>> =
            types.iter().map(|ty| self.facts.types.unboxed(ty)).collect();
        let takes_all = |candidate: &Primitive| {
            branches.iter().zip(primitives.iter().flatten()).all(|(branch, ty)| {
                ty.widens_to(*candidate)
                    || *ty == Primitive::Int
                        && self.is_narrowed_constant(*branch, &(*candidate).into())
            })
        };
        let mut candidates: Vec<_> =
            primitives.iter().flatten().copied().chain([Primitive::Int]).collect();
        candidates.order();
        candidates.dedup();
        let ty = match candidates.into_iter().find(takes_all) {
            _ if types.iter().all(|ty| *ty == types[0]) => types[0].clone(),
            Some(primitive) if primitives.is_some() => primitive.into(),
            _ => self.types().common_supertype(&types.iter().map(Type::boxed).collect::<Vec<_>>()),
        };
        branches.iter().for_each(|branch| self.convert(*branch, &ty));
        Ok(ty)
    }

    /// `(int) "3"` is an error, since no `String` is a number.
    fn cast(&mut self, node: Node<'t>) -> Outcome<Type> {
        let ([written], value) = (&node.fields("type")[..], node.get("value")?) else {
            return Err(node.refused());
        };
        let wanted = self.written_type(*written);
        if bare(value).is(["lambda_expression", "method_reference"]) {
            self.expect(value, &wanted);
            return Ok(wanted);
        }
        let given = self.value(value);
        if !self.types().casts(&given, &wanted) {
            self.report(self.mismatch(value, &given, &wanted));
        }
        self.facts.has_unchecked |= !wanted.is_reifiable();
        if let Some(constant) =
            self.facts.constant(value).and_then(|constant| constant_as(constant, &wanted))
        {
            self.facts.constants.insert(node.id(), constant);
        }
        Ok(wanted)
    }

    fn instance_test(&mut self, node: Node<'t>) -> Outcome<Type> {
        if let Some(pattern) = node.field("pattern") {
            return Err(
                forbidden(pattern, "record patterns are not supported").accepted_since("Java 21")
            );
        }
        let (value, written) = (node.get("left")?, node.get("right")?);
        let (given, wanted) = (self.value(value), self.written_type(written));
        if let Some(name) = node.field("name") {
            self.facts
                .locals
                .insert(name.id(), Local { ty: wanted.clone(), is_final: node.has("final") });
            if given.class().is_some()
                && wanted.class().is_some()
                && self.types().is_subtype(&given, &wanted)
            {
                let stop = forbidden(node, "expression type is a subtype of pattern type");
                self.report(stop.accepted_since("Java 21"));
            }
        }
        if !given.is_reference() || !wanted.is_reference() || !self.types().casts(&given, &wanted) {
            self.report(self.mismatch(value, &given, &wanted));
        } else if !wanted.is_reifiable() && given.is(ClassId::OBJECT) {
            self.report(forbidden(
                written,
                &format!("Object cannot be safely cast to {}", written.text()),
            ));
        } else if !wanted.is_reifiable() {
            self.report(node.refused());
        }
        Ok(Type::BOOLEAN)
    }
}
