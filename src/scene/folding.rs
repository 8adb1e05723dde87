//! Which calls are shown, and how. Both layouts of the tree draw this list.

use super::item::{Form, Item, Status};
use crate::mode::{Light, Spotlight, TreeFrame};
use crate::settings::Fold;
use crate::solution::{Node, Outcome, OwnMove, Part, Stride};
use std::ops::Range;

/// Of a recorded call that is shown whole, in the steps of a call's stride: about 40 calls.
const LARGEST_BLOCK: u128 = 100;
/// Of one call's calls and prints, on the spine and elsewhere. The others are left out.
const MOST_IN_WINGS: usize = 7;
const MOST_SIBLINGS: usize = 50;
/// A spine that is longer than any tower's is listed only near its ends and near the running call.
const LONGEST_SPINE: usize = 80;
const SPINE_HEAD: usize = 3;
const SPINE_TAIL: usize = 12;

/// The items to show, in running order: a call stands where it makes its first move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Folding {
    pub items: Vec<Item>,
    /// The subtree that is shown whole.
    pub block: Option<Node>,
    /// The calls above the block, from the root.
    pub spine: Vec<Node>,
    pub spotlight: Spotlight,
}

struct Folder<'a> {
    frame: &'a TreeFrame,
    folding: Folding,
    blur: u16,
    /// It gives up at a deeper item, and at more items.
    deepest: u16,
    most_items: usize,
}

impl Folding {
    /// Every call that is not inside a sealed one, unless those are too many.
    pub fn whole(frame: &TreeFrame, most_levels: u16, most_calls: usize) -> Option<Folding> {
        let Some(root) = frame.tree.root() else { return Some(Folding::default()) };
        // Calls with no disks need little room.
        let most_items = if i32::from(root.height) > root.n && !root.is_recorded() {
            2 * most_calls + 1
        } else {
            most_calls
        };
        let folding =
            Folding { block: Some(root), spotlight: frame.spotlight.clone(), ..Folding::default() };
        let mut folder = Folder { frame, folding, blur: 0, deepest: most_levels - 1, most_items };
        for part in frame.tree.parts(None) {
            match part {
                Part::Call(_) => _ = folder.visit(root)?,
                Part::Event(event)
                    if let Some(made) = event.made.filter(|_| root.is_recorded()) =>
                {
                    // The code outside every call prints too.
                    let item = folder.further_move(folder.item_of(root), made);
                    folder.push(Item { depth: 0, ..item });
                    (folder.folding.items.len() <= most_items).then_some(())?;
                }
                Part::Event(_) => {}
            }
        }
        Some(folder.folding)
    }

    /// The way from the root to the playhead, and `levels` levels in full at its end.
    pub fn around(frame: &TreeFrame, levels: u16) -> Folding {
        let Some(root) = frame.tree.root() else { return Folding::default() };
        let blur = frame.blur.min(root.height - 1);
        let is_low = |call: &Node| {
            let above_depth =
                frame.folds.depth.map_or(u16::MAX, |depth| depth.saturating_sub(call.depth) + 1);
            let is_wide = call.is_recorded()
                && call.height > 1
                && !frame.folds.is_too_deep(call)
                && call.end[Stride::Call] - call.start[Stride::Call] > LARGEST_BLOCK;
            frame.folds.seals(call)
                || !is_wide
                    && (call.height + 1).saturating_sub(blur.max(1)).min(above_depth) <= levels
        };
        let (now, mut spine, mut call) = (frame.moment.event.end.lines(), Vec::new(), root);
        while !is_low(&call) {
            // The part that is running, else the one that ran last, else the one that runs first.
            let children: Vec<Node> = frame.tree.children(Some(&call)).collect();
            let begun = children.iter().rfind(|child| child.start.lines() < now);
            spine.push(std::mem::replace(&mut call, *begun.unwrap_or(&children[0])));
        }
        let folding = Folding {
            items: Vec::new(),
            block: Some(call),
            spine,
            spotlight: frame.spotlight.clone(),
        };
        let mut folder = Folder { frame, folding, blur, deepest: u16::MAX, most_items: usize::MAX };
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
        if call.depth > self.deepest || self.folding.items.len() >= self.most_items {
            return None;
        }
        let item = self.item_of(call);
        if item.form != Form::Open {
            return Some(self.push(item));
        }
        let mut parts = self.frame.tree.parts(Some(&call));
        parts.retain(|part| !matches!(part, Part::Event(event) if event.made.is_none()));
        let shown = self.window(&call, &parts);
        let item = Item { left_out: parts.len() - shown.len(), ..item };
        let has_first_move = parts[shown.clone()]
            .iter()
            .any(|part| matches!(part, Part::Event(event) if event.made == call.own_move));
        let item = if has_first_move { item } else { Item { made: None, ..item } };
        let calls =
            parts[shown.clone()].iter().filter(|part| matches!(part, Part::Call(_))).count();
        let (mut index, mut children) = (None, Vec::new());
        for &part in &parts[shown] {
            match part {
                Part::Call(child) => {
                    // A call with no move stands amid its children.
                    if !has_first_move && index.is_none() && children.len() >= calls / 2 {
                        index = Some(self.push(item));
                    }
                    children.push(self.visit(self.next_listed(child))?);
                }
                Part::Event(event) if event.made == call.own_move => index = Some(self.push(item)),
                Part::Event(event) => {
                    children
                        .extend(event.made.map(|made| self.push(self.further_move(item, made))));
                    (self.folding.items.len() <= self.most_items).then_some(())?;
                }
            }
        }
        let index = index.unwrap_or_else(|| self.push(item));
        for (rank, &child) in children.iter().enumerate() {
            (self.folding.items[child].parent, self.folding.items[child].rank) =
                (Some(index), (rank + 1, children.len()));
        }
        let (first, last) = (children.first().unwrap_or(&index), children.last().unwrap_or(&index));
        self.folding.items[index].reach = (index.min(*first), index.max(*last));
        Some(index)
    }

    /// Which of a call's parts are shown: all, or those around the playhead.
    fn window(&self, call: &Node, parts: &[Part]) -> Range<usize> {
        let (now, spine) = (self.frame.moment.event.end.lines(), &self.folding.spine);
        let is_in_spine =
            spine.get(usize::from(call.depth)).is_some_and(|above| above.id == call.id);
        let most = match self.most_items {
            _ if !call.is_recorded() => usize::MAX,
            _ if is_in_spine => MOST_IN_WINGS,
            usize::MAX => MOST_SIBLINGS,
            _ => usize::MAX,
        };
        let leads_on = spine.get(usize::from(call.depth) + 1).or(self.folding.block.as_ref());
        let is_current = |part: &Part| match part {
            Part::Call(inner) if is_in_spine => leads_on.is_some_and(|next| next.id == inner.id),
            _ => !is_in_spine && part.end().lines() >= now,
        };
        let (current, count) =
            (parts.iter().position(is_current).unwrap_or(parts.len()), most.min(parts.len()));
        let start = current.saturating_sub(count / 2).min(parts.len() - count);
        start..start + count
    }

    /// The call itself, unless it is in the stretch of a very long spine that is left out.
    fn next_listed(&self, call: Node) -> Node {
        let (spine, depth) = (&self.folding.spine, usize::from(call.depth));
        if spine.len() <= LONGEST_SPINE || spine.get(depth).is_none_or(|above| above.id != call.id)
        {
            return call;
        }
        let running = self.frame.moment.stack.len().saturating_sub(1);
        let is_listed = |&depth: &usize| {
            depth < SPINE_HEAD || depth + SPINE_TAIL >= spine.len() || depth.abs_diff(running) <= 1
        };
        (depth..spine.len()).find(is_listed).map_or(call, |depth| spine[depth])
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
            is_twin: false,
            left_out: 0,
            light: if owner.light == Light::Named { Light::Usual } else { owner.light },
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
            is_twin: frame.twins.is_some()
                && frame.twins == call.traced.and_then(|traced| traced.alike),
            left_out: 0,
            light: frame.spotlight.on_call(&call, form != Form::Open),
            is_hidden: frame.hides_future && status == Status::Future && depth > 0 || is_asked,
        }
    }
}
