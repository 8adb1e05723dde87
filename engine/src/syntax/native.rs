//! Parsing outside a browser, with the grammars' crates.

use super::{Language, Row, Tree};
use indexmap::IndexSet;

pub fn parse(language: Language, text: &str) -> Option<Tree> {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        Language::C => tree_sitter_c::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        Language::TypeScript => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        Language::CSharp => tree_sitter_c_sharp::LANGUAGE,
        Language::Kotlin => tree_sitter_kotlin_ng::LANGUAGE,
        Language::Go => tree_sitter_go::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
        Language::Swift => tree_sitter_swift::LANGUAGE,
        Language::Ruby => tree_sitter_ruby::LANGUAGE,
    };
    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let parsed = parser.parse(text, None)?;
    let (mut names, mut rows, mut cursor, mut depth) =
        (IndexSet::new(), Vec::new(), parsed.walk(), 0);
    loop {
        let node = cursor.node();
        let (kind, _) = names.insert_full(node.kind());
        let (field, _) = names.insert_full(cursor.field_name().unwrap_or_default());
        rows.push(Row {
            depth,
            kind: kind as u32,
            field: field as u32,
            is_named: node.is_named(),
            is_missing: node.is_missing(),
            start: node.start_byte() as u32,
            end: node.end_byte() as u32,
        });
        if cursor.goto_first_child() {
            depth += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return Some(Tree::new(text, names.into_iter().map(String::from).collect(), rows));
            }
            depth -= 1;
        }
    }
}
