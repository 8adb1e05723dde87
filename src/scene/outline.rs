//! The tree as one row a move: first subtree above, the call's own move, second subtree below.

use super::folding::{Folding, Form, Node, Tree};
use super::window::ROW_HEIGHT;
use super::{Markup, gutter, move_parts, tag};
use crate::text::{Words, figure, shortened};

/// Five levels, 31 rows, are shown whole.
const WHOLE_LEVELS: u8 = 5;
const BLOCK_LEVELS: u8 = 4;
const INDENT: f32 = 14.0;
/// Only this many levels are indented. Calls further from the cursor line up at the edges.
const INDENTED_LEVELS: u8 = 6;

pub fn fold(tree: &Tree) -> Folding {
    tree.fold(if tree.height() <= WHOLE_LEVELS { WHOLE_LEVELS } else { BLOCK_LEVELS })
}

/// Draws the rows of a folded tree.
pub struct Outline<'a> {
    folding: &'a Folding,
    words: &'a Words,
    followed: usize,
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
        Outline {
            folding,
            words,
            followed: folding.followed(focused),
            base: deepest.saturating_sub(INDENTED_LEVELS),
            last,
        }
    }

    pub fn row(&self, index: usize) -> Markup {
        let node = &self.folding.nodes[index];
        let (call, words) = (node.call, self.words);

        let (number, note) = match node.form {
            _ if node.is_hidden => (shortened(call.number), String::new()),
            Form::Folded => (
                String::new(),
                [words.about(figure::FOLDED_PILE, call, &[]), node.span(words)].join(", "),
            ),
            Form::Hit(earlier) => {
                (shortened(call.number), words.about(figure::HIT_ROW, earlier, &[]))
            }
            _ => (shortened(call.number), self.role(node)),
        };
        let toggle = node.has_subtree().then(|| tag("span", "toggle").set("data-toggle", ""));
        node.describe(tag("div", "row node"), words, index == self.followed)
            .child(gutter(&number, self.last))
            .child(self.guides(node))
            .children(if node.is_hidden {
                vec![tag("span", "pegs").text("?")]
            } else {
                move_parts(call.own_move(), words)
            })
            .child(tag("span", "aside").text(&note))
            .maybe(toggle)
    }

    /// Spells out the order on the root's three parts.
    fn role(&self, node: &Node) -> String {
        let phrase = match (node.depth, node.route) {
            (0, _) if node.form == Form::Open => figure::ORDER_MOVE,
            (1, 0) => figure::ORDER_FIRST,
            (1, _) => figure::ORDER_SECOND,
            _ => return String::new(),
        };
        self.words.about(phrase, node.call, &[])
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
