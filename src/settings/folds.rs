use crate::solution::{CallId, Node};

/// Which calls are sealed: taken on trust, and run as one step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds {
    /// The calls this far below the root are sealed.
    pub depth: Option<u16>,
    /// The reader's exceptions.
    pub folded: Vec<CallId>,
    pub unfolded: Vec<CallId>,
}

/// What the reader asked for one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Folded,
    Unfolded,
    Automatic,
}

impl Folds {
    /// How many of each kind are remembered. It bounds the length of a link and the size of the tree.
    pub const LIMIT: usize = 64;

    pub fn of(&self, call: CallId) -> Fold {
        match (self.folded.contains(&call), self.unfolded.contains(&call)) {
            (true, _) => Fold::Folded,
            (_, true) => Fold::Unfolded,
            _ => Fold::Automatic,
        }
    }

    pub fn set(&mut self, call: CallId, fold: Fold) {
        self.folded.retain(|&other| other != call);
        self.unfolded.retain(|&other| other != call);
        let list = match fold {
            Fold::Folded => &mut self.folded,
            Fold::Unfolded => &mut self.unfolded,
            Fold::Automatic => return,
        };
        if list.len() == Self::LIMIT {
            list.remove(0);
        }
        list.push(call);
    }

    /// For another tree, where only the depth still means something.
    pub fn without_exceptions(&self) -> Folds {
        Folds { depth: self.depth, ..Folds::default() }
    }

    pub fn is_too_deep(&self, call: &Node) -> bool {
        self.depth.is_some_and(|depth| call.depth >= depth)
    }

    pub fn seals(&self, call: &Node) -> bool {
        call.has_parts()
            && match self.of(call.id) {
                Fold::Automatic => self.is_too_deep(call),
                chosen => chosen == Fold::Folded,
            }
    }

    pub fn has_exception_in(&self, call: &Node) -> bool {
        self.folded.iter().chain(&self.unfolded).any(|id| id.lies_in(call))
    }
}
