//! The picture of one call.

use super::face::{Face, PILE_WIDTH};
use super::layout::{FLAG_HEIGHT, HANDLE_RADIUS, handle_y};
use super::{Diagram, Place};
use crate::scene::item::{Form, Item};
use crate::scene::{Markup, colour_class, tag, text_width};
use crate::text::{calls, figure, grouped};

impl Place {
    pub(super) fn dot_radius(&self) -> f32 {
        (self.room * 0.36).clamp(1.2, 4.5)
    }
}

impl Diagram {
    pub(super) fn card(&self, item: &Item, place: &Place) -> Markup {
        if item.is_bare_print() && item.parent.is_none() {
            return tag("g", "node").moved(place.centre.x, place.centre.y);
        }
        let is_dot = place.face == Face::Dot || place.level_face == Face::Dot;
        let colour = colour_class(if item.is_hidden { 0 } else { item.call.n });
        let mut parts = if is_dot { dot(item, place) } else { Vec::new() };
        parts.truncate(if place.is_covered { 1 } else { 2 });
        if place.face != Face::Dot {
            let (left, right) = self.span(place.centre.x, place.width);
            let (y, height) = match is_dot {
                true => (-place.dot_radius() - 2.0 - FLAG_HEIGHT / 2.0, FLAG_HEIGHT),
                false => (0.0, self.card_height),
            };
            parts.extend(self.label(item, place, (left + right) / 2.0 - place.centre.x, y, height));
            let has_handle = item.has_subtree() && !is_dot && !place.is_covered;
            parts.extend(has_handle.then(|| toggle(item, height)));
        }
        parts.extend(self.result(item, place).filter(|_| !is_dot));
        parts.extend((item.left_out > 0 && !is_dot).then(|| {
            let text = self
                .scribe
                .words
                .fill(figure::MORE_PARTS, &[("count", &grouped(item.left_out as u64))]);
            tag("text", "note")
                .at((place.width + text_width(&text, 11.0)) / 2.0 + 8.0, 0.0)
                .text(&text)
        }));
        tag("g", "node").class(colour).moved(place.centre.x, place.centre.y).children(parts)
    }

    /// What a finished call gave, on the edge to its caller.
    fn result(&self, item: &Item, place: &Place) -> Option<Markup> {
        let value = item.returned(&self.scribe.words)?;
        let lengths: &[usize] = if item.call.is_recorded() { &[24, 12, 6] } else { &[usize::MAX] };
        let mut texts = lengths.iter().map(|&longest| calls::cut(&value, longest));
        let text = texts.find(|text| text_width(text, 11.0) + 12.0 < place.room)?;
        let y = if item.depth == 0 { self.card_height } else { -self.card_height / 2.0 - 8.0 };
        Some(tag("text", "note returned").length("y", y).text(&["↑", &text].concat()))
    }

    fn label(&self, item: &Item, place: &Place, x: f32, y: f32, height: f32) -> Vec<Markup> {
        let frame = |class, shift: f32| {
            tag("rect", class).centred(x + shift, y + shift, place.width, height).length("rx", 6.0)
        };
        let mut parts = vec![frame("card", 0.0)];
        if item.form == Form::Folded {
            parts.insert(0, frame("behind", 3.0));
        }
        if item.is_hidden {
            parts.push(tag("text", "label").at(x, y).text("?"));
            return parts;
        }
        let inscription = self.scribe.inscribe(item, place.face);
        let (pile_x, text_x) = inscription.columns();
        parts.extend(inscription.has_pile.then(|| pile(item.call.n).moved(x + pile_x, y)));
        parts.push(
            tag("text", "label")
                .class_if(inscription.is_code, "code")
                .at(x + text_x, y)
                .routed(&inscription.label),
        );
        parts
    }
}

/// Square for a call with more inside it. Around it lies room for a pointer to hit.
fn dot(item: &Item, place: &Place) -> Vec<Markup> {
    let radius = place.dot_radius() * if item.is_empty() { 0.7 } else { 1.0 };
    let corner =
        if matches!(item.form, Form::Folded | Form::Hit(_)) { radius / 4.0 } else { radius };
    vec![
        tag("rect", "reach").centred(0.0, 0.0, place.room.min(24.0), 14.0),
        tag("rect", "dot").centred(0.0, 0.0, 2.0 * radius, 2.0 * radius).length("rx", corner),
    ]
}

/// Up to three disks stand for a pile: its smallest and its two largest.
fn pile(n: i32) -> Markup {
    let disks = [1, n - 1, n].into_iter().skip(3 - n.min(3) as usize);
    let slabs = disks.enumerate().map(|(level, disk)| {
        let y = (level as f32 - (n.min(3) - 1) as f32 / 2.0) * 4.0;
        let width = PILE_WIDTH * (level as f32 + if n < 3 { 2.0 } else { 1.5 }) / 3.5;
        tag("rect", colour_class(disk)).centred(0.0, y, width, 3.4).length("rx", 1.5)
    });
    tag("g", "pile").children(slabs.collect())
}

/// The handle that seals or opens one call.
fn toggle(item: &Item, height: f32) -> Markup {
    let (y, upright) = (handle_y(height), if item.form == Form::Folded { 6.0 } else { 0.0 });
    let sign =
        [('M', &[-3.0, y][..]), ('h', &[6.0]), ('M', &[0.0, y - upright / 2.0]), ('v', &[upright])];
    let is_exception = item.opens_itself != (item.form == Form::Open);
    tag("g", "toggle")
        .class_if(is_exception, "chosen")
        .set("data-toggle", "")
        .child(tag("circle", "reach").length("cy", y + 4.0).length("r", 10.0))
        .child(tag("circle", "").length("cy", y).length("r", HANDLE_RADIUS))
        .child(tag("path", "").path(&sign))
}
