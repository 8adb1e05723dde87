//! What a key does on a node of the tree.

use super::folding::Folding;
use super::node::Form;
use crate::solution::Call;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAction {
    Focus(u64),
    Choose(Call),
    Fold(u64),
    Unfold(u64),
}

impl Folding {
    /// `None` for a key that the tree leaves to the widget. Up and down go in move order.
    pub fn key_action(&self, number: u64, key: &str) -> Option<TreeAction> {
        let index = self.index_of(number)?;
        let node = self.nodes[index];
        let focus = |index: usize| {
            TreeAction::Focus(self.nodes[index.min(self.nodes.len() - 1)].call.number)
        };
        Some(match (key, node.form) {
            ("Enter", _) => TreeAction::Choose(node.call),
            ("ArrowUp", _) => focus(index.saturating_sub(1)),
            ("ArrowDown", _) => focus(index + 1),
            ("Home", _) => focus(0),
            ("End", _) => focus(usize::MAX),
            ("ArrowLeft", Form::Open) => TreeAction::Fold(number),
            ("ArrowLeft", _) => TreeAction::Focus(node.parent.unwrap_or(number)),
            ("ArrowRight", Form::Folded) => TreeAction::Unfold(number),
            ("ArrowRight", _) => focus(
                self.nodes.iter().position(|other| other.parent == Some(number)).unwrap_or(index),
            ),
            _ => return None,
        })
    }

    /// What the handle of a node does.
    pub fn toggle_action(&self, number: u64) -> Option<TreeAction> {
        let is_open = self.node(number)?.form == Form::Open;
        Some(if is_open { TreeAction::Fold(number) } else { TreeAction::Unfold(number) })
    }
}
