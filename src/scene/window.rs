//! Scrolling a list of up to 2^64 rows, of which only those in view exist.

use std::ops::Range;

pub const ROW_HEIGHT: f32 = 28.0;

/// Browsers cap an element's height, so the scroll bar covers only this many rows at a time.
const SCROLLED_ROWS: u64 = 4096;
/// Lists this short are drawn whole, so that search and screen readers find every row.
const SHORT_LIST: u64 = 33;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Window {
    pub count: u64,
    pub row_height: f32,
    pub height: f32,
    /// The row at the top of the scrolled area.
    pub origin: u64,
    pub scroll_top: f32,
}

impl Window {
    pub fn scroll_height(&self) -> f32 {
        self.count.min(SCROLLED_ROWS) as f32 * self.row_height
    }

    pub fn top_of(&self, row: u64) -> f32 {
        row.saturating_sub(self.origin) as f32 * self.row_height
    }

    fn fitting_rows(&self) -> u64 {
        (self.height / self.row_height) as u64
    }

    fn top_row(&self) -> u64 {
        self.origin.saturating_add((self.scroll_top / self.row_height) as u64)
    }

    /// The rows to draw.
    pub fn rows(&self) -> Range<u64> {
        if self.count <= SHORT_LIST {
            return 0..self.count;
        }
        let end = self.top_row().saturating_add(self.fitting_rows() + 3).min(self.count);
        self.top_row().saturating_sub(1).max(self.origin).min(end)..end
    }

    /// The rows to draw, with the `kept` ones among them wherever they are.
    pub fn rows_with(&self, kept: impl Iterator<Item = u64>) -> Vec<u64> {
        let mut rows: Vec<u64> = self.rows().collect();
        for row in kept.filter(|&row| row < self.count) {
            if let Err(place) = rows.binary_search(&row) {
                rows.insert(place, row);
            }
        }
        rows
    }

    /// Keeps a row where it is on screen, though rows came or went above it.
    pub fn keep_place(&mut self, was_row: u64, row: u64) {
        if was_row != row {
            self.place(row, self.top_of(was_row) - self.scroll_top);
        }
    }

    /// Brings `row` to the middle, unless it is already in view.
    pub fn reveal(&mut self, row: u64) {
        let below_top = self.top_of(row) - self.scroll_top;
        let is_valid = self.origin <= self.count.saturating_sub(SCROLLED_ROWS)
            && self.scroll_top <= (self.scroll_height() - self.height).max(0.0);
        if !is_valid
            || row < self.origin
            || below_top < 0.0
            || below_top + self.row_height > self.height
        {
            self.place(row, (self.height - self.row_height) / 2.0);
        }
    }

    /// Takes the reader's scrolling, and shifts the scrolled area when they near one of its ends.
    pub fn scroll_to(&mut self, scroll_top: f32) {
        self.scroll_top = scroll_top;
        let margin = self.scroll_height() / 8.0;
        if scroll_top < margin || scroll_top + self.height > self.scroll_height() - margin {
            self.place(self.top_row(), self.top_of(self.top_row()) - scroll_top);
        }
    }

    fn place(&mut self, row: u64, below_top: f32) {
        self.origin =
            row.saturating_sub(SCROLLED_ROWS / 2).min(self.count.saturating_sub(SCROLLED_ROWS));
        self.scroll_top =
            (self.top_of(row) - below_top).min(self.scroll_height() - self.height).max(0.0);
    }
}
