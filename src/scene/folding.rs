//! Which calls are shown, and how. Both layouts of the tree draw this list.

use crate::puzzle::Disk;
use crate::scene::Markup;
use crate::settings::Folds;
use crate::solution::{Branch, Cache, Call, Cursor, Program, Solution, Statement};
use crate::text::{Phrase, Words, figure, grouped, power_of_two};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    /// On the stack, under the running call.
    Waiting,
    Running,
    Future,
}

impl Status {
    pub const ALL: [Status; 4] = [Status::Running, Status::Waiting, Status::Done, Status::Future];

    pub fn class(self) -> &'static str {
        ["done", "waiting", "running", "future"][self as usize]
    }

    pub fn name(self) -> &'static Phrase {
        [figure::DONE, figure::WAITING, figure::CURRENT, figure::FUTURE][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Leaf,
    Open,
    Folded,
    /// Answered from the cache, which this earlier call filled.
    Hit(Call),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub call: Call,
    pub parent: Option<u64>,
    pub depth: u8,
    /// Bit d is set if the way from the root takes the second call to get from depth d to d + 1.
    pub route: u64,
    pub form: Form,
    pub status: Status,
    /// Whether it makes the current move, or hides the call that does.
    pub is_current: bool,
    pub is_selected: bool,
    /// Still to come, and not to be given away.
    pub is_hidden: bool,
    pub is_asked: bool,
}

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
            is_asked,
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

    /// The node to keep in view: the one with the keyboard's focus, else the one picked or asked
    /// for, else the running one, else the one next to run.
    pub fn followed(&self, focused: Option<u64>) -> usize {
        let marked = |is: fn(&Node) -> bool| self.nodes.iter().position(is);
        let selected = marked(|node| node.is_selected).or(marked(|node| node.is_asked));
        let first = |status| self.nodes.iter().position(|node| node.status == status);
        let chosen = focused.and_then(|number| self.index_of(number)).or(selected);
        let last = self.nodes.len().saturating_sub(1);
        chosen.or_else(|| first(Status::Running)).or_else(|| first(Status::Future)).unwrap_or(last)
    }
}

impl Node {
    pub fn has_subtree(&self) -> bool {
        matches!(self.form, Form::Open | Form::Folded)
    }

    /// Whether it stands for one move, and not for a run of them.
    pub fn is_one_move(&self) -> bool {
        self.form == Form::Open || self.call.disk == Disk::SMALLEST
    }

    /// Makes `item` this node for style sheets, pointers and screen readers.
    pub fn describe(&self, item: Markup, words: &Words, is_tab_stop: bool) -> Markup {
        let mut label = vec![words.about(figure::NODE, self.call, &[])];
        if self.call.disk != Disk::SMALLEST {
            label.push(words.about(figure::NODE_CALL, self.call, &[]));
        }
        if let Form::Hit(earlier) = self.form {
            label.push(figure::repeats(words, earlier));
        }
        if self.is_hidden {
            label = vec![words.about(figure::NODE_HIDDEN, self.call, &[])];
        }
        label.push(words.say(self.status.name()).into());
        let is_second = self.parent.is_some_and(|parent| parent < self.call.number);
        item.key(self.call.number)
            .class(self.status.class())
            .class_if(self.form == Form::Folded, "folded")
            .class_if(matches!(self.form, Form::Hit(_)), "hit")
            .class_if(self.is_selected, "selected")
            .number("data-move", self.call.number)
            .set("role", "treeitem")
            .set("tabindex", if is_tab_stop { "0" } else { "-1" })
            .set("aria-label", &label.join("; "))
            .number("aria-level", u64::from(self.depth) + 1)
            .number("aria-posinset", 1 + u64::from(is_second))
            .number("aria-setsize", 1 + u64::from(self.parent.is_some()))
            .set_if(
                self.has_subtree(),
                "aria-expanded",
                if self.form == Form::Open { "true" } else { "false" },
            )
            .set_if(self.is_current, "aria-current", "step")
    }

    /// What a folded node stands for: its moves, or their count once they go past `longest`.
    pub fn span(&self, words: &Words, longest: u64) -> String {
        let count = self.call.move_count();
        let count = match count {
            _ if self.call.last() <= longest => {
                return words.about(figure::FOLDED_SPAN, self.call, &[]);
            }
            ..100_000 => grouped(count),
            _ if count == self.call.disk.tower_moves() => {
                power_of_two(self.call.disk.number()) + "−1"
            }
            _ => ["> ", &power_of_two(self.call.disk.number() - 1)].concat(),
        };
        words.fill(figure::FOLDED_SIZE, &[("count", &count)])
    }
}
