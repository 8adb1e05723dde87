//! The base, the pegs, and what is written under them.

use super::{Board, BoardLayout, ROLES, RolePlace};
use crate::puzzle::{Peg, Role};
use crate::scene::{Markup, Point, ellipsized, layer, tag, text_width};
use crate::settings::Label;
use crate::text::{figure, grouped};
use std::ops::Range;

const NAME_SIZE: f32 = 15.0;
const NOTE_SIZE: f32 = 12.0;
/// From a peg to a role that stands beside its name.
const BESIDE_NAME: f32 = 8.0;
const WIDEST_BESIDE: f32 = 42.0;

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
        if !self.layout.lists_disks() || self.marks.is_blurred {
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

    /// The running call's three roles.
    pub(super) fn roles(&self) -> Markup {
        let draw = |role: Role, pegs: [Peg; 3]| {
            let is_code = self.words.label == Label::Call;
            let words = [figure::START_PEG, figure::SPARE_PEG, figure::GOAL_PEG];
            let name = match is_code {
                true => self.words.parameter(role),
                false => self.words.say(words[role as usize]),
            };
            let name = ellipsized(name, NOTE_SIZE, self.role_room(role, pegs) - 2.0);
            let Point { x, y } = self.role_place(role, pegs);
            tag("g", "role-tag")
                .moved(x, y)
                .child(tag("text", role.word()).class_if(is_code, "code").text(&name))
        };
        let pegs = self.marks.roles.filter(|_| self.marks.shows_roles);
        layer(ROLES, pegs.map_or(Vec::new(), |pegs| Role::ALL.map(|role| draw(role, pegs)).into()))
    }

    /// The centre of a role's name, while a call has these `pegs`.
    pub fn role_place(&self, role: Role, pegs: [Peg; 3]) -> Point {
        let left = self.layout.peg_x(role.peg(pegs)) + self.role_span().start;
        let before = sharing(role, &Role::ALL[..role as usize], pegs);
        Point { x: left + self.role_room(role, pegs) * (before + 0.5), y: self.layout.roles_y }
    }

    fn role_room(&self, role: Role, pegs: [Peg; 3]) -> f32 {
        let Range { start, end } = self.role_span();
        (end - start) / sharing(role, &Role::ALL, pegs)
    }

    /// Where a peg's roles stand, measured from that peg.
    fn role_span(&self) -> Range<f32> {
        let half = self.layout.column / 2.0;
        match self.layout.role_place {
            RolePlace::BesideNames => BESIDE_NAME..half.min(BESIDE_NAME + WIDEST_BESIDE),
            _ => -half..half,
        }
    }
}

/// How many of `roles` have the peg of `role`. A wrong call can give one peg two.
fn sharing(role: Role, roles: &[Role], pegs: [Peg; 3]) -> f32 {
    roles.iter().filter(|other| other.peg(pegs) == role.peg(pegs)).count() as f32
}
