//! Which calls are shown, and how. Both layouts of the tree draw this list.

use crate::puzzle::Disk;
use crate::scene::node::{Form, Node, Status};
use crate::settings::Folds;
use crate::solution::{Branch, Cache, Call, Cursor, Program, Solution, Statement};
use std::sync::Arc;

/// The tree at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    pub solution: Solution,
    pub step: u64,
    /// The call on top of the stack.
    pub running: Option<Call>,
    pub folds: Folds,
    pub cache: Option<Arc<Cache>>,
    /// A call that the reader picked in another panel.
    pub selected: Option<u64>,
    pub hides_future: bool,
    /// The move that the reader is to predict. It is hidden even while its call is on the stack.
    pub asked: Option<u64>,
    /// Calls this low pass too quickly to be seen, so a tree that folds anyway shows none of them open.
    pub blur: u8,
}

/// The nodes to show, in move order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Folding {
    pub nodes: Vec<Node>,
    /// The subtree around the cursor that is shown whole.
    pub block: Option<Call>,
}

/// A call at most this much taller than the block keeps the block just before it open. The view
/// then holds still for its move.
const NEAR_LEVELS: u8 = 2;

impl Tree {
    pub fn at_move(solution: Solution, step: u64, folds: Folds) -> Tree {
        Tree {
            solution,
            step,
            running: solution.call(step),
            folds,
            cache: None,
            selected: None,
            hides_future: false,
            asked: None,
            blur: 0,
        }
    }

    pub fn of(program: &Program, cursor: Cursor, folds: &Folds) -> Tree {
        let running = program.statement(cursor).and_then(Statement::running);
        Tree {
            running,
            cache: program.cache.clone(),
            ..Tree::at_move(program.solution, cursor.step, folds.clone())
        }
    }

    pub fn height(&self) -> u8 {
        self.solution.root().map_or(1, |root| root.disk.number())
    }

    /// Shows the path to the cursor, and `levels` levels in full around it. The rest is folded.
    pub fn fold(&self, levels: u8) -> Folding {
        let anchor = self.running.map_or(self.step.max(1), |call| call.number);
        let blur = if self.height() > levels { self.blur.min(self.height() - 1) } else { 0 };
        let levels = if blur > 1 { blur + 1 } else { levels };
        let height = self.solution.call(anchor).map_or(0, |call| call.disk.number());
        let inside = if height > levels { anchor - 1 } else { anchor };
        let block = self.solution.stack(inside).find(|call| call.disk.number() <= levels);
        let block = block.filter(|_| height <= levels + NEAR_LEVELS);
        let mut folding = Folding { nodes: Vec::new(), block };
        if let Some(root) = self.solution.root() {
            self.visit(root, (None, 0, 0), (anchor, blur), &mut folding);
        }
        folding
    }

    fn visit(
        &self,
        call: Call,
        place: (Option<u64>, u8, u64),
        (anchor, blur): (u64, u8),
        folding: &mut Folding,
    ) {
        let (parent, depth, route) = place;
        let is_near = |block: Call| block.contains(call.number) || call.contains(block.number);
        let form = if let Some(earlier) = self.cache.as_ref().and_then(|cache| cache.earlier(call))
        {
            Form::Hit(earlier)
        } else if call.disk == Disk::SMALLEST {
            Form::Leaf
        } else if call.disk.number() <= blur || self.folds.folded.contains(&call.number) {
            Form::Folded
        } else if call.contains(anchor)
            || folding.block.is_some_and(is_near)
            || self.folds.unfolded.contains(&call.number)
        {
            Form::Open
        } else {
            Form::Folded
        };
        let shows =
            |number| if form == Form::Open { call.number == number } else { call.contains(number) };
        let status = match self.running {
            Some(running) if shows(running.number) => Status::Running,
            Some(running) if call.contains(running.number) => Status::Waiting,
            _ if call.last() <= self.step => Status::Done,
            _ => Status::Future,
        };
        let is_asked = status != Status::Running && self.asked.is_some_and(shows);
        let visit_child = |branch: Branch, folding: &mut Folding| {
            if let Some(child) = self.solution.child(call, branch).filter(|_| form == Form::Open) {
                let route = route | u64::from(branch == Branch::Second) << depth;
                self.visit(child, (Some(call.number), depth + 1, route), (anchor, blur), folding);
            }
        };
        visit_child(Branch::First, folding);
        folding.nodes.push(Node {
            call,
            parent,
            depth,
            route,
            form,
            status,
            is_current: shows(self.step),
            is_selected: self.selected.is_some_and(shows),
            is_hidden: self.hides_future && status == Status::Future && depth > 0 || is_asked,
        });
        visit_child(Branch::Second, folding);
    }
}

impl Folding {
    pub fn index_of(&self, number: u64) -> Option<usize> {
        self.nodes.binary_search_by_key(&number, |node| node.call.number).ok()
    }

    pub fn node(&self, number: u64) -> Option<Node> {
        self.index_of(number).map(|index| self.nodes[index])
    }

    /// The node to keep in view: the one with the keyboard's focus, else the running one, else the
    /// one next to run.
    pub fn followed(&self, focused: Option<u64>) -> usize {
        let selected = self.nodes.iter().position(|node| node.is_selected);
        let first = |status| self.nodes.iter().position(|node| node.status == status);
        let chosen = focused.and_then(|number| self.index_of(number)).or(selected);
        let last = self.nodes.len().saturating_sub(1);
        chosen.or_else(|| first(Status::Running)).or_else(|| first(Status::Future)).unwrap_or(last)
    }
}
