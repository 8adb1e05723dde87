//! A solver's run, line by line. Like a move, any line is found from the root, so it runs backwards too.

use super::{Branch, Cache, Call, Solution, Solver};
use std::sync::Arc;

/// A moment of a run: `step` moves made, and `line` more lines run since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub step: u64,
    pub line: u16,
}

/// What a line of a listing does. When the cursor is on a line that moves, its moves are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Main,
    Enter,
    Lookup,
    Hit,
    Test,
    BaseMove,
    BaseReturn,
    Call(Branch),
    /// The line of a call again, once that call has returned.
    Back(Branch),
    Move,
    Store,
    Return,
    Loop,
    PickDisk,
    PickPegs,
    Done,
}

/// A line, as one call runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Statement {
    /// The root for `Main` and `Done`, which are outside every call.
    pub call: Call,
    pub line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub call: Call,
    pub returns_to: Line,
}

/// A debugger's ways to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Back,
    Into,
    Over,
    Out,
}

/// A solver at work on a whole tower.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub solution: Solution,
    pub solver: Solver,
    pub cache: Option<Arc<Cache>>,
}

impl Statement {
    pub fn running(self) -> Option<Call> {
        (!matches!(self.line, Line::Main | Line::Done)).then_some(self.call)
    }

    /// How many moves have been made.
    pub fn step(self) -> u64 {
        use Line::*;
        match self.line {
            Main | Enter | Lookup | Test | Call(Branch::First) => self.call.first - 1,
            Back(Branch::First) | Loop | PickDisk | PickPegs => self.call.number - 1,
            BaseMove | BaseReturn | Move | Call(Branch::Second) => self.call.number,
            Hit | Back(Branch::Second) | Store | Return | Done => self.call.last(),
        }
    }

    fn on(self, line: Line) -> Statement {
        Statement { line, ..self }
    }
}

impl Program {
    pub fn new(solution: Solution, solver: Solver) -> Program {
        Program {
            solution,
            solver,
            cache: (solver == Solver::Memo).then(|| Arc::new(Cache::of(solution))),
        }
    }

    /// The call that `call` repeats, if it is a cache hit.
    pub fn earlier(&self, call: Call) -> Option<Call> {
        self.cache.as_ref()?.earlier(call)
    }

    /// The lines that a call runs, in order.
    fn script(&self, call: Call) -> &'static [Line] {
        use {Branch::*, Line::*};
        match (self.solver, call.disk.smaller()) {
            (Solver::Iterative, _) => &[Loop, PickDisk, PickPegs, Move],
            (Solver::Recursive, None) => &[Enter, Test, BaseMove, BaseReturn],
            (Solver::Recursive, _) => {
                &[Enter, Test, Call(First), Back(First), Move, Call(Second), Back(Second), Return]
            }
            _ if self.earlier(call).is_some() => &[Enter, Lookup, Hit],
            (_, None) => &[Enter, Lookup, Test, BaseMove, Store, Return],
            _ => &[
                Enter,
                Lookup,
                Test,
                Call(First),
                Back(First),
                Move,
                Call(Second),
                Back(Second),
                Store,
                Return,
            ],
        }
    }

    /// The line that makes move `step`; the first line for step 0.
    fn statement_of_move(&self, step: u64) -> Option<Statement> {
        if step == 0 {
            return Some(Statement { call: self.solution.root()?, line: Line::Main });
        }
        let call = self
            .solution
            .stack(step)
            .find(|&call| call.number == step || self.earlier(call).is_some())?;
        let line = *self.script(call).iter().find(|&&line| moves(line))?;
        Some(Statement { call, line })
    }

    /// `None` if the run has no such moment.
    pub fn statement(&self, cursor: Cursor) -> Option<Statement> {
        let next = |statement, _| {
            self.next(statement).filter(|next| !moves(next.line) && next.step() == cursor.step)
        };
        (0..cursor.line).try_fold(self.statement_of_move(cursor.step)?, next)
    }

    fn cursor(&self, statement: Statement) -> Cursor {
        let trail = std::iter::successors(Some(statement), |&statement| self.previous(statement));
        let line = trail
            .take_while(|statement| !moves(statement.line) && statement.line != Line::Main)
            .count();
        Cursor { step: statement.step(), line: line as u16 }
    }

    /// Where a stride leads. At either end of the run the cursor stays.
    pub fn stride(&self, cursor: Cursor, stride: Stride) -> Cursor {
        let target = self.statement(cursor).and_then(|statement| match (stride, statement.line) {
            (Stride::Back, _) => self.previous(statement),
            (Stride::Over, Line::Call(branch)) => Some(statement.on(Line::Back(branch))),
            (Stride::Over, Line::Main) if self.solver != Solver::Iterative => {
                Some(statement.on(Line::Done))
            }
            (Stride::Into | Stride::Over, _) => self.next(statement),
            (Stride::Out, _) if self.solver == Solver::Iterative => self.outside(Line::Done),
            (Stride::Out, _) => self.after(statement.call),
        });
        target.map_or(cursor, |statement| self.cursor(statement))
    }

    fn next(&self, statement: Statement) -> Option<Statement> {
        match statement.line {
            Line::Done => None,
            Line::Main if self.solver == Solver::Iterative => self.entering(self.solution.call(1)),
            Line::Main => self.entering(Some(statement.call)),
            Line::Call(branch) => self.entering(self.solution.child(statement.call, branch)),
            line => {
                match self.script(statement.call).iter().skip_while(|&&other| other != line).nth(1)
                {
                    Some(&line) => Some(statement.on(line)),
                    None => self.after(statement.call),
                }
            }
        }
    }

    fn previous(&self, statement: Statement) -> Option<Statement> {
        match statement.line {
            Line::Main => None,
            Line::Done if self.solver == Solver::Iterative => {
                self.leaving(self.solution.call(self.solution.total()))
            }
            Line::Done => self.leaving(Some(statement.call)),
            Line::Back(branch) => self.leaving(self.solution.child(statement.call, branch)),
            line => {
                match self.script(statement.call).iter().take_while(|&&other| other != line).last()
                {
                    Some(&line) => Some(statement.on(line)),
                    None => self.before(statement.call),
                }
            }
        }
    }

    fn entering(&self, call: Option<Call>) -> Option<Statement> {
        Some(Statement { call: call?, line: *self.script(call?).first()? })
    }

    fn leaving(&self, call: Option<Call>) -> Option<Statement> {
        Some(Statement { call: call?, line: *self.script(call?).last()? })
    }

    fn outside(&self, line: Line) -> Option<Statement> {
        Some(Statement { call: self.solution.root()?, line })
    }

    fn after(&self, call: Call) -> Option<Statement> {
        let next = match self.solver {
            Solver::Iterative => self.entering(self.solution.call(call.number.wrapping_add(1))),
            _ => self.in_parent(call, Line::Back),
        };
        next.or_else(|| self.outside(Line::Done))
    }

    fn before(&self, call: Call) -> Option<Statement> {
        let previous = match self.solver {
            Solver::Iterative => self.leaving(self.solution.call(call.number - 1)),
            _ => self.in_parent(call, Line::Call),
        };
        previous.or_else(|| self.outside(Line::Main))
    }

    fn in_parent(&self, call: Call, line: fn(Branch) -> Line) -> Option<Statement> {
        self.solution
            .parent(call)
            .map(|parent| Statement { call: parent, line: line(call.branch_of(parent)) })
    }

    /// The call stack, root first. The loop has none.
    pub fn frames(&self, statement: Statement) -> Vec<StackFrame> {
        let running = statement.running().filter(|_| self.solver != Solver::Iterative);
        let mut parent = None;
        let frames = self.solution.stack(running.map_or(0, |call| call.number)).map(|call| {
            let returns_to = parent
                .replace(call)
                .map_or(Line::Main, |parent| Line::Call(call.branch_of(parent)));
            StackFrame { call, returns_to }
        });
        frames.collect()
    }
}

fn moves(line: Line) -> bool {
    matches!(line, Line::BaseMove | Line::Move | Line::Hit)
}
