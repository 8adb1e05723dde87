//! The figures that Share offers to make from what is on screen.

use super::{Extent, Kind, Picture, WIDTH};
use crate::mode::{Command, Session};
use crate::settings::figure::{self, Subtitle};
use crate::settings::{Choice, Key, ModeName, choice, layout, playback, watch};
use crate::text::Words;

const THUMBNAIL_WIDTH: f32 = 480.0;
/// More frames than this make a strip too long to take in.
const MOST_FRAMES: u128 = 8;
/// A longer run is animated with its lower levels sealed.
const MOST_ANIMATED: u128 = 63;

choice!(Cut { Step = "step", Animation = "animation", Strip = "strip", Tree = "tree", Code = "code", Trust = "trust", Exercise = "exercise" });

impl Cut {
    /// `None` if `page` has nothing of this kind to show.
    pub fn of(self, page: &Session, words: &Words) -> Option<Session> {
        let (mut figure, frame) = (page.as_figure(), page.frame(words));
        let playhead = page.mode().playhead();
        let (count, (first, last)) = (playhead.timeline().count(), playhead.moves().into_inner());
        let middle = first + (last - first) / 2;
        let steps = if count <= MOST_FRAMES {
            "all".into()
        } else {
            format!("{first},{middle},{},{last}", middle + 1)
        };
        let has_depth = frame.tree.as_ref().is_some_and(|tree| tree.depth_notches().is_some());
        let changes: &[(Key, &str)] = match self {
            Cut::Step => return Some(figure),
            _ if !page.has_steps() => return None,
            Cut::Animation if has_depth && count > MOST_ANIMATED + 1 => {
                &[(playback::DEPTH, "3"), (playback::AUTOPLAY, "1"), (playback::LOOP, "1")]
            }
            Cut::Animation => &[(playback::AUTOPLAY, "1"), (playback::LOOP, "1")],
            // Its four frames are chosen by what is printed, so they would repeat each other.
            Cut::Strip if count > MOST_FRAMES && last - first < 3 => return None,
            Cut::Strip => &[(figure::STRIP, &steps), (figure::CONTROLS, "none")],
            Cut::Tree if frame.tree.is_some() => {
                &[(layout::PANELS, "tree"), (figure::CONTROLS, "steps")]
            }
            Cut::Code if frame.program.is_some() => &[
                (layout::PANELS, "code,stack"),
                (playback::BY, "line"),
                (figure::CONTROLS, "steps"),
            ],
            Cut::Trust if has_depth && frame.board.is_some() => {
                &[(playback::DEPTH, "1"), (playback::BY, "move"), (figure::CONTROLS, "steps")]
            }
            Cut::Exercise if page.current() == ModeName::Watch => &[(watch::PREDICT, "move")],
            _ => return None,
        };
        [(figure::STRIP, "")]
            .iter()
            .chain(changes)
            .copied()
            .try_for_each(|(key, value)| figure.assign(key, value))
            .ok()?;
        let is_over = playhead.at() == playhead.timeline().last;
        if matches!(self, Cut::Animation | Cut::Trust) || self == Cut::Exercise && is_over {
            figure.command(Command::First);
        }
        // A game that stood at its end had nothing to play until now.
        if self == Cut::Animation {
            figure.assign(playback::AUTOPLAY, "1").ok()?;
        }
        figure.command(Command::Pause);
        Some(figure)
    }

    /// The file that shows it best.
    pub fn kind(self) -> Kind {
        if matches!(self, Cut::Animation | Cut::Trust) { Kind::Gif } else { Kind::Png }
    }

    /// Each that can be made, with a small picture of it.
    pub fn gallery(page: &Session, words: &Words) -> Vec<(Cut, String)> {
        let thumbnail = |&cut: &Cut| {
            let mut figure = cut.of(page, words)?;
            figure.figure.caption = Subtitle::None;
            if cut.kind().has_steps() {
                figure.command(Command::Next);
            }
            let picture = Picture::new(
                &figure,
                &figure.words(words.lang),
                Extent::Still { widens: false },
                if cut == Cut::Strip { WIDTH } else { THUMBNAIL_WIDTH },
            );
            Some((cut, picture.map(|picture| picture.still()).unwrap_or_default()))
        };
        Cut::ALL.iter().filter_map(thumbnail).collect()
    }
}
