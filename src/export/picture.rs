//! A figure as an image: still, or a shot at a time.

use super::{Palette, text_drawing, xml};
use crate::mode::{Command, Frame, Session};
use crate::scene::board::Board;
use crate::scene::filmstrip::Filmstrip;
use crate::scene::motion::Motion;
use crate::scene::sheet::{Block, Brief, Sheet};
use crate::scene::{Markup, Size, tag};
use crate::settings::figure::Subtitle;
use crate::settings::{Choice, Theme};
use crate::text::narration::Caption;
use crate::text::{Words, alt, grouped};

/// The most steps that an animation shows.
pub const MOST_STEPS: u128 = 255;
/// A browser needs hundreds of megabytes to play the longest as an SVG.
pub const MOST_PREVIEWED: usize = 31;
/// A blog column, and just wide enough for labels on the tree of five disks.
pub const WIDTH: f32 = 720.0;
pub const PHONE_WIDTH: f32 = 360.0;
/// How much of a step's time a disk is in the air.
const FLYING_SHARE: f64 = 0.6;

/// One image of an animation: a frame, with its disks part of the way there.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub frame: Frame,
    pub motion: Option<Motion>,
    /// Whether only the board differs from the shot before.
    pub is_board_only: bool,
    pub millis: u32,
}

impl From<Frame> for Shot {
    fn from(frame: Frame) -> Shot {
        Shot { frame, motion: None, is_board_only: false, millis: 0 }
    }
}

/// Which steps a picture shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// The playhead's, or the filmstrip's. It says whether every call gets a label, however wide that is.
    Still {
        widens: bool,
    },
    EveryStep,
}

/// Any mode's panels, drawn from the frames that the screen shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    words: Words,
    title: String,
    palette: Palette,
    beat_millis: f64,
    frames: Vec<Frame>,
    pub(super) sheet: Sheet,
    /// It stands above the sheet, which then has only the author's caption.
    strip: Option<Filmstrip>,
}

impl Picture {
    /// It fails with the number of steps, if they are too many.
    pub fn new(
        session: &Session,
        words: &Words,
        extent: Extent,
        width: f32,
    ) -> Result<Picture, u128> {
        let (mut still, settings) = (session.stilled(), session.settings());
        let timeline = still.mode().playhead().timeline();
        let strip = Filmstrip::new(session, words, width)
            .filter(|_| extent != Extent::EveryStep)
            .transpose()?;
        let mut frames = vec![still.pictured(words)];
        if extent == Extent::EveryStep {
            if timeline.count() - 1 > MOST_STEPS {
                return Err(timeline.count() - 1);
            }
            still.command(Command::First);
            frames = vec![still.pictured(words)];
            while still.mode().playhead().at() < timeline.last {
                still.command(Command::Next);
                frames.push(still.pictured(words));
            }
        }
        if strip.is_some() {
            frames = vec![Frame::default()];
        }
        for frame in frames.iter_mut().filter(|_| settings.figure.caption != Subtitle::Narration) {
            (frame.caption, frame.verdict) =
                (Caption::default().under(&settings.figure.caption), None);
        }
        let panels = settings.figure_panels();
        let widens = extent == Extent::Still { widens: true };
        let brief =
            Brief { words: words.clone(), panels, zoom: settings.layout.zoom, width, widens };
        Ok(Picture::of_sheet(session, words, Sheet::new(brief, &frames), frames, strip))
    }

    pub(super) fn of_sheet(
        session: &Session,
        words: &Words,
        sheet: Sheet,
        frames: Vec<Frame>,
        strip: Option<Filmstrip>,
    ) -> Picture {
        let speed = session.mode().playhead().playback().speed;
        Picture {
            words: words.clone(),
            title: super::title(session, words),
            palette: if session.look.theme == Theme::Dark { Palette::DARK } else { Palette::LIGHT },
            beat_millis: speed.millis_per_step().clamp(400.0, 4000.0),
            sheet,
            frames,
            strip,
        }
    }

    /// Whether it would show nothing at all.
    pub fn is_blank(&self) -> bool {
        self.strip.as_ref().map_or(&self.sheet, |strip| &strip.sheet).blocks().next().is_none()
    }

    pub fn can_widen(&self) -> bool {
        self.sheet.can_widen
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub fn size(&self) -> Size {
        let (size, above) = (self.sheet.size(), self.strip.as_ref().map(Filmstrip::size));
        Size { height: (size.height + above.unwrap_or_default().height).max(1.0), ..size }
    }

    /// The first frame, then each step's flight in `flight_parts`, and a rest. The ends rest longer.
    pub fn shots(&self, flight_parts: u8) -> Vec<Shot> {
        let in_air =
            (self.beat_millis * FLYING_SHARE / f64::from(flight_parts) / 10.0).max(2.0) as u32 * 10;
        let mut shots = vec![Shot { millis: 1200, ..self.frames[0].clone().into() }];
        for (before, frame) in self.frames.iter().zip(&self.frames[1..]) {
            let boards =
                before.board.zip(frame.board).filter(|_| self.sheet.place(Block::Board).is_some());
            let mut motion = boards.map(|(before, board)| {
                let mut motion = Motion::at_rest(before.position);
                motion.follow(&board);
                motion
            });
            let flies = motion.as_ref().is_some_and(|motion| !motion.is_at_rest());
            let parts = if flies { flight_parts } else { 1 };
            for part in 1..parts {
                motion.iter_mut().for_each(|motion| motion.advance(1.0 / f32::from(parts)));
                let (frame, motion) = (frame.clone(), motion.clone());
                shots.push(Shot { frame, motion, is_board_only: part > 1, millis: in_air });
            }
            let millis = self.beat_millis as u32 - in_air * u32::from(parts - 1);
            shots.push(Shot { is_board_only: parts > 1, millis, ..frame.clone().into() });
        }
        shots.last_mut().into_iter().for_each(|last| last.millis += 1500);
        shots
    }

    /// The first frame.
    pub fn still(&self) -> String {
        self.document(self.drawing(&self.frames[0].clone().into()))
    }

    /// The first frame, for a browser: light, or dark where its address ends in `#dark`.
    pub fn in_both_themes(&self) -> String {
        let frame = &self.frames[0];
        let drawing = self.canvas(self.size(), self.with_strip(self.sheet.draw(frame)));
        self.styled_document(drawing.set("id", "dark"), Palette::switching_sheet())
    }

    /// The positions in characters.
    pub fn text(&self) -> String {
        let frames = self.strip.as_ref().map_or(&self.frames, |strip| &strip.frames);
        let positions = frames.iter().filter_map(|frame| Some(frame.board?.position));
        positions
            .map(|position| text_drawing::write(position, &self.words))
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// For a reader who cannot see it: what it is, and for a still, what is happening.
    pub fn alt(&self) -> String {
        let (sheet, frames) = self
            .strip
            .as_ref()
            .map_or((&self.sheet, &self.frames), |strip| (&strip.sheet, &strip.frames));
        let (phrase, count) = match (&self.strip, frames.len() as u64) {
            (Some(_), count) => (alt::OF_STRIP, count),
            (None, 1) => (alt::OF_STILL, 1),
            (None, count) => (alt::OF_ANIMATION, count - 1),
        };
        let parts = sheet.names();
        let what = match parts.is_empty() {
            true => [&self.title, "."].concat(),
            false => self.words.fill(
                phrase,
                &[("title", &self.title), ("parts", &parts), ("count", &grouped(count))],
            ),
        };
        let Frame { verdict, caption, .. } = &self.frames[0];
        let news = match phrase == alt::OF_ANIMATION {
            true => "",
            false => first_sentence(verdict.as_ref().unwrap_or(&caption.sentence)),
        };
        [&what, news].join(" ").trim_end().into()
    }

    /// All that it shows, in words.
    fn description(&self) -> String {
        let parts = match (&self.strip, &self.frames[..]) {
            (Some(strip), frames) => vec![strip.describe(&self.words), self.describe(&frames[0])],
            (None, [first, .., last]) => {
                let (first, last) = (self.describe(first), self.describe(last));
                let count = grouped(self.frames.len() as u64 - 1);
                vec![
                    self.words.fill(
                        alt::ANIMATION,
                        &[("count", &count), ("first", &first), ("last", &last)],
                    ),
                ]
            }
            (None, frames) => vec![self.describe(&frames[0])],
        };
        [format!("{}.", self.title), parts.join(" ")].join(" ").trim_end().into()
    }

    pub fn describe(&self, frame: &Frame) -> String {
        self.sheet.describe(frame)
    }

    pub fn drawing(&self, shot: &Shot) -> Markup {
        self.drawing_after(shot, &mut Vec::new())
    }

    /// `blocks` holds those of the shot before, of which it takes what cannot have changed.
    pub fn drawing_after(&self, shot: &Shot, blocks: &mut Vec<Option<Markup>>) -> Markup {
        let draw = |(index, block)| match (block, blocks.get(index)) {
            (Block::Board, _) => Some(self.board(shot)?.draw().at(0.0, self.sheet.place(block)?.0)),
            (_, Some(earlier)) if shot.is_board_only => Option::clone(earlier),
            _ => self.sheet.draw_block(block, &shot.frame),
        };
        *blocks = self.sheet.blocks().enumerate().map(draw).collect();
        self.canvas(self.size(), self.with_strip(blocks.iter().flatten().cloned().collect()))
    }

    fn with_strip(&self, sheet: Vec<Markup>) -> Vec<Markup> {
        let Some(strip) = &self.strip else { return sheet };
        vec![
            tag("g", "")
                .moved((self.size().width - strip.size().width) / 2.0, 0.0)
                .children(strip.cells()),
            tag("g", "").moved(0.0, strip.size().height).children(sheet),
        ]
    }

    pub(super) fn canvas(&self, size: Size, parts: Vec<Markup>) -> Markup {
        let ground = tag("rect", "rail").set("width", "100%").set("height", "100%");
        tag("svg", "").sized(size, size).child(ground).children(parts)
    }

    pub fn style_sheet(&self) -> String {
        self.palette.sheet()
    }

    /// A drawing as a file of its own.
    pub(super) fn document(&self, drawing: Markup) -> String {
        self.styled_document(drawing, self.style_sheet())
    }

    fn styled_document(&self, drawing: Markup, rules: String) -> String {
        let mut root = drawing
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xml:lang", self.words.lang.word());
        let head = [("title", self.title.clone()), ("desc", self.description()), ("style", rules)];
        root.children.splice(0..0, head.map(|(name, text)| tag(name, "").text(&text)));
        xml::write(&root)
    }

    /// Its first steps alone, which is all that a preview plays.
    pub fn opening(&self) -> Picture {
        Picture {
            frames: self.frames.iter().take(MOST_PREVIEWED + 1).cloned().collect(),
            ..self.clone()
        }
    }

    pub(super) fn board(&self, shot: &Shot) -> Option<Board> {
        let board = self.sheet.board(&shot.frame)?;
        Some(Board { motion: shot.motion.clone().unwrap_or(board.motion), ..board })
    }
}

/// The first that says something. A word or two, such as “Solved.”, do not count.
fn first_sentence(text: &str) -> &str {
    let mut sentences = text.split_inclusive(". ");
    sentences.find(|sentence| sentence.split_whitespace().count() > 2).unwrap_or(text)
}
