use super::Diagram;
use super::layout::Gap;
use crate::mode::{Level, Light};
use crate::scene::item::Form;
use crate::scene::{Markup, layer, tag, text_width};
use crate::text::{figure, grouped};

impl Diagram {
    pub fn draw(&self) -> Markup {
        self.redraw(None)
    }

    /// What a step does not change is taken from the `earlier` drawing, so that the screen skips it.
    pub fn redraw(&self, earlier: Option<(&Diagram, &Markup)>) -> Markup {
        let look = |diagram: &Diagram| {
            (
                diagram.hides_future,
                diagram.numbers_moves,
                diagram.card_height,
                diagram.folding.spotlight.is_on(),
            )
        };
        let earlier = earlier.filter(|(other, _)| {
            other.scribe == self.scribe && look(other) == look(self) && self.is_laid_out_as(other)
        });
        let kept = |name: &str, slot: usize, is_same: &dyn Fn(&Diagram) -> bool| {
            let (_, drawing) = earlier.filter(|(other, _)| is_same(other))?;
            drawing.layer(name)?.children.get(slot).cloned()
        };
        let (items, row) = (&self.folding.items, self.move_row());
        let placed = self
            .places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((index, place.as_ref()?)));
        let cards = placed.enumerate().map(|(slot, (index, place))| {
            let is_same = |other: &Diagram| {
                other.folding.items[index] == items[index]
                    && other.places[index] == Some(*place)
                    && (index == other.followed) == (index == self.followed)
            };
            let draw = || {
                items[index].describe(
                    self.card(&items[index], place),
                    &self.scribe.words,
                    index == self.followed,
                )
            };
            kept("cards", slot, &is_same).unwrap_or_else(draw)
        });
        let moves = row.slots.iter().enumerate().map(|(slot, &(index, x))| {
            let is_same = |other: &Diagram| {
                other.folding.items[index] == items[index]
                    && other.move_status(&items[index]) == self.move_status(&items[index])
            };
            kept("moves", slot, &is_same).unwrap_or_else(|| self.draw_move(&row, &items[index], x))
        });
        let lines = vec![
            kept("lines", 0, &|_| true).unwrap_or_else(|| self.drops(&row, false)),
            kept("lines", 1, &|_| true).unwrap_or_else(|| self.edges("edge", 0..items.len())),
            self.edges("way", (0..items.len()).filter(|&index| items[index].is_on_stack())),
            self.drops(&row, true),
        ];
        let notes = self
            .gaps
            .iter()
            .map(|gap| self.gap_note(gap))
            .chain(self.level_notes())
            .chain(self.row_title(&row))
            .chain(self.hit_arrow())
            .chain(self.lit_edges());
        let decoration = |name, parts| layer(name, parts).set("aria-hidden", "true");
        tag("svg", "diagram")
            .class_if(self.is_roomy, "roomy")
            .sized(self.size, self.view)
            .set("role", "tree")
            .set("aria-label", self.scribe.words.say(figure::TREE))
            .child(decoration("lines", lines).class_if(self.folding.spotlight.is_on(), "dimmed"))
            .child(decoration("notes", notes.collect()))
            .child(decoration("moves", moves.collect()))
            .child(layer("cards", cards.collect()).set("role", "none"))
    }

    /// The edges between calls that `highlight` leaves bright.
    fn lit_edges(&self) -> Option<Markup> {
        let items = &self.folding.items;
        let is_lit = |index: usize| items[index].light != Light::Dimmed;
        let inner = (0..items.len())
            .filter(|&index| is_lit(index) && items[index].parent.is_some_and(is_lit));
        self.folding.spotlight.is_on().then(|| self.edges("edge lit", inner))
    }

    /// How many calls each highlighted level has. One that is not drawn is named in the corner.
    fn level_notes(&self) -> Vec<Markup> {
        let (words, mut corner) = (&self.scribe.words, 8.0);
        let note = |level: &Level| {
            let mut placed = self.folding.items.iter().zip(&self.places);
            let place = placed.find_map(|(item, place)| {
                place.filter(|_| item.depth == level.depth && item.form != Form::FurtherMove)
            });
            let count = figure::calls(words, level.calls);
            let (y, text) = match place {
                Some(place) if level.depth == 0 => (place.centre.y, count),
                Some(place) => (place.centre.y - self.card_height / 2.0 - 9.0, count),
                None => {
                    corner += 14.0;
                    (
                        corner - 14.0,
                        words.fill(
                            figure::LEVEL_CALLS,
                            &[("level", &grouped(level.number)), ("calls", &count)],
                        ),
                    )
                }
            };
            tag("text", "level-count").at(8.0, y).text(&text)
        };
        self.folding.spotlight.levels.iter().map(note).collect()
    }

    fn gap_note(&self, gap: &Gap) -> Markup {
        let phrase = if gap.are_waiting { figure::MORE_WAITING } else { figure::MORE_LEVELS };
        let text = self.scribe.words.fill(phrase, &[("count", &grouped(gap.count as u64))]);
        tag("g", "gap")
            .moved(self.view.width / 2.0, gap.y)
            .child(tag("rect", "rail").centred(0.0, 0.0, text_width(&text, 11.0), 14.0))
            .child(tag("text", "note").text(&text))
    }
}
