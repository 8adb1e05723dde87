//! A small change to a text, and the kinds that may mend any part of a program.

use super::fix::Slip;
use engine::ordering::Order as _;
use engine::syntax::Node;
use std::ops::Range;

/// The size of the largest edit that stays within one statement.
pub const SMALL: usize = 3;

/// Another text for one stretch of a program.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
    /// Roughly, in tokens.
    pub size: usize,
    pub slip: Option<Slip>,
}

impl Edit {
    pub fn new(span: Range<usize>, pieces: &[&str], size: usize) -> Edit {
        Edit { span, text: pieces.concat(), size, slip: None }
    }

    pub fn for_slip(self, slip: Slip) -> Edit {
        Edit { slip: Some(slip), ..self }
    }

    /// Several edits as one, if they are several and stand apart in the order of the text.
    pub fn joined(text: &str, edits: &[Edit]) -> Option<Edit> {
        let [first, .., last] = edits else { return None };
        let mut joined = first.text.clone();
        for pair in edits.windows(2) {
            joined.extend([text.get(pair[0].span.end..pair[1].span.start)?, &pair[1].text]);
        }
        Some(Edit {
            span: first.span.start..last.span.end,
            text: joined,
            size: edits.len(),
            slip: first.slip,
        })
    }

    pub fn applied_to(&self, text: &str) -> String {
        [&text[..self.span.start], &self.text, &text[self.span.end..]].concat()
    }
}

/// Where a statement ends, with the comment that may follow it on its line.
pub fn after_line(text: &str, statement: Node) -> usize {
    let end = statement.span().end.min(text.len());
    let rest = text[end..].lines().next().unwrap_or_default();
    let is_comment = rest.trim_start().starts_with('#') || rest.trim_start().starts_with("//");
    if is_comment { end + rest.len() } else { end }
}

/// What starts a new line under this one.
pub fn below(node: Node) -> String {
    ["\n", &node.margin()[..node.margin().len() - node.margin().trim_start().len()]].concat()
}

fn is_number(token: &Node) -> bool {
    token.text().parse::<u32>().is_ok()
        && !token.kind().contains("string")
        && !token.kind().contains("char")
}

/// Those that stand on one line, and have no other in them.
pub fn simple_statements<'t>(nodes: &[Node<'t>]) -> Vec<Node<'t>> {
    let is_statement = |node: &&Node| {
        node.is(["expression_statement", "return_statement", "print_statement", "pass_statement"])
            || node.is(["call", "call_expression", "assignment"]) && node.margin().trim().is_empty()
    };
    let mut all: Vec<_> = nodes
        .iter()
        .filter(is_statement)
        .filter(|node| node.line() == node.last_line())
        .copied()
        .collect();
    all.dedup_by(|inner, outer| inner.span().start < outer.span().end);
    all
}

pub fn token_edits(tokens: &[Node], height: &str) -> Vec<Edit> {
    let others = |token: &Node| -> Vec<String> {
        match token.text() {
            digits if is_number(token) => digits
                .parse::<u32>()
                .into_iter()
                .flat_map(|number| [number.saturating_sub(1), number.saturating_add(1), 6])
                .map(|number| number.to_string())
                .collect(),
            name if name == height => vec![[height, " - 1"].concat()],
            "==" | "!=" | "<" | "<=" | ">" | ">=" | "===" => {
                ["==", "<=", "<", ">", ">="].map(String::from).into()
            }
            "+" => vec!["-".into()],
            "-" => vec!["+".into()],
            _ => Vec::new(),
        }
    };
    tokens
        .iter()
        .flat_map(|token| {
            others(token)
                .into_iter()
                .filter(|text| text != token.text())
                .map(|text| Edit::new(token.span(), &[&text], 1))
        })
        .collect()
}

/// With other texts for some tokens.
pub fn replacing(text: &str, changes: &[(Node, &str)]) -> Option<Edit> {
    let (first, _) = changes.first()?;
    let (start, mut changed) = (first.span().start, String::new());
    let end = changes.iter().fold(start, |at, (token, new)| {
        changed.extend([&text[at..token.span().start], new]);
        token.span().end
    });
    Some(Edit {
        span: start..end,
        slip: None,
        text: changed,
        size: changes.iter().filter(|(token, new)| token.text() != *new).count(),
    })
    .filter(|edit| edit.size > 0)
}

/// Every other way to fill each line's places for pegs.
pub fn renamings(text: &str, tokens: &[Node], places: &[&str], pegs: &[&str]) -> Vec<Edit> {
    let named: Vec<_> =
        tokens.iter().filter(|token| places.contains(&token.text())).copied().collect();
    let rename = |line: &[Node], choice: usize| {
        let changes: Vec<_> = (0..)
            .zip(line)
            .map(|(at, token)| (*token, pegs[choice / pegs.len().pow(at) % pegs.len()]))
            .collect();
        replacing(text, &changes)
    };
    let lines =
        named.chunk_by(|one, other| one.line() == other.line()).flat_map(|line| line.chunks(4));
    lines
        .flat_map(|line| {
            (0..pegs.len().pow(line.len() as u32)).filter_map(move |choice| rename(line, choice))
        })
        .collect()
}

/// Moves, copies or drops a statement. A comment after it goes with it.
pub fn rearrangements(text: &str, statements: &[Node]) -> Vec<Edit> {
    let lines: Vec<_> = statements.iter().filter(|line| line.margin().trim().is_empty()).collect();
    let whole = |line: &Node| line.span().start..after_line(text, *line);
    let mut edits = Vec::new();
    for line in &lines {
        let Range { start, end } = whole(line);
        edits.push(Edit::new(start.saturating_sub(line.margin().len() + 1)..end, &[], 6));
        for other in lines.iter().filter(|other| other.span().start != start) {
            edits.extend([
                Edit::new(line.span(), &[other.text()], 7),
                Edit::new(start..start, &[other.text(), &below(**line)], 8),
            ]);
            if end < other.span().start && line.margin() == other.margin() {
                let swapped =
                    [&text[whole(other)], &text[end..other.span().start], &text[start..end]];
                edits.push(Edit::new(start..whole(other).end, &swapped, 5));
                // It goes down past all that stands between, such as a base case.
                let between = text[end..other.span().start].trim_start();
                let lowered = [between, &text[start..end], &below(**line)];
                edits.extend(
                    (!between.is_empty())
                        .then(|| Edit::new(start..other.span().start, &lowered, 6)),
                );
            }
        }
    }
    edits
}

pub fn by_size(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.order_by_key(|edit| edit.size);
    edits
}
