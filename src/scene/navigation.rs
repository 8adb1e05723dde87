//! What a key does on an item of the tree.

use super::folding::Folding;
use super::item::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeAction {
    /// The item with this key.
    Focus(u64),
    Choose,
    Toggle,
}

impl Folding {
    /// `None` for a key that the tree leaves to the widget. Up and down go in running order.
    pub fn key_action(&self, item: u64, key: &str) -> Option<TreeAction> {
        let index = self.index_of(item)?;
        let item = &self.items[index];
        let focus =
            |index: usize| TreeAction::Focus(self.items[index.min(self.items.len() - 1)].key());
        Some(match (key, item.form) {
            ("Enter", _) => TreeAction::Choose,
            ("ArrowUp", _) => focus(index.saturating_sub(1)),
            ("ArrowDown", _) => focus(index + 1),
            ("Home", _) => focus(0),
            ("End", _) => focus(usize::MAX),
            ("ArrowLeft", Form::Open) | ("ArrowRight", Form::Folded) => TreeAction::Toggle,
            ("ArrowLeft", _) => focus(item.parent.unwrap_or(index)),
            ("ArrowRight", _) => focus(
                self.items.iter().position(|other| other.parent == Some(index)).unwrap_or(index),
            ),
            _ => return None,
        })
    }
}
