//! The calls of any recursive program, with their real arguments, results and prints.

use crate::solution::{Moment, Node, Tree};
use serde::{Deserialize, Serialize};

/// Of one run. Later ones are run, and not recorded.
pub const MOST_CALLS: usize = 10_000;

/// One run of a program, as far as its recursive functions go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recursion {
    /// The program, as it was read.
    pub text: String,
    /// The first stands for all the code outside those functions. The calls follow, in the order in
    /// which they begin.
    pub(super) records: Vec<Record>,
    /// What was printed, in the order of the tree.
    pub prints: Vec<String>,
    pub ending: Ending,
    /// The first and the last line of the function that is called first.
    pub lines: [u32; 2],
    pub reads_input: bool,
}

/// Why the record ends where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Normally,
    /// By an error of the program's, or by a limit of ours.
    Stopped,
    /// The run went on, with more than there is room for.
    Cut,
}

/// One call.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub name: String,
    /// As they were on entry.
    pub arguments: Vec<String>,
    /// `None` for no value.
    pub returned: Option<String>,
    /// An index of `Recursion::calls`.
    pub parent: Option<u32>,
    /// Whether the record has it to its end.
    pub returns: bool,
    /// The first record with the same name and arguments.
    pub(super) alike: u32,
    pub(super) first_line: u32,
    pub(super) steps: Vec<Step>,
    pub(super) variables: Vec<Variable>,
}

/// A line of a call, and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Step {
    pub line: u32,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Deed {
    Run,
    Print,
    /// An index of the records.
    Call(u32),
}

/// What a variable holds, from one of its call's steps on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Variable {
    pub since: u32,
    pub name: String,
    pub value: String,
}

impl Record {
    /// `fib(3)`.
    pub fn call(&self) -> String {
        [&self.name, "(", &self.arguments.join(", "), ")"].concat()
    }

    /// Whether it stands for the code outside the recursive functions.
    pub fn is_program(&self) -> bool {
        self.name.is_empty()
    }
}

impl Recursion {
    pub fn calls(&self) -> &[Record] {
        &self.records[1..]
    }

    pub fn record(&self, node: &Node) -> Option<&Record> {
        self.records.get(node.traced?.body as usize)
    }

    /// How many calls have this one's name and arguments, itself included.
    pub fn count_alike(&self, record: &Record) -> usize {
        self.calls().iter().filter(|other| other.alike == record.alike).count()
    }

    /// The text of a print, by its number from 1.
    pub fn print(&self, number: u64) -> &str {
        self.prints.get((number as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    /// The call that has just returned to the running one.
    pub fn just_returned(&self, tree: &Tree, moment: &Moment) -> Option<Node> {
        let before = moment.event.end.lines().checked_sub(1)?;
        tree.children(moment.running()).find(|call| call.end.lines() == before)
    }

    /// Each variable of a call with its value, once the call has taken so many of its steps.
    pub(super) fn variables_after(record: &Record, steps: usize) -> Vec<[&str; 2]> {
        let mut held: Vec<[&str; 2]> = Vec::new();
        let known =
            record.variables.iter().take_while(|variable| (variable.since as usize) < steps.max(1));
        for Variable { name, value, .. } in known {
            match held.iter_mut().find(|[other, _]| other == name) {
                Some([_, old]) => *old = value,
                None => held.push([name, value]),
            }
        }
        held
    }
}
