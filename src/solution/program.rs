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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The root for `Main` and `Done`, which are outside every call.
    pub call: Call,
    pub line: Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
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

impl Point {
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

    fn on(self, line: Line) -> Point {
        Point { line, ..self }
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
    fn point_of_move(&self, step: u64) -> Option<Point> {
        if step == 0 {
            return Some(Point { call: self.solution.root()?, line: Line::Main });
        }
        let call = self
            .solution
            .stack(step)
            .find(|&call| call.number == step || self.earlier(call).is_some())?;
        let line = *self.script(call).iter().find(|&&line| moves(line))?;
        Some(Point { call, line })
    }

    /// `None` if the run has no such moment.
    pub fn point(&self, cursor: Cursor) -> Option<Point> {
        let next = |point, _| {
            self.next(point).filter(|next| !moves(next.line) && next.step() == cursor.step)
        };
        (0..cursor.line).try_fold(self.point_of_move(cursor.step)?, next)
    }

    fn cursor(&self, point: Point) -> Cursor {
        let trail = std::iter::successors(Some(point), |&point| self.previous(point));
        let line = trail.take_while(|point| !moves(point.line) && point.line != Line::Main).count();
        Cursor { step: point.step(), line: line as u16 }
    }

    /// Where a stride leads. At either end of the run the cursor stays.
    pub fn stride(&self, cursor: Cursor, stride: Stride) -> Cursor {
        let target = self.point(cursor).and_then(|point| match (stride, point.line) {
            (Stride::Back, _) => self.previous(point),
            (Stride::Over, Line::Call(branch)) => Some(point.on(Line::Back(branch))),
            (Stride::Over, Line::Main) if self.solver != Solver::Iterative => {
                Some(point.on(Line::Done))
            }
            (Stride::Into | Stride::Over, _) => self.next(point),
            (Stride::Out, _) if self.solver == Solver::Iterative => self.outside(Line::Done),
            (Stride::Out, _) => self.after(point.call),
        });
        target.map_or(cursor, |point| self.cursor(point))
    }

    fn next(&self, point: Point) -> Option<Point> {
        match point.line {
            Line::Done => None,
            Line::Main if self.solver == Solver::Iterative => self.entering(self.solution.call(1)),
            Line::Main => self.entering(Some(point.call)),
            Line::Call(branch) => self.entering(self.solution.child(point.call, branch)),
            line => match self.script(point.call).iter().skip_while(|&&other| other != line).nth(1)
            {
                Some(&line) => Some(point.on(line)),
                None => self.after(point.call),
            },
        }
    }

    fn previous(&self, point: Point) -> Option<Point> {
        match point.line {
            Line::Main => None,
            Line::Done if self.solver == Solver::Iterative => {
                self.leaving(self.solution.call(self.solution.total()))
            }
            Line::Done => self.leaving(Some(point.call)),
            Line::Back(branch) => self.leaving(self.solution.child(point.call, branch)),
            line => match self.script(point.call).iter().take_while(|&&other| other != line).last()
            {
                Some(&line) => Some(point.on(line)),
                None => self.before(point.call),
            },
        }
    }

    fn entering(&self, call: Option<Call>) -> Option<Point> {
        Some(Point { call: call?, line: *self.script(call?).first()? })
    }

    fn leaving(&self, call: Option<Call>) -> Option<Point> {
        Some(Point { call: call?, line: *self.script(call?).last()? })
    }

    fn outside(&self, line: Line) -> Option<Point> {
        Some(Point { call: self.solution.root()?, line })
    }

    fn after(&self, call: Call) -> Option<Point> {
        let next = match self.solver {
            Solver::Iterative => self.entering(self.solution.call(call.number.wrapping_add(1))),
            _ => self.in_parent(call, Line::Back),
        };
        next.or_else(|| self.outside(Line::Done))
    }

    fn before(&self, call: Call) -> Option<Point> {
        let previous = match self.solver {
            Solver::Iterative => self.leaving(self.solution.call(call.number - 1)),
            _ => self.in_parent(call, Line::Call),
        };
        previous.or_else(|| self.outside(Line::Main))
    }

    fn in_parent(&self, call: Call, line: fn(Branch) -> Line) -> Option<Point> {
        self.solution
            .parent(call)
            .map(|parent| Point { call: parent, line: line(call.branch_of(parent)) })
    }

    /// The call stack, root first. The loop has none.
    pub fn frames(&self, point: Point) -> Vec<Frame> {
        let running = point.running().filter(|_| self.solver != Solver::Iterative);
        let mut parent = None;
        let frames = self.solution.stack(running.map_or(0, |call| call.number)).map(|call| {
            let returns_to = parent
                .replace(call)
                .map_or(Line::Main, |parent| Line::Call(call.branch_of(parent)));
            Frame { call, returns_to }
        });
        frames.collect()
    }
}

fn moves(line: Line) -> bool {
    matches!(line, Line::BaseMove | Line::Move | Line::Hit)
}
