//! The row under the tree. Each call drops its move there, so that it reads as the output.

use super::Diagram;
use super::face::TEXT_SIZE;
use crate::scene::item::{Form, Item, Status};
use crate::scene::{Markup, colour_class, tag, text_width};
use crate::text::{RouteLabel, compact, figure};
use crate::transcript::Verdict;

const CHIP_HEIGHT: f32 = 20.0;
const WIDEST_BAR: f32 = 9.0;
/// With more moves, only the current one has its line.
const MOST_DROPS: usize = 15;
/// In characters, of a print in each detail.
const LONGEST_PRINT: usize = 24;
const SHORTEST_PRINT: usize = 6;

/// What all the moves of a row show.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Detail {
    /// “disk 2: 1→2”.
    Long,
    Short,
    Bar,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct MoveRow {
    /// Each is an item's index and its x.
    pub slots: Vec<(usize, f32)>,
    detail: Detail,
    pitch: f32,
    floor: f32,
    /// Among the disks that they move.
    smallest: i32,
    largest: i32,
}

impl Diagram {
    pub(super) fn move_row(&self) -> MoveRow {
        let placed = self.folding.items.iter().zip(&self.places).enumerate();
        let moving = placed.filter(|(_, (item, _))| {
            self.folding.is_in_block(item)
                && (item.made.is_some() || item.form != Form::Open && item.call.move_count() > 0)
        });
        let mut slots: Vec<_> = moving
            .filter_map(|(index, (_, place))| Some((index, place.as_ref()?.centre.x)))
            .collect();
        let disks =
            slots.iter().map(|&(index, _)| self.disk_of(&self.folding.items[index]).unwrap_or(1));
        let (smallest, largest) =
            disks.fold((i32::MAX, 1), |(least, most), disk| (least.min(disk), most.max(disk)));
        slots.extend(self.maker_of_next_move().map(|index| (index, self.next_move_x)));
        let pitch = slots
            .array_windows()
            .map(|&[(_, x), (_, next_x)]| next_x - x)
            .fold(self.view.width / 2.0, f32::min);
        let items = || slots.iter().map(|&(index, _)| &self.folding.items[index]);
        let fits = |&detail: &Detail| {
            pitch > 20.0
                && items().all(|item| {
                    text_width(&self.move_label(item, detail).text(), TEXT_SIZE - 1.0) + 7.0
                        <= pitch
                })
        };
        MoveRow {
            detail: [Detail::Long, Detail::Short].into_iter().find(fits).unwrap_or(Detail::Bar),
            smallest,
            largest,
            floor: self.view.height
                - if self.numbers_moves { 15.0 } else { (self.foot - 30.0).max(0.0) / 5.0 },
            pitch,
            slots,
        }
    }

    /// The call on the spine whose move follows the block's last.
    fn maker_of_next_move(&self) -> Option<usize> {
        let number = self.folding.block?.end.moves().checked_add(1)?;
        self.folding.items.iter().position(|item| {
            self.folding.is_in_spine(item) && item.made.is_some_and(|made| made.number == number)
        })
    }

    /// The largest disk that an item moves. A wrong function's n does not tell, and nor does that of a
    /// right one with other calls than the textbook's.
    fn disk_of(&self, item: &Item) -> Option<i32> {
        match (&self.scribe.words.trace, item.one_move()) {
            (Some(trace), _) if trace.verdict != Verdict::Optimal => None,
            (Some(_), Some(made)) => Some(made.number.trailing_zeros() as i32 + 1),
            _ => item.call.pegs.map(|_| item.call.n),
        }
    }

    fn move_label(&self, item: &Item, detail: Detail) -> RouteLabel {
        let words = &self.scribe.words;
        let has_room = detail == Detail::Long && self.disk_of(item).is_some();
        let route = item.route(if has_room { words } else { &self.scribe.brief });
        let disk =
            self.disk_of(item).and_then(|disk| crate::puzzle::Disk::new(disk.try_into().ok()?));
        let longest = if detail == Detail::Long { LONGEST_PRINT } else { SHORTEST_PRINT };
        RouteLabel::plain(match (item.one_move(), detail) {
            _ if let Some(printed) = item.printed(words, longest) => printed,
            (None, Detail::Short) if item.call.is_recorded() => {
                ["×", &compact(item.call.move_count().into())].concat()
            }
            (None, Detail::Long) if item.is_sealed => {
                words.fill(figure::ON_TRUST, &[("moves", &item.size(words))])
            }
            (None, _) => item.size(words),
            _ if !route.names_pegs() && words.trace.is_some() => "?".into(),
            _ if !route.names_pegs() => item.call.n.to_string(),
            (_, Detail::Long) if let Some(disk) = disk => {
                return route.after(words.disk(disk) + ": ");
            }
            _ => return route,
        })
    }

    pub(super) fn move_status(&self, item: &Item) -> Status {
        let last = item.one_move().map_or(item.call.end.moves(), |made| made.number);
        let is_now = match item.one_move() {
            Some(_) if item.form != Form::Folded => self.has_moved && last == self.moves_made,
            _ => item.status == Status::Running,
        };
        match () {
            _ if self.numbers_moves => Status::Untold,
            _ if is_now => Status::Running,
            _ if last <= self.moves_made => Status::Done,
            _ => Status::Future,
        }
    }

    pub(super) fn draw_move(&self, row: &MoveRow, item: &Item, x: f32) -> Markup {
        let status = self.move_status(item);
        let is_hidden = item.is_hidden || self.hides_future && status == Status::Future;
        let disk = self.disk_of(item).filter(|_| !is_hidden);
        let group = tag("g", "move")
            .key(item.key())
            .class(status.class())
            .dimmed_in(item.light)
            .class(colour_class(disk.unwrap_or(0)))
            .class_if(item.call.is_recorded(), "print");
        let label = self.move_label(item, row.detail);
        let full_width = text_width(&label.text(), TEXT_SIZE - 1.0) + 14.0;
        // A print near the edge has more room inwards.
        let half = full_width.min(row.pitch) / 2.0;
        let is_chip = row.detail != Detail::Bar && item.call.is_recorded();
        let x = if is_chip { x.min(self.view.width - half).max(half) } else { x };
        let group = group.number("data-item", item.key()).moved(x, row.floor);
        let number = item.one_move().filter(|_| self.numbers_moves && row.pitch >= 17.0);
        let number = number.map(|made| {
            tag("text", "move-number").length("y", 8.0).text(&compact(made.number.into()))
        });
        if row.detail == Detail::Bar {
            let share = disk.map_or(0.0, |disk| {
                (disk - row.smallest) as f32 / (row.largest - row.smallest).max(3) as f32
            });
            let width = (row.pitch * 0.72).min(if item.one_move().is_some() {
                WIDEST_BAR
            } else {
                f32::MAX
            });
            let height = 5.0 + share.min(1.2) * (CHIP_HEIGHT - 5.0);
            return group
                .child(tag("rect", "bar").centred(0.0, -height / 2.0, width, height))
                .maybe(number);
        }
        let (width, y) = (full_width.min(row.pitch - 3.0), -CHIP_HEIGHT / 2.0);
        let text = tag("text", "").length("y", y);
        let chip = tag("rect", "").centred(0.0, y, width, CHIP_HEIGHT).length("rx", 5.0);
        group
            .child(chip)
            .child(if is_hidden { text.text("?") } else { text.routed(&label) })
            .maybe(number)
    }

    /// The lines from calls down to their moves: all of a few, or the current one.
    pub(super) fn drops(&self, row: &MoveRow, is_current: bool) -> Markup {
        let is_drawn = |item: &Item| match is_current {
            _ if item.is_bare_print() && item.parent.is_none()
                || !self.folding.is_in_block(item) =>
            {
                false
            }
            true => self.move_status(item) == Status::Running,
            false => row.slots.len() <= MOST_DROPS,
        };
        let bottom = row.floor - if row.detail == Detail::Bar { 0.0 } else { CHIP_HEIGHT };
        let slots = row.slots.iter().filter(|&&(index, _)| is_drawn(&self.folding.items[index]));
        let lines: Vec<_> = slots
            .filter_map(|&(index, x)| Some([x, self.places[index]?.centre.y, x, bottom]))
            .collect();
        let commands: Vec<_> = lines.iter().map(|line| ('M', &line[..])).collect();
        tag("path", "drop").class_if(is_current, "current").path(&commands)
    }

    pub(super) fn row_title(&self, row: &MoveRow) -> Option<Markup> {
        let is_printed = self.folding.block?.pegs.is_none() && self.scribe.words.trace.is_none();
        let text = self.scribe.words.say(if is_printed {
            figure::PRINTED_IN_ORDER
        } else {
            figure::MOVES_IN_ORDER
        });
        let (width, y) = (text_width(text, 11.0), row.floor - CHIP_HEIGHT - 11.0);
        let title = tag("g", "")
            .child(tag("rect", "rail").centred(8.0 + width / 2.0, y, width + 4.0, 15.0))
            .child(tag("text", "note row-title").at(10.0, y).text(text));
        (self.foot >= 60.0 && !row.slots.is_empty()).then_some(title)
    }
}
