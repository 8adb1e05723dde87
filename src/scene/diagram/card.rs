//! The picture of one call.

use super::Diagram;
use super::layout::{LABEL_SIZE, NODE_HEIGHT, Place, hit_label, pile_label};
use crate::scene::node::{Form, Node};
use crate::scene::{Markup, colour_class, tag, text_width};
use crate::text::Words;

/// A folded card has no room for a span of longer move numbers.
const LONGEST_SPAN: u64 = 999_999;

impl Diagram {
    pub(super) fn card(&self, node: &Node, place: &Place, words: &Words) -> Markup {
        let call = node.call;
        let pegs = [self.names.of(call.from), "→", self.names.of(call.to)].concat();
        let is_dot = self.is_compact && matches!(node.form, Form::Leaf | Form::Open);
        let height = if is_dot { 24.0 } else { NODE_HEIGHT };
        let frame =
            |class, y| tag("rect", class).centred(0.0, y, place.width, height).length("rx", 7.0);
        let chip = |x, y, width, label: &str| {
            tag("g", "chip")
                .class(colour_class(call.disk))
                .child(tag("rect", "").centred(x, y, width, 14.0).length("rx", 5.0))
                .child(tag("text", "").at(x, y).text(label))
        };
        let label = |x, y, text: &str| tag("text", "label").at(x, y).text(text);
        let number = call.disk.number().to_string();
        let parts = match node.form {
            _ if node.is_hidden => vec![frame("card", 0.0), label(0.0, 0.0, "?")],
            Form::Folded => {
                let (pile, pile_width) = pile_label(node, words);
                let pegs = if self.is_compact && text_width(&pegs, LABEL_SIZE) > 40.0 {
                    String::new()
                } else {
                    pegs
                };
                let pegs_width = text_width(&pegs, LABEL_SIZE) + 4.0;
                vec![
                    frame("card", 4.0),
                    frame("card", 0.0),
                    chip(-pegs_width / 2.0, -7.0, pile_width, &pile),
                    label(pile_width / 2.0 + 1.0, -7.0, &pegs),
                    label(0.0, 8.5, &node.span(words, LONGEST_SPAN)).class("span"),
                ]
            }
            Form::Hit(earlier) => vec![
                frame("card", 0.0),
                chip(12.0 - place.width / 2.0, -7.0, 18.0, &number),
                label(10.0, -7.0, if self.is_compact { "" } else { &pegs }),
                label(0.0, 8.5, &hit_label(earlier)).class("span"),
            ],
            _ if is_dot => vec![frame("card", 0.0), chip(0.0, 0.0, 16.0, &number)],
            _ => {
                let width = 17.0 + f32::from(call.disk.number().min(5)) * 2.4;
                vec![frame("card", 0.0), chip(0.0, -7.0, width, &number), label(0.0, 8.5, &pegs)]
            }
        };
        tag("g", "node")
            .moved(place.centre.x, place.centre.y)
            .children(parts)
            .maybe(toggle(node, height))
    }
}

/// The handle that folds or unfolds a subtree.
fn toggle(node: &Node, height: f32) -> Option<Markup> {
    let upright = if node.form == Form::Folded { 6.0 } else { 0.0 };
    let y = height / 2.0 + 4.0 + upright * 0.7;
    let sign =
        [('M', &[-3.0, y][..]), ('h', &[6.0]), ('M', &[0.0, y - upright / 2.0]), ('v', &[upright])];
    node.has_subtree().then(|| {
        tag("g", "toggle")
            .set("data-toggle", "")
            .child(tag("circle", "").length("cy", y).length("r", 6.0))
            .child(tag("path", "").path(&sign))
    })
}
