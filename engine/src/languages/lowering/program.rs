//! From a whole syntax tree to a `Program`, with the two functions by which it can be started.

use super::*;
use crate::ordering::Order as _;

/// What C's `main` gets as `argv`.
static COMMAND_LINE: Tag = Tag::named("argv");

/// The top-level code is lowered as the first function.
const TOP_LEVEL: FunctionId = 0;

impl<'t> Lowerer<'t> {
    pub fn program(mut self, root: Node<'t>) -> Outcome<Program> {
        let mut statements = (self.dialect.top)(&mut self, root)?;
        let definitions: Vec<_> = statements
            .iter()
            .filter(|statement| self.only_defines(statement))
            .map(|statement| Expr::Attempt(statement.clone().into()))
            .collect();
        statements.extend(self.call_of_main());
        let has_entry = statements.len() > definitions.len();

        let mut defining = self.functions[TOP_LEVEL as usize].clone();
        defining.source = Some([Expr::NIL, Expr::Block(definitions)]);
        self.functions[TOP_LEVEL as usize].source = Some([Expr::NIL, Expr::Block(statements)]);
        self.functions.push(defining);
        self.compile_all()?;
        self.rank_problems();

        Ok(Program {
            rules: self.dialect.rules,
            operators: Operator::all()
                .map(|operator| self.library.link_operator(operator))
                .collect(),
            whole: TOP_LEVEL,
            definitions: self.functions.len() as FunctionId - 1,
            has_entry,
            functions: self.functions,
            classes: self.classes,
            globals: self.globals,
            names: self.names,
            problems: self.problems,
            process_fault: self.process_fault,
            type_check: self.type_check,
            suspects: self.suspects,
        })
    }

    /// With an empty command line. An `int` that it returns is the exit status.
    fn call_of_main(&self) -> Option<Expr> {
        let id = self.functions.iter().rposition(|function| {
            function.name == self.dialect.main
                && !function.name.is_empty()
                && function.source.is_some()
        })?;
        let argument = |parameter: &Parameter| match parameter.ty.as_deref() {
            Some(Ty::Int(_)) => self.number(1),
            Some(Ty::Pointer(_)) => Expr::Const(Value::Token(&COMMAND_LINE)),
            _ => call_builtin(rows::ARRAY, []),
        };
        let given = self.headers[id].parameters.iter().map(argument).collect();
        let mut call = Expr::Call(Callee::Function(id as FunctionId), given);
        let main = &self.functions[id];
        if main.returns.as_deref() == Some(&Ty::Int(Width::I32)) {
            call = call_builtin(values::EXIT, [call]);
        }
        Some(Expr::At(main.lines.first, Step::Within, call.into()))
    }

    /// A function that never got its body is refused when it is called.
    fn compile_all(&mut self) -> Outcome<()> {
        for function in &mut self.functions {
            if function.source.is_none() {
                let problem = refuse(&function.name).on(function.lines.first).problem;
                function.source = Some([Expr::NIL, Expr::Fail(problem.into())]);
            }
            compile(function, self.dialect.rules.typing != Typing::Dynamic)?;
        }
        Ok(())
    }

    /// The compiler's errors come first, in the order of their lines.
    fn rank_problems(&mut self) {
        // What was refused may be what declares the name.
        if self.problems.iter().any(|problem| problem.stage == Stage::Refused) {
            self.problems.retain(|problem| {
                !matches!(
                    problem.cause,
                    Cause::UnknownName | Cause::ArgumentCount | Cause::NotStatic
                )
            });
        }
        self.problems.order_by_key(|problem| (problem.stage != Stage::Compile, problem.line));
    }

    /// `moves = []` only defines something, but `moves = hanoi(3)` starts the work.
    fn only_defines(&self, statement: &Expr) -> bool {
        match statement.bare() {
            Expr::Block(parts) => parts.iter().all(|part| self.only_defines(part)),
            Expr::Assign(parts, _) if is_decorated_function(&parts[1]) => true,
            Expr::Assign(..) | Expr::Declare(..) => {
                !statement.any(&mut |part| self.calls_the_program(part))
            }
            Expr::Call(Callee::Library(link), _) => link.may_have(Effect::Configures),
            other => matches!(other, Expr::Const(_)),
        }
    }

    fn calls_the_program(&self, expr: &Expr) -> bool {
        let is_function = |name: &str| self.functions.iter().any(|function| function.name == name);
        match expr {
            // Making an object only defines something, whichever way its constructor is called.
            Expr::Call(Callee::Function(id), _) => {
                let Function { name, class, .. } = &self.functions[*id as usize];
                class.is_none() || !name.is_empty() && name != self.dialect.rules.constructor
            }
            Expr::Call(Callee::Method(name, _), _) => is_function(&self.names[*name as usize]),
            Expr::Call(Callee::Value, given) if let Expr::Get(var) = given[0].bare() => {
                is_function(&self.variable(*var).name)
            }
            _ => false,
        }
    }
}

/// `@cache` above a `def` is a call, though it only defines a function.
fn is_decorated_function(value: &Expr) -> bool {
    matches!(value, Expr::Call(_, given) if matches!(given.last(), Some(Expr::Closure(_))))
}
