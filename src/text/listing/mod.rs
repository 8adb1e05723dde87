//! Complete programs in five languages.
//!
//! Each language's file has a section for each program. A line is a label, a bar and code; the
//! label says which `Line` it is, and `@names` are filled in for the chosen argument order.
//! Of the lines `before` and `after`, the `print` setting keeps one.

use crate::puzzle::Peg;
use crate::settings::{Args, Choice, Code, Mode, Settings};
use crate::solution::{Branch, Call, Line, Print};

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    /// Each line's label and code.
    pub lines: Vec<(&'static str, String)>,
}

impl Listing {
    pub fn new(settings: &Settings) -> Listing {
        let Settings { code, args, from, to, .. } = *settings;
        let file = match code {
            Code::Python => include_str!("python.txt"),
            Code::Java => include_str!("java.txt"),
            Code::Cpp => include_str!("cpp.txt"),
            Code::JavaScript => include_str!("javascript.txt"),
            Code::Rust => include_str!("rust.txt"),
        };
        let pegs = [from, to, from.spare(to)].map(|peg| peg.number().to_string());
        let goes_left = (to.index() + 1) % 3 == from.index();
        let slots = [
            ("@params", parameters(code, args)),
            ("@first", recursive_arguments(args, [0, 2, 1])),
            ("@second", recursive_arguments(args, [2, 1, 0])),
            ("@main", arguments(args, "n", [&pegs[0], &pegs[1], &pegs[2]])),
            ("@n", settings.disks.number().to_string()),
            ("@from", pegs[0].clone()),
            ("@turn", if goes_left { " + 1" } else { "" }.into()),
        ];
        let heading = [
            "== ",
            if settings.mode == Mode::Countdown {
                settings.mode.word()
            } else {
                settings.solver.word()
            },
        ]
        .concat();
        let is_printed = |(label, _): &(&str, &str)| {
            Print::read(label).is_none_or(|print| print == settings.print)
        };
        let section = file.lines().skip_while(|line| *line != heading).skip(1);
        let lines = section.map_while(|line| line.split_once('|')).filter(is_printed).map(
            |(label, code)| {
                let code = slots
                    .iter()
                    .fold(code.to_owned(), |code, (slot, value)| code.replace(slot, value));
                (if Print::read(label).is_some() { "move" } else { label.trim_end() }, code)
            },
        );
        Listing { lines: lines.collect() }
    }

    pub fn source(&self) -> String {
        self.lines.iter().flat_map(|(_, code)| [code, "\n"]).collect()
    }

    /// Where `line` is, from 0.
    pub fn index_of(&self, line: Line) -> Option<usize> {
        let label = match line {
            Line::Main => "main",
            Line::Enter => "enter",
            Line::Lookup => "lookup",
            Line::Hit => "hit",
            Line::Test => "test",
            Line::BaseMove => "base",
            Line::BaseReturn => "stop",
            Line::Call(Branch::First) | Line::Back(Branch::First) => "first",
            Line::Call(Branch::Second) | Line::Back(Branch::Second) => "second",
            Line::Move => "move",
            Line::Store => "store",
            Line::Return => "return",
            Line::Loop => "loop",
            Line::PickDisk => "disk",
            Line::PickPegs => "pegs",
            Line::Done => "done",
        };
        self.lines.iter().position(|(other, _)| *other == label)
    }
}

/// `n` and the pegs [from, to, via], in the order of `args`.
fn arguments(args: Args, n: &str, [from, to, via]: [&str; 3]) -> String {
    match args {
        Args::FromToVia => [n, from, to, via].join(", "),
        Args::FromViaTo => [n, from, via, to].join(", "),
        Args::FromTo => [n, from, to].join(", "),
    }
}

fn parameters(code: Code, args: Args) -> String {
    let [n, start, goal, spare] = ["n", "start", "goal", "spare"].map(|name| match code {
        Code::Java | Code::Cpp => ["int ", name].concat(),
        Code::Rust => [name, ": usize"].concat(),
        Code::Python | Code::JavaScript => name.to_owned(),
    });
    arguments(args, &n, [&start, &goal, &spare])
}

/// The arguments of a call whose from, to and via are the caller's pegs at `roles`: 0 for its
/// start, 1 for its goal and 2 for its spare.
pub fn recursive_arguments(args: Args, roles: [usize; 3]) -> String {
    let spare = if args == Args::FromTo { "6 - start - goal" } else { "spare" };
    arguments(args, "n - 1", roles.map(|role| ["start", "goal", spare][role]))
}

/// A call with its values, such as `hanoi(3, 1, 3, 2)`.
pub fn invocation(settings: &Settings, call: Call) -> String {
    let pegs = [call.from, call.to, call.spare()].map(|peg: Peg| settings.pegs.of(peg));
    ["hanoi(", &arguments(settings.args, &call.disk.number().to_string(), pegs), ")"].concat()
}
