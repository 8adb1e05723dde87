//! Which column of a table is which.

use super::cues::{Cue, cues};
use super::likelihood::{Evidence, Sign};
use super::moves::{Row, fit};
use super::records::Layout;
use super::table::{MOST_COLUMNS, Table};
use super::vocabulary::{Kind, Value};
use engine::ordering::Order as _;

/// Roles are judged on this many rows, and then applied to all.
pub const SAMPLED_ROWS: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roles {
    /// `None` where only the disk and its target are printed.
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    /// The first row may be something else of the same shape, such as the input and the count.
    pub first_row: usize,
}

/// One way to read a table.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub roles: Roles,
    pub evidence: Evidence,
}

impl Guess {
    /// Whether words or arrows give the direction.
    pub fn is_cued(&self) -> bool {
        self.evidence.has(Sign::Cue)
    }

    pub fn is_untidy(&self) -> bool {
        self.evidence.has(Sign::IdleColumn) || self.evidence.has(Sign::Stays)
    }

    pub fn has_spare(&self) -> bool {
        self.evidence.has(Sign::Spare)
    }
}

impl Roles {
    pub fn row(self, table: &Table, row: usize) -> Row {
        let cells = table.cells.row(row);
        let cell = |column: usize| cells[column];
        Row {
            start: table.starts[row],
            from: self.from.map(cell),
            to: cell(self.to),
            disk: self.disk.and_then(|column| cell(column).as_number()),
        }
    }

    pub fn sample(self, table: &Table) -> Vec<Row> {
        (self.first_row..table.rows().min(SAMPLED_ROWS)).map(|row| self.row(table, row)).collect()
    }

    pub fn reversed(self) -> Roles {
        self.from.map_or(self, |from| Roles { from: Some(self.to), to: from, ..self })
    }
}

struct Column {
    values: Vec<Value>,
    /// Its different values, and how often each stands.
    counts: Vec<(Value, usize)>,
}

impl Column {
    fn of(table: &Table, column: usize, first_row: usize) -> Column {
        let values: Vec<Value> = (first_row..table.rows().min(SAMPLED_ROWS))
            .map(|row| table.cell(row, column))
            .collect();
        let mut sorted = values.clone();
        sorted.order();
        Column {
            counts: sorted.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect(),
            values,
        }
    }

    fn holds(&self, value: Value) -> bool {
        self.counts.iter().any(|(counted, _)| *counted == value)
    }

    /// Whether it names these disks, of which there are enough to rule out chance.
    fn lists(&self, disks: &[u8]) -> bool {
        let numbers = disks.iter().map(|&disk| Value::number(disk.into()));
        disks.len() > 2 && numbers.eq(self.values.iter().copied())
    }

    /// Whether each row names a peg, and another one than `pegs` do.
    fn is_spare_of(&self, pegs: &[&Column]) -> bool {
        let differs = |peg: &&Column| peg.values.iter().zip(&self.values).all(|(a, b)| a != b);
        self.counts.iter().all(|&(value, _)| pegs.iter().any(|peg| peg.holds(value)))
            && pegs.iter().all(differs)
    }

    fn is_constant_or_counter(&self) -> bool {
        self.counts.len() == 1
            || self.values[0].as_number().is_some() && self.values.is_sorted_by(|a, b| a < b)
    }

    /// 1 2 1 3 1 2 1, under any numbering: the disks of a solution.
    fn is_ruler(&self) -> bool {
        let follows = |(index, value): (usize, &Value)| {
            *value == self.values[(1 << (index + 1).trailing_zeros()) - 1]
        };
        self.values[0].as_number().is_some()
            && self.counts.len() == self.values.len().ilog2() as usize + 1
            && self.values.iter().enumerate().all(follows)
    }

    /// Each value stands half as often as the one before: the disks, in any order of printing.
    fn is_halving(&self) -> bool {
        self.counts.len() > 1
            && self.counts.array_windows().all(|&[(_, count), (_, next)]| count == 2 * next)
    }
}

/// The ways to read a table, likeliest first.
pub fn guesses(text: &str, table: &Table) -> Vec<Guess> {
    if table.layout == Layout::Boards {
        let roles = Roles { from: Some(1), to: 2, disk: Some(0), first_row: 0 };
        // The positions themselves say which way each disk went.
        let mut evidence = Evidence::NONE;
        [Sign::Cue, Sign::Cue, Sign::Legal].into_iter().for_each(|sign| evidence.note(sign, true));
        return vec![Guess { roles, evidence }];
    }
    let cues = cues(text, table.example.clone(), &table.fields);
    let has_words = text[table.example.clone()].contains(char::is_alphabetic);
    let may_skip = table.rows() > 3 && table.layout == Layout::Lines;
    let mut found = Vec::new();
    for first_row in 0..=usize::from(may_skip) {
        if found.is_empty() {
            let columns =
                (0..table.width()).map(|column| Column::of(table, column, first_row)).collect();
            found = Survey { table, columns, cues: &cues, first_row, has_words }.guesses();
        }
    }
    let is_cued_closely = |guess: &Guess| match guess.roles.from.map(|from| (from, guess.roles.to))
    {
        Some((from, to)) if !cues[from].is_source && table.cell(0, to).kind() == Kind::Number => {
            guess.is_cued() && table.fields[to].start.abs_diff(table.fields[from].end) < 6
        }
        _ => guess.is_cued(),
    };
    // One record alone shows no pattern, so it has to look like a move by itself.
    let is_plain = |guess: &Guess| match table.rows() {
        1 => {
            table.width() <= 6 && is_cued_closely(guess)
                || table.width() == 2 && (!has_words || table.cell(0, 0).kind() != Kind::Number)
                || table.width() == 3 && !has_words
        }
        _ => table.width() < MOST_COLUMNS || guess.is_cued(),
    };
    found.retain(is_plain);
    found.reverse();
    found.order_by(|a, b| b.evidence.likelihood(1).total_cmp(&a.evidence.likelihood(1)));
    found
}

struct Survey<'a> {
    table: &'a Table<'a>,
    columns: Vec<Column>,
    cues: &'a [Cue],
    first_row: usize,
    has_words: bool,
}

impl Survey<'_> {
    fn guesses(&self) -> Vec<Guess> {
        let width = self.columns.len();
        let pairs = (0..width).flat_map(|a| (a + 1..width).map(move |b| (a, b)));
        let targets = (0..width).flat_map(|disk| (0..width).map(move |to| (disk, to)));
        pairs
            .filter_map(|(a, b)| self.pair(a, b))
            .chain(targets.filter_map(|(disk, to)| self.target_only(disk, to)))
            .collect()
    }

    /// The earlier column is the source, unless the words say otherwise. Whether the moves would be
    /// legal the other way round never decides it, since that would hide a swapped pair.
    fn pair(&self, earlier: usize, later: usize) -> Option<Guess> {
        let (a, b) = (&self.columns[earlier], &self.columns[later]);
        let names = a.counts.len() + b.counts.iter().filter(|&&(value, _)| !a.holds(value)).count();
        // A lone letter in another case is more likely a word, as in “a disk”.
        let both_change = a.counts.len() > 1 && b.counts.len() > 1;
        let is_directed = self.cues[earlier].is_source && self.cues[later].is_target;
        let are_alike = a.values[0].is_like(b.values[0])
            || (both_change || is_directed) && a.values[0].kind() == b.values[0].kind();
        if names > 3 || !are_alike {
            return None;
        }
        let is_reversed = self.cues[later].is_source
            && !self.cues[earlier].is_source
            && (self.cues[earlier].is_target || !self.cues[later].is_target);
        let (from, to) = if is_reversed { (later, earlier) } else { (earlier, later) };
        let stays =
            a.values.iter().zip(&b.values).filter(|(a, b)| a == b).count() * 8 > a.values.len();
        let source_is_disks =
            a.values.len() > 2 && self.columns[from].is_ruler() && !self.cues[from].is_source;
        let mut guess = self.weigh(Some(from), to, None);
        guess.evidence.note(Sign::Stays, stays);
        guess.evidence.note(Sign::SourceLikeDisks, source_is_disks);
        (!stays
            || guess.is_cued()
            || self.table.layout != Layout::RunTogether && a.values.len() > 2)
            .then_some(guess)
    }

    fn target_only(&self, disk: usize, to: usize) -> Option<Guess> {
        let (disks, targets) = (&self.columns[disk], &self.columns[to]);
        let is_shown = disks.values.len() > 2
            || self.cues[to].is_target
                && self.columns.len() == 2
                && targets.values[0].kind() != Kind::Number;
        let is_no_pair = self.has_words && !self.cues[disk].is_source || disks.counts.len() > 3;
        let fits = disk != to
            && disks.is_ruler()
            && targets.counts.len() <= 3
            && (targets.counts.len() > 1 || disks.values.len() == 1);
        let guess = (fits && is_shown && is_no_pair).then(|| self.weigh(None, to, Some(disk)))?;
        (!guess.is_untidy() && !self.cues[to].is_source).then_some(guess)
    }

    fn weigh(&self, from: Option<usize>, to: usize, disk: Option<usize>) -> Guess {
        let roles = Roles { from, to, disk, first_row: self.first_row };
        let (mut guess, replayed) =
            (Guess { roles, evidence: Evidence::NONE }, fit(&roles.sample(self.table)));
        let mut heed = |column: Option<usize>, is_marked: fn(&Cue) -> bool| {
            let agrees = column.is_some_and(|column| is_marked(&self.cues[column]));
            guess.evidence.note(Sign::Cue, agrees);
            guess.evidence.note(Sign::AgainstCue, !agrees && self.cues.iter().any(is_marked));
        };
        heed(from, |cue| cue.is_source);
        heed(Some(to), |cue| cue.is_target);
        guess.evidence.note(Sign::NoSource, from.is_none());
        guess.evidence.note(Sign::Legal, replayed.is_legal && self.columns[to].values.len() > 2);
        let pegs: Vec<&Column> = from.iter().chain([&to]).map(|&peg| &self.columns[peg]).collect();
        for (index, column) in self.columns.iter().enumerate() {
            if [from, Some(to), disk].contains(&Some(index)) {
                continue;
            }
            if column.counts.len() > 1 && (column.is_ruler() || column.lists(&replayed.disks)) {
                guess.roles.disk = Some(index);
            } else if column.is_constant_or_counter() {
                continue;
            } else if from.is_some() && column.is_spare_of(&pegs) {
                guess.evidence.note(Sign::Spare, true);
            } else if column.is_halving() && column.values[0].as_number().is_some() {
                guess.roles.disk = Some(index);
                guess.evidence.note(Sign::DisksByCount, true);
            } else {
                guess.evidence.note(Sign::IdleColumn, true);
            }
        }
        guess
    }
}
