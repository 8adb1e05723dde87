//! Finding the type arguments that a call leaves out. Each is opened, collects bounds from the
//! call's arguments and from its place, and is then solved. In `List<Long> all = List.of(1);` the
//! bounds `T = Long` and `T :> Integer` contradict each other, which is javac's error.

use super::subtyping::intersection;
use super::table::{Bound, LARGEST_TYPE, Relation, Types};
use super::ty::{ClassId, OpenId, Primitive, Type, VariableId};

/// Of one argument.
const MOST_BOUNDS: usize = 100;

impl Types {
    /// One open argument for each parameter. `seen` adapts a declared bound to the call's object.
    pub fn open(
        &mut self,
        parameters: &[VariableId],
        seen: impl Fn(&Types, &Type) -> Type,
    ) -> Vec<Type> {
        let first = self.bounds.len();
        self.bounds.resize(first + parameters.len(), Vec::new());
        let opened: Vec<_> =
            (first..self.bounds.len()).map(|id| Type::Open(OpenId { index: id })).collect();
        for (open, parameter) in opened.iter().zip(parameters) {
            for declared in self.variable(*parameter).bounds.clone() {
                let bound = seen(self, &declared.substituted(parameters, &opened));
                self.is_subtype(open, &bound);
            }
        }
        opened
    }

    /// Keeps the bounds that `question` adds only if it says yes.
    pub fn attempt(&mut self, question: impl FnOnce(&mut Types) -> bool) -> bool {
        let mark = self.mark();
        let answer = question(self);
        if !answer {
            self.undo(mark);
        }
        answer
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    /// Forgets the bounds that were added since the mark.
    pub fn undo(&mut self, mark: usize) {
        for open in self.trail.drain(mark..) {
            self.bounds[open.index].pop();
        }
    }

    /// Says whether the new bound agrees with the others. A type that is not open needs none.
    pub(super) fn bound(&mut self, of: &Type, relation: Relation, ty: &Type) -> bool {
        let &Type::Open(open) = of else { return true };
        let new = Bound { relation, ty: self.with_solutions(ty) };
        let known = self.bounds[open.index].clone();
        if known.contains(&new) || relation == Relation::Extends && ty.is(ClassId::OBJECT) {
            return true;
        }
        if known.len() == MOST_BOUNDS || new.ty.is_larger_than(LARGEST_TYPE) {
            self.has_given_up = true;
            return true;
        }
        self.bounds[open.index].push(new.clone());
        self.trail.push(open);
        known.iter().all(|old| self.agree(old, &new))
    }

    fn agree(&mut self, one: &Bound, other: &Bound) -> bool {
        use Relation::*;
        match (one.relation, other.relation) {
            (Equals, Equals) => self.is_same(&one.ty, &other.ty),
            (Equals | IsExtendedBy, Extends) | (IsExtendedBy, Equals) => {
                self.is_unchecked(&one.ty, &other.ty) || self.is_subtype(&one.ty, &other.ty)
            }
            (Extends, Extends) => self.may_share_a_subtype(&one.ty, &other.ty),
            (IsExtendedBy, IsExtendedBy) => true,
            (Extends, _) | (Equals, IsExtendedBy) => self.agree(other, one),
        }
    }

    /// What extends both `List<T>` and `Collection<String>` has `String` for `T`. Nothing extends
    /// both `String` and `Integer`.
    fn may_share_a_subtype(&mut self, one: &Type, other: &Type) -> bool {
        let (Some(class), Some(other_class)) = (one.class(), other.class()) else { return true };
        let (narrow, wide) = match self.as_ancestor(one, other_class) {
            Some(seen) => (seen, other),
            None if let Some(seen) = self.as_ancestor(other, class) => (seen, one),
            None => {
                return self.class(class).is_interface() || self.class(other_class).is_interface();
            }
        };
        let is_wildcard = |argument: &Type| matches!(argument, Type::Wildcard(..));
        let mut pairs = narrow.arguments().iter().zip(wide.arguments());
        pairs.all(|(one, other)| is_wildcard(one) || is_wildcard(other) || self.is_same(one, other))
    }

    fn solution(&self, open: OpenId) -> Option<&Type> {
        let is_solution =
            |bound: &&Bound| bound.relation == Relation::Equals && opens_in(&bound.ty).is_empty();
        self.bounds[open.index].iter().find(is_solution).map(|bound| &bound.ty)
    }

    pub(super) fn solution_or_itself(&self, ty: &Type) -> Type {
        if let Type::Open(open) = ty { self.solution(*open).unwrap_or(ty) } else { ty }.clone()
    }

    /// With the arguments filled in that are solved by now.
    pub fn with_solutions(&self, ty: &Type) -> Type {
        ty.rewritten(&mut |part| {
            matches!(part, Type::Open(_)).then(|| self.solution_or_itself(part))
        })
    }

    pub fn is_open(&self, ty: &Type) -> bool {
        !opens_in(&self.with_solutions(ty)).is_empty()
    }

    /// Whether something has said what each of its open arguments holds.
    pub fn is_informed(&self, ty: &Type) -> bool {
        opens_in(ty).into_iter().all(|open| {
            self.bounds[open.index].iter().any(|bound| !matches!(bound.ty, Type::Open(_)))
        })
    }

    /// `long most = Collections.max(counts);` takes `Integer` from the list, and then widens it.
    pub(super) fn box_among_bounds(&self, open: OpenId) -> Option<Primitive> {
        self.bounds[open.index].iter().find_map(|bound| self.unboxed(&bound.ty))
    }

    /// Decides the arguments that are still open in it.
    pub fn solved(&mut self, ty: &Type) -> Type {
        let opens = opens_in(ty);
        for &open in &opens {
            self.solve(open, &mut Vec::new());
        }
        let solved = if opens.is_empty() { ty.clone() } else { self.with_solutions(ty) };
        if self.is_open(&solved) || solved.is_larger_than(LARGEST_TYPE) {
            self.has_given_up = true;
            return Type::Unknown;
        }
        solved
    }

    /// Decides every argument, in the order in which they were opened.
    pub fn solve_all(&mut self) {
        for open in (0..self.bounds.len()).map(|index| OpenId { index }) {
            self.solve(open, &mut Vec::new());
        }
    }

    /// An argument is what it equals, or else the narrowest type above all that extend it, or else
    /// what it extends. `waiting` are those that are being solved and need this one.
    fn solve(&mut self, open: OpenId, waiting: &mut Vec<OpenId>) {
        if self.solution(open).is_some() || waiting.contains(&open) {
            return;
        }
        waiting.push(open);
        self.guarded(|types| {
            let mut equal = types.closed_bounds(open, Relation::Equals, waiting);
            let lower = types.closed_bounds(open, Relation::IsExtendedBy, waiting);
            let choice = match equal.pop() {
                Some(equal) => equal,
                None if !lower.is_empty() => types.common_supertype(&lower),
                None => {
                    let upper = types.closed_bounds(open, Relation::Extends, waiting);
                    types.narrowest(open, upper)
                }
            };
            if !types.attempt(|types| types.is_same(&Type::Open(open), &choice)) {
                types.has_given_up = true;
                types.bound(&Type::Open(open), Relation::Equals, &Type::Unknown);
            }
            true
        });
        waiting.pop();
    }

    /// The bounds that have nothing open in them, once all that can be has been solved.
    fn closed_bounds(
        &mut self,
        open: OpenId,
        relation: Relation,
        waiting: &mut Vec<OpenId>,
    ) -> Vec<Type> {
        let mut closed = Vec::new();
        for bound in self.bounds[open.index].clone() {
            // Where the bound is itself open, its own bounds have been passed on to this one.
            if bound.relation != relation || matches!(bound.ty, Type::Open(_)) {
                continue;
            }
            for inner in opens_in(&bound.ty) {
                self.solve(inner, waiting);
            }
            closed.extend(Some(self.with_solutions(&bound.ty)).filter(|ty| !self.is_open(ty)));
        }
        closed
    }

    /// A bound that mentions its own argument, as `T extends Comparable<T>` does, counts as raw.
    fn narrowest(&mut self, open: OpenId, mut upper: Vec<Type>) -> Type {
        let recursive = self.bounds[open.index].iter().filter(|bound| {
            bound.relation == Relation::Extends
                && bound.ty.class().is_some()
                && self.is_open(&bound.ty)
        });
        upper.extend(recursive.map(|bound| self.erased(&bound.ty)).collect::<Vec<_>>());
        let mut kept: Vec<Type> = Vec::new();
        for ty in upper {
            if !kept.iter().any(|narrower| self.is_subtype(narrower, &ty)) {
                kept.retain(|wider| !self.is_subtype(&ty, wider));
                kept.push(ty);
            }
        }
        intersection(kept)
    }
}

fn opens_in(ty: &Type) -> Vec<OpenId> {
    let mut opens = Vec::new();
    ty.any(&mut |part| {
        if let Type::Open(open) = part {
            opens.push(*open);
        }
        false
    });
    opens
}
