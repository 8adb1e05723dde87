use super::card::{LABEL_SIZE, NODE_HEIGHT};
use super::{Diagram, Place};
use crate::scene::item::{Item, Status};
use crate::scene::{Markup, Point, layer, tag, text_width};
use crate::text::{Words, figure, grouped, shortened};

const NOTE_HEIGHT: f32 = 17.0;

impl Diagram {
    pub fn draw(&self, words: &Words) -> Markup {
        self.redraw(words, None)
    }

    /// Draws only what is in view, so that the cost does not grow with the number of disks. A card
    /// that did not change is taken from the `earlier` drawing in these words.
    pub fn redraw(&self, words: &Words, earlier: Option<(&Diagram, &Markup)>) -> Markup {
        let earlier = earlier.filter(|(diagram, _)| diagram.fit == self.fit);
        let all = self.folding.items.iter().zip(&self.places).enumerate();
        let is_cut = |place: &Place, edge: f32| place.centre.y - NODE_HEIGHT / 2.0 < edge;
        // Half a card is no use, so one that an edge or the note would cut is left out. Only a hand
        // that drags the diagram sees cards slide past the sides.
        let has_note = all
            .clone()
            .any(|(_, (item, place))| item.status == Status::Waiting && is_cut(place, 0.0));
        let top = if has_note { NOTE_HEIGHT } else { 0.0 };
        let badge = all.clone().find_map(|(_, (item, place))| {
            let made = item.one_move().filter(|made| Some(made.number) == self.current_move)?;
            Some(self.badge(made.number, place.centre.x))
        });
        let (mut edges, mut labels, mut axis, mut cards) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let mut waiting_above = 0u16;
        for (index, (item, place)) in all {
            edges.extend(self.edge(index));
            let is_in_view = self.shows(place.centre, place.centre, place.width / 2.0);
            if is_in_view {
                labels.extend(self.edge_label(index));
                axis.extend(self.drop_line(item, place, badge.as_ref().map(|(_, span)| *span)));
            }
            let is_whole =
                self.is_dragged || self.shows(place.centre, place.centre, 1.0 - place.width / 2.0);
            if is_in_view && is_whole && !is_cut(place, top)
                || index == self.followed
                || item.is_current
            {
                let kept =
                    earlier.and_then(|(diagram, drawing)| self.kept_card(index, diagram, drawing));
                let draw =
                    || item.describe(self.fit.card(item, place), words, index == self.followed);
                cards.push(kept.unwrap_or_else(draw));
            }
            waiting_above += u16::from(is_cut(place, top) && item.status == Status::Waiting);
        }
        let notes =
            if waiting_above > 0 { self.overflow(words, waiting_above) } else { self.order(words) };
        let decoration = |name, parts| layer(name, parts).set("aria-hidden", "true");
        let rail = tag("rect", "rail")
            .at(0.0, self.axis_y - 10.0)
            .length("width", self.view.width)
            .length("height", 21.0);
        let (lines, numbers): (Vec<_>, Vec<_>) = axis.into_iter().unzip();
        let rail = self.axis_covers.then_some(rail).into_iter();
        tag("svg", "diagram")
            .sized(self.size, self.view)
            .set("role", "tree")
            .set("aria-label", words.say(figure::TREE))
            .child(decoration("drops", lines))
            .child(decoration("edges", edges).maybe(self.hit_arrow()))
            .child(decoration("edge-labels", labels))
            .child(layer("cards", cards).set("role", "none"))
            .child(decoration("axis", rail.chain(numbers.into_iter().flatten()).collect()))
            .child(decoration("notes", notes).maybe(badge.map(|(badge, _)| badge)))
    }

    fn kept_card(&self, index: usize, earlier: &Diagram, drawing: &Markup) -> Option<Markup> {
        let item = &self.folding.items[index];
        let is_same = earlier.folding.items.get(index) == Some(item)
            && earlier.places[index] == self.places[index]
            && (index == earlier.followed) == (index == self.followed);
        let cards = &drawing.layer("cards").filter(|_| is_same)?.children;
        cards.iter().find(|card| card.key == item.key()).cloned()
    }

    /// The line from a card down to the axis, and its move number there if that has room.
    fn drop_line(
        &self,
        item: &Item,
        place: &Place,
        badge: Option<(f32, f32)>,
    ) -> Option<(Markup, Option<Markup>)> {
        let (number, Point { x, y }) = (item.one_move()?.number, place.centre);
        let line =
            tag("path", "drop").key(number).class_if(Some(number) == self.current_move, "current");
        let label = if number < 10_000 { number.to_string() } else { String::new() };
        let half = text_width(&label, 11.0) / 2.0;
        let is_clear =
            badge.is_none_or(|(left, right)| x + half <= left + 1.0 || right - 1.0 <= x - half);
        let has_room =
            half * 2.0 + 3.0 <= self.pitch && (half..self.view.width - half).contains(&x);
        let text = (has_room && is_clear && !label.is_empty())
            .then(|| tag("text", "move-number").key(number).at(x, self.axis_y).text(&label));
        Some((line.path(&[('M', &[x, y]), ('V', &[self.axis_y - 8.0])]), text))
    }

    /// The current move's number on the axis, and the span of x that it covers.
    fn badge(&self, number: u64, x: f32) -> (Markup, (f32, f32)) {
        let label = shortened(number);
        let width = (text_width(&label, 11.0) + 8.0).max(18.0);
        let is_in_view = (0.0..self.view.width).contains(&x);
        let x = if is_in_view { x.max(width / 2.0).min(self.view.width - width / 2.0) } else { x };
        let badge = tag("g", "badge")
            .moved(x, self.axis_y)
            .child(tag("rect", "").centred(0.0, 0.0, width, 18.0).length("rx", 9.0))
            .child(tag("text", "").text(&label));
        (badge, (x - width / 2.0, x + width / 2.0))
    }

    /// Spells out the order on the root's three parts, where they have room.
    fn order(&self, words: &Words) -> Vec<Markup> {
        let placed = self.folding.items.iter().zip(&self.places).filter(|(item, _)| item.depth < 2);
        let [(_, first), (root, middle), (_, second)] = placed.collect::<Vec<_>>()[..] else {
            return Vec::new();
        };
        let Some(job) = root.call.job().filter(|_| root.depth == 0 && root.made.is_some()) else {
            return Vec::new();
        };
        let Point { x, y } = middle.centre;
        let above = y - NODE_HEIGHT / 2.0 - 9.0;
        let note = |x, text: &str| tag("text", "order").at(x, above).text(text);
        let texts = [figure::ORDER_FIRST, figure::ORDER_MOVE, figure::ORDER_SECOND];
        let texts = texts.map(|phrase| words.about(phrase, job, &[]));
        let halves = [0, 1, 2].map(|index| text_width(&texts[index], LABEL_SIZE) / 2.0);
        let left = first.centre.x.min(x - halves[0] - halves[1] - 4.0);
        let right = second.centre.x.max(x + halves[1] + halves[2] + 4.0);
        if above < 6.0 || left < halves[0] - 4.0 || right + halves[2] - 4.0 > self.view.width {
            return Vec::new();
        }
        vec![note(left, &texts[0]), note(x, &texts[1]), note(right, &texts[2])]
    }

    fn overflow(&self, words: &Words, count: u16) -> Vec<Markup> {
        let text = words.fill(figure::ABOVE, &[("count", &grouped(count))]);
        let strip =
            tag("rect", "rail").length("width", self.view.width).length("height", NOTE_HEIGHT);
        vec![strip, tag("text", "order").at(self.view.width / 2.0, 9.0).text(&text)]
    }
}
