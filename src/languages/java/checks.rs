//! What javac rejects, and a run would not show.

use super::types::simple_name;
use crate::languages::lowering::*;

const PACKAGES: [(&str, &str); 5] = [
    (
        "java.util",
        "Scanner List ArrayList LinkedList Stack Deque ArrayDeque Queue Map HashMap TreeMap Set HashSet TreeSet Arrays Collections StringTokenizer StringJoiner",
    ),
    (
        "java.io",
        "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter PrintWriter PrintStream IOException StreamTokenizer BufferedOutputStream",
    ),
    ("java.math", "BigInteger BigDecimal"),
    ("java.util.stream", "Collectors IntStream Stream"),
    ("java.util.function", "BiConsumer Consumer Function BiFunction Supplier"),
];
/// Their methods may throw an `IOException`.
const THROWING: &str =
    "BufferedReader BufferedWriter Writer OutputStreamWriter InputStreamReader StreamTokenizer";
const THROWING_METHODS: &str = "write newLine flush close append read readLine nextToken";

pub fn imports(l: &mut Lowerer, root: Node) {
    let imported: Vec<String> = root
        .parts()
        .iter()
        .filter(|node| node.is("import_declaration"))
        .map(|node| node.text().replace([' ', ';'], ""))
        .collect();
    for (package, names) in PACKAGES {
        let is_imported = |name: &str| {
            [name, "*"].iter().any(|end| imported.contains(&["import", package, ".", end].concat()))
        };
        let is_use = |node: &Node| {
            (node.is("type_identifier") || node.role() == "object") && !node.margin().ends_with('.')
        };
        let missing = root.all().filter(is_use).find(|node| {
            among(node.text(), names)
                && !is_imported(node.text())
                && l.class_named(node.text()).is_none()
        });
        if let Some(name) = missing {
            l.report(invalid(Cause::MissingImport, name.text()).on(name.line()));
        }
    }
}

fn covers(node: Node) -> bool {
    node.all().any(|name| among(name.text(), "IOException Exception Throwable"))
}

/// The first call that may throw an `IOException` which nothing catches or declares.
pub fn undeclared<'t>(root: Node<'t>) -> Option<Node<'t>> {
    let (mut streams, mut others, mut throwing) = (Vec::new(), Vec::new(), Vec::new());
    for node in root.all() {
        if let Some(ty) = node.field("type").filter(|_| {
            node.is("field_declaration local_variable_declaration formal_parameter resource")
        }) {
            let names = node
                .fields("declarator")
                .into_iter()
                .chain([node])
                .filter_map(|own| own.field("name"))
                .map(Node::text);
            if among(simple_name(ty), THROWING) {
                streams.extend(names)
            } else {
                others.extend(names)
            }
        } else if let Some(name) = node.field("name").filter(|_| node.is("method_declaration")) {
            if node.child("throws").is_some_and(covers) {
                throwing.push(name.text())
            } else {
                others.push(name.text())
            }
        }
    }
    let throws = |call: Node| match (
        call.field("object").map(Node::text),
        call.field("name").map_or("", Node::text),
    ) {
        (None, name) => throwing.contains(&name) && !others.contains(&name),
        (Some(object), name) => {
            streams.contains(&object) && !others.contains(&object) && among(name, THROWING_METHODS)
        }
    };
    let mut covered = 0..0;
    root.all().find(|node| {
        let is_caught = node.is("try_statement try_with_resources_statement")
            && node
                .parts()
                .iter()
                .any(|own| own.is("catch_clause") && own.nth(0).is_ok_and(covers));
        if !covered.contains(&node.span().start)
            && (is_caught
                || node.is("lambda_expression")
                || node.child("throws").is_some_and(covers))
        {
            covered = node.span();
        }
        node.is("method_invocation") && !covered.contains(&node.span().start) && throws(*node)
    })
}
