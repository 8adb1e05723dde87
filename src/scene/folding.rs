//! Which calls are shown, and how. Both layouts of the tree draw this list.

use super::item::{Form, Item, Status};
use crate::mode::TreeFrame;
use crate::settings::Fold;
use crate::solution::{Node, Outcome, OwnMove, Part};

/// The items to show, in running order: a call stands where it makes its first move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Folding {
    pub items: Vec<Item>,
    /// The subtree that is shown whole.
    pub block: Option<Node>,
    /// The calls above the block, from the root.
    pub spine: Vec<Node>,
}

struct Folder<'a> {
    frame: &'a TreeFrame,
    folding: Folding,
    blur: u16,
    /// It gives up at an item deeper than the first of these, or past as many as the second.
    limits: (u16, usize),
}

impl Folding {
    /// Every call that is not inside a sealed one, unless those are too many.
    pub fn whole(frame: &TreeFrame, most_levels: u16, most_calls: usize) -> Option<Folding> {
        let Some(root) = frame.tree.root() else { return Some(Folding::default()) };
        // Calls with no disks need little room.
        let most_items =
            if i32::from(root.height) > root.n { 2 * most_calls + 1 } else { most_calls };
        let folding = Folding { block: Some(root), ..Folding::default() };
        let mut folder = Folder { frame, folding, blur: 0, limits: (most_levels - 1, most_items) };
        folder.visit(root).map(|_| folder.folding)
    }

    /// The way from the root to the playhead, and `levels` levels in full at its end.
    pub fn around(frame: &TreeFrame, levels: u16) -> Folding {
        let Some(root) = frame.tree.root() else { return Folding::default() };
        let blur = frame.blur.min(root.height - 1);
        let is_low = |call: &Node| {
            let above_depth =
                frame.folds.depth.map_or(u16::MAX, |depth| depth.saturating_sub(call.depth) + 1);
            frame.folds.seals(call)
                || (call.height + 1).saturating_sub(blur.max(1)).min(above_depth) <= levels
        };
        let (now, mut spine, mut call) = (frame.moment.event.end.lines(), Vec::new(), root);
        while !is_low(&call) {
            // The part that is running, else the one that ran last, else the one that runs first.
            let children: Vec<Node> = frame.tree.children(Some(&call)).collect();
            let begun = children.iter().rfind(|child| child.start.lines() < now);
            spine.push(std::mem::replace(&mut call, *begun.unwrap_or(&children[0])));
        }
        let folding = Folding { items: Vec::new(), block: Some(call), spine };
        let mut folder = Folder { frame, folding, blur, limits: (u16::MAX, usize::MAX) };
        folder.visit(root);
        folder.folding
    }

    pub fn index_of(&self, key: u64) -> Option<usize> {
        self.items.iter().position(|item| item.key() == key)
    }

    pub fn item(&self, key: u64) -> Option<&Item> {
        self.items.iter().find(|item| item.key() == key)
    }

    pub fn is_in_block(&self, item: &Item) -> bool {
        self.block.is_some_and(|block| block.contains(&item.call))
    }

    pub fn is_in_spine(&self, item: &Item) -> bool {
        item.form == Form::Open
            && self.spine.get(usize::from(item.depth)).is_some_and(|call| call.id == item.call.id)
    }

    /// The item to keep in view: the one that the reader holds or picked, else the running
    /// one, else the one next to run.
    pub fn followed(&self, held: Option<u64>) -> usize {
        let find = |wanted: &dyn Fn(&Item) -> bool| self.items.iter().position(wanted);
        (held.and_then(|key| self.index_of(key)))
            .or_else(|| find(&|item| item.is_selected))
            .or_else(|| find(&|item| item.status == Status::Running))
            .or_else(|| find(&|item| item.status == Status::Future))
            .unwrap_or(self.items.len().saturating_sub(1))
    }
}

impl Folder<'_> {
    /// Lists a call and what is shown of its subtree. Gives the call's index.
    fn visit(&mut self, call: Node) -> Option<usize> {
        if call.depth > self.limits.0 || self.folding.items.len() >= self.limits.1 {
            return None;
        }
        let item = self.item_of(call);
        if item.form != Form::Open {
            return Some(self.push(item));
        }
        let parts = self.frame.tree.parts(Some(&call));
        let calls = parts.iter().filter(|part| matches!(part, Part::Call(_))).count();
        let (mut own, mut children) = (None, Vec::new());
        for part in parts {
            match part {
                Part::Call(child) => {
                    // A call with no move stands amid its children.
                    if call.own_move.is_none() && children.len() == calls / 2 {
                        own = Some(self.push(item));
                    }
                    children.push(self.visit(child)?);
                }
                Part::Event(event) => match (event.made, own) {
                    (Some(_), None) => own = Some(self.push(item)),
                    (Some(made), _) => children.push(self.push(self.further_move(item, made))),
                    (None, _) => {}
                },
            }
        }
        let own = own.unwrap_or_else(|| self.push(item));
        for (rank, &child) in children.iter().enumerate() {
            (self.folding.items[child].parent, self.folding.items[child].rank) =
                (Some(own), (rank + 1, children.len()));
        }
        let ends = (children.first().unwrap_or(&own), children.last().unwrap_or(&own));
        self.folding.items[own].reach = (own.min(*ends.0), own.max(*ends.1));
        Some(own)
    }

    fn push(&mut self, item: Item) -> usize {
        let index = self.folding.items.len();
        self.folding.items.push(Item { reach: (index, index), ..item });
        index
    }

    fn further_move(&self, owner: Item, made: OwnMove) -> Item {
        let is_made = made.number <= self.frame.moment.event.end.moves();
        Item {
            made: Some(made),
            form: Form::FurtherMove,
            status: if is_made { Status::Done } else { Status::Future },
            depth: owner.depth + 1,
            is_current: false,
            is_selected: false,
            ..owner
        }
    }

    fn item_of(&self, call: Node) -> Item {
        let (frame, depth) = (self.frame, usize::from(call.depth));
        let is_in = |stack: &[Node]| stack.get(depth).is_some_and(|other| other.id == call.id);
        let is_on_stack = is_in(&frame.moment.stack);
        let is_near = is_in(&self.folding.spine)
            || self.folding.block.is_some_and(|block| block.contains(&call));
        let (is_sealed, opens_itself) =
            (frame.folds.seals(&call), is_near && !frame.folds.is_too_deep(&call));
        let form = match (call.outcome, frame.folds.of(call.id)) {
            (Outcome::Repeats(earlier), _) => Form::Hit(earlier),
            _ if !call.has_parts() => Form::Leaf,
            _ if is_sealed || call.height <= self.blur => Form::Folded,
            (_, Fold::Unfolded) => Form::Open,
            _ if is_near => Form::Open,
            _ => Form::Folded,
        };
        let is_running =
            is_on_stack && (form != Form::Open || depth + 1 == frame.moment.stack.len());
        let status = match () {
            _ if is_running => Status::Running,
            _ if frame.hides_progress => Status::Untold,
            _ if is_on_stack => Status::Waiting,
            _ if call.end.lines() <= frame.moment.event.end.lines() => Status::Done,
            _ => Status::Future,
        };
        let shows_move = |number: u64| {
            call.makes_move(number)
                && (form != Form::Open
                    || !frame.tree.children(Some(&call)).any(|child| child.makes_move(number)))
        };
        let is_asked = frame.asked.iter().copied().any(shows_move);
        Item {
            call,
            made: call.own_move,
            form,
            status,
            depth: call.depth,
            parent: None,
            reach: (0, 0),
            rank: (1, 1),
            opens_itself,
            is_sealed,
            is_current: match frame.current_move {
                Some(number) if frame.moment.event.made.is_none() && frame.blur == 0 => {
                    shows_move(number)
                }
                _ => is_running,
            },
            is_selected: frame.selected.is_some_and(|selected| {
                selected.id == call.id || form != Form::Open && call.contains(&selected)
            }),
            is_hidden: frame.hides_future && status == Status::Future && depth > 0 || is_asked,
        }
    }
}
