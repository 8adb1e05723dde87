//! The tree as one row a move: first subtree above, the call's own move, second subtree below.

use super::folding::{Folding, Tree};
use super::node::{Form, Node};
use super::window::ROW_HEIGHT;
use super::{Markup, gutter, move_parts, tag, text_width};
use crate::puzzle::Peg;
use crate::text::{Words, figure, shortened};

/// Five levels, 31 rows, are shown whole.
const WHOLE_LEVELS: u8 = 5;
const BLOCK_LEVELS: u8 = 4;
/// A row has no room for a span of longer move numbers.
const LONGEST_SPAN: u64 = 99;
const INDENT: f32 = 14.0;
/// Only this many levels are indented. Calls further from the cursor line up at the edges.
const INDENTED_LEVELS: u8 = 6;
/// Below this many levels, a row has no room for a peg name wider than `WIDEST_NAME`.
const UNCROWDED_LEVELS: u8 = 4;
const NAME_SIZE: f32 = 13.0;
const WIDEST_NAME: f32 = 56.0;

pub fn fold(tree: &Tree) -> Folding {
    tree.fold(if tree.height() <= WHOLE_LEVELS { WHOLE_LEVELS } else { BLOCK_LEVELS })
}

/// Draws the rows of a folded tree.
pub struct Outline<'a> {
    folding: &'a Folding,
    words: &'a Words,
    followed: usize,
    /// With short names for the pegs, where indented rows have no room for long ones.
    brief: Words,
    /// The depth that stands at the left edge.
    base: u8,
    last: u64,
}

impl<'a> Outline<'a> {
    pub fn new(folding: &'a Folding, words: &'a Words, focused: Option<u64>) -> Outline<'a> {
        let deepest = folding.block.and_then(|block| folding.node(block.number));
        let deepest = deepest.or(folding.nodes.get(folding.followed(None)).copied());
        let deepest =
            deepest.map_or(0, |node| node.depth + node.call.disk.number().min(WHOLE_LEVELS) - 1);
        let last = folding.nodes.last().map_or(0, |node| node.call.last());
        let is_long = |peg| text_width(words.pegs.of(peg), NAME_SIZE) > WIDEST_NAME;
        let is_crowded = deepest >= UNCROWDED_LEVELS && Peg::ALL.into_iter().any(is_long);
        let pegs = if is_crowded { words.pegs.abbreviated() } else { words.pegs.clone() };
        Outline {
            folding,
            words,
            brief: Words { lang: words.lang, pegs },
            followed: folding.followed(focused),
            base: deepest.saturating_sub(INDENTED_LEVELS),
            last,
        }
    }

    pub fn row(&self, index: usize) -> Markup {
        let node = &self.folding.nodes[index];
        let (call, words) = (node.call, self.words);

        let note = match node.form {
            _ if node.is_hidden => None,
            Form::Hit(earlier) => Some(figure::repeats(words, earlier)),
            Form::Folded => self.role(node).or_else(|| Some(node.span(words, LONGEST_SPAN))),
            _ => self.role(node),
        };
        let number = if node.is_one_move() { shortened(call.number) } else { String::new() };
        let mut parts = move_parts(call.own_move(), &self.brief);
        if node.is_hidden {
            parts = vec![tag("span", "pegs").text("?")];
        } else if !node.is_one_move() {
            parts[0].text = words.about(figure::PILE_CHIP, call, &[]);
        }
        let toggle = node.has_subtree().then(|| tag("span", "toggle").set("data-toggle", ""));
        node.describe(tag("div", "row node"), words, index == self.followed)
            .child(gutter(&number, self.last))
            .child(self.guides(node))
            .children(parts)
            .child(tag("span", "aside").text(&note.unwrap_or_default()))
            .maybe(toggle)
    }

    /// Spells out the order on the three parts of the call that is shown whole.
    fn role(&self, node: &Node) -> Option<String> {
        let (call, whole) = (node.call, self.folding.block?);
        if call == whole {
            return (node.form == Form::Open)
                .then(|| self.words.about(figure::ORDER_MOVE, call, &[]));
        }
        let is_first = call.number < node.parent.filter(|&parent| parent == whole.number)?;
        let role =
            self.words.say(if is_first { figure::ORDER_FIRST } else { figure::ORDER_SECOND });
        let has_span = node.depth == 1 && call.first < call.last() && call.last() <= LONGEST_SPAN;
        Some(if has_span {
            self.words.about(figure::WITH_SPAN, call, &[("role", role)])
        } else {
            role.into()
        })
    }

    /// The lines that join this row to its parent, and those of its ancestors that pass it.
    fn guides(&self, node: &Node) -> Markup {
        let columns = node.depth.saturating_sub(self.base).min(INDENTED_LEVELS + 2);
        let width = f32::from(columns) * INDENT;
        let is_second = |depth: u8| node.route >> depth & 1 == 1;
        let lines = (0..columns).filter_map(|column| {
            let depth = self.base + column;
            let x = f32::from(column) * INDENT + 8.0;
            let (middle, line) = (ROW_HEIGHT / 2.0, tag("path", ""));
            if depth + 1 == node.depth {
                let parent_side = if is_second(depth) { 0.0 } else { ROW_HEIGHT };
                let bend = if is_second(depth) { middle - 5.0 } else { middle + 5.0 };
                Some(line.path(&[
                    ('M', &[x, parent_side]),
                    ('V', &[bend]),
                    ('Q', &[x, middle, width, middle]),
                ]))
            } else {
                // An ancestor's line passes the rows between it and its child: where the route turns.
                let passes = is_second(depth) != is_second(depth + 1);
                passes.then(|| line.path(&[('M', &[x, 0.0]), ('V', &[ROW_HEIGHT])]))
            }
        });
        tag("svg", "guides")
            .length("width", width)
            .length("height", ROW_HEIGHT)
            .set("aria-hidden", "true")
            .children(lines.collect())
    }
}
