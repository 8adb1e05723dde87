//! The tree as one row a call, in running order: first call above, own move, second call below.

use super::folding::Folding;
use super::item::{Form, Item};
use super::window::ROW_HEIGHT;
use super::{Markup, code_width, colour_class, tag, text_width};
use crate::mode::TreeFrame;
use crate::puzzle::Peg;
use crate::settings::Label;
use crate::text::{RouteLabel, Words, calls, figure, shortened};

/// Five levels, 31 rows, are shown whole.
const WHOLE_LEVELS: u16 = 5;
const BLOCK_LEVELS: u16 = 4;
/// In characters, of a recorded call and of what it prints or returns.
const LONGEST_CALL: usize = 24;
const LONGEST_PRINT: usize = 16;
const INDENT: f32 = 14.0;
/// Only this many levels are indented. Calls further from the playhead line up at the edges.
const INDENTED_LEVELS: u16 = 6;
/// What “12 disks” adds to a move.
const JOB_WIDTH: f32 = 64.0;
const TEXT_SIZE: f32 = 13.0;
const SMALL_SIZE: f32 = 12.0;
/// A row's margins, gaps, chip, frames and handle, and a scroll bar.
const FURNITURE: f32 = 138.0;

pub fn fold(frame: &TreeFrame) -> Folding {
    Folding::whole(frame, WHOLE_LEVELS, 1000)
        .unwrap_or_else(|| Folding::around(frame, BLOCK_LEVELS))
}

/// Draws the rows of a folded tree. What a row has no room for is left out, and never cut.
pub struct Outline<'a> {
    folding: &'a Folding,
    words: &'a Words,
    followed: usize,
    /// With short names for the pegs, where the rows have no room for long ones.
    brief: Words,
    /// The depth that stands at the left edge.
    base: u16,
    gutter_chars: usize,
    /// For a row's guides, texts and note.
    room: f32,
}

impl<'a> Outline<'a> {
    pub fn new(
        folding: &'a Folding,
        words: &'a Words,
        width: f32,
        held: Option<u64>,
    ) -> Outline<'a> {
        let top = folding.block.or(folding.items.get(folding.followed(None)).map(|item| item.call));
        let deepest = top.map_or(0, |call| call.depth + call.height.min(WHOLE_LEVELS) - 1);
        let last = folding.items.iter().map(|item| item.call.end.moves()).max().unwrap_or(0);
        let gutter_chars = shortened(last).chars().count();
        let room = width - FURNITURE - gutter_chars as f32 * code_width("0", SMALL_SIZE);
        let least_room = room - f32::from(deepest.min(INDENTED_LEVELS)) * INDENT;
        let names_width = |words: &Words| {
            text_width(&Peg::ALL.map(|peg| words.pegs.of(peg)).concat(), TEXT_SIZE) + 12.0
        };
        let is_crowded = names_width(words) > least_room;
        let brief = Words {
            pegs: if is_crowded { words.pegs.abbreviated() } else { words.pegs.clone() },
            ..words.clone()
        };
        Outline {
            folding,
            words,
            followed: folding.followed(held),
            brief,
            base: deepest.saturating_sub(INDENTED_LEVELS),
            gutter_chars,
            room,
        }
    }

    pub fn row(&self, index: usize) -> Markup {
        let item = &self.folding.items[index];
        let is_call = item.form != Form::FurtherMove;
        let is_spelled = is_call && (self.words.label == Label::Call || item.call.pegs.is_none());
        let (n, route) = (item.call.n.to_string(), item.route(&self.brief));
        let pile = match item.one_move() {
            None if item.call.n > 1 => self.words.fill(figure::PILE_CHIP, &[("n", &n)]),
            _ => self.words.chip(item.call.n),
        };
        let chip = tag("span", "chip").class(colour_class(item.call.n)).text(&pile);
        let pegs = tag("span", "pegs").routed(&route);
        let parts = match () {
            _ if item.is_hidden => vec![tag("span", "pegs box").text("?")],
            _ if item.call.is_recorded() => {
                let printed = item
                    .printed(self.words, LONGEST_PRINT)
                    .map(|text| tag("span", "pegs").text(&text));
                is_call.then(|| self.call(item)).into_iter().chain(printed).collect()
            }
            _ if is_spelled && !route.names_pegs() => vec![self.call(item)],
            _ if is_spelled => vec![self.call(item), chip, pegs],
            _ if is_call && self.words.label == Label::Job => {
                vec![chip, self.job(item)]
            }
            _ if !route.names_pegs() => vec![tag("span", "pegs box").text(&pile)],
            _ => vec![chip, pegs.class("box")],
        };
        let used = f32::from(self.columns(item)) * INDENT
            + text_width(&route.text(), TEXT_SIZE)
            + text_width(&pile, SMALL_SIZE)
            + if is_spelled { call_width(&self.brief, item) } else { JOB_WIDTH };
        let note =
            self.note(item).filter(|note| used + text_width(note, SMALL_SIZE) <= self.room + 12.0);
        let number = item.one_move().map(|made| shortened(made.number)).unwrap_or_default();
        let gutter = tag("span", "gutter")
            .set("style", &format!("width:{}ch", self.gutter_chars))
            .text(&number);
        item.describe(tag("div", "row node"), self.words, index == self.followed)
            .child(gutter)
            .child(self.guides(index))
            .children(parts)
            .child(tag("span", "aside").text(&note.unwrap_or_default()))
            .maybe(item.has_subtree().then(|| tag("span", "toggle").set("data-toggle", "")))
    }

    fn call(&self, item: &Item) -> Markup {
        tag("code", "box").text(&calls::text_within(&self.brief, &item.call, LONGEST_CALL))
    }

    fn job(&self, item: &Item) -> Markup {
        let pegs = item.call.pegs.map(|[from, _, to]| (from, to));
        let route = RouteLabel::new(&self.brief, pegs, RouteLabel::SPACED);
        tag("span", "pegs box").routed(&route.after(figure::disks(self.words, item.call.n) + " "))
    }

    fn note(&self, item: &Item) -> Option<String> {
        let level = self.folding.spotlight.levels.iter().find(|level| level.depth == item.depth);
        let first_on_level = || self.folding.items.iter().find(|other| other.depth == item.depth);
        match item.form {
            _ if let Some(level) = level.filter(|_| first_on_level() == Some(item)) => {
                Some(figure::calls(self.words, level.calls))
            }
            _ if item.is_hidden => None,
            Form::Hit(earlier) if item.made.is_some() => {
                Some(["↩ ", &shortened(earlier.key())].concat())
            }
            _ if let Some(value) = item.returned(self.words) => {
                Some(["↑", &calls::cut(&value, LONGEST_PRINT)].concat())
            }
            Form::Folded => Some(item.size(self.words)),
            _ => None,
        }
    }

    fn columns(&self, item: &Item) -> u16 {
        item.depth.saturating_sub(self.base).min(INDENTED_LEVELS + 2)
    }

    /// The line that joins a row to its parent, and those of its ancestors that pass it.
    fn guides(&self, index: usize) -> Markup {
        let items = &self.folding.items;
        let (width, middle) = (f32::from(self.columns(&items[index])) * INDENT, ROW_HEIGHT / 2.0);
        let ancestors =
            std::iter::successors(items[index].parent, |&ancestor| items[ancestor].parent);
        let mut lines = Vec::new();
        for ancestor in ancestors.take_while(|&ancestor| items[ancestor].depth >= self.base) {
            let x = f32::from(items[ancestor].depth - self.base) * INDENT + 8.0;
            let (first, last) = items[ancestor].reach;
            if x < width && first < index && index < last {
                lines.push(tag("path", "").path(&[('M', &[x, 0.0]), ('V', &[ROW_HEIGHT])]));
            }
            if x < width && items[index].parent == Some(ancestor) {
                let (side, bend) =
                    if ancestor < index { (0.0, middle - 5.0) } else { (ROW_HEIGHT, middle + 5.0) };
                let stub =
                    [('M', &[x, side][..]), ('V', &[bend]), ('Q', &[x, middle, width, middle])];
                lines.push(tag("path", "").path(&stub));
            }
        }
        tag("svg", "guides")
            .length("width", width)
            .length("height", ROW_HEIGHT)
            .set("aria-hidden", "true")
            .children(lines)
    }
}

/// With the gap after it.
fn call_width(words: &Words, item: &Item) -> f32 {
    code_width(&calls::text_within(words, &item.call, LONGEST_CALL), SMALL_SIZE) + 8.0
}
