//! A frame's panels as one drawing, one under another. Pictures and filmstrips are made of these.

mod describe;
mod fitted;
mod program;
mod prose;
mod solvers;

use super::board::Board;
use super::diagram::{Diagram, whole_size};
use super::heights::{board_height, tree_height};
use super::map::Map;
use super::{Markup, Point, Size, tag};
use crate::mode::Frame;
use crate::settings::{Panel, Set, Zoom};
use crate::text::Words;

pub use fitted::Furniture;

const GAP: f32 = 14.0;
/// The most disks whose whole tree is drawn.
const MOST_WHOLE_DISKS: i32 = 8;

/// In the order that they stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Block {
    Verdict,
    Board,
    Tree,
    Map,
    Counter,
    Cache,
    Code,
    Stack,
    Printed,
    Count,
    Caption,
}

/// What is to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub words: Words,
    pub panels: Set<Panel>,
    pub zoom: Zoom,
    pub width: f32,
    /// Whether a tree gets the width in which every call has a label.
    pub widens: bool,
}

/// Where a block stands.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Placed {
    block: Block,
    corner: Point,
    size: Size,
}

/// A layout of blocks, in which any of some frames can be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    brief: Brief,
    blocks: Vec<Placed>,
    /// Whether its tree has dots that would be labels in a wider sheet.
    pub can_widen: bool,
    /// Whether a short program is listed whole, as a live figure has it, and not its function alone.
    lists_program: bool,
}

impl Sheet {
    /// With room for any of `frames`.
    pub fn new(mut brief: Brief, frames: &[Frame]) -> Sheet {
        let shown = frames.iter().find_map(|frame| frame.tree.as_ref());
        // With no board to show, a figure that asks for one gets the tree.
        let stands_in = brief.panels.has(Panel::Board) && brief.words.recursion.is_some();
        let shown = shown.filter(|_| brief.panels.has(Panel::Tree) || stands_in);
        let root = shown.and_then(|frame| Some((frame.tree.root()?, frame)));
        let levels = root.map(|(root, frame)| {
            root.height.min(frame.folds.depth.map_or(u16::MAX, |depth| depth + 1))
        });
        let widenable = root.filter(|(root, _)| {
            root.n <= MOST_WHOLE_DISKS && levels == Some(root.height) && root.height < 12
        });
        let wide = widenable
            .map(|(_, frame)| whole_size(&frame.tree, &brief.words))
            .filter(|size| size.width > brief.width);
        let (can_widen, wide) = (wide.is_some(), wide.filter(|_| brief.widens).unwrap_or_default());
        let tree_room = levels.map_or(0.0, tree_height).max(wide.height);
        brief.width = brief.width.max(wide.width.ceil());
        let mut sheet = Sheet { brief, blocks: Vec::new(), can_widen, lists_program: false };
        use Block::*;
        let all = [Verdict, Board, Tree, Map, Counter, Cache, Code, Stack, Printed, Count, Caption];
        for block in all {
            let height = match block {
                Tree => tree_room,
                _ => sheet.need(block, frames, sheet.brief.width),
            };
            let follows_closely = sheet.blocks.is_empty() || block == Caption;
            let top = sheet.size().height + if follows_closely { 0.0 } else { GAP };
            let (corner, size) =
                (Point { x: 0.0, y: top }, Size { width: sheet.brief.width, height });
            sheet.blocks.extend((height > 0.0).then_some(Placed { block, corner, size }));
        }
        sheet
    }

    pub fn size(&self) -> Size {
        let height =
            self.blocks.last().map_or(0.0, |last| (last.corner.y + last.size.height).ceil());
        Size { width: self.brief.width, height }
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.blocks.iter().map(|placed| placed.block)
    }

    /// A block's top and its size.
    pub fn place(&self, block: Block) -> Option<(f32, Size)> {
        self.placed(block).map(|placed| (placed.corner.y, placed.size))
    }

    fn placed(&self, block: Block) -> Option<Placed> {
        self.blocks.iter().copied().find(|placed| placed.block == block)
    }

    pub fn board(&self, frame: &Frame) -> Option<Board> {
        Some(Board::at_rest(frame.board.as_ref()?, &self.brief.words, self.place(Block::Board)?.1))
    }

    pub fn draw(&self, frame: &Frame) -> Vec<Markup> {
        self.blocks().filter_map(|block| self.draw_block(block, frame)).collect()
    }

    /// An `svg` in its place, whose children are layers.
    pub fn draw_block(&self, block: Block, frame: &Frame) -> Option<Markup> {
        let (Placed { corner, size, .. }, words) = (self.placed(block)?, &self.brief.words);
        let drawn = match block {
            Block::Board => self.board(frame)?.draw(),
            Block::Tree => {
                Diagram::new(frame.tree.as_ref()?, words, size, self.brief.zoom, None).draw()
            }
            Block::Map => {
                let frame = frame.map.as_ref()?;
                let map = Map::new(frame.tower, size);
                map.draw(map.graph(), frame, words, size)
            }
            _ => {
                // What is too long for its room shrinks.
                let (layers, height) = self.written(block, frame, size.width)?;
                tag("svg", "sheet")
                    .sized(size, Size { height: height.max(size.height), ..size })
                    .children(layers)
            }
        };
        Some(drawn.at(corner.x, corner.y))
    }

    /// The height in which a block has room for any of `frames`.
    fn need(&self, block: Block, frames: &[Frame], width: f32) -> f32 {
        let of_frame = |frame: &Frame| {
            let board = frame.board.filter(|_| self.brief.panels.has(Panel::Board));
            match block {
                Block::Board => Some(board_height(board?.position.largest(), width)),
                Block::Map if self.brief.panels.has(Panel::Map) => {
                    frame.map.as_ref().map(|_| width.min(340.0))
                }
                _ => self.written(block, frame, width).map(|(_, height)| height),
            }
        };
        frames.iter().filter_map(of_frame).fold(0.0, f32::max)
    }

    /// The layers and the height of a block that the screen has as HTML.
    fn written(&self, block: Block, frame: &Frame, width: f32) -> Option<(Vec<Markup>, f32)> {
        let Brief { words, panels, .. } = &self.brief;
        let has = |panel| panels.has(panel);
        Some(match block {
            Block::Verdict => prose::verdict(frame.verdict.as_ref()?, width),
            Block::Counter if has(Panel::Tree) => solvers::counter(frame.counter?, words, width),
            Block::Cache if has(Panel::Tree) || has(Panel::Cache) => {
                solvers::cache(frame.cache.as_ref()?, words, width)
            }
            Block::Code if has(Panel::Code) => {
                program::code(frame.program.as_ref()?, words, width, self.lists_program)
            }
            Block::Stack if has(Panel::Stack) => {
                program::stack(frame.program.as_ref()?, words, width)
            }
            Block::Printed if has(Panel::Output) => {
                prose::printed(frame.printed.as_ref()?, words, width)
            }
            Block::Count if has(Panel::Count) => prose::count(frame.count?, words, width),
            Block::Caption => prose::caption(&frame.caption, width)?,
            _ => return None,
        })
    }
}
