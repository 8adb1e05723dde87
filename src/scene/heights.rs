//! How high a panel is where nothing else decides.

use super::stack::ROW_HEIGHT;
use super::window;
use crate::mode::Session;
use crate::puzzle::Disk;
use crate::settings::figure::Controls;
use crate::settings::{ModeName, TreeLayout};
use crate::solution::Tree;

pub const MOST_STACK_ROWS: u16 = 8;
/// In a figure with controls, which have to be in view with both.
pub const TALLEST_BOARD: f32 = 214.0;
pub const TALLEST_TREE: f32 = 262.0;

pub fn board_height(largest: Disk, width: f32) -> f32 {
    let disks = f32::from(largest.number().clamp(3, 11));
    if width < 300.0 { 62.0 + 15.0 * disks } else { 104.0 + 22.0 * disks }
}

pub fn tree_height(levels: u16) -> f32 {
    50.0 + 52.0 * f32::from(levels.min(6))
}

pub fn stack_height(levels: u16) -> f32 {
    40.0 + ROW_HEIGHT * f32::from(levels.min(MOST_STACK_ROWS))
}

/// The board's, the tree's and the stack's, in a figure that is as high as its content.
pub fn of_content(session: &Session) -> Option<[f32; 3]> {
    let disks = session.fits_content().then(|| session.disks())?;
    let root = session.mode().playhead().tree().and_then(Tree::root);
    let playback = session.mode().playhead().playback();
    let levels = root.map_or(
        u16::from(disks.number()) + u16::from(session.current() == ModeName::Countdown),
        |root| root.height.min(playback.folds.depth.map_or(u16::MAX, |depth| depth + 1)),
    );
    let tree = match session.layout.tree {
        Some(TreeLayout::Outline) => {
            window::ROW_HEIGHT * f32::from((1u8 << levels.min(4)) - 1) + 8.0
        }
        _ => tree_height(levels),
    };
    let (board, stack) = (board_height(disks, f32::MAX), stack_height(levels));
    Some(match session.figure.controls {
        Controls::None => [board, tree, stack],
        _ => [board.min(TALLEST_BOARD), tree.min(TALLEST_TREE), stack],
    })
}
