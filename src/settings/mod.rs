//! The validated settings. One parser serves the query string and the element's attributes.
//!
//! Each group's file holds its fields and declares their settings.

mod attributes;
pub mod build;
pub mod check;
mod choice;
pub mod countdown;
mod disk_names;
pub mod figure;
mod folds;
pub mod highlight;
pub mod layout;
mod link;
pub mod look;
pub mod mode;
pub mod names;
pub mod packed;
mod peg_names;
pub mod play;
pub mod playback;
pub mod practice;
mod revise;
mod setting;
mod speed;
pub mod tower;
pub mod typed;
pub mod watch;

pub use attributes::Attributes;
pub(crate) use choice::choice;
pub use choice::{Choice, Set};
pub use disk_names::DiskNames;
pub use folds::{Fold, Folds};
pub use layout::{Drawer, Label, Layout, Panel, TreeLayout, Zoom};
pub use link::{Notice, Pairs, fields_of_query, pairs_of_query};
pub use look::{Args, Code, Lang, Look, Theme};
pub use mode::{MODE, ModeName};
pub use peg_names::PegNames;
pub use playback::Playback;
pub use setting::{Allowed, Key, Setting};
pub use speed::Speed;
pub use tower::Tower;

/// Every setting, in the order that links list them. They are read in this order too, so each
/// stands after those that its values depend on.
pub fn all() -> impl Iterator<Item = Key> {
    const GROUPS: &[&[Key]] = &[
        mode::DECLARED,
        names::DECLARED,
        tower::DECLARED,
        play::DECLARED,
        check::DECLARED,
        watch::DECLARED,
        playback::DECLARED,
        look::DECLARED,
        practice::DECLARED,
        build::DECLARED,
        countdown::DECLARED,
        figure::DECLARED,
        layout::DECLARED,
    ];
    GROUPS.iter().copied().flatten().copied()
}

/// Everything that a link restores.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub mode: ModeName,
    // All modes share these three.
    pub look: Look,
    pub layout: Layout,
    pub figure: figure::Options,
    // Each mode has its own of these three.
    pub tower: Tower,
    pub playback: Playback,
    pub seed: Option<u64>,
    // One mode uses each of these.
    pub watch: watch::Options,
    pub play: play::Options,
    pub check: check::Options,
    pub countdown: countdown::Options,
    pub practice: practice::Options,
    pub build: build::Options,
    pub moves: String,
}

impl Settings {
    /// For a post: without what only the page has, and in the post's language and theme.
    pub fn as_figure(&self, lang: Lang) -> Settings {
        let mut figure = self.clone();
        (figure.layout.open, figure.layout.embed, figure.look.lang) = (None, false, Some(lang));
        figure.layout.is_presented = false;
        if figure.look.theme == Theme::Auto {
            figure.look.theme = Theme::Page;
        }
        figure
    }

    /// The same step, without what narrows a figure. A verdict that the author hid stays hidden.
    pub fn as_page(&self) -> Settings {
        let mut page = Settings { figure: figure::Options::default(), ..self.clone() };
        page.layout = Layout { panels: None, open: None, embed: false, ..page.layout };
        page.playback = Playback { range: None, autoplay: false, loops: false, ..page.playback };
        if page.look.theme == Theme::Page {
            page.look.theme = Theme::Auto;
        }
        page
    }

    /// The panels of an embedded figure or a picture.
    pub fn figure_panels(&self) -> Set<Panel> {
        match self.layout.panels {
            None if self.mode == ModeName::Countdown => {
                Set::of(&[Panel::Code, Panel::Stack, Panel::Output])
            }
            None if self.mode == ModeName::Practice => {
                Set::of(&[Panel::Board, Panel::Tree, Panel::Code])
            }
            None if self.play.has_map => Set::of(&[Panel::Board, Panel::Map]),
            None if self.figure.strip.is_some() => Set::of(&[Panel::Board]),
            _ => self.layout.figure_panels(),
        }
    }

    /// For others to open: a class is to get the questions, and not the sender's answers.
    pub fn unanswered(self) -> Settings {
        let practice = practice::Options { has_key: self.practice.has_key, ..Default::default() };
        Settings {
            practice,
            build: build::Options { stage: self.build.stage, ..Default::default() },
            ..self
        }
    }

    /// Back to the start, as for another puzzle.
    pub fn forget_progress(&mut self) {
        let Playback { stride, speed, autoplay, loops, .. } = self.playback;
        let folds = self.playback.folds.without_exceptions();
        self.playback = Playback { stride, folds, speed, autoplay, loops, ..Playback::default() };
        (self.play.position, self.play.game) = (None, None);
    }
}
