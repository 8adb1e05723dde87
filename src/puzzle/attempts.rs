use super::{Move, Peg, Position, Refusal};

pub type Attempt = Result<Move, Refusal>;

/// Moves that are tried in turn. One that breaks a rule leaves the disks where they were.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempts {
    start: Position,
    /// Each, and the position after it.
    tried: Vec<(Attempt, Position)>,
}

impl Attempts {
    pub fn new(start: Position, moves: impl IntoIterator<Item = (Peg, Peg)>) -> Attempts {
        let tried = moves.into_iter().scan(start, |position, (from, to)| {
            let attempt = position.attempt(from, to).map_err(|foul| Refusal { from, to, foul });
            *position = attempt.map_or(*position, |made| position.after(made));
            Some((attempt, *position))
        });
        Attempts { start, tried: tried.collect() }
    }

    pub fn count(&self) -> u64 {
        self.tried.len() as u64
    }

    /// Move `number`, from 1.
    pub fn get(&self, number: u64) -> Option<Attempt> {
        Some(self.entry(number)?.0)
    }

    pub fn position(&self, step: u64) -> Position {
        self.entry(step.min(self.count())).map_or(self.start, |&(_, position)| position)
    }

    fn entry(&self, number: u64) -> Option<&(Attempt, Position)> {
        self.tried.get(usize::try_from(number.checked_sub(1)?).ok()?)
    }
}
