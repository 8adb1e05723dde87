//! The cells of a filmstrip, and how many stand in a row.

use super::sheet::{Brief, Sheet};
use super::{Markup, Size, tag, text_width};
use crate::mode::{Frame, Session};
use crate::puzzle::Peg;
use crate::settings::{Panel, Set};
use crate::solution::Stride;
use crate::text::Words;

const GAP: f32 = 8.0;
/// Laid out wider than this to fit a low room, it could not be read on a phone.
const WIDEST_SHRUNK: f32 = 800.0;
/// On a narrower board, the disks have no room for their names.
const NARROWEST_BOARD: f32 = 172.0;
/// A cell may shrink to this, at which the smallest type has 11 pixels.
const LEAST_SCALE: f32 = 0.92;

#[derive(Clone, Debug, PartialEq)]
pub struct Filmstrip {
    pub frames: Vec<Frame>,
    pub sheet: Sheet,
    columns: usize,
    /// A narrow cell is drawn wider, and shrunk by this.
    scale: f32,
}

impl Filmstrip {
    /// `None` without a strip. It fails with the number of steps, if they are too many.
    pub fn new(session: &Session, words: &Words, width: f32) -> Option<Result<Filmstrip, u128>> {
        let panels = session.settings().figure_panels();
        let is_by_move = session.mode().playhead().playback().stride == Stride::Move;
        let is_brief = panels == Set::of(&[Panel::Board]) && is_by_move;
        Some(session.strip(words, is_brief)?.map(|frames| {
            let longest_name = Peg::ALL
                .map(|peg| text_width(words.pegs.of(peg), 15.0))
                .into_iter()
                .fold(0.0, f32::max);
            let for_names = NARROWEST_BOARD.max(3.0 * (longest_name + 6.0) + 12.0).ceil();
            let narrowest = f32::max(
                for_names * LEAST_SCALE,
                match () {
                    _ if is_brief => 0.0,
                    _ if panels.has(Panel::Code) || panels.has(Panel::Count) => 520.0,
                    _ => 320.0,
                },
            );
            let most = (((width + GAP) / (narrowest + GAP)) as usize).max(1);
            // Even rows look better than a full one and a stray.
            let columns = frames.len().div_ceil(frames.len().div_ceil(most).max(1)).max(1);
            let width = ((width + GAP) / columns as f32 - GAP).floor().max(60.0);
            let (scale, width) = ((width / for_names).min(1.0), width.max(for_names));
            let brief = Brief {
                words: words.clone(),
                panels,
                zoom: session.layout.zoom,
                width,
                widens: false,
            };
            Filmstrip { sheet: Sheet::new(brief, &frames), frames, columns, scale }
        }))
    }

    pub fn size(&self) -> Size {
        let (cell, rows) = (self.cell_size(), self.frames.len().div_ceil(self.columns).max(1));
        Size {
            width: (cell.width + GAP) * self.columns as f32 - GAP,
            height: (cell.height + GAP) * rows as f32 - GAP,
        }
    }

    fn cell_size(&self) -> Size {
        let Size { width, height } = self.sheet.size();
        Size { width: width * self.scale, height: (height * self.scale).max(1.0) }
    }

    /// In a room that is too low for it, it is laid out wider, to be shown smaller.
    pub fn within(session: &Session, words: &Words, room: Size) -> Option<Result<Filmstrip, u128>> {
        let widths = std::iter::successors(Some(room.width.max(1.0)), |width| {
            Some(width * 1.1).filter(|&wider| wider < WIDEST_SHRUNK)
        });
        let scale = |strip: &Filmstrip| {
            (room.width / strip.size().width).min((room.height + 1.0) / strip.size().height)
        };
        let mut best: Option<Filmstrip> = None;
        for width in widths {
            let strip = match Filmstrip::new(session, words, width)? {
                Ok(strip) => strip,
                too_long => return Some(too_long),
            };
            let fits = strip.size().height * room.width / width <= room.height + 1.0;
            best = best.filter(|best| scale(best) >= scale(&strip)).or(Some(strip));
            if fits {
                break;
            }
        }
        best.map(Ok)
    }

    /// Each in its place.
    pub fn cells(&self) -> Vec<Markup> {
        let (size, view @ Size { width, height }) = (self.cell_size(), self.sheet.size());
        let cells =
            self.frames.iter().filter(|_| height > 0.0).enumerate().map(|(index, frame)| {
                let (column, row) = ((index % self.columns) as f32, (index / self.columns) as f32);
                let border = tag("rect", "cell").centred(
                    width / 2.0,
                    height / 2.0,
                    width - 1.0,
                    height - 1.0,
                );
                let cell = tag("svg", "")
                    .sized(size, view)
                    .at(column * (size.width + GAP), row * (size.height + GAP));
                cell.child(border.length("rx", 8.0)).children(self.sheet.draw(frame))
            });
        cells.collect()
    }
}
