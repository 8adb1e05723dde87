//! The base, the pegs, and what is written under them.

use super::{Board, BoardLayout};
use crate::puzzle::{Peg, Role};
use crate::scene::{Markup, decimal, ellipsized, layer, tag, text_width};
use crate::settings::Label;
use crate::text::{figure, grouped};

const NAME_SIZE: f32 = 15.0;
const NOTE_SIZE: f32 = 12.0;

impl Board {
    pub(super) fn stand(&self) -> Markup {
        let BoardLayout { size, column, floor, peg_top, thickness, .. } = self.layout;
        let width = (thickness * 0.22).max(2.0);
        let pegs = Peg::ALL.map(|peg| {
            let (x, length) = (self.layout.peg_x(peg), floor - peg_top + 3.0);
            let pole = tag("rect", "wood").centred(x, peg_top + length / 2.0, width, length);
            let role = self.marks.roles.and_then(|pegs| Role::of(peg, pegs));
            tag("g", "")
                .lit(self.marks.light.on_peg(peg))
                .number("data-place", peg.number().into())
                .set_if(role.is_some(), "data-role", role.map_or("", Role::word))
                .child(pole.length("rx", width / 2.0))
                .child(self.label(peg))
                .maybe(self.contents(peg))
        });
        let base = tag("rect", "wood").centred(size.width / 2.0, floor + 2.5, column * 3.0, 5.0);
        layer("stand", vec![base.length("rx", 2.5)]).children(pegs.into())
    }

    /// A peg's name. Where no call's roles are shown, its role for the whole tower follows if there is room.
    fn label(&self, peg: Peg) -> Markup {
        let (words, room) = (&self.words, self.layout.column - 4.0);
        let role_of = |peg: Peg| match (self.marks.start, self.marks.goal) {
            (_, Some(goal)) if goal == peg => words.say(figure::GOAL_PEG),
            (Some(start), _) if start == peg => words.say(figure::START_PEG),
            (Some(_), Some(_)) => words.say(figure::SPARE_PEG),
            _ => "",
        };
        let roles = Peg::ALL.map(|peg| {
            if words.pegs.of(peg).eq_ignore_ascii_case(role_of(peg)) { "" } else { role_of(peg) }
        });
        let fits = |peg: Peg| {
            text_width(words.pegs.of(peg), NAME_SIZE) + text_width(roles[peg.index()], NOTE_SIZE)
                <= room
        };
        let has_role = !self.marks.shows_roles && Peg::ALL.into_iter().all(fits);
        tag("text", "")
            .at(self.layout.peg_x(peg), self.layout.floor + 21.0)
            .child(tag("tspan", "peg peg-name").text(&ellipsized(
                words.pegs.of(peg),
                NAME_SIZE,
                room,
            )))
            .maybe(
                has_role.then(|| tag("tspan", "note").length("dx", 5.0).text(roles[peg.index()])),
            )
    }

    /// Which disks a peg holds, where they are too thin to say so; how many, if that is too long.
    fn contents(&self, peg: Peg) -> Option<Markup> {
        if self.layout.numbers_disks() || self.marks.is_blurred {
            return None;
        }
        let position = self.motion.target();
        let mut text = figure::pile_ranges(&self.words, position, peg);
        if text_width(&text, NOTE_SIZE) > self.layout.column - 4.0 {
            text = self
                .words
                .fill(figure::FOLDED_PILE, &[("n", &grouped(position.pile(peg).count() as u64))]);
        }
        Some(tag("text", "note").at(self.layout.peg_x(peg), self.layout.floor + 35.0).text(&text))
    }

    /// The running call's three roles. Each keeps its element, so a style sheet can slide it to its
    /// next peg.
    pub(super) fn roles(&self) -> Markup {
        // Drawn on a board that has no size yet, they would slide into their first places.
        let pegs =
            self.marks.roles.filter(|_| self.marks.shows_roles && self.layout.pixels.width > 0.0);
        let tags = pegs
            .into_iter()
            .flat_map(|pegs| Role::ALL.map(|role| (role, role.peg(pegs))))
            .map(|(role, peg)| {
                let name = match self.words.label {
                    Label::Call => self.words.parameter(role),
                    _ => self.words.say(
                        [figure::START_PEG, figure::SPARE_PEG, figure::GOAL_PEG][role as usize],
                    ),
                };
                // A wrong call can give one peg two roles.
                let sharing = |roles: &[Role]| {
                    roles
                        .iter()
                        .filter(|other| pegs.is_some_and(|pegs| other.peg(pegs) == peg))
                        .count() as f32
                };
                let room = self.layout.column / sharing(&Role::ALL);
                let x = self.layout.peg_x(peg)
                    + room * (sharing(&Role::ALL[..role as usize]) + 0.5)
                    - self.layout.column / 2.0;
                let y = self.layout.roles_y;
                let text =
                    tag("text", role.word()).class_if(self.words.label == Label::Call, "code");
                tag("g", "role-tag")
                    .moved(x, y)
                    .set(
                        "style",
                        &["transform:translate(", &decimal(x), "px,", &decimal(y), "px)"].concat(),
                    )
                    .child(text.text(&ellipsized(name, NOTE_SIZE, room - 2.0)))
            });
        layer("roles", tags.collect())
    }
}
