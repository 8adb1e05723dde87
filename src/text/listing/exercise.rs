//! A right listing, changed for a question.

use super::{Listing, recursive_arguments};
use crate::learner::{Deed, Slot};
use crate::practice::{Flaw, Order};
use crate::puzzle::Role;
use crate::solution::{Branch, Line};
use crate::text::Words;
use crate::text::check::program::THIRD_PEG;
use crate::text::syntax::{self, Kind};

const BLANK: &str = "(________)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alteration {
    /// The two recursive calls lack their arguments.
    Blanks,
    /// They have those of an answer.
    Calls([Order; 2]),
    Flawed {
        flaw: Flaw,
        is_marked: bool,
    },
}

impl Listing {
    /// The lines of the first call, the move and the second call, if those are three that each name
    /// their pegs.
    pub fn parts(&self, words: &Words) -> Option<[usize; 3]> {
        let lines: Vec<usize> = match &words.trace {
            None => [Line::Call(Branch::First), Line::Move, Line::Call(Branch::Second)]
                .into_iter()
                .filter_map(|line| self.index_of(line))
                .collect(),
            Some(trace) => {
                let steps = trace.run.root().steps.iter();
                steps
                    .filter(|step| matches!(step.deed, Deed::Call(_) | Deed::Move(..)))
                    .map(|step| step.line as usize - 1)
                    .collect()
            }
        };
        let [first, made, second] = lines.try_into().ok()?;
        let changes = |index: usize| {
            swapped(&self.lines[index], [Role::From, Role::To], words) != self.lines[index]
        };
        let is_whole = |index: usize| blanked(&self.lines[index], words).is_some();
        let are_plain =
            [first, made, second].into_iter().all(changes) && is_whole(first) && is_whole(second);
        (first < made && made < second && are_plain).then_some([first, made, second])
    }

    pub fn altered(mut self, alteration: Alteration, words: &Words) -> Listing {
        let Some(parts) = self.parts(words) else { return self };
        match alteration {
            Alteration::Blanks => {
                for index in [parts[0], parts[2]] {
                    self.lines[index] = blanked(&self.lines[index], words).unwrap_or_default();
                }
            }
            Alteration::Calls(orders) => {
                for (index, order) in [parts[0], parts[2]].into_iter().zip(orders) {
                    let blank = [function_name(words), BLANK].concat();
                    self.lines[index] = blanked(&self.lines[index], words)
                        .unwrap_or_default()
                        .replace(&blank, &recursive_call(words, order));
                }
            }
            Alteration::Flawed { flaw: Flaw { part, roles }, is_marked } => {
                self.lines[parts[part]] = swapped(&self.lines[parts[part]], roles, words);
                self.faulty = is_marked.then_some(parts[part]);
            }
        }
        self
    }
}

fn function_name(words: &Words) -> &str {
    words.trace.as_ref().map_or("hanoi", |trace| &trace.run.signature.name)
}

/// What follows the call goes too, since a comment there may give it away.
fn blanked(line: &str, words: &Words) -> Option<String> {
    let (before, after) = line.split_once(function_name(words))?;
    let end = if after.contains(';') { ";" } else { "" };
    let is_closed = after.matches('(').count() <= after.matches(')').count();
    is_closed.then(|| [before, function_name(words), BLANK, end].concat())
}

/// An argument's label stays where it is.
fn swapped(line: &str, roles: [Role; 2], words: &Words) -> String {
    let ([one, other], pieces) = (roles.map(|role| words.parameter(role)), syntax::pieces(line));
    let pieces = pieces.iter().enumerate().map(|(index, &(text, kind))| {
        let is_label =
            |&(next, kind): &(&str, Kind)| kind == Kind::Plain && next.starts_with([':', '=']);
        match text {
            _ if kind != Kind::Name || pieces.get(index + 1).is_some_and(is_label) => text,
            _ if text == one => other,
            _ if text == other => one,
            _ => text,
        }
    });
    pieces.collect()
}

/// A recursive call that passes its caller's pegs in this order.
pub fn recursive_call(words: &Words, order: Order) -> String {
    let Some(trace) = &words.trace else {
        return format!("hanoi({})", recursive_arguments(words, order));
    };
    let signature = &trace.run.signature;
    let arguments = signature.parameters.iter().map(|(name, slot)| match *slot {
        Slot::Height => format!("{name} - 1"),
        Slot::Peg(role) => {
            signature.parameter(order[usize::from(role)]).unwrap_or(words.say(THIRD_PEG)).into()
        }
        Slot::Other => name.clone(),
    });
    format!("{}({})", signature.name, arguments.collect::<Vec<_>>().join(", "))
}
