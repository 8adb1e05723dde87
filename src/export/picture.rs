use super::{Palette, text_drawing, xml};
use crate::mode::{Command, Frame, Mode, Watch};
use crate::scene::board::Board;
use crate::scene::diagram::{Diagram, Fit, Lens};
use crate::scene::motion::Motion;
use crate::scene::silhouette::{self, Silhouette};
use crate::scene::{Markup, Size, layer, tag, text_width};
use crate::settings::{Choice, Panel, Settings, Theme, Zoom, choice};
use crate::solution::Stride;
use crate::text::{Words, share};

/// The most steps that an animation shows.
pub const MOST_STEPS: u128 = 255;
/// The most disks whose whole tree a picture shows.
const MOST_WHOLE_DISKS: u8 = 8;
/// A blog column, and just wide enough for the whole tree of five disks.
const WIDTH: f32 = 720.0;
const GAP: f32 = 14.0;
const CAPTION_SIZE: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 72.0;
/// How much of a step's time a disk is in the air.
const FLYING_SHARE: f64 = 0.6;

choice!(Kind { Gif = "gif", AnimatedSvg = "animation", Svg = "svg", Png = "png", Text = "text" });

impl Kind {
    pub fn is_animated(self) -> bool {
        matches!(self, Kind::Gif | Kind::AnimatedSvg)
    }

    pub fn media_type(self) -> &'static str {
        ["image/gif", "image/svg+xml", "image/svg+xml", "image/png", "text/plain"][self as usize]
    }

    pub fn file_name(self, settings: &Settings) -> String {
        let moves = match self.is_animated() {
            true => format!("moves-{}-{}", settings.steps().start() + 1, settings.steps().end()),
            false => format!("move-{}", settings.playback.cursor.step),
        };
        let ending = ["gif", "svg", "svg", "png", "txt"][self as usize];
        format!("hanoi-{}-{moves}.{ending}", settings.tower.disks.number())
    }
}

/// One image of an animation: a frame, with its disks part of the way there.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub frame: Frame,
    pub motion: Option<Motion>,
    /// Whether only the board differs from the shot before.
    pub is_board_only: bool,
    pub millis: u32,
}

/// The board, the tree or both, over the sentence of the step.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    settings: Settings,
    words: Words,
    watch: Watch,
    board_height: f32,
    tree_size: Size,
    /// `None` without a tree.
    fit: Option<Fit>,
    /// Whether its tree is whole only in a wider picture.
    pub can_widen: bool,
}

impl Picture {
    /// With `is_whole`, a tree of up to `MOST_WHOLE_DISKS` is shown whole, as wide as that needs.
    pub fn new(settings: &Settings, words: &Words, is_whole: bool) -> Picture {
        let mut watch = Watch::new(settings);
        watch.command(Command::Pause);
        let (panels, disks) = (settings.layout.figure_panels(), settings.tower.disks.number());
        let tree =
            watch.frame(words).tree.map(|frame| frame.tree).filter(|_| panels.has(Panel::Tree));
        let has_board = panels.has(Panel::Board) || tree.is_none();
        let board_height =
            if has_board { 104.0 + 22.0 * f32::from(disks.clamp(3, 11)) } else { 0.0 };
        let levels = tree.as_ref().and_then(|tree| tree.root()).map(|root| f32::from(root.height));
        let height_of = |levels: f32| 30.0 + 58.0 * levels;
        let mut tree_size =
            Size { width: WIDTH, height: levels.map_or(0.0, |levels| height_of(levels.min(6.0))) };
        let label = settings.layout.label;
        let mut fit =
            tree.as_ref().map(|tree| Fit::new(tree, words, tree_size, label, Zoom::Normal));
        let can_widen = disks <= MOST_WHOLE_DISKS && fit.as_ref().is_some_and(|fit| !fit.is_whole);
        if let Some((tree, levels)) = tree.zip(levels).filter(|_| can_widen && is_whole) {
            let whole = Fit::brief(&tree, words, label, Zoom::Normal);
            tree_size = Size {
                width: whole.natural_size(&tree).width.ceil().max(WIDTH),
                height: height_of(levels),
            };
            fit = Some(whole);
        }
        Picture {
            settings: settings.clone(),
            words: words.clone(),
            watch,
            board_height,
            tree_size,
            fit,
            can_widen,
        }
    }

    pub fn size(&self) -> Size {
        Size {
            height: self.board_height + GAP + self.tree_size.height + CAPTION_HEIGHT,
            ..self.tree_size
        }
    }

    /// The size of what `shot` draws, from the top.
    pub fn size_of(&self, shot: &Shot) -> Size {
        if shot.is_board_only {
            Size { height: self.board_height, ..self.size() }
        } else {
            self.size()
        }
    }

    /// How many steps an animation has, if they are more than `MOST_STEPS`.
    pub fn excess(&self) -> Option<u128> {
        let timeline = self.watch.playhead().timeline();
        Some(timeline.last - timeline.first).filter(|&steps| steps > MOST_STEPS)
    }

    /// The most moves whose steps surely fit an animation.
    pub fn most_moves(&self) -> u128 {
        let steps_a_move = match self.settings.playback.stride {
            Stride::Move => 1,
            Stride::Call => 16,
            Stride::Line => 32,
        };
        MOST_STEPS / steps_a_move
    }

    /// The first frame, then each step's flight and a rest. The ends rest longer. `None` for too
    /// many steps.
    pub fn shots(&self) -> Option<Vec<Shot>> {
        if self.excess().is_some() {
            return None;
        }
        let (mut watch, timeline) = (self.watch.clone(), self.watch.playhead().timeline());
        let beat = self.settings.playback.speed.millis_per_step().clamp(400.0, 4000.0);
        let flight_parts: u8 = if timeline.last - timeline.first < 32 { 14 } else { 6 };
        let in_air = (beat * FLYING_SHARE / f64::from(flight_parts) / 10.0).max(2.0) as u32 * 10;
        watch.command(Command::First);
        let mut shots = vec![Shot { millis: 1200, ..self.shot_of(&watch) }];
        while watch.playhead().at() < timeline.last {
            let before = shots.last()?.frame.board?.position;
            watch.command(Command::Next);
            let landed = self.shot_of(&watch);
            let mut motion = Motion::at_rest(before);
            motion.follow(&landed.frame.board?);
            let parts =
                if self.board_height > 0.0 && motion.flight().is_some() { flight_parts } else { 1 };
            for part in 1..parts {
                motion.advance(1.0 / f32::from(parts));
                shots.push(Shot {
                    motion: Some(motion.clone()),
                    is_board_only: part > 1,
                    millis: in_air,
                    ..landed.clone()
                });
            }
            let millis = beat as u32 - in_air * u32::from(parts - 1);
            shots.push(Shot { is_board_only: parts > 1, millis, ..landed });
        }
        shots.last_mut()?.millis += 1500;
        Some(shots)
    }

    /// The settings' own step.
    pub fn still(&self) -> Shot {
        self.shot_of(&self.watch)
    }

    fn shot_of(&self, watch: &Watch) -> Shot {
        Shot { frame: watch.frame(&self.words), motion: None, is_board_only: false, millis: 0 }
    }

    pub fn text(&self) -> String {
        text_drawing::write(self.watch.position(), &self.words.pegs)
    }

    pub fn svg(&self, shot: &Shot) -> String {
        let mut parts: Vec<Markup> = self.board(shot).iter().map(Board::draw).collect();
        if !shot.is_board_only {
            parts.extend(
                [self.tree(shot), self.silhouette(shot), Some(self.caption(shot))]
                    .into_iter()
                    .flatten(),
            );
        }
        self.document(self.size_of(shot), parts)
    }

    pub(super) fn document(&self, size: Size, parts: Vec<Markup>) -> String {
        let palette =
            if self.settings.look.theme == Theme::Dark { Palette::DARK } else { Palette::LIGHT };
        let root = tag("svg", "")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xml:lang", self.words.lang.word())
            .sized(size, size)
            .child(tag("title", "").text(&share::title(&self.words, &self.settings)))
            .child(tag("style", "").text(&palette.sheet()))
            .child(tag("rect", "rail").set("width", "100%").set("height", "100%"));
        xml::write(&root.children(parts))
    }

    pub(super) fn board(&self, shot: &Shot) -> Option<Board> {
        let size = Size { height: self.board_height, ..self.size() };
        let board = Board::at_rest(
            shot.frame.board.as_ref().filter(|_| size.height > 0.0)?,
            &self.words,
            size,
        );
        Some(Board { motion: shot.motion.clone().unwrap_or(board.motion), ..board })
    }

    fn diagram(&self, shot: &Shot) -> Option<Diagram> {
        let (frame, fit) = (shot.frame.tree.as_ref()?, self.fit.as_ref()?);
        let height = self.tree_size.height - if fit.is_whole { 0.0 } else { silhouette::HEIGHT };
        Some(Diagram::new(frame, fit, Size { height, ..self.tree_size }, Lens::default()))
    }

    pub(super) fn tree(&self, shot: &Shot) -> Option<Markup> {
        Some(self.diagram(shot)?.draw(&self.words).at(0.0, self.board_height + GAP))
    }

    pub(super) fn silhouette(&self, shot: &Shot) -> Option<Markup> {
        let frame = shot
            .frame
            .tree
            .as_ref()
            .filter(|_| self.fit.as_ref().is_some_and(|fit| !fit.is_whole))?;
        let drawn = Silhouette::new(&frame.tree, self.tree_size.width)
            .draw(&frame.moment, self.diagram(shot)?.extent());
        Some(drawn.at(0.0, self.size().height - CAPTION_HEIGHT - silhouette::HEIGHT))
    }

    /// The lead, and the sentence on two lines. With very long names its type gets smaller.
    pub(super) fn caption(&self, shot: &Shot) -> Markup {
        let (caption, room) = (&shot.frame.caption, self.size().width - 24.0);
        let size = CAPTION_SIZE
            .min(CAPTION_SIZE * 1.6 * room / text_width(&caption.sentence, CAPTION_SIZE));
        let mut lines = [caption.lead.clone(), String::new(), String::new()];
        for word in caption.sentence.split_inclusive(' ') {
            let fits = lines[2].is_empty() && text_width(&[&lines[1], word].concat(), size) <= room;
            lines[if fits { 1 } else { 2 }] += word;
        }
        let top = self.size().height - CAPTION_HEIGHT + 22.0;
        let texts = lines.iter().zip([0.0, 20.0, 39.0]).map(|(line, y)| {
            let text = tag("text", "subtitle").class_if(y == 0.0, "lead").length("font-size", size);
            text.at(self.size().width / 2.0, top + y).text(line.trim_end())
        });
        tag("g", "").child(layer("caption", texts.collect()))
    }
}
