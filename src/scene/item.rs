//! A call as the tree shows it, in either layout.

use super::Markup;
use crate::learner::Record;
use crate::mode::Light;
use crate::settings::Fold;
use crate::solution::{Branch, CallId, Node, Outcome, OwnMove};
use crate::text::check::recursion;
use crate::text::{Phrase, RouteLabel, Words, calls, compact, figure, grouped};

/// Of a print, for a screen reader.
const LONGEST_SPOKEN: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done,
    /// On the stack, under the running call.
    Waiting,
    Running,
    Future,
    /// Any of those but running, where that is what is asked.
    Untold,
}

impl Status {
    pub fn class(self) -> &'static str {
        ["done", "waiting", "running", "future", "untold"][self as usize]
    }

    pub fn name(self) -> &'static Phrase {
        [figure::DONE, figure::WAITING, figure::CURRENT, figure::FUTURE, figure::UNTOLD]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Leaf,
    Open,
    Folded,
    /// Answered from the cache, which this earlier call filled.
    Hit(CallId),
    /// No call, but a second or later move of its parent.
    FurtherMove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// For a further move, the call that makes it.
    pub call: Node,
    pub made: Option<OwnMove>,
    pub form: Form,
    pub status: Status,
    pub depth: u16,
    /// An index into the same list.
    pub parent: Option<usize>,
    /// The first and the last index among it and its children.
    pub reach: (usize, usize),
    /// Which of how many siblings it is, from 1.
    pub rank: (usize, usize),
    /// Whether it would be open if the reader had folded and unfolded nothing.
    pub opens_itself: bool,
    /// Whether it is taken on trust.
    pub is_sealed: bool,
    pub is_current: bool,
    pub is_selected: bool,
    /// Whether it has the same arguments as the call that the reader points at.
    pub is_twin: bool,
    /// How many of its calls and prints are not shown, since it has too many.
    pub left_out: usize,
    /// Still to come, and not to be given away.
    pub is_hidden: bool,
    pub light: Light,
}

impl Item {
    /// Tells it from the other items of a tree.
    pub fn key(&self) -> u64 {
        self.made.map_or(self.call.id.key(), |made| made.number)
    }

    pub fn has_subtree(&self) -> bool {
        matches!(self.form, Form::Open | Form::Folded)
    }

    /// Its move, if it stands for that one alone and not for a run of them.
    pub fn one_move(&self) -> Option<OwnMove> {
        let is_closed = matches!(self.form, Form::Folded | Form::Hit(_));
        self.made.filter(|_| !is_closed || self.call.move_count() == 1)
    }

    /// A base case that does nothing.
    pub fn is_empty(&self) -> bool {
        self.call.height == 1 && self.call.move_count() == 0 && !self.call.is_recorded()
    }

    /// A second or later print of a recorded call, or one from outside every call.
    pub fn is_bare_print(&self) -> bool {
        self.form == Form::FurtherMove && self.call.is_recorded()
    }

    /// What it prints, in about so many characters.
    pub fn printed(&self, words: &Words, longest: usize) -> Option<String> {
        Some(recursion::printed(words.recursion.as_ref()?.print(self.one_move()?.number), longest))
    }

    /// What its handle asks for. Undoing an earlier choice leaves no trace of either.
    pub fn toggled(&self) -> Fold {
        match (self.form == Form::Open, self.opens_itself) {
            (true, true) => Fold::Folded,
            (false, false) => Fold::Unfolded,
            _ => Fold::Automatic,
        }
    }

    pub fn is_on_stack(&self) -> bool {
        matches!(self.status, Status::Running | Status::Waiting)
    }

    pub fn returned(&self, words: &Words) -> Option<String> {
        calls::returned(words, &self.call)
            .filter(|_| self.status == Status::Done && self.form != Form::FurtherMove)
    }

    /// `1→3`, or nothing.
    pub fn route(&self, words: &Words) -> RouteLabel {
        RouteLabel::new(words, self.made.and_then(|made| made.pegs), RouteLabel::TIGHT)
    }

    /// Makes `drawn` this item for style sheets, pointers and screen readers.
    pub fn describe(&self, drawn: Markup, words: &Words, is_tab_stop: bool) -> Markup {
        let call = if self.is_hidden { "?".into() } else { calls::text(words, &self.call) };
        let drawn =
            self.made.into_iter().fold(drawn, |drawn, made| drawn.number("data-move", made.number));
        let is_program = calls::record(words, &self.call).is_some_and(Record::is_program);
        let (rank, siblings) = self.rank;
        let is_open = if self.form == Form::Open { "true" } else { "false" };
        drawn
            .key(self.key())
            .class(self.status.class())
            .class_if(self.form == Form::Folded, "folded")
            .class_if(matches!(self.form, Form::Hit(_)), "hit")
            .class_if(self.is_hidden, "unknown")
            .class_if(self.is_selected, "selected")
            .class_if(self.is_twin, "twin")
            .lit(self.light)
            .number("data-item", self.key())
            .set_if(self.form != Form::FurtherMove && !is_program, "data-call", &call)
            .set("role", "treeitem")
            .set("tabindex", if is_tab_stop { "0" } else { "-1" })
            .set("aria-label", &self.spoken(words, &call))
            .number("aria-level", u64::from(self.depth) + 1)
            .number("aria-posinset", rank as u64)
            .number("aria-setsize", siblings as u64)
            .set_if(self.has_subtree(), "aria-expanded", is_open)
            .set_if(self.is_current, "aria-current", "step")
    }

    fn spoken(&self, words: &Words, call: &str) -> String {
        let branch = match self.call.branch {
            Some(Branch::First) => Some(figure::FIRST_CALL),
            Some(Branch::Second) => Some(figure::SECOND_CALL),
            _ => None,
        };
        let made = self.made.and_then(|made| {
            let (from, to) = made.pegs?;
            let slots = [
                ("move", &*grouped(made.number)),
                ("from", &words.peg(from)),
                ("to", &words.peg(to)),
            ];
            Some(words.fill(figure::NODE_MOVE, &slots))
        });
        let printed = self.printed(words, LONGEST_SPOKEN);
        let made = made.or(printed.map(|text| words.fill(figure::NODE_PRINT, &[("text", &text)])));
        let outcome = match self.call.outcome {
            Outcome::Returns => self.is_empty().then_some(figure::NO_MOVE),
            Outcome::NeverReturns => Some(figure::NEVER_RETURNS),
            Outcome::Repeats(_) => Some(figure::CACHED),
        };
        let say = |phrase: Option<&Phrase>| phrase.map(|phrase| words.say(phrase));
        let returned =
            self.returned(words).map(|value| words.fill(calls::RETURNED, &[("value", &value)]));
        let parts = match self.is_hidden {
            true => [say(Some(figure::NODE_HIDDEN)), None, None, None],
            false if self.is_bare_print() => [made.as_deref(), None, None, None],
            false => {
                [Some(call), say(branch), made.as_deref(), returned.as_deref().or(say(outcome))]
            }
        };
        parts
            .into_iter()
            .flatten()
            .chain([words.say(self.status.name())])
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// How many moves a closed call stands for.
    pub fn size(&self, words: &Words) -> String {
        match self.call.move_count() {
            0 if self.call.is_recorded() => String::new(),
            1 if self.call.is_recorded() => words.say(figure::ONE_PRINT).into(),
            count if self.call.is_recorded() => {
                words.fill(figure::PRINTS, &[("count", &compact(count.into()))])
            }
            0 => words.say(figure::NO_MOVE).into(),
            1 => words.moves(1),
            count => words.fill(figure::FOLDED_SIZE, &[("count", &compact(count.into()))]),
        }
    }
}
