//! A label that names two pegs with an arrow between them.

use super::{Words, kept_in_place};
use crate::puzzle::Peg;

/// Such as `2 disks A → C`. The names stand apart, so that a drawing can give them their own type.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RouteLabel {
    /// All that stands before the pegs, or the whole label if it names none.
    pub lead: String,
    route: Option<Route>,
    pub tail: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
struct Route {
    from: String,
    arrow: &'static str,
    to: String,
}

/// One stretch of a label.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub is_peg: bool,
}

impl RouteLabel {
    pub const TIGHT: &str = "→";
    pub const SPACED: &str = " → ";

    pub fn plain(lead: String) -> RouteLabel {
        RouteLabel { lead, ..RouteLabel::default() }
    }

    /// Empty if there are no pegs.
    pub fn new(words: &Words, pegs: Option<(Peg, Peg)>, arrow: &'static str) -> RouteLabel {
        let name = |peg| kept_in_place(words.pegs.of(peg));
        let route = pegs.map(|(from, to)| Route { from: name(from), arrow, to: name(to) });
        RouteLabel { route, ..RouteLabel::default() }
    }

    pub fn after(self, lead: String) -> RouteLabel {
        RouteLabel { lead, ..self }
    }

    pub fn names_pegs(&self) -> bool {
        self.route.is_some()
    }

    /// Some may be empty.
    pub fn pieces(&self) -> [Piece<'_>; 5] {
        let [from, arrow, to] =
            self.route.as_ref().map_or([""; 3], |route| [&route.from, route.arrow, &route.to]);
        let piece = |text, is_peg| Piece { text, is_peg };
        [
            piece(&self.lead, false),
            piece(from, true),
            piece(arrow, false),
            piece(to, true),
            piece(self.tail, false),
        ]
    }

    pub fn text(&self) -> String {
        self.pieces().map(|piece| piece.text).concat()
    }
}
