use super::Diagram;
use super::layout::{LABEL_SIZE, NODE_HEIGHT, Place};
use crate::scene::node::{Form, Node, Status};
use crate::scene::{Markup, Point, tag, text_width};
use crate::text::{Words, figure, grouped, shortened};

const NOTE_HEIGHT: f32 = 17.0;
/// Places among the children of a drawing.
const EDGE_LAYER: usize = 1;
const NODE_LAYER: usize = 2;

impl Diagram {
    pub fn draw(&self, words: &Words) -> Markup {
        self.redraw(words, None)
    }

    /// Draws only what is in view, so that the cost does not grow with the number of disks. While
    /// the view holds still, what did not change is taken from the `earlier` drawing in these words.
    pub fn redraw(&self, words: &Words, earlier: Option<(&Diagram, &Markup)>) -> Markup {
        let earlier = earlier.filter(|(diagram, _)| self.stands_like(diagram));
        let kept = |layer: usize, index: usize| {
            let ((diagram, drawing), node) = (earlier?, &self.folding.nodes[index]);
            let is_same = diagram.folding.nodes[index] == *node
                && (index == diagram.followed) == (index == self.followed);
            let parts = &drawing.children[layer].children;
            parts.iter().find(|part| is_same && part.key == node.call.number).cloned()
        };
        let all = self.folding.nodes.iter().zip(&self.places).enumerate();
        let (mut edges, mut axis, mut nodes) = (Vec::new(), Vec::new(), Vec::new());
        let is_cut = |place: &Place, edge: f32| place.centre.y - NODE_HEIGHT / 2.0 < edge;
        // Half a node is no use, so one that the top edge or its note would cut is left out.
        let has_note = all
            .clone()
            .any(|(_, (node, place))| node.status == Status::Waiting && is_cut(place, 0.0));
        let top = if has_note { NOTE_HEIGHT } else { 0.0 };
        let mut waiting_above = 0u8;
        let current_x = all.clone().find(|(_, (node, _))| node.is_current && node.is_one_move());
        let current =
            current_x.map(|(_, (node, place))| self.badge(node.call.number, place.centre.x));
        for (index, (node, place)) in all {
            edges.extend(kept(EDGE_LAYER, index).or_else(|| self.edge(node, place)));
            let is_in_view = self.shows(place.centre, place.centre, place.width / 2.0);
            if is_in_view && node.is_one_move() {
                axis.push(self.drop_line(node, place, current.as_ref().map(|(_, span)| *span)));
            }
            if is_in_view && !is_cut(place, top) || index == self.followed {
                let draw =
                    || node.describe(self.card(node, place, words), words, index == self.followed);
                nodes.push(kept(NODE_LAYER, index).unwrap_or_else(draw));
            }
            waiting_above += u8::from(is_cut(place, top) && node.status == Status::Waiting);
        }
        let notes = if waiting_above > 0 {
            vec![self.overflow(words, waiting_above)]
        } else {
            self.order(words)
        };
        let decoration = || tag("g", "").set("aria-hidden", "true");
        let rail = tag("rect", "rail")
            .at(0.0, self.axis_y - 10.0)
            .length("width", self.view.width)
            .length("height", 21.0);
        let (lines, numbers): (Vec<_>, Vec<_>) = axis.into_iter().unzip();
        tag("svg", "diagram")
            .sized(self.size, self.view)
            .set("role", "tree")
            .set("aria-label", words.say(figure::TREE))
            .child(decoration().children(lines))
            .child(decoration().children(edges).maybe(self.hit_arrow()))
            .child(tag("g", "").set("role", "none").children(nodes))
            .child(
                decoration()
                    .maybe(self.axis_covers.then_some(rail))
                    .children(numbers.into_iter().flatten().collect()),
            )
            .child(decoration().children(notes).maybe(current.map(|(badge, _)| badge)))
    }

    fn stands_like(&self, other: &Diagram) -> bool {
        (&self.places, self.view, &self.names, self.is_compact)
            == (&other.places, other.view, &other.names, other.is_compact)
    }

    /// Whether any of the box between two points is in view.
    fn shows(&self, one: Point, other: Point, reach: f32) -> bool {
        one.x.max(other.x) + reach > 0.0
            && one.x.min(other.x) - reach < self.view.width
            && one.y.max(other.y) + NODE_HEIGHT / 2.0 > 0.0
            && one.y.min(other.y) - NODE_HEIGHT / 2.0 < self.axis_y - 10.0
    }

    fn edge(&self, node: &Node, place: &Place) -> Option<Markup> {
        let from = self.places[self.folding.index_of(node.parent?)?].centre;
        let to = place.centre;
        let radius = (to.x - from.x).abs().min(10.0);
        let corner = to.x - radius.copysign(to.x - from.x);
        self.shows(from, to, 0.0).then(|| {
            tag("path", "edge").key(node.call.number).class(node.status.class()).path(&[
                ('M', &[from.x, from.y]),
                ('H', &[corner]),
                ('Q', &[to.x, from.y, to.x, from.y + radius]),
                ('V', &[to.y]),
            ])
        })
    }

    /// From the followed node, if it is a cache hit, to the call that it repeats.
    fn hit_arrow(&self) -> Option<Markup> {
        let Form::Hit(earlier) = self.folding.nodes.get(self.followed)?.form else { return None };
        let shown = self.folding.nodes.iter().rposition(|node| {
            node.call == earlier || node.form == Form::Folded && node.call.contains(earlier.number)
        })?;
        let (from, to) = (self.places[self.followed].centre, self.places[shown].centre);
        let tip = Point { x: to.x + 10.0, y: to.y - NODE_HEIGHT / 2.0 - 2.0 };
        let crest = from.y.min(to.y) - 58.0;
        Some(tag("path", "hit-arrow").path(&[
            ('M', &[from.x - 10.0, from.y - NODE_HEIGHT / 2.0]),
            ('C', &[from.x - 20.0, crest, tip.x + 20.0, crest, tip.x, tip.y]),
            ('m', &[-1.0, -8.0]),
            ('l', &[1.0, 8.0, 7.0, -4.0]),
        ]))
    }

    /// The line from a node down to the axis, and its move number there if that has room.
    fn drop_line(
        &self,
        node: &Node,
        place: &Place,
        badge: Option<(f32, f32)>,
    ) -> (Markup, Option<Markup>) {
        let Point { x, y } = place.centre;
        let line = tag("path", "drop").key(node.call.number).class_if(node.is_current, "current");
        let label = node.call.number.to_string();
        let half = text_width(&label, 11.0) / 2.0;
        let is_clear =
            badge.is_none_or(|(left, right)| x + half <= left + 1.0 || right - 1.0 <= x - half);
        let has_room = half * 2.0 + 3.0 <= self.pitch;
        let number = (has_room && is_clear && label.len() <= 4).then(|| {
            tag("text", "move-number").key(node.call.number).at(x, self.axis_y).text(&label)
        });
        (line.path(&[('M', &[x, y]), ('V', &[self.axis_y - 8.0])]), number)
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
        let placed = self.folding.nodes.iter().zip(&self.places).filter(|(node, _)| node.depth < 2);
        let [(_, first), (root, middle), (_, second)] = placed.collect::<Vec<_>>()[..] else {
            return Vec::new();
        };
        let Point { x, y } = middle.centre;
        let above = y - NODE_HEIGHT / 2.0 - 9.0;
        let note = |x, text: &str| tag("text", "order").at(x, above).text(text);
        let texts = [figure::ORDER_FIRST, figure::ORDER_MOVE, figure::ORDER_SECOND];
        let texts = texts.map(|phrase| words.about(phrase, root.call, &[]));
        let halves = [0, 1, 2].map(|index| text_width(&texts[index], LABEL_SIZE) / 2.0);
        let left = first.centre.x.min(x - halves[0] - halves[1] - 4.0);
        let right = second.centre.x.max(x + halves[1] + halves[2] + 4.0);
        if above < 6.0 || left < halves[0] - 6.0 || right + halves[2] - 6.0 > self.view.width {
            return Vec::new();
        }
        vec![note(left, &texts[0]), note(x, &texts[1]), note(right, &texts[2])]
    }

    fn overflow(&self, words: &Words, count: u8) -> Markup {
        let text = words.fill(figure::ABOVE, &[("count", &grouped(count))]);
        let strip =
            tag("rect", "rail").length("width", self.view.width).length("height", NOTE_HEIGHT);
        tag("g", "")
            .child(strip)
            .child(tag("text", "order").at(self.view.width / 2.0, 9.0).text(&text))
    }
}
