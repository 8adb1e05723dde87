//! Which candidate is the moves, or that the text does not say.

use super::candidate::{Alternative, Candidate};
use super::family;
use super::moves::Reading;
use super::search::Search;
use super::series::Series;
use super::table::longest_list;
use super::vocabulary::Kind;

const MOST_ALTERNATIVES: usize = 8;
/// How many of the leader's own guesses are among them.
const MOST_GUESSES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Read(Reading),
    /// Nothing in the text favours one of the first alternatives.
    Ambiguous,
    /// A move here names a fourth peg.
    FourthPeg(usize),
    NoMoves,
}

/// `choice` picks one of the alternatives; without it the likeliest is taken, if one is.
/// `skips_calls` is for text that quotes source code.
pub fn read(
    text: &str,
    choice: Option<usize>,
    skips_calls: bool,
    progress: &dyn Fn(f32),
) -> (Outcome, Vec<Alternative>) {
    let Search { found, fourth_peg, .. } = Search::of(text, skips_calls, progress);
    let leading_rows = found.first().map_or(0, Series::rows);
    if let Some(fourth) = fourth_peg.filter(|fourth| fourth.rows > leading_rows * 2) {
        return (Outcome::FourthPeg(fourth.at), Vec::new());
    }
    let Some((leader, others)) = found.split_first() else { return (Outcome::NoMoves, Vec::new()) };
    let best = family::join(leader, others);
    // A move or two beside a longer list that could not be read are more likely part of a prompt.
    if best.count() < 3 && choice.is_none() && longest_list(text) > 2 {
        return (Outcome::NoMoves, Vec::new());
    }
    let rivals = others.iter().filter(|other| !best.holds(&other.table)).collect();
    let mut contest = Contest { leader, best, rivals };
    let (candidates, is_reversed) = (contest.candidates(), contest.names_target_first(text));
    if is_reversed {
        contest.best = contest.best.reversed();
    }
    let finish = |chosen: &Candidate| {
        chosen
            .reading(leader.best().is_cued())
            .map_or_else(|row| Outcome::FourthPeg(row.start as usize), Outcome::Read)
    };
    let outcome = match choice.and_then(|choice| candidates.get(choice)) {
        Some(chosen) => finish(chosen),
        None if !is_reversed && contest.is_tied() => Outcome::Ambiguous,
        None if is_reversed => match finish(&contest.best) {
            Outcome::Read(reading) => Outcome::Read(Reading { is_reversed, ..reading }),
            other => other,
        },
        None => finish(&contest.best),
    };
    (outcome, candidates.iter().map(Candidate::brief).collect())
}

/// The likeliest reading, the table that leads it, and the tables that it leaves out.
struct Contest<'a> {
    leader: &'a Series<'a>,
    best: Candidate<'a>,
    rivals: Vec<&'a Series<'a>>,
}

impl<'a> Contest<'a> {
    /// The readings that differ, the best first.
    fn candidates(&self) -> Vec<Candidate<'a>> {
        let Series { table, guesses, .. } = self.leader;
        let guessed =
            guesses.iter().take(MOST_GUESSES).map(|guess| Candidate::of(table, guess.roles));
        let rivals = self.rivals.iter().map(|rival| rival.alone());
        let mut candidates = vec![self.best.clone()];
        for other in [self.best.reversed()].into_iter().chain(guessed).chain(rivals) {
            if candidates.len() < MOST_ALTERNATIVES
                && !candidates.iter().any(|known| known.names_same_pegs(&other))
            {
                candidates.push(other);
            }
        }
        candidates
    }

    /// Bare pairs are from and to. With unknown words between them, the legal way is meant.
    fn names_target_first(&self, text: &str) -> bool {
        let (table, guess) = (&self.leader.table, self.leader.best());
        let words = text[table.example.clone()].split(|c: char| !c.is_alphabetic());
        let names = if table.cell(0, guess.roles.to).kind() == Kind::Word { 2 } else { 0 };
        words.filter(|word| word.len() > 1).count() > names
            && !guess.is_cued()
            && !self.best.fit().is_legal
            && self.best.reversed().fit().is_shortest
    }

    /// Whether other columns, or another table, are just as likely and give other moves.
    fn is_tied(&self) -> bool {
        let (leader, best) = (self.leader, &self.best);
        let by_columns = leader.guesses[1..].iter().any(|guess| {
            guess.evidence.likelihood(leader.rows()) == leader.likelihood
                && !Candidate::of(&leader.table, guess.roles).names_same_pegs(best)
        });
        let by_table = self.rivals.iter().any(|rival| {
            rival.likelihood == leader.likelihood
                && rival.table.layout == leader.table.layout
                && !rival.alone().makes_same_moves(best)
        });
        best.is_one_table() && (by_columns || by_table)
    }
}
