//! The controls that move the playhead. None of them is ever disabled.

use super::{Control, Kind, Menu, MenuItem, Row, Situation, Surface, icons};
use crate::mode::Command;
use crate::settings::figure::Controls;
use crate::settings::{Choice, ModeName, Panel, playback};
use crate::solution::Stride;
use crate::text::{Phrase, controls::*};

/// On a phone, a longer move number gets a row of its own.
const MOST_INLINE_DIGITS: usize = 5;

fn digits(now: &Situation) -> usize {
    now.playhead().moves().end().to_string().len().max(2)
}

pub fn class(now: &Situation) -> &'static str {
    if digits(now) > MOST_INLINE_DIGITS { "transport long" } else { "transport" }
}

/// What `has_played` by itself can always be paused, and started again.
pub fn steps(now: &Situation, has_played: bool) -> Row {
    let (playback, offered) = (now.playhead().playback(), now.settings.figure.controls);
    // A sealed call is one step of many moves.
    let stride = playback.stride.index().max(playback.folds.depth.is_some().into());
    let step = |icon, names: [&Phrase; 3], command| {
        now.command(names[stride], command).icon(icon).shown_if(offered != Controls::None)
    };
    let play = match now.playhead().is_playing() {
        true => now.command(PAUSE, Command::Pause).icon(icons::PAUSE),
        false => now.command(PLAY, Command::Play).icon(icons::PLAY),
    };
    vec![
        step(icons::FIRST, [FIRST; 3], Command::First),
        step(icons::PREVIOUS, [PREVIOUS, PREVIOUS_CALL, PREVIOUS_LINE], Command::Previous),
        play.class("primary play").shown_if(offered == Controls::Full || has_played),
        step(icons::NEXT, [NEXT, NEXT_CALL, NEXT_LINE], Command::Next),
        step(icons::LAST, [LAST, END, END], Command::Last),
    ]
}

/// The choice of stride. Stepping over and out are offered once calls or lines are on show.
pub fn strides(now: &Situation) -> Row {
    let stride = now.playhead().playback().stride;
    let is_detailed = stride != Stride::Move
        || now.settings.layout.shows(Panel::Code, now.is_page())
        || now.words.trace.is_some();
    // A recursion that is not the puzzle has no moves to step by.
    let first = usize::from(now.words.recursion.is_some());
    let items = now.named(&Stride::WORDS[first..], &STRIDE_NAMES[first..]);
    let menu = Menu { setting: Some(playback::BY), value: stride.word().into(), items };
    vec![
        Control::new(now.words.say(STRIDE), Kind::Menu(menu)).shown(),
        now.command(STEP_OVER, Command::Over).icon(icons::STEP_OVER).shown_if(is_detailed),
        now.command(STEP_OUT, Command::Out).icon(icons::STEP_OUT).shown_if(is_detailed),
    ]
}

/// Only an iframe has it.
pub fn full_page(now: &Situation) -> Row {
    vec![(now.surface == Surface::Frame).then(|| {
        let mut address = now.settings.as_page().address();
        if !address.starts_with('?') {
            address.insert(0, '?');
        }
        let link = Kind::Link { address, action: None, opens_window: true };
        Control::new(now.words.say(FULL_PAGE), link).icon(icons::OUTSIDE).class("full-page")
    })]
}

pub fn speed_and_step(now: &Situation) -> Row {
    let speeds = now.playhead().playback().speed.menu().into_iter().map(|speed| {
        let speed = speed.to_string();
        MenuItem::new(&speed, &now.words.fill(PER_SECOND, &[("speed", &speed)]))
    });
    let field = Kind::Field {
        setting: playback::STEP,
        value: now.playhead().step().to_string(),
        caption: now.words.say(if now.settings.mode == ModeName::Countdown { STEP } else { MOVE }),
        width: digits(now),
        is_numeric: true,
    };
    vec![
        now.menu(SPEED, playback::SPEED, speeds.collect()).shown(),
        Control::new(now.words.say(MOVE_NUMBER), field)
            .class("move-field")
            .shown_if(now.words.recursion.is_none()),
    ]
}
