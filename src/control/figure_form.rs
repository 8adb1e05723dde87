//! The settings that an author changes for a figure, in Share.

use super::{Action, Row, Situation};
use crate::settings::figure::{self, Controls};
use crate::settings::{Choice, ModeName, Panel, Theme, check, layout, look, names, playback};
use crate::solution::Stride;
use crate::text::controls;
use crate::text::share::*;

/// Which of the `offered` panels it has. The last of them cannot be taken away.
pub fn panels(now: &Situation, offered: &[Panel]) -> Row {
    let shown = now.settings.figure_panels();
    let toggle = |&panel: &Panel| {
        let toggled = shown.toggled(panel);
        let keeps_one = offered.iter().any(|&other| toggled.has(other));
        let action = keeps_one.then(|| Action::Choose(layout::PANELS, toggled.words()));
        offered
            .contains(&panel)
            .then(|| now.button(PANEL_NAMES[panel.index()], action).on(shown.has(panel)))
    };
    let marks = now.switch(MARKS, check::MARKS).shown_if(now.settings.mode == ModeName::Check);
    Panel::ALL.iter().map(toggle).chain([marks]).collect()
}

pub fn moment(now: &Situation, has_step: bool, has_range: bool) -> Row {
    let (step, moves) = (now.playhead().step().to_string(), now.playhead().moves());
    let range = format!("{}-{}", moves.start().saturating_add(1), moves.end());
    let strides = now.named(Stride::WORDS, controls::STRIDE_NAMES);
    let themes = now.named(&Theme::WORDS[..3], POST_THEME_NAMES);
    vec![
        now.field_holding(controls::MOVE_NUMBER, playback::STEP, 6, step).shown_if(has_step),
        now.field_holding(MOVES, playback::RANGE, 8, range).shown_if(has_range),
        now.menu(controls::STRIDE, playback::BY, strides).shown_if(now.playhead().tree().is_some()),
        now.menu(controls::THEME, look::THEME, themes).shown(),
    ]
}

/// What only a live figure has.
pub fn behaviour(now: &Situation, is_link: bool) -> Row {
    vec![
        now.menu(CONTROLS, figure::CONTROLS, now.named(Controls::WORDS, CONTROLS_NAMES)).shown(),
        now.switch(AUTOPLAY, playback::AUTOPLAY).shown(),
        now.switch(LOOP, playback::LOOP).shown(),
        now.switch(BOX, figure::BOX).shown_if(now.settings.mode == ModeName::Check && !is_link),
    ]
}

pub fn wording(now: &Situation, has_step: bool) -> Row {
    let has_disks = now.settings.mode != ModeName::Countdown;
    let names_pegs = has_disks && now.settings.mode != ModeName::Check;
    vec![
        now.field(controls::PEG_NAMES, names::PEGS, 12).shown_if(names_pegs),
        now.field(controls::DISK_NAMES, names::DISK_NAMES, 8).shown_if(has_disks),
        now.field(HIGHLIGHT, figure::HIGHLIGHT, 14).shown(),
        now.field(CAPTION, figure::CAPTION, 24).shown(),
        now.field(STRIP, figure::STRIP, 8).shown_if(has_step),
        now.field(CAPTIONS, figure::CAPTIONS, 24).shown_if(has_step),
    ]
}
