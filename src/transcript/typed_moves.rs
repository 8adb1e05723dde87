//! The moves that an author typed, and the parts of the text that are none.

use super::check::{Trouble, read_unjudged};
use crate::puzzle::Peg;

const SEPARATORS: [char; 3] = [',', ';', '\n'];
const ARROWS: [char; 2] = ['>', '→'];

#[derive(Clone, Debug, PartialEq)]
pub struct TypedMoves {
    pub moves: Vec<(Peg, Peg)>,
    pub unused: Vec<String>,
}

fn peg(name: char) -> Option<Peg> {
    let index = "123".find(name).or("ABC".find(name.to_ascii_uppercase()))?;
    Some(Peg::ALL[index])
}

/// Two pegs, with an arrow between them if the list has arrows.
fn pair(part: &str, has_arrows: bool) -> Option<(Peg, Peg)> {
    let mut marks = part
        .chars()
        .filter(|mark| !mark.is_whitespace() && !ARROWS.contains(mark) && !"-=".contains(*mark));
    let pair = (peg(marks.next()?)?, peg(marks.next()?)?);
    (marks.next().is_none() && part.contains(ARROWS) == has_arrows).then_some(pair)
}

impl TypedMoves {
    /// A plain list is read strictly, so that a typo is never taken for something else. Any other
    /// text is read as output.
    pub fn read(text: &str) -> Result<TypedMoves, Trouble> {
        let has_arrows = text.contains(ARROWS);
        let is_spaced = has_arrows
            && !text.contains(SEPARATORS)
            && !text.contains(" >")
            && !text.contains(" -");
        let parts = text.split(|mark| SEPARATORS.contains(&mark) || is_spaced && mark == ' ');
        let parts: Vec<&str> = parts.map(str::trim).filter(|part| !part.is_empty()).collect();
        let moves: Vec<_> = parts.iter().filter_map(|part| pair(part, has_arrows)).collect();
        if moves.is_empty() || 3 * moves.len() < parts.len() {
            return TypedMoves::of_output(text);
        }
        let unused = parts.into_iter().filter(|part| pair(part, has_arrows).is_none());
        Ok(TypedMoves { moves, unused: unused.map(String::from).collect() })
    }

    pub fn of_output(text: &str) -> Result<TypedMoves, Trouble> {
        let (source, reading) = read_unjudged(text.into())?;
        let has_no_move = |(span, _): &(std::ops::Range<usize>, _)| {
            !reading.starts.iter().any(|&start| span.contains(&(start as usize)))
        };
        let unused = source.lines().filter(has_no_move).map(|(_, line)| line.into()).collect();
        Ok(TypedMoves { moves: reading.moves, unused })
    }
}
