//! A sheet that is laid out as style/embedded.css lays out a live figure, so that it can stand in for one.

use super::{Block, Placed, Sheet};
use crate::mode::Frame;
use crate::scene::heights::{TALLEST_BOARD, TALLEST_TREE};
use crate::scene::{Point, Size};

/// From this width on, the code stands beside the board, and the stack beside the tree.
const SIDE_BY_SIDE: f32 = 640.0;
/// A listing's lines on screen, the row of values above them, and the most that a figure shows at once.
const LISTED_LINE: f32 = 18.0;
const VALUES_ROW: f32 = 40.0;
pub(super) const MOST_LISTED_LINES: usize = 18;
const COUNT_HEIGHT: f32 = 220.0;
/// What the live counter's drawing of the smallest disk's circle adds. A picture has only the sentence.
const CIRCUIT_HEIGHT: f32 = 90.0;

/// The heights of what a live figure has besides its panels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Furniture {
    pub tree_head: f32,
    pub code_toolbar: f32,
    /// The caption, the controls and any drawer.
    pub console: f32,
    pub has_controls: bool,
    /// Whether it is so low that the board stands beside the tree, where there is the width.
    pub is_low: bool,
}

/// Blocks side by side, each with its width.
struct Row {
    cells: Vec<(Block, f32)>,
    height: f32,
}

impl Row {
    fn is_console(&self) -> bool {
        matches!(self.cells[..], [(Block::Caption, _)])
    }
}

impl Sheet {
    /// The height of the live figure, where nothing else decides.
    pub fn live_height(&self, frames: &[Frame], furniture: Furniture) -> f32 {
        self.rows(frames, furniture).iter().map(|row| row.height).sum()
    }

    /// The panels share what the console leaves of `height`. The caption stands in the console's middle.
    pub fn fitted(mut self, frames: &[Frame], furniture: Furniture, height: f32) -> Sheet {
        let rows = self.rows(frames, furniture);
        let wanted: f32 = rows.iter().filter(|row| !row.is_console()).map(|row| row.height).sum();
        let console = if wanted > 0.0 { furniture.console.min(height / 2.0) } else { height };
        let (stretch, mut top) = ((height - console) / wanted, 0.0);
        self.blocks.clear();
        self.lists_program = true;
        for row in rows {
            let (row_height, mut left) =
                (if row.is_console() { console } else { row.height * stretch }, 0.0);
            for (block, width) in row.cells {
                let (inset, height) = match block {
                    Block::Caption => {
                        let text = self.need(block, frames, width).min(row_height);
                        ((row_height - text) / 2.0, text)
                    }
                    Block::Tree => (furniture.tree_head, row_height - furniture.tree_head),
                    _ => (0.0, row_height),
                };
                self.blocks.push(Placed {
                    block,
                    corner: Point { x: left, y: top + inset },
                    size: Size { width, height },
                });
                left += width;
            }
            top += row_height;
        }
        self
    }

    fn rows(&self, frames: &[Frame], furniture: Furniture) -> Vec<Row> {
        use Block::*;
        let (width, has) = (self.brief.width, |block: &Block| self.placed(*block).is_some());
        let has_program = has(&Code) || has(&Stack);
        let order = match width >= SIDE_BY_SIDE {
            true if has_program => {
                [Board, Code, Tree, Map, Counter, Stack, Cache, Printed, Count, Caption]
            }
            // On a phone, the controls are seen together with the board.
            false if has(&Board) && furniture.has_controls => {
                [Board, Tree, Map, Counter, Cache, Caption, Code, Stack, Printed, Count]
            }
            _ => [Board, Tree, Map, Counter, Cache, Code, Stack, Printed, Count, Caption],
        };
        let percent = |block| match block {
            _ if width < SIDE_BY_SIDE || !has_program && !furniture.is_low => 100u8,
            Board if has_program => 44,
            Board => 42,
            Tree | Map | Counter if !has_program => 58,
            Stack if has(&Printed) => 28,
            Stack | Cache => 34,
            Code => 56,
            Tree | Map | Counter => 66,
            Printed => 16,
            Count | Verdict | Caption => 100,
        };
        let mut lines: Vec<Vec<Block>> = Vec::new();
        let used = |line: &[Block]| line.iter().copied().map(percent).sum::<u8>();
        for block in order.into_iter().filter(|block| has(block) || *block == Caption) {
            match lines.last_mut().filter(|line| used(line) + percent(block) <= 100) {
                Some(line) => line.push(block),
                None => lines.push(vec![block]),
            }
        }
        let row = |line: &Vec<Block>| {
            let spare = f32::from(100 - used(line)) / line.len() as f32;
            let cells: Vec<_> = line
                .iter()
                .map(|&block| (block, width * (f32::from(percent(block)) + spare) / 100.0))
                .collect();
            let needs =
                cells.iter().map(|&(block, width)| self.live_need(block, frames, width, furniture));
            Row { height: needs.fold(0.0, f32::max), cells }
        };
        lines.iter().map(row).collect()
    }

    fn live_need(&self, block: Block, frames: &[Frame], width: f32, furniture: Furniture) -> f32 {
        let within =
            |height: f32, most: f32| if furniture.has_controls { height.min(most) } else { height };
        match block {
            Block::Caption => furniture.console,
            Block::Board => within(self.need(block, frames, width), TALLEST_BOARD),
            Block::Tree => {
                within(self.placed(block).map_or(0.0, |tree| tree.size.height), TALLEST_TREE)
                    + furniture.tree_head
            }
            Block::Count => COUNT_HEIGHT,
            Block::Counter => self.need(block, frames, width) + CIRCUIT_HEIGHT,
            Block::Code => {
                let programs = frames.iter().filter_map(|frame| frame.program.as_ref());
                let lines = programs
                    .map(|program| program.listing(&self.brief.words).lines.len())
                    .max()
                    .unwrap_or(0);
                let listing = VALUES_ROW + LISTED_LINE * lines.min(MOST_LISTED_LINES) as f32;
                listing.max(self.need(block, frames, width)) + furniture.code_toolbar
            }
            _ => self.need(block, frames, width),
        }
    }
}
