//! Complete programs in five languages.
//!
//! Each language's file has a section for each program. A line is some words, a bar and code.
//! One word may say which `Line` it is. Any other is a condition, or with `!` its opposite:
//!
//! | condition | the line is kept |
//! | --- | --- |
//! | `0`, `1`, `before`, `after` | for that `base` or `print` |
//! | `copied` | in the submission that is copied, which reads n and writes through a buffer |
//! | `usual` | while the pegs' names are numbers that the calls pass |
//! | `strings` | when their names are passed in the calls |
//! | `table` | when they have names, but the program does sums with their numbers |
//!
//! In the code, each `@slot` is filled in.

mod exercise;
mod judges;
mod pieces;

pub use exercise::{Alteration, recursive_call};
pub use judges::judge_form;
pub use pieces::Pieces;

use super::Words;
use super::words::usual_parameter;
use crate::learner::Signature;
use crate::puzzle::{Peg, Role};
use crate::settings::{Args, Choice, Code, Tower};
use crate::solution::{Act, Base, Branch, Line, Print, Solver};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Program {
    Hanoi {
        solver: Solver,
        base: Base,
        tower: Tower,
    },
    Countdown {
        start: u8,
        print: Print,
    },
    /// The learner's, which the words hold.
    Own,
}

impl Default for Program {
    fn default() -> Program {
        Program::Hanoi { solver: Solver::Recursive, base: Base::One, tower: Tower::default() }
    }
}

impl Program {
    /// Whether its parameters are pegs in roles.
    pub fn has_roles(self) -> bool {
        !matches!(
            self,
            Program::Countdown { .. } | Program::Hanoi { solver: Solver::Iterative, .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub lines: Vec<String>,
    /// For each line.
    labels: Vec<&'static str>,
    /// The line that is to blame, from 0.
    pub faulty: Option<usize>,
    is_own: bool,
}

const LABELS: [(&str, Line); 16] = [
    ("main", Line::Main),
    ("enter", Line::Enter),
    ("lookup", Line::Lookup),
    ("hit", Line::Hit),
    ("test", Line::Test),
    ("base", Line::BaseMove),
    ("stop", Line::BaseReturn),
    ("first", Line::Call(Branch::First)),
    ("second", Line::Call(Branch::Second)),
    ("move", Line::Move),
    ("store", Line::Store),
    ("return", Line::Return),
    ("loop", Line::Loop),
    ("disk", Line::PickDisk),
    ("pegs", Line::PickPegs),
    ("done", Line::Done),
];
const USUAL_SUM: u32 = 1 + 2 + 3;
const CONDITIONS: [&str; 8] = ["copied", "0", "1", "before", "after", "usual", "strings", "table"];

/// What a program's text depends on.
struct Variant {
    section: &'static str,
    conditions: [&'static str; 3],
    slots: Vec<(&'static str, String)>,
}

impl Variant {
    fn of(program: Program, words: &Words, is_copied: bool) -> Variant {
        let (solver, base, tower) = match program {
            Program::Hanoi { solver, base, tower } => (solver, base, tower),
            Program::Own => return Variant::of(Program::default(), words, is_copied),
            Program::Countdown { start, print } => {
                let slots = vec![("n", start.to_string())];
                return Variant { section: "countdown", conditions: [print.word(), "", ""], slots };
            }
        };
        let naming = match words.args {
            _ if words.pegs.are_usual() => "usual",
            // The loop does sums with the pegs, and a cache in C++ has four places for each.
            _ if words.pegs.sum().is_some_and(|_| {
                solver == Solver::Recursive || solver == Solver::Memo && are_small(words)
            }) =>
            {
                "usual"
            }
            Args::FromToVia | Args::FromViaTo if solver != Solver::Iterative => "strings",
            _ => "table",
        };
        let name = |peg| literal(words.pegs.of(peg));
        let value = |peg: Peg| match naming {
            "strings" => name(peg),
            "usual" => words.pegs.of(peg).into(),
            _ => peg.number().to_string(),
        };
        let printed =
            |peg: &str| if naming == "table" { format!("NAME[{peg}]") } else { peg.into() };
        let sum = words.pegs.sum().filter(|_| naming == "usual").unwrap_or(USUAL_SUM);
        let passed = |branch: Branch| arguments_adding_to(sum, words.args, passed_roles(branch));
        let goes_left = (tower.to.index() + 1) % 3 == tower.from.index();
        let n = tower.disks.number().to_string();
        let slots = vec![
            ("params", parameters(words, naming == "strings")),
            ("first", passed(Branch::First)),
            ("second", passed(Branch::Second)),
            (
                "main",
                arguments(words.args, if is_copied { "n" } else { &n }, |role| {
                    value(role.peg(tower.pegs()))
                }),
            ),
            ("names", Peg::ALL.map(name).join(", ")),
            ("start", printed("start")),
            ("goal", printed("goal")),
            ("base", base.word().into()),
            ("boxed", if naming == "strings" { "Object" } else { "Integer" }.into()),
            ("from", tower.from.number().to_string()),
            ("turn", if goes_left { " + 1" } else { "" }.into()),
            ("n", n),
        ];
        Variant {
            section: solver.word(),
            conditions: [base.word(), naming, if is_copied { "copied" } else { "" }],
            slots,
        }
    }

    fn keeps(&self, words: &str) -> bool {
        words.split_whitespace().all(|word| match word.strip_prefix('!') {
            Some(opposite) => !self.conditions.contains(&opposite),
            None => !CONDITIONS.contains(&word) || self.conditions.contains(&word),
        })
    }

    /// In one pass, so that an `@` in a peg's name stays text.
    fn fill(&self, code: &str) -> String {
        let mut pieces = code.split('@');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let slot = self
                .slots
                .iter()
                .find_map(|(slot, value)| Some((value, piece.strip_prefix(slot)?)));
            filled.extend(slot.map_or(["@", piece], |(value, rest)| [value, rest]));
        }
        filled
    }
}

impl Listing {
    /// The textbook's few lines.
    pub fn new(program: Program, words: &Words) -> Listing {
        Listing::written(program, words, false)
    }

    /// The same program, as a judge wants it.
    pub fn submission(program: Program, words: &Words) -> Listing {
        Listing::written(program, words, true)
    }

    fn written(program: Program, words: &Words, is_copied: bool) -> Listing {
        if let (Program::Own, Some(trace)) = (program, &words.trace) {
            let Signature { first_line: first, last_line: last, first_call, .. } =
                trace.run.signature;
            return Listing::of_text(&trace.text, [first, last], first_call, trace.faulty_line);
        }
        if let (Program::Own, Some(recursion)) = (program, &words.recursion) {
            return Listing::of_text(&recursion.text, recursion.lines, None, None);
        }
        let file = match words.code {
            Code::Python => include_str!("python.txt"),
            Code::Java => include_str!("java.txt"),
            Code::Cpp => include_str!("cpp.txt"),
            Code::JavaScript => include_str!("javascript.txt"),
            Code::Rust => include_str!("rust.txt"),
        };
        let variant = Variant::of(program, words, is_copied);
        let section =
            file.lines().skip_while(|line| line.strip_prefix("== ") != Some(variant.section));
        let rows = section.skip(1).map_while(|line| line.split_once('|'));
        let (labels, lines) = rows
            .filter(|(words, _)| variant.keeps(words))
            .map(|(words, code)| (words.split(' ').next().unwrap_or_default(), variant.fill(code)))
            .skip_while(|(_, code)| code.is_empty())
            .unzip();
        Listing { lines, labels, faulty: None, is_own: false }
    }

    /// A learner's program, with the first and the last line of its function.
    fn of_text(
        text: &str,
        [first, last]: [u32; 2],
        first_call: Option<u32>,
        faulty: Option<u32>,
    ) -> Listing {
        let lines: Vec<String> = text.lines().map(|line| line.replace('\t', "    ")).collect();
        let mut labels = vec![""; lines.len()];
        for (line, label) in
            [(last, "return"), (first_call.unwrap_or(first), "main"), (first, "enter")]
        {
            labels
                .get_mut((line as usize).wrapping_sub(1))
                .into_iter()
                .for_each(|slot| *slot = label);
        }
        let faulty = faulty.and_then(|line| (line as usize).checked_sub(1));
        Listing { lines, labels, faulty, is_own: true }
    }

    pub fn source(&self) -> String {
        self.lines.iter().flat_map(|code| [code, "\n"]).collect()
    }

    /// Where `line` is, from 0.
    pub fn index_of(&self, line: Line) -> Option<usize> {
        let label = match line {
            Line::Own(_, line) => return (line as usize).checked_sub(1),
            _ => LABELS.iter().find(|(_, listed)| listed.shares_place_with(line))?.0,
        };
        let index = self.labels.iter().position(|other| *other == label);
        // A textbook's program has nothing after its call, and a function alone has no call.
        index.or_else(|| match line {
            Line::Done => self.index_of(Line::Main),
            Line::Main => self.index_of(Line::Enter),
            _ => None,
        })
    }

    /// What runs at an index, if anything does.
    pub fn line_at(&self, index: usize) -> Option<Line> {
        let label = self.labels.get(index)?;
        match self.is_own {
            true => Some(Line::Own(Act::Run, index as u32 + 1)),
            false => LABELS.iter().find(|(listed, _)| listed == label).map(|&(_, line)| line),
        }
    }

    /// The lines of the recursive function, or of the loop.
    pub fn function(&self) -> Range<usize> {
        let signature = self.index_of(Line::Enter).or(self.index_of(Line::Loop));
        let first = signature.or(self.index_of(Line::Test).map(|test| test - 1)).unwrap_or(0);
        let last = self.index_of(Line::Return).or(self.index_of(Line::Move)).unwrap_or(0);
        let is_closed = self.lines.get(last + 1).is_some_and(|next| next.trim() == "}");
        first..last + 1 + usize::from(is_closed)
    }
}

/// What a recursive listing's variable holds for a peg. A number that stands for a name has that after it.
pub fn held_for(words: &Words, peg: Peg) -> String {
    match (words.pegs.of(peg), words.args) {
        (name, _) if words.pegs.sum().is_some() => name.into(),
        (name, Args::FromTo) => format!("{} ({name})", peg.number()),
        (name, _) => literal(name),
    }
}

/// A string as all five languages write it.
pub fn literal(text: &str) -> String {
    ["\"", &text.replace('\\', "\\\\").replace('"', "\\\""), "\""].concat()
}

fn arguments(args: Args, n: &str, peg: impl Fn(Role) -> String) -> String {
    let pegs = args.roles().iter().map(|&role| peg(role));
    [n.to_owned()].into_iter().chain(pegs).collect::<Vec<_>>().join(", ")
}

fn parameters(words: &Words, are_strings: bool) -> String {
    let declare = |name: &str, is_string: bool| match (words.code, is_string) {
        (Code::Java | Code::Cpp, false) => format!("int {name}"),
        (Code::Java, true) => format!("String {name}"),
        (Code::Cpp, true) => format!("string {name}"),
        (Code::Rust, false) => format!("{name}: usize"),
        (Code::Rust, true) => format!("{name}: Peg"),
        (Code::Python | Code::JavaScript, _) => name.to_owned(),
    };
    arguments(words.args, &declare("n", false), |role| declare(usual_parameter(role), are_strings))
}

/// Which of the caller's pegs a right call passes as its from, via and to.
fn passed_roles(branch: Branch) -> [Role; 3] {
    branch.hands_on(Peg::ALL).map(|peg| Role::ALL[peg.index()])
}

/// The arguments of a call whose from, via and to are the caller's pegs in `roles`.
pub fn recursive_arguments(words: &Words, roles: [Role; 3]) -> String {
    arguments_adding_to(words.pegs.sum().unwrap_or(USUAL_SUM), words.args, roles)
}

fn are_small(words: &Words) -> bool {
    Peg::ALL.iter().all(|&peg| matches!(words.pegs.of(peg), "0" | "1" | "2" | "3"))
}

/// `sum` is that of the three pegs' numbers, from which a call that is not given the spare finds it.
fn arguments_adding_to(sum: u32, args: Args, roles: [Role; 3]) -> String {
    arguments(args, "n - 1", |role| match roles[role as usize] {
        Role::Via if args == Args::FromTo => format!("{sum} - start - goal"),
        passed => usual_parameter(passed).into(),
    })
}
