//! Which tables are the moves.

use super::columns::{Guess, Roles, SAMPLED_ROWS, guesses};
use super::moves::{Field, Numbered, Reading, Row, fit};
use super::records::{Layout, records};
use super::table::{Table, longest_list, tables};
use super::{boards, stream};

const MOST_ALTERNATIVES: usize = 8;

/// A reading in brief, for the learner to pick.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub count: usize,
    /// The first few moves, by their pegs' names.
    pub opening: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Read(Reading),
    /// Nothing in the text favours one of the first alternatives.
    Ambiguous,
    /// A move here names a fourth peg.
    FourthPeg(usize),
    NoMoves,
}

/// A table that can be read as moves.
struct Series<'a> {
    table: Table<'a>,
    guesses: Vec<Guess>,
    /// Whether its records read like `hanoi(3, A, C, B)`.
    is_call: bool,
    weight: usize,
}

/// Tables whose rows, in the order of the text, make one list of moves.
type Candidate<'a> = Vec<(&'a Table<'a>, Roles)>;

impl<'a> Series<'a> {
    fn of(text: &str, table: Table<'a>) -> Option<Series<'a>> {
        let guesses = guesses(text, &table);
        let best = *guesses.first()?;
        let opening = &text.as_bytes()[..table.fields[0].start];
        let opening = &opening[table.example.start.saturating_sub(2)..];
        let is_call =
            opening.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1] == b'(');
        let is_legal = table.rows() > 2 && fit(&best.roles.sample(&table)).is_legal;
        let factors = [
            (best.is_cued, 2),
            (is_legal, 3),
            (!is_call, 4),
            (!best.has_spare, 2),
            (!best.is_untidy, 4),
        ];
        let weight = factors
            .iter()
            .filter(|(holds, _)| *holds)
            .fold(table.rows(), |weight, (_, factor)| weight.saturating_mul(*factor));
        Some(Series { table, guesses, is_call, weight })
    }

    /// Whether `longer`, which adds the move on a prompt's line, is the better reading. A heading
    /// such as `Goal: A to C` looks the same, so a whole list takes it only to become legal.
    fn yields_to(&self, longer: &Series) -> bool {
        let fit_of = |series: &Series| fit(&series.best().roles.sample(&series.table));
        let is_whole = (self.table.rows() + 1).is_power_of_two();
        longer.best().roles.first_row == 0
            && (!is_whole || !fit_of(self).is_shortest && fit_of(longer).is_legal)
    }

    fn best(&self) -> Guess {
        self.guesses[0]
    }

    fn part(&self) -> (&Table<'a>, Roles) {
        (&self.table, self.best().roles)
    }

    fn interleaves(&self, other: &Series) -> bool {
        let (ours, theirs) = (&self.table.starts, &other.table.starts);
        ours[0] < theirs[theirs.len() - 1] && theirs[0] < ours[ours.len() - 1]
    }
}

/// `choice` picks one of the alternatives; without it the likeliest is taken, if one is.
/// `skips_calls` is for text that quotes source code.
pub fn read(text: &str, choice: Option<usize>, skips_calls: bool) -> (Outcome, Vec<Alternative>) {
    let (all, refused) = all_series(text, skips_calls);
    let Some(leader) = all.first() else {
        return (refused.map_or(Outcome::NoMoves, |(at, _)| Outcome::FourthPeg(at)), Vec::new());
    };
    if let Some((at, _)) = refused.filter(|&(_, rows)| rows > leader.table.rows() * 2) {
        return (Outcome::FourthPeg(at), Vec::new());
    }
    let best = family(leader, &all[1..]);
    // A move or two beside a longer list that could not be read are more likely part of a prompt.
    if count(&best) < 3 && choice.is_none() && longest_list(text) > 2 {
        return (Outcome::NoMoves, Vec::new());
    }
    let reversed: Candidate =
        best.iter().map(|&(table, roles)| (table, roles.reversed())).collect();
    let rivals = all[1..]
        .iter()
        .filter(|rival| !best.iter().any(|(table, _)| std::ptr::eq(*table, &rival.table)));
    let differs = |other: &Candidate| pegs_of(other) != pegs_of(&best);

    // Bare pairs are from and to. With unknown words between them, the other way may be meant.
    let has_words = text[leader.table.example.clone()]
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.len() > 1);
    let words_are_names = leader.table.cell(0, leader.best().roles.to).kind() == 2;
    let (is_legal, is_legal_reversed) =
        (fit(&sample(&best)).is_legal, fit(&sample(&reversed)).is_shortest);
    let direction_is_open =
        has_words && !words_are_names && !leader.best().is_cued && !is_legal && is_legal_reversed;
    let tied = leader.guesses[1..]
        .iter()
        .filter(|guess| guess.doubt == leader.best().doubt && best.len() == 1);
    let columns_are_open =
        tied.map(|guess| vec![(&leader.table, guess.roles)]).any(|other| differs(&other));
    let is_close = |rival: &&Series| {
        rival.weight == leader.weight
            && rival.table.layout == leader.table.layout
            && best.len() == 1
    };
    let table_is_open =
        rivals.clone().filter(is_close).any(|rival| !same_up_to_names(&vec![rival.part()], &best));

    let mut candidates = vec![best.clone()];
    let others = leader.guesses.iter().map(|guess| vec![(&leader.table, guess.roles)]);
    for other in
        [reversed].into_iter().chain(others.take(4)).chain(rivals.map(|rival| vec![rival.part()]))
    {
        if candidates.len() < MOST_ALTERNATIVES
            && candidates.iter().all(|known| pegs_of(known) != pegs_of(&other))
        {
            candidates.push(other);
        }
    }
    let outcome = match choice.and_then(|choice| candidates.get(choice)) {
        Some(chosen) => finish(chosen),
        None if direction_is_open || columns_are_open || table_is_open => Outcome::Ambiguous,
        None => finish(&best),
    };
    (outcome, candidates.iter().map(describe).collect())
}

/// The likeliest first. Also the largest table of bare pairs with too many names: where the
/// fourth stands, and its rows.
fn all_series(text: &str, skips_calls: bool) -> (Vec<Series<'_>>, Option<(usize, usize)>) {
    let usable = |table| Series::of(text, table).filter(|series| !(skips_calls && series.is_call));
    let lines = tables(text, Layout::Lines);
    let refused =
        lines.iter().filter(|table| table.rows() > 2).find_map(|table| fourth_peg(text, table));
    let mut all: Vec<Series> = Vec::new();
    let is_listed = |start: u32| {
        lines.iter().any(|table| table.rows() > 1 && table.starts.binary_search(&start).is_ok())
    };
    let listed: usize = lines.iter().map(Table::rows).filter(|&rows| rows > 1).sum();
    let prompted: Vec<_> =
        lines.iter().map(|table| table.with_row_behind_prompt(text, &is_listed)).collect();
    for (table, longer) in lines.into_iter().zip(prompted) {
        if all.iter().all(|series| series.table.starts[0] != table.starts[0]) {
            all.extend(match (usable(table), longer.and_then(usable)) {
                (Some(plain), Some(longer))
                    if plain.table.rows() * 3 > listed * 2 && !plain.yields_to(&longer) =>
                {
                    Some(plain)
                }
                (plain, longer) => longer.or(plain),
            });
        }
    }
    let line_count = records(text, Layout::Lines)
        .filter(|line| !text[line.clone()].trim_ascii().is_empty())
        .count();
    let is_tidy =
        |series: &Series, rows: usize| series.table.rows() >= rows && !series.best().is_untidy;
    // Each further way to cut the text is another pass over it, so they are tried only when needed.
    if !all.iter().any(|series| is_tidy(series, (line_count * 2 / 3).max(SAMPLED_ROWS))) {
        let has_whole_lines =
            all.iter().any(|series| is_tidy(series, if series.best().is_cued { 2 } else { 3 }));
        for layout in [Layout::Brackets, Layout::Separated, Layout::RunTogether] {
            if all.iter().any(|series| is_tidy(series, SAMPLED_ROWS.max(line_count / 8))) {
                break;
            } else if layout != Layout::RunTogether {
                all.extend(tables(text, layout).into_iter().filter_map(usable));
            } else if !has_whole_lines {
                let streams = stream::tables(text, false).chain(stream::tables(text, true));
                all.extend(streams.filter_map(usable).filter(|series| is_tidy(series, 2)));
            }
        }
        if let Some((boards, piles)) = boards::table(text) {
            let holds_pile = |table: &Table| {
                piles
                    .get(piles.partition_point(|&start| start < table.example.start))
                    .is_some_and(|&start| start <= table.example.end)
            };
            all.retain(|series| {
                series.best().is_cued
                    || !holds_pile(&series.table) && series.table.layout != Layout::RunTogether
            });
            // Where moves are printed beside the boards, the moves are what a judge reads.
            if all.iter().all(|series| series.table.rows() != boards.rows()) {
                all.extend(
                    usable(boards).map(|boards| Series { weight: boards.weight * 2, ..boards }),
                );
            }
        }
    }
    all.sort_by_key(|series| usize::MAX - series.weight);
    (all, refused)
}

fn fourth_peg(text: &str, table: &Table) -> Option<(usize, usize)> {
    let is_bare_pair = table.width() == 2
        && text[table.example.clone()]
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b" \t\r-".contains(&byte));
    let roles = Roles { from: Some(0), to: 1, disk: None, first_row: 0 };
    let fourth = Numbered::of(is_bare_pair.then(|| roles.sample(table))?.into_iter()).err()?;
    Some((fourth.start as usize, table.rows()))
}

/// The leader with the tables that word its other moves, as a base case often has its own wording.
fn family<'a>(leader: &'a Series<'a>, others: &'a [Series<'a>]) -> Candidate<'a> {
    let with = |members: &[&'a Series<'a>]| -> Candidate<'a> {
        [leader].iter().chain(members).map(|series| series.part()).collect()
    };
    let rows = |series: &Series| series.table.rows();
    // A call for no disks prints at the places of a smallest disk's moves, and moves nothing.
    let is_for_no_disks = |series: &Series| {
        rows(series) > 1
            && (0..series.table.width()).any(|column| {
                let roles = series.best().roles;
                ![roles.from, Some(roles.to)].contains(&Some(column))
                    && (0..rows(series).min(8))
                        .all(|row| series.table.cell(row, column).as_number() == Some(0))
            })
    };
    let is_kin = |other: &&'a Series<'a>| {
        other.table.layout == leader.table.layout
            && other.is_call == leader.is_call
            && other.best().has_spare == leader.best().has_spare
            && !is_for_no_disks(other)
            && Numbered::of(sample(&with(&[other])).into_iter()).is_ok()
    };
    let kin: Vec<&Series> = others.iter().filter(is_kin).collect();
    let among: Vec<&Series> =
        kin.iter().copied().filter(|other| other.interleaves(leader)).collect();

    let mut joined = vec![with(&kin), with(&among)];
    joined.extend(kin.iter().map(|other| with(&[other])));
    joined.extend(
        kin.iter()
            .filter(|other| !other.interleaves(leader))
            .map(|other| with(&[&among[..], &[other]].concat())),
    );
    let is_whole = |candidate: &Candidate| (count(candidate) + 1).is_power_of_two();
    let is_complete = is_whole(&with(&[])) && fit(&sample(&with(&[]))).is_shortest;
    let solutions = joined.iter().filter(|candidate| {
        candidate.len() > 1
            && (is_whole(candidate) || !is_complete)
            && fit(&sample(candidate)).is_shortest
    });
    if let Some(solution) =
        solutions.max_by_key(|candidate| (is_whole(candidate), count(candidate)))
    {
        return solution.clone();
    }
    // The moves are wrong somewhere. A tree still has one more leaf than it has other nodes.
    let is_alike =
        |other: &&&Series| other.best().is_cued == leader.best().is_cued && !other.best().is_untidy;
    let completes = |other: &&&'a Series<'a>| {
        is_whole(&with(&[other]))
            && (rows(other).abs_diff(rows(leader)) == 1
                || rows(other) == 1
                    && rows(leader) > 2
                    && other.table.width() == leader.table.width())
    };
    let same_width: Vec<&Series> = among
        .iter()
        .filter(is_alike)
        .copied()
        .filter(|other| other.table.width() == leader.table.width())
        .collect();
    match among.iter().chain(&kin).filter(is_alike).find(completes) {
        Some(other) => with(&[other]),
        None if !is_complete && same_width.iter().all(|other| rows(other) != rows(leader)) => {
            with(&same_width)
        }
        None => with(&[]),
    }
}

fn count(candidate: &Candidate) -> usize {
    candidate.iter().map(|(table, roles)| table.rows() - roles.first_row).sum()
}

fn rows<'a>(candidate: &'a Candidate) -> impl Iterator<Item = Row> + 'a {
    let mut next: Vec<usize> = candidate.iter().map(|(_, roles)| roles.first_row).collect();
    (0..count(candidate)).map(move |_| {
        let start =
            |part: usize| candidate[part].0.starts.get(next[part]).copied().unwrap_or(u32::MAX);
        let part = (1..candidate.len())
            .fold(0, |earliest, part| if start(part) < start(earliest) { part } else { earliest });
        next[part] += 1;
        candidate[part].1.row(candidate[part].0, next[part] - 1)
    })
}

fn sample(candidate: &Candidate) -> Vec<Row> {
    rows(candidate).take(SAMPLED_ROWS).collect()
}

fn pegs_of(candidate: &Candidate) -> Vec<Row> {
    sample(candidate).into_iter().map(|row| Row { start: 0, disk: None, ..row }).collect()
}

fn same_up_to_names(one: &Candidate, other: &Candidate) -> bool {
    let moves = |candidate| Numbered::of(sample(candidate).into_iter()).ok().map(|all| all.moves);
    moves(one) == moves(other)
}

fn describe(candidate: &Candidate) -> Alternative {
    let spell = |value| candidate[0].0.vocabulary.spell(value);
    let opening =
        rows(candidate).take(3).map(|row| (row.from.map(spell).unwrap_or_default(), spell(row.to)));
    Alternative { count: count(candidate), opening: opening.collect() }
}

fn finish(candidate: &Candidate) -> Outcome {
    let mut all = match Numbered::of(rows(candidate)) {
        Ok(all) => all,
        Err(row) => return Outcome::FourthPeg(row.start as usize),
    };
    let (table, roles) = candidate[0];
    let names =
        all.arrange().map(|name| name.map_or("?".into(), |name| table.vocabulary.spell(name)));
    let field = |(column, span): (usize, &std::ops::Range<usize>)| {
        let roles =
            [(roles.disk, Field::Disk), (roles.from, Field::From), (Some(roles.to), Field::To)];
        roles
            .into_iter()
            .find(|(own, _)| *own == Some(column) && !span.is_empty())
            .map(|(_, field)| (span.clone(), field))
    };
    let Numbered { moves, starts, disks, .. } = all;
    let fields = table.fields.iter().enumerate().filter_map(field).collect();
    Outcome::Read(Reading {
        moves,
        starts,
        disks,
        names,
        layout: table.layout,
        example: table.example.clone(),
        fields,
    })
}
