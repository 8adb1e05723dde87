//! The table of all classes and type variables, and the walks up from a type.

use super::class::Class;
use super::listing::Jdk;
use super::ty::{ClassId, OpenId, Primitive, Type, VariableId, Wildcard};
use crate::ordering::Order as _;
use std::rc::Rc;

/// What is known of a type variable.
#[derive(Clone)]
pub struct TypeVariable {
    pub name: String,
    /// It extends all of them. There is at least one.
    pub bounds: Vec<Type>,
    /// The wildcard that it stands for, if it is not a declared parameter.
    pub captured: Option<Type>,
}

impl TypeVariable {
    pub fn new(name: &str) -> TypeVariable {
        TypeVariable { name: name.into(), bounds: vec![Type::object()], captured: None }
    }

    /// `String`, for what `? super String` stands for.
    pub fn lower_bound(&self) -> Option<&Type> {
        match &self.captured {
            Some(Type::Wildcard(Wildcard::Super, bound)) => Some(bound),
            _ => None,
        }
    }
}

/// How a type argument that is being inferred relates to some type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Relation {
    Equals,
    Extends,
    IsExtendedBy,
}

/// One thing that is known of a type argument that is being inferred.
#[derive(Clone, PartialEq)]
pub(super) struct Bound {
    pub relation: Relation,
    pub ty: Type,
}

/// The library's classes and the program's, and what has been inferred so far.
pub struct Types {
    pub jdk: Rc<Jdk>,
    classes: Vec<Rc<Class>>,
    /// Their numbers follow those of the library's.
    variables: Vec<TypeVariable>,
    pub(super) bounds: Vec<Vec<Bound>>,
    /// Whose bound was added at each step, so that a failed attempt can be undone.
    pub(super) trail: Vec<OpenId>,
    pub(super) depth: u32,
    pub(super) steps_left: u32,
    /// Whether some question was too deep or too long, so that its answer cannot be trusted.
    pub has_given_up: bool,
}

/// Enough for 200 kB of ordinary code, many times over.
const MOST_STEPS: u32 = 3_000_000;
/// In its parts. A type can double at each step of `pile.next.next`.
pub(super) const LARGEST_TYPE: usize = 200;

impl Types {
    pub fn new(jdk: Rc<Jdk>) -> Types {
        Types {
            jdk,
            classes: Vec::new(),
            variables: Vec::new(),
            bounds: Vec::new(),
            trail: Vec::new(),
            depth: 0,
            steps_left: MOST_STEPS,
            has_given_up: false,
        }
    }

    pub fn class(&self, id: ClassId) -> Rc<Class> {
        match id {
            ClassId::Library(name) => self.jdk.classes.get(name).cloned().unwrap_or_default(),
            ClassId::Program(index) => self.classes[index].clone(),
        }
    }

    /// The library's classes never change.
    pub fn edit_class(&mut self, id: ClassId, change: impl FnOnce(&mut Class)) {
        if let ClassId::Program(index) = id {
            change(Rc::make_mut(&mut self.classes[index]));
        }
    }

    pub fn add_class(&mut self, class: Class) -> ClassId {
        self.classes.push(class.into());
        ClassId::Program(self.classes.len() - 1)
    }

    pub fn program_classes(&self) -> impl Iterator<Item = ClassId> + Clone + use<> {
        (0..self.classes.len()).map(ClassId::Program)
    }

    pub fn variable(&self, id: VariableId) -> &TypeVariable {
        let library = &self.jdk.variables;
        library.get(id.index).unwrap_or_else(|| &self.variables[id.index - library.len()])
    }

    pub fn add_variable(&mut self, variable: TypeVariable) -> VariableId {
        self.variables.push(variable);
        VariableId { index: self.jdk.variables.len() + self.variables.len() - 1 }
    }

    pub fn set_bounds(&mut self, id: VariableId, bounds: Vec<Type>) {
        self.variables[id.index - self.jdk.variables.len()].bounds = bounds;
    }

    /// The type of `this` in a class.
    pub fn this_type(&self, id: ClassId) -> Type {
        Type::Class(id, self.class(id).parameters.iter().copied().map(Type::Variable).collect())
    }

    /// The class itself, and then those in whose text it stands.
    pub fn enclosing(&self, id: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(id), |&class| self.class(class).outer)
    }

    /// The class itself, and then its ancestors.
    pub fn lineage(&self, id: ClassId) -> Vec<ClassId> {
        [id].into_iter().chain(self.class(id).ancestors.iter().filter_map(Type::class)).collect()
    }

    pub fn inherits(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || self.class(class).ancestors.iter().any(|ty| ty.is(ancestor))
    }

    /// Its supertypes must have theirs.
    pub fn set_supertypes(&mut self, id: ClassId, supertypes: Vec<Type>) {
        let class_of = |ty: &Type| ty.class().map(|class| self.class(class)).unwrap_or_default();
        let ancestors = ancestors_of(&supertypes, class_of);
        self.edit_class(id, |class| (class.supertypes, class.ancestors) = (supertypes, ancestors));
    }

    pub fn is_raw(&self, ty: &Type) -> bool {
        matches!(ty, Type::Class(class, arguments)
            if arguments.is_empty() && !self.class(*class).parameters.is_empty())
    }

    /// As the running program knows it: `List` for `List<String>`, and `Object` for `T`.
    pub fn erased(&self, ty: &Type) -> Type {
        match ty {
            Type::Class(class, arguments) if !arguments.is_empty() => Type::plain(*class),
            Type::Array(element) => self.erased(element).array(1),
            Type::Variable(variable) => self.erased(&self.variable(*variable).bounds[0]),
            Type::Intersection(parts) => self.erased(&parts[0]),
            Type::Wildcard(Wildcard::Extends, bound) => self.erased(bound),
            Type::Wildcard(..) | Type::Open(_) => Type::object(),
            _ => ty.clone(),
        }
    }

    /// The classes and arrays whose members a value of this type has.
    pub fn upper_bounds(&self, ty: &Type) -> Vec<Type> {
        let all = |parts: &[Type]| parts.iter().flat_map(|part| self.upper_bounds(part)).collect();
        match ty {
            Type::Variable(variable) => all(&self.variable(*variable).bounds),
            Type::Intersection(parts) => all(parts),
            Type::Wildcard(Wildcard::Extends, bound) => self.upper_bounds(bound),
            Type::Wildcard(..) | Type::Open(_) => vec![Type::object()],
            _ => vec![ty.clone()],
        }
    }

    /// `int`, for `int`, for `Integer` and for `? extends Integer`.
    pub fn unboxed(&self, ty: &Type) -> Option<Primitive> {
        let in_box = |bound: &Type| Primitive::in_box(bound.class()?);
        ty.primitive().or_else(|| self.upper_bounds(ty).iter().find_map(in_box))
    }

    /// `ArrayList<String>` as a `Collection` is `Collection<String>`.
    pub fn as_ancestor(&self, ty: &Type, ancestor: ClassId) -> Option<Type> {
        match ty {
            Type::Class(class, _) if *class == ancestor => Some(ty.clone()),
            Type::Class(class, _) => {
                let class = self.class(*class);
                Some(seen_from(&class, ty, class.ancestors.iter().find(|ty| ty.is(ancestor))?))
            }
            Type::Array(_) => {
                let of_arrays = ["Object", "Cloneable", "Serializable"].map(ClassId::Library);
                of_arrays.contains(&ancestor).then(|| Type::plain(ancestor))
            }
            Type::Variable(_) | Type::Intersection(_) | Type::Wildcard(..) => {
                self.upper_bounds(ty).iter().find_map(|bound| self.as_ancestor(bound, ancestor))
            }
            _ => None,
        }
    }

    /// A value of `List<? extends Number>` is a `List<X>`, for some `X` that extends `Number`.
    pub fn captured(&mut self, ty: &Type) -> Type {
        if ty.is_larger_than(LARGEST_TYPE) {
            self.has_given_up = true;
            return Type::Unknown;
        }
        let is_wildcard = |argument: &Type| matches!(argument, Type::Wildcard(..));
        let Some(class) = ty.class().filter(|_| ty.arguments().iter().any(is_wildcard)) else {
            return ty.clone();
        };
        let parameters = self.class(class).parameters.clone();
        let mut capture = |argument: &Type| match argument {
            Type::Wildcard(..) => Type::Variable(self.add_variable(TypeVariable {
                captured: Some(argument.clone()),
                ..TypeVariable::new("?")
            })),
            _ => argument.clone(),
        };
        let arguments: Rc<[Type]> = ty.arguments().iter().map(&mut capture).collect();
        for ((written, captured), parameter) in
            ty.arguments().iter().zip(&*arguments).zip(&parameters)
        {
            let (Type::Wildcard(side, bound), Type::Variable(variable)) = (written, captured)
            else {
                continue;
            };
            let declared = self.variable(*parameter).bounds.iter();
            let mut bounds: Vec<_> =
                declared.map(|bound| bound.substituted(&parameters, &arguments)).collect();
            if *side == Wildcard::Extends && !bound.is(ClassId::OBJECT) {
                bounds.retain(|declared| !declared.is(ClassId::OBJECT));
                bounds.insert(0, (**bound).clone());
            }
            self.set_bounds(*variable, bounds);
        }
        Type::Class(class, arguments)
    }
}

/// An ancestor of a class, with the arguments that `ty` gives that class. Those of a raw type are
/// raw.
fn seen_from(class: &Class, ty: &Type, ancestor: &Type) -> Type {
    match ancestor.class() {
        Some(raw) if ty.arguments().len() < class.parameters.len() => Type::plain(raw),
        _ => ancestor.substituted(&class.parameters, ty.arguments()),
    }
}

/// The ancestors of a class with these supertypes.
pub(super) fn ancestors_of(
    supertypes: &[Type],
    class_of: impl Fn(&Type) -> Rc<Class>,
) -> Vec<Type> {
    let mut ancestors: Vec<Type> = Vec::new();
    for supertype in supertypes {
        let class = class_of(supertype);
        let further = class.ancestors.iter().map(|ancestor| seen_from(&class, supertype, ancestor));
        for ancestor in [supertype.clone()].into_iter().chain(further) {
            if ancestors.iter().all(|known| known.class() != ancestor.class()) {
                ancestors.push(ancestor);
            }
        }
    }
    ancestors.order_by_key(|ancestor| class_of(ancestor).is_interface());
    ancestors
}
