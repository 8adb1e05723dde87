//! The small changes that might mend a function.

use super::reading::{Blocks, Kind, Token};
use super::trace::Reading;
use std::ops::Range;

pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
    /// Roughly, in tokens.
    pub size: usize,
}

/// The size of the largest edit that stays within one statement.
pub const SMALL: usize = 3;
const MOST_LINES: usize = 60;

pub fn edits(text: &str, reading: &Reading) -> Vec<Edit> {
    let (shape, function) = (&reading.shape, reading.shape.function);
    let mut tokens = Vec::new();
    Token::each(&reading.source.tokens, &mut |all, at| {
        let token = &all[at];
        if function.span.contains(&token.span.start)
            && token.line < function.line + MOST_LINES as u32
        {
            tokens.push(token);
        }
    });
    let pegs: Vec<&str> = shape.pegs.iter().map(|&at| function.parameters[at].name).collect();
    let mut edits = token_edits(&tokens, function.parameters[shape.height].name);
    for line in tokens.chunk_by(|one, other| one.line == other.line) {
        let named: Vec<_> =
            line.iter().filter(|token| pegs.contains(&token.text)).take(4).collect();
        edits.extend(renamings(text, &named, &pegs));
    }
    edits.extend(line_edits(text, &tokens, reading));
    edits
}

fn token_edits(tokens: &[&Token], height: &str) -> Vec<Edit> {
    let others = |token: &Token| -> Vec<String> {
        let texts: &[&str] = match token.kind {
            Kind::Number(number) => {
                let near = [number.saturating_sub(1), number.saturating_add(1), 6];
                return near.iter().filter(|&&other| other >= 0).map(i64::to_string).collect();
            }
            _ if token.text == height => return vec![[height, " - 1"].concat()],
            _ if token.is_any("== != < <= > >= =") => &["==", "<=", "<", ">", ">="],
            _ if token.text == "+" => &["-"],
            _ => &[],
        };
        texts.iter().map(|&text| text.into()).collect()
    };
    let edit = |token: &Token, text| Edit { span: token.span.clone(), text, size: 1 };
    tokens
        .iter()
        .flat_map(|token| others(token).into_iter().map(|text| edit(token, text)))
        .collect()
}

/// Every other way to fill one line's places for pegs.
fn renamings(text: &str, named: &[&&Token], pegs: &[&str]) -> Vec<Edit> {
    let Some((first, last)) = named.first().zip(named.last()) else { return Vec::new() };
    let rename = |mut choice: usize| {
        let (mut changed, mut at, mut size) = (String::new(), first.span.start, 0);
        for token in named {
            let peg = pegs[choice % pegs.len()];
            changed.extend([&text[at..token.span.start], peg]);
            (at, size, choice) =
                (token.span.end, size + usize::from(peg != token.text), choice / pegs.len());
        }
        Edit { span: first.span.start..last.span.end, text: changed, size }
    };
    (0..pegs.len().pow(named.len() as u32)).map(rename).filter(|edit| edit.size > 0).collect()
}

/// Moves, copies, drops or adds a line that is one whole statement.
fn line_edits(text: &str, tokens: &[&Token], reading: &Reading) -> Vec<Edit> {
    let dialect = reading.source.dialect;
    let code_of = |token: &&Token| {
        let end =
            text[token.span.start..].find('\n').map_or(text.len(), |at| token.span.start + at);
        let is_plain = !token.is_any("if else elif elsif end for while { :");
        (token.indent.is_some() && is_plain).then_some(token.span.start..end)
    };
    let lines: Vec<Range<usize>> = tokens.iter().filter_map(code_of).collect();
    let code = |line: &Range<usize>| &text[line.clone()];
    let margin =
        |line: &Range<usize>| &text[text[..line.start].rfind('\n').unwrap_or(0)..line.start];
    // Where the function gives a value, a bare `return` would not compile.
    let gives_value = tokens.windows(2).any(|pair| {
        pair[0].text == "return" && pair[1].line == pair[0].line && !pair[1].is_any("; if unless")
    });
    let mut edits = Vec::new();
    let mut add =
        |span, pieces: &[&str], size| edits.push(Edit { span, text: pieces.concat(), size });
    let is_bare = |pair: &&[&Token]| pair[0].text == "else" && !pair[1].is_any("{ if");
    for pair in tokens.windows(2).filter(is_bare).filter(|_| dialect.blocks == Blocks::Braces) {
        let word = &pair[0].span;
        for line in lines.iter().filter(|line| line.start > word.end && pair[0].indent.is_some()) {
            add(word.end..line.end, &[" {", &text[word.end..line.end], margin(word), "}"], 2);
        }
    }
    for line in &lines {
        let stop = if code(line).contains(';') { "return;" } else { "return" };
        if !gives_value {
            add(line.clone(), &[code(line), margin(line), stop], SMALL);
            if dialect.blocks == Blocks::Braces && stop.ends_with(';') && !code(line).contains("//")
            {
                add(line.clone(), &["{ ", code(line), " ", stop, " }"], 4);
            }
        }
        add(line.start - margin(line).len()..line.end, &[], 6);
        for other in lines.iter().filter(|other| *other != line) {
            add(line.clone(), &[code(other)], 7);
            add(line.clone(), &[code(other), margin(line), code(line)], 8);
            if line.end < other.start && margin(line) == margin(other) {
                add(
                    line.start..other.end,
                    &[code(other), &text[line.end..other.start], code(line)],
                    5,
                );
            }
        }
    }
    edits
}
