//! A count of moves, as output has it.

/// A line that is one number and nothing else.
#[derive(Clone, Debug, PartialEq)]
pub enum Lone {
    Whole(u128),
    /// As written, such as `7.0` or `1.04858e+06`.
    Float(String),
}

impl Lone {
    pub fn of(line: &str) -> Option<Lone> {
        let is_numeric = line.len() <= 48
            && line.starts_with(|c: char| c.is_ascii_digit())
            && line.bytes().all(|byte| b"0123456789.eE+".contains(&byte));
        is_numeric.then(|| line.parse().map_or_else(|_| Lone::Float(line.to_owned()), Lone::Whole))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Missing,
    First(Lone),
    Last(Lone),
    /// First, with no line break before the first move.
    Joined(u128),
    InSentence,
    /// After a word such as "total", and not the number of moves.
    Labelled(u128),
}
