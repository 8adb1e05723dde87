//! The room that a live figure takes in a post, and the picture that holds it until the figure is there.

use super::picture::{Picture, WIDTH};
use crate::mode::{Frame, Session};
use crate::scene::filmstrip::Filmstrip;
use crate::scene::sheet::{Brief, Furniture, Sheet};
use crate::scene::text_width;
use crate::settings::figure::{Controls, Subtitle};
use crate::settings::{ModeName, Panel};
use crate::solution::{Predict, Stride};
use crate::text::Words;
use crate::text::narration::Caption;

/// What fits a laptop's window.
const TALLEST_IN_COLUMN: f32 = 640.0;
/// These lay themselves out. Each figure is the most that was measured, so that the text below does not move.
const EXERCISE_HEIGHT: f32 = 640.0;
const CHECKED_RECURSION_HEIGHT: f32 = 810.0;
const CHECKED_PUZZLE_HEIGHT: f32 = 1090.0;
/// Of a figure that stays in view above the text. style/follow.css has the same.
const FOLLOWED_HEIGHT: f32 = 380.0;
/// Around a filmstrip.
const STRIP_MARGIN: f32 = 8.0;

/// Where a post is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Phone,
    Laptop,
}

impl Screen {
    /// Of the post's column there.
    pub fn width(self) -> f32 {
        match self {
            Screen::Phone => 340.0,
            Screen::Laptop => WIDTH,
        }
    }
}

/// One figure on one screen.
pub struct Footprint<'a> {
    pub session: &'a Session,
    pub words: &'a Words,
    pub screen: Screen,
    /// Whether it has the element's `follow`.
    pub is_followed: bool,
}

impl Footprint<'_> {
    pub fn height(&self) -> f32 {
        let (settings, frames) = (self.session.settings(), [self.frame()]);
        let has_desk = settings.mode == ModeName::Check
            && (settings.figure.has_box && settings.check.has_marks || !self.session.has_steps());
        let height = match Filmstrip::new(
            self.session,
            self.words,
            self.screen.width() - 2.0 * STRIP_MARGIN,
        ) {
            _ if self.is_followed => FOLLOWED_HEIGHT,
            Some(strip) => {
                strip.map_or(0.0, |strip| strip.size().height)
                    + 2.0 * STRIP_MARGIN
                    + self.authors_caption_height()
                    + 2.0
            }
            None if has_desk && frames[0].board.is_some() => CHECKED_PUZZLE_HEIGHT,
            None if has_desk && frames[0].tree.is_some() => CHECKED_RECURSION_HEIGHT,
            None if settings.mode.is_exercise() || has_desk => EXERCISE_HEIGHT,
            None => {
                let height = self.sheet(&frames).live_height(&frames, self.furniture());
                let is_limited =
                    self.screen == Screen::Laptop && settings.figure.controls != Controls::None;
                if is_limited { height.min(TALLEST_IN_COLUMN) } else { height }
            }
        };
        height.ceil()
    }

    /// The figure's first frame, with each panel where the live figure has it.
    pub fn poster(&self, height: f32) -> Picture {
        let frames = [self.frame()];
        let strip =
            Filmstrip::new(self.session, self.words, self.screen.width() - 2.0 * STRIP_MARGIN)
                .and_then(Result::ok);
        let sheet = match strip {
            Some(_) => self.sheet(&frames),
            None => self.sheet(&frames).fitted(&frames, self.furniture(), height),
        };
        Picture::of_sheet(self.session, self.words, sheet, frames.into(), strip)
    }

    fn frame(&self) -> Frame {
        let session = self.session.stilled();
        let frame = if session.figure.strip.is_some() {
            Frame::default()
        } else {
            session.pictured(self.words)
        };
        let mut caption = frame.caption.clone().under(&session.figure.caption);
        if session.figure.strip.is_none() && frame.board.is_none() && frame.tree.is_none() {
            caption = Caption {
                lead: super::title(&session, self.words),
                sentence: session.problem(self.words).unwrap_or_default(),
            };
        }
        Frame { verdict: None, caption, ..frame }
    }

    fn sheet(&self, frames: &[Frame]) -> Sheet {
        let (panels, zoom) = (self.session.settings().figure_panels(), self.session.layout.zoom);
        Sheet::new(
            Brief {
                words: self.words.clone(),
                panels,
                zoom,
                width: self.screen.width(),
                widens: false,
            },
            frames,
        )
    }

    fn authors_caption_height(&self) -> f32 {
        let Subtitle::Own(text) = &self.session.figure.caption else { return 0.0 };
        8.0 + 22.0 * (text_width(text, 15.0) / (self.screen.width() - 40.0)).ceil()
    }

    /// As style/layout.css and style/transport.css have it.
    fn furniture(&self) -> Furniture {
        let (settings, is_phone) = (self.session.settings(), self.screen == Screen::Phone);
        let controls = settings.figure.controls;
        let narration = match (is_phone, settings.playback.stride) {
            (false, _) => 48.0,
            _ if self.is_followed => 48.0,
            (true, Stride::Move) => 62.0,
            (true, _) => 66.0,
        };
        let caption = if settings.figure.caption == Subtitle::Narration {
            narration
        } else {
            self.authors_caption_height()
        };
        let transport = match controls {
            _ if settings.mode == ModeName::Play && is_phone => 124.0,
            Controls::None if settings.playback.autoplay => 32.0,
            Controls::None => 0.0,
            Controls::Full if !self.is_followed => 82.0,
            Controls::Full | Controls::Steps => 40.0,
        };
        let asks = settings.watch.predict != Predict::Off
            || settings.mode == ModeName::Countdown && controls == Controls::Full;
        let has_output =
            settings.mode == ModeName::Watch && settings.figure_panels().has(Panel::Output);
        let extras = [
            (caption + transport > 0.0, 18.0),
            (asks, if is_phone { 96.0 } else { 56.0 }),
            (has_output, 220.0),
        ];
        let has_toolbar = controls == Controls::Full && settings.mode != ModeName::Check;
        Furniture {
            tree_head: if controls == Controls::None || self.is_followed { 0.0 } else { 32.0 },
            code_toolbar: if has_toolbar { 42.0 } else { 0.0 },
            console: caption
                + transport
                + extras
                    .iter()
                    .filter_map(|&(is_there, height)| is_there.then_some(height))
                    .sum::<f32>(),
            has_controls: controls != Controls::None,
            is_low: self.is_followed,
        }
    }
}
