//! From a text to a `Program`. Each language has a folder, with its lowering and its library. A kind
//! of node that a lowering does not list is refused, and so is a name that a library does not.

mod c;
mod csharp;
mod front_end;
mod go;
mod java;
mod javascript;
mod kotlin;
mod library;
mod lowering;
mod python;
mod ruby;
mod rust;
mod swift;

use crate::machine::{Cause, Problem, Program, Stage, Stop};
use crate::syntax::{Language, Node, Parser, Tree};
pub use front_end::FrontEnd;
use lowering::Lowerer;

/// Of a syntax tree. Lowering and compiling go as deep on our own stack.
const DEEPEST: u32 = 160;

/// A language whose grammar and front end are not loaded yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs(pub Language);

/// The one whose errors we follow, and that the tests compare with. Of the other languages we know
/// too little to say that a program does not compile.
pub fn toolchain(language: Language) -> Option<&'static str> {
    match language {
        Language::Python => Some("Python 3.11"),
        Language::Java => Some("Java 17"),
        Language::Cpp => Some("GCC 12 (C++17)"),
        Language::C => Some("GCC 12 (C17)"),
        Language::JavaScript => Some("Node.js 20"),
        _ => None,
    }
}

/// The outer error asks for a grammar, and the inner one says why the text cannot be run at all.
pub fn load(
    text: &str,
    language: Language,
    parser: Parser,
) -> Result<Result<Program, Problem>, Needs> {
    let dialect = front_end::dialect(language).ok_or(Needs(language))?;
    let explained = |mut stop: Box<Stop>| {
        dialect.rules.explain(&mut stop);
        stop.problem
    };
    let (text, imports) = match (dialect.prepare)(text, language) {
        Ok(prepared) => prepared,
        Err(stop) => return Ok(Err(explained(stop))),
    };
    let tree = parser(language, &(text + "\n")).ok_or(Needs(language))?;
    let lowered = syntax_error(&tree, language)
        .map_or_else(|| Lowerer::new(dialect, language, imports).program(tree.root()), Err);
    Ok(lowered.map_err(explained))
}

fn syntax_error(tree: &Tree, language: Language) -> Option<Box<Stop>> {
    if let Some(node) = tree.deeper_than(DEEPEST) {
        return Some(Stop::new(Stage::Limit, Cause::Nesting, "").on(node.line()));
    }
    // Some grammars take any letter beyond ASCII into a name, also a blog's curly quote.
    let is_quoted_name =
        |node: &Node| node.is("identifier") && node.text().contains(['‘', '’', '“', '”']);
    let error = tree.first_error().or_else(|| tree.root().all().find(is_quoted_name))?;
    let before = tree.text()[..error.span().start].trim_end().len();
    let line =
        if error.is_missing() { tree.line_at(before.saturating_sub(1)) } else { error.line() };
    let quoted = tree.text().lines().nth(line as usize - 1).unwrap_or_default();
    let (stage, cause) = if toolchain(language).is_none() {
        (Stage::Refused, Cause::Unparsed)
    } else {
        (Stage::Compile, Cause::Syntax)
    };
    Some(Stop::new(stage, cause, quoted).on(line))
}

/// Of the other languages' types we know too little to call a mismatch an error.
pub fn cautious(language: Language, problem: Problem) -> Problem {
    let is_sure = toolchain(language).is_some() || language == Language::TypeScript;
    match (problem.stage, &problem.cause) {
        (Stage::Compile, Cause::Type | Cause::Unset | Cause::NotStatic | Cause::UnknownName)
            if !is_sure =>
        {
            Problem {
                stage: Stage::Refused,
                cause: Cause::Unsupported,
                words: String::new(),
                ..problem
            }
        }
        _ => problem,
    }
}
