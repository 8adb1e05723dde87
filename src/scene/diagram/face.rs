//! What a call shows of itself, from the richest form to the plainest.

use crate::scene::item::{Form, Item};
use crate::scene::{code_width, text_width};
use crate::settings::Label;
use crate::text::{RouteLabel, Words, calls, figure};

pub const TEXT_SIZE: f32 = 12.0;
pub const PILE_WIDTH: f32 = 14.0;
const PADDING: f32 = 5.0;
/// Longer labels get short names for the pegs.
const WIDEST: f32 = 230.0;
/// For each face, the characters of a recorded call. All but the first show only its arguments.
const RECORDED_LENGTHS: [usize; 4] = [26, 16, 6, 6];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    /// “2 disks 1 → 2”, or the call as the code writes it.
    Full,
    /// Its pile, and “1→2”.
    Short,
    /// “1→2”.
    Bare,
    Dot,
}

/// What stands on a call's card.
#[derive(Clone, Debug, PartialEq)]
pub struct Inscription {
    pub label: RouteLabel,
    pub has_pile: bool,
    pub is_code: bool,
}

impl Inscription {
    pub fn width(&self) -> f32 {
        let measure = if self.is_code { code_width } else { text_width };
        let pile = if self.has_pile { PILE_WIDTH + 4.0 } else { 0.0 };
        (measure(&self.label.text(), TEXT_SIZE) + pile + 2.0 * PADDING).max(18.0)
    }

    /// The centres of its pile and its text.
    pub fn columns(&self) -> (f32, f32) {
        (
            (PILE_WIDTH - self.width()) / 2.0 + PADDING + 1.0,
            if self.has_pile { PILE_WIDTH / 2.0 + 2.0 } else { 0.0 },
        )
    }
}

/// Writes the labels of one diagram.
#[derive(Clone, Debug, PartialEq)]
pub struct Scribe {
    pub words: Words,
    /// With one character for each peg.
    pub brief: Words,
    widest: f32,
}

impl Scribe {
    pub fn new(words: &Words, room: f32) -> Scribe {
        let brief = Words { pegs: words.pegs.abbreviated(), ..words.clone() };
        Scribe { words: words.clone(), brief, widest: (room * 0.62).min(WIDEST) }
    }

    pub fn inscribe(&self, item: &Item, face: Face) -> Inscription {
        let named = (face == Face::Full).then(|| inscribe(item, face, &self.words));
        named
            .filter(|fitting| fitting.width() <= self.widest)
            .unwrap_or_else(|| inscribe(item, face, &self.brief))
    }
}

fn inscribe(item: &Item, face: Face, words: &Words) -> Inscription {
    let (call, is_full) = (&item.call, face == Face::Full);
    if let Some(record) = calls::record(words, call) {
        let text = match face {
            _ if is_full || record.is_program() || record.arguments.is_empty() => {
                calls::text_within(words, call, RECORDED_LENGTHS[face as usize])
            }
            _ => calls::arguments_within(record, RECORDED_LENGTHS[face as usize]),
        };
        return Inscription {
            label: RouteLabel::plain(text),
            has_pile: false,
            is_code: !record.is_program(),
        };
    }
    let job = call.pegs.map(|[from, _, to]| (from, to));
    let is_about_move = words.label == Label::Move || item.form == Form::FurtherMove;
    let pegs = if is_about_move { item.made.and_then(|made| made.pegs) } else { job };
    let route =
        RouteLabel::new(words, pegs, if is_full { RouteLabel::SPACED } else { RouteLabel::TIGHT });
    let is_code =
        is_full && item.form != Form::FurtherMove && (words.label == Label::Call || job.is_none());
    let mut label = match route.names_pegs() {
        _ if is_code => RouteLabel::plain(calls::text(words, call)),
        true if is_full && !is_about_move => route.after(figure::disks(words, call.n) + " "),
        true if call.n > 0 || is_about_move => route,
        _ => RouteLabel::plain(call.n.to_string()),
    };
    let has_pile = face < Face::Bare
        && !is_code
        && call.n > 0
        && job.is_some()
        && item.form != Form::FurtherMove;
    if matches!(item.form, Form::Hit(_)) && face < Face::Bare {
        label.tail = " ↩";
    }
    Inscription { label, has_pile, is_code }
}
