//! Branches, loops and the jumps out of them.

use super::lowerer::Exit;
use super::*;
use crate::ordering::Order as _;

/// One arm of a switch, or one handler of an exception.
pub struct Case {
    pub line: u32,
    /// `None` for the default.
    pub test: Option<Expr>,
    pub body: Expr,
}

/// A loop's or a switch's body, with the labels that its jumps use.
struct Leavable<Body> {
    end: Label,
    next: Label,
    body: Body,
}

impl<'t> Lowerer<'t> {
    fn label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    pub fn branch(
        &mut self,
        test: Node<'t>,
        then: Option<Node<'t>>,
        otherwise: Option<Node<'t>>,
    ) -> Lowered {
        let arm = |lowerer: &mut Self, node: Option<Node<'t>>| {
            node.map_or(Ok(Expr::NIL), |node| lowerer.statement(node))
        };
        let chosen = choose(self.lower(test)?, arm(self, then)?, arm(self, otherwise)?);
        Ok(Expr::At(test.line(), Step::Test, chosen.into()))
    }

    fn leavable<T>(
        &mut self,
        is_loop: bool,
        body: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<Leavable<T>> {
        let (end, next, name, depth) =
            (self.label(), self.label(), self.loop_name.take(), self.open.len() - 1);
        self.open[depth].exits.push(Exit { name, end, next: is_loop.then_some(next) });
        let body = body(self);
        self.open[depth].exits.pop();
        Ok(Leavable { end, next, body: body? })
    }

    pub fn jump(&self, goes_on: bool, name: Option<&str>) -> Lowered {
        let exits = self.open.last().into_iter().flat_map(|open| open.exits.iter().rev());
        let mut fitting = exits.filter(|exit| name.is_none() || exit.name.as_deref() == name);
        let label = fitting.find_map(|exit| if goes_on { exit.next } else { Some(exit.end) });
        label.map(Expr::Break).ok_or_else(|| refuse(if goes_on { "continue" } else { "break" }))
    }

    /// `before` is tested before each turn, and `after` runs after it and says whether to go on.
    pub fn repeat(
        &mut self,
        node: Node,
        before: Expr,
        after: Expr,
        body: impl FnOnce(&mut Self) -> Lowered,
    ) -> Lowered {
        let Leavable { end, next, body } = self.leavable(true, body)?;
        let test = |test: Expr| match test {
            Expr::Block(mut parts)
                if matches!(parts.last(), Some(Expr::Const(Value::Bool(true)))) =>
            {
                parts.pop();
                Expr::Block(parts)
            }
            Expr::Const(Value::Bool(true)) => Expr::NIL,
            _ => Expr::At(
                node.line(),
                Step::Test,
                choose(not(test), Expr::Break(end), Expr::NIL).into(),
            ),
        };
        let turn = Expr::Block(vec![test(before), Expr::Labelled(next, body.into()), test(after)]);
        Ok(Expr::At(
            node.line(),
            Step::Within,
            Expr::Labelled(end, Expr::Repeat(turn.into()).into()).into(),
        ))
    }

    /// `body` is given each item. `otherwise` runs if no jump ended the loop.
    pub fn each(
        &mut self,
        node: Node,
        items: Expr,
        otherwise: Expr,
        body: impl FnOnce(&mut Self, Expr) -> Lowered,
    ) -> Lowered {
        let item = self.temporary();
        let Leavable { end, next, body } =
            self.leavable(true, |lowerer| body(lowerer, Expr::Get(item)))?;
        let each = Expr::Each(item, [items, Expr::Labelled(next, body.into())].into());
        Ok(step(node, Expr::Labelled(end, Expr::Block(vec![each, otherwise]).into())))
    }

    /// A loop whose pattern declares its names.
    pub fn for_in(
        &mut self,
        node: Node,
        pattern: Node<'t>,
        items: Expr,
        body: Option<Node<'t>>,
    ) -> Lowered {
        self.each(node, items, Expr::NIL, |lowerer, item| {
            lowerer.scoped(|lowerer| {
                Ok(Expr::Block(vec![
                    (lowerer.dialect.bind)(lowerer, pattern, item)?,
                    lowerer.statements(body)?,
                ]))
            })
        })
    }

    /// The first case whose test holds. It gives that case's value.
    pub fn first_of(&self, mut cases: Vec<Case>) -> Expr {
        cases.order_by_key(|case| case.test.is_none());
        cases.into_iter().rfold(Expr::NIL, |otherwise, Case { line, test, body }| match test {
            Some(test) => Expr::At(line, Step::Test, choose(test, body, otherwise).into()),
            None => body,
        })
    }

    /// Cases that `break` leaves. With `falls`, each runs on into the next.
    pub fn switch(
        &mut self,
        falls: bool,
        cases: impl FnOnce(&mut Self) -> Outcome<Vec<Case>>,
    ) -> Lowered {
        let Leavable { end, body: mut cases, .. } =
            self.leavable(false, |lowerer| lowerer.scoped(cases))?;
        if !falls {
            return Ok(Expr::Labelled(end, self.first_of(cases).into()));
        }
        let mut bodies = Vec::new();
        for case in &mut cases {
            let label = self.label();
            bodies.push((label, std::mem::replace(&mut case.body, Expr::Break(label))));
        }
        let dispatch = Expr::Block(vec![self.first_of(cases), Expr::Break(end)]);
        let all = bodies.into_iter().fold(dispatch, |before, (label, body)| {
            Expr::Block(vec![Expr::Labelled(label, before.into()), body])
        });
        Ok(Expr::Labelled(end, all.into()))
    }

    /// Whether the subject is one of the values. `None` if there are none.
    pub fn matches_any(&mut self, subject: &Expr, values: Vec<Node<'t>>) -> Outcome<Option<Expr>> {
        let test = |lowerer: &Self, value: Expr| match value {
            Expr::Const(Value::Int(..)) if !lowerer.dialect.rules.coerces => {
                lowerer.binary(Op::Eq, subject.clone(), value)
            }
            _ => call_builtin(values::MATCHES, [subject.clone(), value]),
        };
        let values = self.all(values)?;
        Ok(values
            .into_iter()
            .map(|value| test(self, value))
            .reduce(|left, right| Expr::Or([left, right].into())))
    }

    /// The first handler whose test holds for the exception in `caught`, or that has no test.
    pub fn handling(&self, body: Expr, caught: Var, handlers: Vec<Case>) -> Expr {
        if handlers.is_empty() {
            return body;
        }
        let again = call_builtin(values::THROW, [Expr::Get(caught)]);
        let handler = handlers.into_iter().rfold(again, |otherwise, Case { test, body, .. }| {
            test.map_or(body.clone(), |test| choose(test, body, otherwise))
        });
        Expr::Catch(caught, [body, handler].into())
    }

    /// Gives each pattern its item of a row of exactly that many.
    pub fn unpack(&mut self, patterns: Vec<Node<'t>>, value: Expr) -> Lowered {
        let items = call_builtin(rows::UNPACK, [value, self.number(patterns.len() as i64)]);
        self.keep(items, |lowerer, items| {
            let bind = |(at, pattern)| {
                (lowerer.dialect.bind)(lowerer, pattern, index(items.clone(), lowerer.number(at)))
            };
            Ok(Expr::Block((0..).zip(patterns).map(bind).collect::<Outcome<_>>()?))
        })
    }
}

impl Expr {
    /// Whether a compiler must take it that running this can reach its end.
    pub fn can_finish(&self) -> bool {
        match self.bare() {
            Expr::Return(_) | Expr::Break(_) | Expr::Repeat(_) | Expr::Fail(_) => false,
            Expr::Block(parts) => parts.iter().all(Expr::can_finish),
            Expr::If(parts) => parts[1].can_finish() || parts[2].can_finish(),
            Expr::Catch(_, parts) => parts.iter().any(Expr::can_finish),
            Expr::Finally(parts) => parts.iter().all(Expr::can_finish),
            Expr::Labelled(label, body) => body.reaches(*label) || body.can_finish(),
            Expr::Call(Callee::Library(link), _) => !link.may_have(Effect::Throws),
            _ => true,
        }
    }

    fn reaches(&self, label: Label) -> bool {
        match self {
            Expr::Break(target) => *target == label,
            // A switch with a default never takes the jump past its cases.
            Expr::Block(parts)
                if let [dispatch, Expr::Break(_)] = &parts[..]
                    && !dispatch.can_finish() =>
            {
                dispatch.reaches(label)
            }
            _ => self.parts().iter().any(|part| part.reaches(label)),
        }
    }
}
