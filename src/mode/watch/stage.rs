//! Which of Watch's panels are on screen.

use super::Watch;
use crate::settings::figure::{self, Subtitle};
use crate::settings::{Drawer, Layout, Panel};
use crate::solution::{Predict, Solver};

/// With more, the board and the tree both need the whole height, and stand side by side.
const MOST_STACKED_DISKS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub has_board: bool,
    pub has_tree: bool,
    pub has_code: bool,
    pub has_stack: bool,
    pub has_cache: bool,
    /// The cache, or the loop's counter.
    pub has_solver_panel: bool,
    /// Whether the tree can stand under the board.
    pub has_few_disks: bool,
    /// How many are open under the controls.
    pub lower_drawers: usize,
    pub asks: bool,
    /// An author's caption is the question, where there is one.
    pub has_caption: bool,
}

impl Stage {
    pub fn of(watch: &Watch, layout: Layout, figure: &figure::Options, is_page: bool) -> Stage {
        let shows = |panel| layout.shows(panel, is_page);
        let (solver, asks) = (watch.options.solver, watch.options.predict != Predict::Off);
        let has_cache = shows(Panel::Cache) && solver == Solver::Memo;
        let has_solver_panel = has_cache || shows(Panel::Tree) && solver == Solver::Iterative;
        let lower = [Drawer::Output, Drawer::Count, Drawer::Race];
        Stage {
            has_board: shows(Panel::Board),
            has_tree: shows(Panel::Tree),
            has_code: shows(Panel::Code),
            has_stack: shows(Panel::Stack),
            has_cache,
            has_solver_panel,
            has_few_disks: watch.tower.disks.number() <= MOST_STACKED_DISKS && !has_solver_panel,
            lower_drawers: lower
                .iter()
                .filter(|&&drawer| layout.shows_lower(drawer, is_page))
                .count(),
            asks,
            has_caption: !(asks && matches!(figure.caption, Subtitle::Own(_))),
        }
    }

    pub fn has_figure(&self) -> bool {
        self.has_board || self.has_tree || self.has_cache
    }

    pub fn has_program(&self) -> bool {
        self.has_code || self.has_stack
    }

    pub fn has_all(&self) -> bool {
        self.has_board && self.has_tree && self.has_code && self.has_stack
    }
}
