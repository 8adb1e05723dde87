//! A call as the tree shows it, in either layout.

use super::Markup;
use crate::puzzle::Disk;
use crate::solution::Call;
use crate::text::{Phrase, Words, figure, grouped, power_of_two};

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
