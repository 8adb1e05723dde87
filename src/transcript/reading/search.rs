//! Cutting a text in each way that may help, for every table that could be its moves.

use super::columns::{Roles, SAMPLED_ROWS};
use super::moves::{Numbered, fit};
use super::records::{Layout, records};
use super::series::Series;
use super::table::{Table, tables};
use super::{boards, stream};
use crate::transcript::source::line_breaks;
use engine::ordering::Order as _;

/// A table of bare pairs with too many names.
#[derive(Clone, Copy)]
pub struct FourthPeg {
    /// Where the fourth name stands in the text.
    pub at: usize,
    pub rows: usize,
}

pub struct Search<'a> {
    text: &'a str,
    skips_calls: bool,
    progress: &'a dyn Fn(f32),
    /// The likeliest first.
    pub found: Vec<Series<'a>>,
    /// The largest such table.
    pub fourth_peg: Option<FourthPeg>,
}

impl<'a> Search<'a> {
    /// `skips_calls` is for text that quotes source code.
    pub fn of(text: &'a str, skips_calls: bool, progress: &'a dyn Fn(f32)) -> Search<'a> {
        let mut search =
            Search { text, skips_calls, progress, found: Vec::new(), fourth_peg: None };
        search.by_lines();
        let is_filled = |line: &std::ops::Range<usize>| !text[line.clone()].trim_ascii().is_empty();
        let mut lines = line_breaks(text.as_bytes()) as usize;
        if !search.has_tidy((lines * 2 / 3).max(SAMPLED_ROWS)) {
            lines = records(text, Layout::Lines).filter(is_filled).count();
        }
        // Each further way is another pass over the text, so they are tried only when needed.
        if !search.has_tidy((lines * 2 / 3).max(SAMPLED_ROWS)) {
            search.within_lines((lines / 8).max(SAMPLED_ROWS));
            search.by_boards();
        }
        search.found.order_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
        search
    }

    fn series(&self, table: Table<'a>) -> Option<Series<'a>> {
        Series::of(self.text, table).filter(|series| !(self.skips_calls && series.is_call()))
    }

    fn has_tidy(&self, least_rows: usize) -> bool {
        self.found.iter().any(|series| series.is_tidy(least_rows))
    }

    fn by_lines(&mut self) {
        let (text, lines) = (self.text, tables(self.text, Layout::Lines, self.progress));
        self.fourth_peg =
            lines.iter().filter(|table| table.rows() > 2).find_map(|table| fourth_peg(text, table));
        let lists = || lines.iter().filter(|table| table.rows() > 1);
        let is_listed = |start: u32| lists().any(|list| list.starts.binary_search(&start).is_ok());
        let listed: usize = lists().map(Table::rows).sum();
        let prompted: Vec<_> =
            lines.iter().map(|table| table.with_row_behind_prompt(text, &is_listed)).collect();
        for (table, longer) in lines.into_iter().zip(prompted) {
            if self.found.iter().any(|series| series.table.starts[0] == table.starts[0]) {
                continue;
            }
            let better = match (self.series(table), longer.and_then(|table| self.series(table))) {
                (Some(plain), Some(longer))
                    if plain.rows() * 3 > listed * 2 && !needs_prompted_row(&plain, &longer) =>
                {
                    Some(plain)
                }
                (plain, longer) => longer.or(plain),
            };
            self.found.extend(better);
        }
    }

    /// Stops at the first way that gives a tidy table of `enough` rows.
    fn within_lines(&mut self, enough: usize) {
        let is_list = |series: &Series| series.is_tidy(if series.best().is_cued() { 2 } else { 3 });
        for layout in [Layout::Brackets, Layout::Separated] {
            if !self.has_tidy(enough) {
                for table in tables(self.text, layout, self.progress) {
                    self.found.extend(self.series(table));
                }
            }
        }
        if !self.has_tidy(enough) && !self.found.iter().any(is_list) {
            for splits_runs in [false, true] {
                // The digits of any number can be cut into pairs, but not into the usual pegs.
                let is_likely = |series: &Series| {
                    series.is_tidy(2) && (!splits_runs || series.has_usual_pegs())
                };
                for table in stream::tables(self.text, splits_runs) {
                    self.found.extend(self.series(table).filter(is_likely));
                }
            }
        }
    }

    fn by_boards(&mut self) {
        let Some((boards, piles)) = boards::table(self.text) else { return };
        let holds_pile = |table: &Table| {
            piles
                .get(piles.partition_point(|&start| start < table.example.start))
                .is_some_and(|&start| start <= table.example.end)
        };
        self.found.retain(|series| {
            series.best().is_cued()
                || !holds_pile(&series.table) && series.table.layout != Layout::RunTogether
        });
        // Where moves are printed beside the boards, the moves are what a judge reads.
        if self.found.iter().all(|series| series.rows() != boards.rows()) {
            let boards = self.series(boards);
            self.found.extend(boards);
        }
    }
}

/// Whether `longer`, which adds the move on a prompt's line, is the better reading. A heading
/// such as `Goal: A to C` looks the same, so a whole list takes it only to become legal.
fn needs_prompted_row(plain: &Series, longer: &Series) -> bool {
    let fit_of = |series: &Series| fit(&series.best().roles.sample(&series.table));
    let is_whole = (plain.rows() + 1).is_power_of_two();
    longer.best().roles.first_row == 0
        && (!is_whole || !fit_of(plain).is_shortest && fit_of(longer).is_legal)
}

fn fourth_peg(text: &str, table: &Table) -> Option<FourthPeg> {
    let is_bare_pair = table.width() == 2
        && text[table.example.clone()]
            .bytes()
            .all(|byte| byte.is_ascii_digit() || b" \t\r-".contains(&byte));
    let roles = Roles { from: Some(0), to: 1, disk: None, first_row: 0 };
    let fourth = Numbered::of(is_bare_pair.then(|| roles.sample(table))?.into_iter()).err()?;
    Some(FourthPeg { at: fourth.start as usize, rows: table.rows() })
}
