//! Static fields. Java sets a class up when it is first used. Where nothing could tell the
//! difference, we do that at the start, so that the uses stay plain reads of a variable.

use super::methods::initializes;
use super::translator::{LateStart, Translator};
use crate::languages::java::check::Meaning;
use crate::languages::java::grammar::members;
use crate::languages::java::types::{ClassId, Method};
use crate::languages::lowering::{Header, Lowerer, assign, choose, truth};
use crate::machine::{Callee, Effect, Expr, Ty};
use crate::ordering::Order as _;
use crate::syntax::Node;
use std::rc::Rc;

/// Making one of these may lead to a file that is not there.
const OPENERS: [&str; 3] = ["FileInputStream", "FileReader", "File"];

impl<'t> Translator<'t> {
    fn static_initializers(&self, class: ClassId) -> Vec<Node<'t>> {
        let all = members(self.facts.class_node(class)).into_iter();
        all.filter(|member| initializes(member) && self.is_static_member(class, *member)).collect()
    }

    /// Whether a part of a class's static code could fail, print, or see what another class has
    /// done.
    fn is_observable(&self, class: ClassId, part: Node) -> bool {
        let is_quiet = |method: &Rc<Method>| match method.owner {
            ClassId::Library(name) if method.is_constructor() => !OPENERS.contains(&name),
            ClassId::Library(_) => {
                self.builtin(method).is_some_and(|builtin| builtin.effect == Effect::Builds)
            }
            owner => {
                let code = method.node.map(|node| self.facts.node(node));
                owner == class
                    && method.is_constructor()
                    && !self.initializers.contains_key(&class)
                    && !code.is_some_and(|code| code.all().any(|part| part.is("method_invocation")))
            }
        };
        match (self.facts.calls.get(&part.id()), self.facts.meanings.get(&part.id())) {
            (Some(call), _) => !is_quiet(&call.member.method),
            (_, Some(Meaning::Field { field, .. })) => {
                field.node.is_some() && field.owner != class && self.facts.constant(part).is_none()
            }
            _ => part.is(["method_invocation", "object_creation_expression", "static_initializer"]),
        }
    }

    /// It gives the statements that make every static field zero.
    pub fn declare_statics(
        &mut self,
        lowerer: &mut Lowerer<'t>,
        main: Option<ClassId>,
    ) -> Vec<Expr> {
        let mut statements = Vec::new();
        for id in self.facts.types.program_classes() {
            let class = self.facts.types.class(id);
            for field in class.fields.values().filter(|field| field.modifiers.is_static) {
                let ty = self.machine_type(&field.ty);
                let variable = lowerer.hidden_global(&field.name, Some(ty.clone()));
                statements.push(Expr::Declare(variable, Expr::Default(ty).into()));
                self.statics.extend(field.node.map(|node| (node, variable)));
            }
            // With no `main`, a function of any outermost class may be called alone.
            let is_first = main
                .map_or(class.outer.is_none_or(|outer| outer == ClassId::FILE), |main| main == id);
            let mut code = self.static_initializers(id).into_iter().flat_map(Node::all);
            if !is_first && code.any(|part| self.is_observable(id, part)) {
                let has_begun = lowerer.hidden_global("", Some(Ty::Bool.into()));
                statements.push(Expr::Declare(has_begun, truth(false).into()));
                let function =
                    lowerer.announce(Header::new("", self.facts.class_node(id), Vec::new()));
                self.late_starts.insert(id, LateStart { has_begun, function });
            }
        }
        statements
    }

    /// The statements of the classes that are set up at the start, with those of `main`'s class
    /// last.
    pub fn static_initialization(
        &self,
        lowerer: &mut Lowerer<'t>,
        main: Option<ClassId>,
    ) -> Vec<Expr> {
        let mut classes: Vec<_> = self.facts.types.program_classes().collect();
        let is_outermost =
            |class| self.facts.types.class(class).outer.is_none_or(|outer| outer == ClassId::FILE);
        classes.order_by_key(|&class| {
            (Some(class) == main, is_outermost(class), class == ClassId::FILE)
        });
        let mut statements = Vec::new();
        for class in classes {
            self.class.set(class);
            let code = |lowerer: &mut Lowerer<'t>| -> Vec<_> {
                let members = self.static_initializers(class).into_iter();
                members.flat_map(|member| self.first_values(lowerer, member)).collect()
            };
            match self.late_starts.get(&class) {
                Some(&LateStart { has_begun, function }) => lowerer.complete(function, |lowerer| {
                    Ok(Expr::Block(
                        [vec![assign(Expr::Get(has_begun), truth(true))], code(lowerer)].concat(),
                    ))
                }),
                None => statements
                    .extend(lowerer.scoped(|lowerer| Ok(code(lowerer))).unwrap_or_default()),
            }
        }
        statements
    }

    /// Sets the class up before `used` runs, if nothing has yet. Its own code asks too, since one
    /// of its functions may be called alone.
    pub fn after_start(&self, class: ClassId, used: Expr) -> Expr {
        let waiting = self.facts.types.lineage(class).into_iter().rev();
        let start = |late: &LateStart| {
            choose(
                Expr::Get(late.has_begun),
                Expr::NIL,
                Expr::Call(Callee::Function(late.function), Vec::new()),
            )
        };
        let mut parts: Vec<_> =
            waiting.filter_map(|class| self.late_starts.get(&class)).map(start).collect();
        if parts.is_empty() {
            return used;
        }
        parts.push(used);
        Expr::Block(parts)
    }
}
