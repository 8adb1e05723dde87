//! Colouring a line of code. One loose set of rules serves every language that is shown.

const KEYWORDS: &str = "class const def else fn for fun func function if import in int let long \
    mut namespace new public return static string String type use using usize val var void while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    Keyword,
    Name,
    Number,
    Text,
}

/// The pieces of `line`, which together are all of it.
pub fn pieces(line: &str) -> Vec<(&str, Kind)> {
    let (mut pieces, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let (length, kind) = match string_length(rest) {
            Some(length) => (length, Kind::Text),
            None if is_in_word(first) => {
                let word = word_at(rest);
                (word.len(), kind_of(word))
            }
            None => {
                let next = rest[first.len_utf8()..].find(|c| is_in_word(c) || is_quote(c));
                (next.map_or(rest.len(), |at| at + first.len_utf8()), Kind::Plain)
            }
        };
        let (piece, after) = rest.split_at(length);
        if kind == Kind::Text {
            split_string(piece, &mut pieces)
        } else {
            pieces.push((piece, kind))
        }
        rest = after;
    }
    pieces
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`')
}

fn word_at(text: &str) -> &str {
    text.split(|character| !is_in_word(character)).next().unwrap_or_default()
}

fn kind_of(word: &str) -> Kind {
    match word {
        _ if word.starts_with(|character: char| character.is_ascii_digit()) => Kind::Number,
        _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => Kind::Keyword,
        _ => Kind::Name,
    }
}

/// `None` unless `text` begins with a string that ends on this line.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|&first| is_quote(first))?;
    let mut is_escaped = false;
    let (at, _) = text.char_indices().skip(1).find(|&(_, character)| {
        let ends = character == quote && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        ends
    })?;
    Some(at + 1)
}

/// A name in braces is a variable that the string holds.
fn split_string<'a>(mut string: &'a str, pieces: &mut Vec<(&'a str, Kind)>) {
    while let Some(brace) = string.find('{') {
        let (text, rest) = string.split_at(brace + 1);
        let name = word_at(rest);
        pieces.extend([(text, Kind::Text), (name, Kind::Name)]);
        string = &rest[name.len()..];
    }
    pieces.push((string, Kind::Text));
}
