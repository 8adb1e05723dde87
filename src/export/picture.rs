use super::{style, text_drawing, xml};
use crate::scene::board::{Board, BoardLayout, Marks};
use crate::scene::diagram::{Diagram, Lens};
use crate::scene::folding::Tree;
use crate::scene::motion::Motion;
use crate::scene::{Markup, Size, ellipsized, tag, text_width};
use crate::settings::{Choice, Panel, Settings, Theme, choice};
use crate::solution::{Cursor, Program};
use crate::text::{Words, narration, share};
use std::ops::RangeInclusive;

/// The most moves that an animation shows.
pub const MOST_MOVES: u64 = 255;
/// A blog column, and just wide enough for the whole tree of five disks.
const WIDTH: f32 = 720.0;
const GAP: f32 = 14.0;
const CAPTION_SIZE: f32 = 14.0;
const CAPTION_HEIGHT: f32 = 72.0;
/// How much of a move's time the disk is in the air.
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
            false => format!("move-{}", settings.cursor.step),
        };
        format!(
            "hanoi-{}-{moves}.{}",
            settings.disks.number(),
            ["gif", "svg", "svg", "png", "txt"][self as usize]
        )
    }
}

/// One frame of an animation: the moment that the disk of move `step` is `progress` of its way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub step: u64,
    pub progress: f32,
    /// Whether only the board differs from the frame before.
    pub is_board_only: bool,
    pub millis: u32,
}

/// The board, the tree or both, over the sentence of the move.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    settings: Settings,
    words: Words,
    program: Program,
    board_height: f32,
    tree_height: f32,
}

impl Picture {
    pub fn new(settings: &Settings, words: &Words) -> Picture {
        let has = |panel| settings.figure_panels().has(panel);
        let n = f32::from(settings.disks.number());
        let board_height = if has(Panel::Board) || !has(Panel::Tree) {
            84.0 + 22.0 * n.clamp(3.0, 11.0)
        } else {
            0.0
        };
        let tree_height = if has(Panel::Tree) { 44.0 + 48.0 * n.min(6.0) } else { 0.0 };
        Picture {
            settings: settings.clone(),
            words: words.clone(),
            program: settings.program(),
            board_height,
            tree_height,
        }
    }

    pub fn size(&self) -> Size {
        Size { width: WIDTH, height: self.board_height + GAP + self.tree_height + CAPTION_HEIGHT }
    }

    /// The size of what `frame` draws, from the top.
    pub fn size_of(&self, frame: Frame) -> Size {
        if frame.is_board_only {
            Size { width: WIDTH, height: self.board_height }
        } else {
            self.size()
        }
    }

    /// The steps of an animation, or the number of moves if they are more than `MOST_MOVES`.
    pub fn steps(&self) -> Result<RangeInclusive<u64>, u64> {
        let steps = self.settings.steps();
        let moves = steps.end() - steps.start();
        if moves <= MOST_MOVES { Ok(steps) } else { Err(moves) }
    }

    /// The first position, then each move's flight and a rest. The ends rest longer.
    pub fn frames(&self) -> Result<Vec<Frame>, u64> {
        let (first, last) = self.steps()?.into_inner();
        let beat = self.settings.speed.millis_per_move().clamp(400.0, 4000.0);
        let parts: u8 = match last - first {
            _ if self.board_height == 0.0 => 1,
            ..32 => 14,
            _ => 6,
        };
        let in_air = (beat * FLYING_SHARE / f64::from(parts) / 10.0).max(2.0) as u32 * 10;
        let mut frames =
            vec![Frame { step: first, progress: 1.0, is_board_only: false, millis: 1200 }];
        for step in first + 1..=last {
            let rest =
                beat as u32 - in_air * u32::from(parts - 1) + if step == last { 1500 } else { 0 };
            frames.extend((1..=parts).map(|part| Frame {
                step,
                progress: f32::from(part) / f32::from(parts),
                is_board_only: part > 1,
                millis: if part == parts { rest } else { in_air },
            }));
        }
        Ok(frames)
    }

    /// The frame of the settings' own move.
    pub fn still(&self) -> Frame {
        Frame { step: self.settings.cursor.step, progress: 1.0, is_board_only: false, millis: 0 }
    }

    pub fn text(&self) -> String {
        text_drawing::write(
            self.program.solution.position(self.settings.cursor.step),
            &self.words.pegs,
        )
    }

    pub fn svg(&self, frame: Frame) -> String {
        let mut parts: Vec<Markup> = self.board(frame).iter().map(Board::draw).collect();
        if !frame.is_board_only {
            parts.extend(self.tree(frame.step));
            parts.push(self.caption(frame.step));
        }
        self.document(self.size_of(frame), parts)
    }

    pub(super) fn document(&self, size: Size, parts: Vec<Markup>) -> String {
        let root = tag("svg", "")
            .set("xmlns", "http://www.w3.org/2000/svg")
            .set("xml:lang", self.words.lang.word())
            .sized(size, size)
            .child(tag("title", "").text(&share::title(&self.words, &self.settings)))
            .child(tag("style", "").text(&style::sheet(self.settings.theme == Theme::Dark)))
            .child(tag("rect", "rail").set("width", "100%").set("height", "100%"));
        xml::write(&root.children(parts))
    }

    pub(super) fn board(&self, frame: Frame) -> Option<Board> {
        let (solution, size) =
            (self.program.solution, Size { width: WIDTH, height: self.board_height });
        let mut motion = Motion::at_rest(solution.position(frame.step.saturating_sub(1)));
        motion.aim(solution.position(frame.step));
        motion.advance(frame.progress);
        let (layout, marks) =
            (BoardLayout::new(size, self.settings.disks), Marks::of(solution, frame.step, None));
        (size.height > 0.0).then(|| Board { layout, words: self.words.clone(), motion, marks })
    }

    pub(super) fn tree(&self, step: u64) -> Option<Markup> {
        let size = Size { width: WIDTH, height: self.tree_height };
        let tree = Tree::of(&self.program, Cursor { step, line: 0 }, &self.settings.folds);
        let draw = || Diagram::new(&tree, &self.words, size, Lens::default()).draw(&self.words);
        (size.height > 0.0).then(|| draw().at(0.0, self.board_height + GAP))
    }

    pub(super) fn caption(&self, step: u64) -> Markup {
        let caption = narration::caption(&self.words, &self.program, &self.settings.folds, step, 0);
        let (room, mut lines) = (WIDTH - 24.0, [caption.lead, String::new(), String::new()]);
        for word in caption.sentence.split_inclusive(' ') {
            let fits = lines[2].is_empty()
                && text_width(&[&lines[1], word].concat(), CAPTION_SIZE) <= room;
            lines[if fits { 1 } else { 2 }] += word;
        }
        let top = self.size().height - CAPTION_HEIGHT + 22.0;
        let texts = lines.iter().zip([0.0, 20.0, 39.0]).map(|(line, y)| {
            tag("text", "subtitle")
                .class_if(y == 0.0, "lead")
                .at(WIDTH / 2.0, top + y)
                .text(&ellipsized(line.trim_end(), CAPTION_SIZE, room))
        });
        tag("g", "").children(texts.collect())
    }
}
