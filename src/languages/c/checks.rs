//! What g++ rejects, and a run would not show.

use crate::languages::lowering::*;

/// Names, and every header that is known to bring them.
const HEADERS: [(&str, &str); 5] = [
    ("cin cout", "iostream"),
    ("vector", "vector queue functional algorithm random regex"),
    ("pow powl", "cmath math.h complex random valarray"),
    ("setprecision setw", "iomanip"),
    ("queue stack", "queue stack regex"),
];
const STANDARD: &str = "cin cout endl vector string pair queue stack";
/// `<algorithm>` has functions of these names.
const TAKEN: &str = "count find sort reverse";
/// Of C, each also as `<c…>`, and of C++.
const C_HEADERS: &str = "stdio stdlib string math stdbool stdint limits time ctype assert float stddef inttypes memory unistd malloc";
const CPP_HEADERS: &str = "bits/stdc++.h iostream vector string algorithm queue stack deque map set unordered_map unordered_set utility \
    tuple iomanip sstream fstream numeric functional array list bitset limits iterator memory chrono random ios istream ostream complex";

pub fn names(l: &mut Lowerer, root: Node) {
    let includes = l.imports.clone();
    let has =
        |headers: &str| includes.iter().any(|own| own == "bits/stdc++.h" || among(own, headers));
    let is_standard =
        |header: &str| match header.strip_suffix(".h").filter(|name| among(name, C_HEADERS)) {
            Some(_) => true,
            None => {
                l.language == Language::Cpp
                    && (among(header, CPP_HEADERS)
                        || header.strip_prefix('c').is_some_and(|name| among(name, C_HEADERS)))
            }
        };
    if let Some(header) = includes.iter().find(|own| !is_standard(own)) {
        l.report(refuse(header));
    }
    if l.language != Language::Cpp {
        return;
    }
    let usings: Vec<_> =
        root.all().filter(|node| node.is("using_declaration")).map(Node::text).collect();
    let has_all = usings.iter().any(|own| own.contains("namespace") && own.contains("std"));
    let is_own = |name: &str| {
        root.all().any(|node| {
            node.text() == name
                && (node.role() == "declarator"
                    || node.role() == "name"
                        && ["struct ", "class "].iter().any(|word| node.margin().ends_with(word)))
        })
    };
    for node in root.all().filter(|node| node.is("identifier type_identifier")) {
        let (name, is_qualified) = (node.text(), node.margin().trim_end().ends_with("::"));
        let lacks_header =
            HEADERS.iter().any(|(names, headers)| among(name, names) && !has(headers));
        let lacks_using = among(name, STANDARD)
            && !is_qualified
            && !has_all
            && !usings.iter().any(|own| own.contains(name));
        if (lacks_header || lacks_using) && !is_own(name) {
            l.report(invalid(Cause::MissingImport, name).on(node.line()));
            break;
        }
    }
    if has_all && has("algorithm") {
        l.imports.push(TAKEN.into());
    }
}

/// Whether a global of the program's cannot be told from a function of `std`.
pub fn is_ambiguous(l: &Lowerer, name: &str) -> bool {
    among(name, TAKEN)
        && l.imports.iter().any(|own| own == TAKEN)
        && matches!(l.meaning(name), Some(Meaning::Variable { var: Var::Global(_), .. }))
}
