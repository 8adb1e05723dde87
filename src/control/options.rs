//! The settings that a first visit does not need.

use super::header::OPTIONS_MENU;
use super::{Action, Control, MenuItem, Row, Situation};
use crate::puzzle::Peg;
use crate::settings::{Args, Choice, Code, Drawer, MODE, ModeName, Theme};
use crate::settings::{layout, look, names, tower, watch};
use crate::solution::{Base, Predict, Solver};
use crate::text::controls::*;
use crate::text::{Phrase, build, code, moves, solvers};

const LANGUAGE_NAMES: &[&str] = &["Python", "Java", "C++", "JavaScript", "Rust"];
const ARGUMENT_ORDERS: &[&str] = &["start, goal, spare", "start, spare, goal", "start, goal"];

/// Values, with names that need no translation.
fn verbatim(values: &[&str], names: &[&str]) -> Vec<MenuItem> {
    values.iter().zip(names).map(|(value, name)| MenuItem::new(value, name)).collect()
}

/// As far as the open tab has them.
pub fn all(now: &Situation) -> Row {
    let mode = now.settings.mode;
    let has_pegs = matches!(mode, ModeName::Watch | ModeName::Play | ModeName::Moves);
    let of_solver = solver(now).map(|control| control.shown_if(mode == ModeName::Watch));
    let of_pegs = pegs(now).map(|control| control.shown_if(has_pegs));
    of_solver.into_iter().chain(of_pegs).chain(appearance(now).map(Some)).collect()
}

fn solver(now: &Situation) -> [Control; 4] {
    let open = now.settings.layout.open_drawers(true);
    let open_race = (!open.has(Drawer::Race))
        .then(|| Action::Choose(layout::OPEN, open.toggled(Drawer::Race).words()));
    let predictions = now.named(Predict::WORDS, &[PREDICT_OFF, PREDICT_MOVE, PREDICT_CALL]);
    [
        now.menu(SOLVER, watch::SOLVER, now.named(Solver::WORDS, SOLVER_NAMES)),
        now.button(solvers::RACE_THEM, open_race).class("option-action").toggling(OPTIONS_MENU),
        base_case(now),
        now.menu(PREDICT, watch::PREDICT, predictions),
    ]
}

pub fn base_case(now: &Situation) -> Control {
    now.menu(BASE, watch::BASE, verbatim(Base::WORDS, &["n == 1", "n == 0"]))
}

fn pegs(now: &Situation) -> [Control; 5] {
    let tower = now.settings.tower;
    let all_but = |taken: Peg| {
        let item = |peg: Peg| MenuItem {
            is_taken: peg == taken,
            ..MenuItem::new(&peg.number().to_string(), now.words.pegs.of(peg))
        };
        Peg::ALL.map(item).to_vec()
    };
    [
        now.menu(START_PEG, tower::FROM, all_but(tower.to)),
        now.menu(GOAL_PEG, tower::TO, all_but(tower.from)),
        now.chooser(SWAP_PEGS, tower::FROM, &now.settings.value(tower::TO)).class("option-action"),
        now.field(PEG_NAMES, names::PEGS, 16),
        now.field(DISK_NAMES, names::DISK_NAMES, 16),
    ]
}

fn appearance(now: &Situation) -> [Control; 3] {
    let labels = [LABEL_USUAL, LABEL_JOB, LABEL_CALL, LABEL_MOVE];
    [
        now.menu(LABEL, layout::LABEL, now.named(&["", "job", "call", "move"], &labels)),
        now.menu(TREE_LAYOUT, layout::TREE, now.named(&["", "outline"], &[AS_DIAGRAM, AS_OUTLINE])),
        now.menu(THEME, look::THEME, now.named(Theme::WORDS, THEME_NAMES)),
    ]
}

/// The modes that have no tab.
pub fn further(now: &Situation) -> Row {
    let open = |name: &Phrase, mode: ModeName| {
        now.chooser(name, MODE, mode.word()).toggling(OPTIONS_MENU).shown()
    };
    vec![
        open(build::BUILD, ModeName::Build),
        open(moves::OWN_MOVES, ModeName::Moves),
        open(COUNTDOWN, ModeName::Countdown),
    ]
}

/// How code is written. Only a function that `takes_pegs` has an order for them.
pub fn notation(now: &Situation, takes_pegs: bool) -> Row {
    let orders = verbatim(Args::WORDS, ARGUMENT_ORDERS);
    vec![
        now.menu(code::LANGUAGE, look::CODE, verbatim(Code::WORDS, LANGUAGE_NAMES)).shown(),
        now.menu(code::ARGUMENTS, look::ARGS, orders).shown_if(takes_pegs),
    ]
}
