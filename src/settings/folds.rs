use crate::solution::{CallId, Node};

/// The subtrees that the reader folded or unfolded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folds {
    pub folded: Vec<CallId>,
    pub unfolded: Vec<CallId>,
}

/// How a call is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Folded,
    Unfolded,
    /// Open near the cursor, and folded away from it.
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

    /// The outermost call of a stack that the reader folded.
    pub fn outermost<'a>(&self, stack: &'a [Node]) -> Option<&'a Node> {
        stack.iter().find(|call| call.height > 1 && self.folded.contains(&call.id))
    }
}
