//! A row of the call stack, worded for the room that it has.

use super::{code_width, text_width};
use crate::mode::{Light, ProgramFrame};
use crate::solution::{Line, Node};
use crate::text::listing::Listing;
use crate::text::{Words, calls, code, grouped};

pub const ROW_HEIGHT: f32 = 26.0;
const CODE_SIZE: f32 = 12.5;
const NOTE_SIZE: f32 = 12.0;
/// A row's padding, gaps, chip, and a scroll bar.
const FURNITURE: f32 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub call: Node,
    /// The running call has none.
    pub waits_at: Option<Line>,
    pub is_selected: bool,
    pub light: Light,
    is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Texts {
    /// For its chip. A recorded call has none.
    pub n: Option<i32>,
    pub call: String,
    /// Where it waits, or where it will return to.
    pub line: String,
}

impl Entry {
    pub fn at(frame: &ProgramFrame, depth: usize) -> Option<Entry> {
        let (moment, call) = (&frame.moment, *frame.moment.stack.get(depth)?);
        let waits_at = (depth + 1 < moment.stack.len()).then(|| moment.line_at(depth));
        Some(Entry {
            call,
            waits_at,
            is_selected: frame.selected == Some(call),
            light: frame.spotlight.on_call(&call, false),
            is_hidden: frame.hidden == Some(call.id),
        })
    }

    /// A narrow row shortens its words first, and the pegs' names only if that is not enough.
    pub fn texts(&self, words: &Words, listing: &Listing, width: f32) -> Texts {
        let (phrases, line) = match self.waits_at {
            Some(line) => ([code::WAITS_AT, code::AT_LINE], line),
            None => ([code::RETURNS_TO, code::BACK_TO], self.call.called_at()),
        };
        let number = grouped(listing.index_of(line).unwrap_or(0) as u64 + 1);
        let [long, short] = phrases.map(|phrase| words.fill(phrase, &[("line", &number)]));
        let room = width - FURNITURE - code_width(&calls::text(words, &self.call), CODE_SIZE);
        let call = match text_width(&short, NOTE_SIZE) <= room {
            _ if self.is_hidden => "?".into(),
            _ if self.call.is_recorded() => {
                let room = (width - FURNITURE - text_width(&short, NOTE_SIZE))
                    / code_width("0", CODE_SIZE);
                calls::text_within(words, &self.call, (room as usize).max(12))
            }
            true => calls::text(words, &self.call),
            false => {
                calls::text(&Words { pegs: words.pegs.abbreviated(), ..words.clone() }, &self.call)
            }
        };
        Texts {
            n: (!self.call.is_recorded()).then_some(self.call.n),
            call,
            line: if text_width(&long, NOTE_SIZE) <= room { long } else { short },
        }
    }
}
