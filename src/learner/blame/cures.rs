//! The edits for slips that many learners make. Each knows its cause, which the report can then name.

use super::edit::{Edit, after_line, below, simple_statements};
use super::fix::Slip;
use engine::Loaded;
use engine::machine::{Cause, Problem};
use engine::ordering::Order as _;
use engine::syntax::{Language, Node, Tree};

/// Whether we know of any edit for such an error.
pub fn may_cure(error: &Problem) -> bool {
    matches!(error.cause, Cause::MissingImport { .. } | Cause::UnknownName | Cause::Type)
}

pub fn for_error(loaded: &Loaded, tree: &Tree, error: &Problem) -> Vec<Edit> {
    match error.cause {
        Cause::Type if loaded.language == Language::Python => numbers_from_input(tree),
        Cause::Type => Vec::new(),
        Cause::UnknownName => respellings(loaded, tree, error),
        _ => imports(loaded, tree, error).into_iter().collect(),
    }
}

/// For a program that ends normally, with the wrong result.
pub fn for_result(loaded: &Loaded, tree: &Tree) -> Vec<Edit> {
    let mut edits = match loaded.language {
        Language::Cpp => references(tree),
        Language::Java => texts_for_characters(tree),
        Language::Python => dedents(tree),
        _ => Vec::new(),
    };
    let empty_rows =
        tree.root().all().filter(|node| node.is(["list", "array"]) && node.text() == "[[]]");
    edits
        .extend(empty_rows.map(|node| Edit::new(node.span(), &["[]"], 1).for_slip(Slip::EmptyRow)));
    edits.extend(returns(loaded, tree));
    edits
}

/// Every line that it is known to lack. They go after the lines that must come first.
fn imports(loaded: &Loaded, tree: &Tree, error: &Problem) -> Option<Edit> {
    let mut lines = Vec::new();
    for problem in [error].into_iter().chain(&loaded.program.problems) {
        if let Cause::MissingImport { cure } = &problem.cause
            && !cure.is_empty()
            && !lines.contains(&&**cure)
        {
            lines.push(&**cure);
        }
    }
    lines.order_by_key(|line| line.starts_with("using "));
    let is_opening = |node: &Node| {
        node.is([
            "package_declaration",
            "import_declaration",
            "preproc_include",
            "future_import_statement",
        ])
    };
    let opening =
        tree.root().parts().into_iter().take_while(|node| is_opening(node) || node.is("comment"));
    let above = opening.filter(is_opening).last().map_or(0, |node| node.line() as usize);
    let at = loaded.text.split_inclusive('\n').take(above).map(str::len).sum();
    (!lines.is_empty())
        .then(|| Edit::new(at..at, &[&lines.join("\n"), "\n"], 2).for_slip(Slip::Import))
}

/// `hanio` becomes the name of one of the program's functions.
fn respellings(loaded: &Loaded, tree: &Tree, error: &Problem) -> Vec<Edit> {
    let is_it =
        |node: &Node| node.is_leaf() && node.line() == error.line && node.text() == error.subject;
    let Some(token) = tree.root().all().find(is_it) else { return Vec::new() };
    let is_called = token.parent().is_some_and(|call| call.has(["argument_list", "arguments"]));
    let sorted = |name: &str| {
        let mut letters: Vec<_> = name.to_lowercase().chars().collect();
        letters.order();
        letters
    };
    let is_near = |name: &str| {
        let (written, known) = (sorted(token.text()), sorted(name));
        let strangers = written.iter().filter(|letter| !known.contains(letter)).count();
        strangers <= 1 && written.len().abs_diff(known.len()) <= 1 && known.len() > 2
    };
    let functions =
        loaded.program.functions.iter().filter(|function| is_called && is_near(&function.name));
    functions.map(|function| Edit::new(token.span(), &[&function.name], 1)).collect()
}

/// `n = input()` becomes `n = int(input())`.
fn numbers_from_input(tree: &Tree) -> Vec<Edit> {
    let reads = |value: &Node| {
        value.is("call") && value.all().any(|part| ["input", "readline"].contains(&part.text()))
    };
    let values = tree
        .root()
        .all()
        .filter(|node| node.is("assignment"))
        .filter_map(|node| node.field("right"));
    let wrapped = |value: Node| Edit::new(value.span(), &["int(", value.text(), ")"], 1);
    values.filter(reads).map(|value| wrapped(value).for_slip(Slip::InputIsText)).collect()
}

/// The first call stands inside the function that it calls. It moves out, with the lines that read its n.
fn dedents(tree: &Tree) -> Vec<Edit> {
    const MOST_LINES: usize = 3;
    let mut edits = Vec::new();
    for function in tree.root().parts().into_iter().filter(|node| node.is("function_definition")) {
        let statements = simple_statements(&function.all().collect::<Vec<_>>());
        let (Some(name), Some(last)) = (function.field("name"), statements.last()) else {
            continue;
        };
        if last.line() != function.last_line() || !last.all().any(|part| part.text() == name.text())
        {
            continue;
        }
        for first in statements.iter().rev().take(MOST_LINES) {
            let span = first.span().start - first.margin().len()..last.span().end;
            let lines: Vec<_> = tree.text()[span.clone()].lines().map(str::trim_start).collect();
            edits.push(Edit::new(span, &[&lines.join("\n")], 1).for_slip(Slip::CallIsIndented));
        }
    }
    edits
}

/// `vector<int> moves` becomes `vector<int> &moves`.
fn references(tree: &Tree) -> Vec<Edit> {
    let is_copied = |parameter: &Node| {
        parameter.is("parameter_declaration")
            && parameter
                .field("type")
                .is_some_and(|ty| !ty.is(["primitive_type", "sized_type_specifier"]))
    };
    let names =
        tree.root().all().filter(is_copied).filter_map(|parameter| parameter.field("declarator"));
    let referring =
        |name: Node| Edit::new(name.span(), &["&", name.text()], 1).for_slip(Slip::PassedByValue);
    names.filter(|name| name.is("identifier")).map(referring).collect()
}

/// `a + ' ' + b` and `writer.write(count)` both take a number for a character. A program may have
/// several of one kind, so each kind is also tried in all its places at once.
fn texts_for_characters(tree: &Tree) -> Vec<Edit> {
    let is_added = |node: &Node| {
        node.is("character_literal") && node.parent().is_some_and(|sum| sum.is("binary_expression"))
    };
    let quoted = |node: Node| {
        let inner = node.text().trim_matches('\'');
        Edit::new(node.span(), &["\"", inner, "\""], 1).for_slip(Slip::CharacterAdded)
    };
    let written = |call: Node<'_>| {
        call.field("name").filter(|name| call.is("method_invocation") && name.text() == "write")?;
        let [argument] = call.field("arguments")?.parts()[..] else { return None };
        let has_text = argument.all().any(|part| part.is(["string_literal", "character_literal"]));
        let edit = Edit::new(argument.span(), &["String.valueOf(", argument.text(), ")"], 1);
        (!has_text).then(|| edit.for_slip(Slip::WritesCharacter))
    };
    let kinds: [Vec<Edit>; 2] = [
        tree.root().all().filter(is_added).map(quoted).collect(),
        tree.root().all().filter_map(written).collect(),
    ];
    let together =
        kinds.iter().filter_map(|edits| Edit::joined(tree.text(), edits)).collect::<Vec<_>>();
    kinds.into_iter().flatten().chain(together).collect()
}

/// A function that ends without giving its result gets `return answer`, or `return` before its last call.
fn returns(loaded: &Loaded, tree: &Tree) -> Vec<Edit> {
    let program = &loaded.program;
    let is_function =
        |node: &Node| node.is(["function_definition", "function_declaration", "arrow_function"]);
    let mut edits = Vec::new();
    for node in tree.root().all().filter(is_function) {
        let last = node.field("body").and_then(|body| body.parts().pop());
        let function = program
            .functions
            .iter()
            .find(|function| function.lines.first == node.line() && !function.name.is_empty());
        let (Some(last), Some(function)) = (last, function) else { continue };
        let variables = function.variables[function.shown().end..].iter().chain(&program.globals);
        let is_data = |name: &&String| {
            !name.is_empty() && program.functions.iter().all(|other| other.name != **name)
        };
        let end = if loaded.language == Language::Python { "" } else { ";" };
        for name in variables.map(|variable| &variable.name).filter(is_data).take(6) {
            let at = after_line(&loaded.text, last);
            edits.push(match last.is("return_statement") {
                true => Edit::new(last.span(), &["return ", name, end], 2),
                false => Edit::new(at..at, &[&below(last), "return ", name, end], 2),
            });
        }
        if last.is(["expression_statement", "call"]) {
            edits.push(Edit::new(last.span(), &["return ", last.text()], 2));
        }
    }
    edits.into_iter().map(|edit| edit.for_slip(Slip::NotReturned)).collect()
}
