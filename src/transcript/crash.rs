//! Error messages among a program's output: a traceback, a stack trace, a compiler's complaints.

use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Each opens a message, also in the middle of a line that the program left open.
const OPENINGS: &[&str] = &["Traceback (most recent", "Exception in thread", "Unhandled exception"];
/// How the other lines of a message begin, where they name no file.
const CONTINUATIONS: &[&str] = &[
    "at ",
    "Caused by:",
    "During handling of",
    "[Previous line repeated",
    "Node.js v",
    "goroutine ",
    "exit status ",
    "note: ",
    "what():",
    "Process finished with",
];
/// Messages that are their own name.
const SIGNALS: &[&str] = &[
    "Segmentation fault",
    "segmentation fault",
    "Stack overflow",
    "stack overflow",
    "Bus error",
    "Floating point exception",
    "std::out_of_range",
    "std::bad_alloc",
    "std::length_error",
    "stack-overflow",
    "stack smashing detected",
    "세그멘테이션 오류",
    "Aborted (core dumped)",
    "SIGSEGV",
    "SIGABRT",
];
/// How Windows and its editors say that a program crashed.
const STATUSES: &[(&str, &str)] = &[
    ("-1073741571", "stack overflow"),
    ("3221225725", "stack overflow"),
    ("C00000FD", "stack overflow"),
    ("-1073741819", "access violation"),
    ("3221225477", "access violation"),
    ("C0000005", "access violation"),
    ("exit code 139", "Segmentation fault"),
    ("exited with code=139", "Segmentation fault"),
];
const OVERFLOWS: &[&str] = &[
    "RecursionError",
    "StackOverflow",
    "Maximum call stack",
    "tack overflow",
    "stack-overflow",
    "too much recursion",
    "stack level too deep",
];
const LIBRARIES: &[&str] =
    &["at java.", "at jdk.", "at System.", "node:", "/rustc/", "/usr/", "lib/python", "<frozen"];
const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crash {
    /// Such as `NameError`. A compiler's error has none.
    pub name: Option<String>,
    /// In the learner's program.
    pub line: Option<u32>,
    pub is_overflow: bool,
}

/// Where the messages stand in the `parts` of a text, and the error that they report, if any. A
/// compiler's warnings report none.
pub fn messages(text: &str, parts: &[Range<usize>]) -> (Vec<Range<usize>>, Option<Crash>) {
    let mut spans = Vec::new();
    for part in parts {
        let lines: Vec<&str> = text[part.clone()].split_inclusive('\n').collect();
        let (mut start, mut is_in_cell) = (part.start, false);
        for (index, line) in lines.iter().enumerate() {
            let before = index.checked_sub(1).map_or("", |index| lines[index]);
            let after = lines.get(index + 1).copied().unwrap_or_default();
            // A notebook quotes the lines around each call, until it names the error again.
            let opens_cell = !line.starts_with(OPENINGS[0]) && line.contains("  Traceback (most");
            let offset =
                if is_in_cell || opens_cell { Some(0) } else { message_start(before, line, after) };
            is_in_cell = opens_cell || is_in_cell && name(line).is_none();
            spans.extend(offset.map(|offset| start + offset..start + line.trim_end().len()));
            start += line.len();
        }
    }
    let lines: Vec<&str> = spans.iter().map(|span| text[span.clone()].trim()).collect();
    (spans, crash(&lines))
}

fn message_start(before: &str, line: &str, after: &str) -> Option<usize> {
    let trimmed = line.trim();
    let is_marked = |line: &str| line.bytes().any(|byte| byte > b'9');
    if !is_marked(line) && !is_marked(after) {
        return None;
    }
    let is_caret = |line: &str| line.contains('^') && line.chars().all(|c| " \t\n|^~".contains(c));
    let is_quoted_code = is_caret(trimmed)
        || is_caret(after)
        || before.trim_start().starts_with("File \"") && line.starts_with(' ')
        || before.contains("panicked at")
        || after.starts_with("\t/") && location(after).is_some();
    let is_message = is_quoted_code
        || trimmed.contains(char::is_alphabetic)
            && (location(trimmed).is_some()
                || name(trimmed).is_some()
                || is_compilers(trimmed)
                || CONTINUATIONS.iter().any(|start| trimmed.starts_with(start)));
    let glued = ["Segmentation fault", "세그멘테이션 오류", "zsh: ", "Stack overflow"];
    let opening = || {
        OPENINGS
            .iter()
            .chain(&glued)
            .filter_map(|opening| line.find(opening))
            .min()
            .filter(|&at| !line[..at].contains(':') || !is_message)
    };
    (trimmed.len() > 16)
        .then(opening)
        .flatten()
        .or((is_message && !trimmed.is_empty()).then_some(0))
}

fn crash(lines: &[&str]) -> Option<Crash> {
    let is_python =
        lines.iter().any(|line| line.starts_with("File \"") || line.contains(OPENINGS[0]));
    let is_own =
        |line: &&&str| !LIBRARIES.iter().chain(&["warning"]).any(|library| line.contains(library));
    let mut names = lines.iter().filter_map(|line| name(line));
    let name = if is_python { names.next_back() } else { names.next() };
    let complaint = lines.iter().position(|line| is_compilers(line)).filter(|_| name.is_none());
    let mut places =
        lines[complaint.unwrap_or(0)..].iter().filter(is_own).filter_map(|line| location(line));
    // Python lists the innermost call last, and the others first.
    let line = if is_python { places.next_back() } else { places.next() };
    let is_overflow = lines.iter().any(|line| OVERFLOWS.iter().any(|mark| line.contains(mark)))
        || name == Some("stack overflow");
    (name.is_some() || complaint.is_some()).then(|| Crash {
        name: name.map(|name| name.chars().take(LONGEST_NAME).collect()),
        line,
        is_overflow,
    })
}

/// The error that a line announces.
fn name(line: &str) -> Option<&str> {
    let is_name = |word: &&str| {
        ["Error", "Exception", "Interrupt"].iter().any(|ending| word.ends_with(ending))
    };
    let words = || line.split(|c: char| !c.is_ascii_alphanumeric());
    let announced = match line.split([':', '[']).next()? {
        _ if OPENINGS.iter().any(|start| line.starts_with(start)) => words().skip(1).find(is_name),
        _ if line.contains(".rb:") => words().rfind(is_name),
        head if !head.trim().trim_start_matches("Uncaught ").contains([' ', '(']) => {
            head.trim().rsplit(['.', ' ']).next().filter(is_name)
        }
        _ => None,
    };
    let is_panic = || {
        line.contains("panicked at") || line.starts_with("panic:") || line.contains("Fatal error")
    };
    announced
        .or_else(|| SIGNALS.iter().copied().find(|signal| line.contains(signal)))
        .or_else(|| {
            STATUSES.iter().find(|(status, _)| line.contains(status)).map(|&(_, signal)| signal)
        })
        .or_else(|| is_panic().then_some("panic"))
}

fn is_compilers(line: &str) -> bool {
    let is_gos = || line.contains(".go:") && line.split(':').count() > 3;
    ["error:", "error[", "e: "].iter().any(|start| line.starts_with(start))
        || [": error", ": fatal error", " - error TS", "undefined reference"]
            .iter()
            .any(|mark| line.contains(mark))
        || is_gos()
}

/// The line number in `File "a.py", line 7`, `Main.java:7`, `a.cs(7,9)` `a.cs:line 7`, or a notebook's `----> 7 f()`.
fn location(line: &str) -> Option<u32> {
    const ENDINGS: &[&str] = &[
        "c", "cc", "cpp", "h", "cs", "go", "java", "js", "mjs", "cjs", "ts", "kt", "rb", "rs",
        "swift", "html",
    ];
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    if line.trim_start().starts_with("File \"") {
        return number(line.split_once(", line ")?.1);
    }
    if let Some(marked) = line
        .trim_start()
        .strip_prefix('-')
        .and_then(|rest| rest.trim_start_matches('-').strip_prefix("> "))
        .filter(|marked| marked.contains('('))
    {
        return number(marked);
    }
    line.split('.').skip(1).find_map(|rest| {
        let (ending, rest) = rest.split_once([':', '('])?;
        number(rest.trim_start_matches("line ")).filter(|_| ENDINGS.contains(&ending))
    })
}
