//! An SVG that plays by itself inside an `<img>`, where scripts do not run and SMIL does.

use super::{Frame, Picture, xml};
use crate::puzzle::Disk;
use crate::scene::board::Board;
use crate::scene::{Markup, Point, decimal, tag};
use std::collections::BTreeMap;

const LEAD_MILLIS: u32 = 40;
/// No two frames of one flight are further apart.
const LONGEST_GLIDE_MILLIS: u32 = 400;

/// Fails with the number of moves if they are too many.
pub fn write(picture: &Picture) -> Result<String, u64> {
    let frames = picture.frames()?;
    let mut starts = vec![0];
    frames.iter().for_each(|frame| starts.push(starts[starts.len() - 1] + frame.millis));
    let clock = Clock { total: starts[frames.len()] };
    let timed = || starts.iter().copied().zip(frames.iter().copied());
    let moves: Vec<(u32, Frame)> = timed().filter(|(_, frame)| !frame.is_board_only).collect();
    let each_move = |draw: &dyn Fn(Frame) -> Option<Markup>| {
        clock.merged(
            moves.iter().filter_map(|&(start, frame)| Some((start, draw(frame)?))).collect(),
        )
    };

    let stand = each_move(&|frame| {
        let mut board = picture.board(frame)?.draw();
        board.children.truncate(1);
        Some(board)
    });
    let boards: Vec<_> =
        timed().filter_map(|(start, frame)| Some((start, picture.board(frame)?))).collect();
    let board = stand.map(|stand| stand.children(clock.flying(&boards)));
    let tree = each_move(&|frame| picture.tree(frame.step));
    let caption = each_move(&|frame| Some(tag("g", "").child(picture.caption(frame.step))));
    Ok(picture.document(picture.size(), [board, tree, caption].into_iter().flatten().collect()))
}

/// Times are milliseconds in a loop of `total`.
struct Clock {
    total: u32,
}

impl Clock {
    fn animation(&self, element: &'static str, attribute: &str, keys: &[(u32, &str)]) -> Markup {
        let fraction = |time: u32| u64::from(time) * 1_000_000 / u64::from(self.total);
        let times = keys.iter().map(|&(time, _)| {
            format!("{}.{:06}", fraction(time) / 1_000_000, fraction(time) % 1_000_000)
        });
        tag(element, "")
            .set("attributeName", attribute)
            .set("values", &keys.iter().map(|(_, value)| *value).collect::<Vec<_>>().join(";"))
            .set("keyTimes", &times.collect::<Vec<_>>().join(";"))
            .set("dur", &format!("{}ms", self.total))
            .set("repeatCount", "indefinite")
    }

    /// One drawing for a run of drawings that have the same layers. Each distinct element of a
    /// layer is written once, and shown whenever a drawing has it.
    fn merged(&self, drawings: Vec<(u32, Markup)>) -> Option<Markup> {
        let mut merged = drawings.first()?.1.clone();
        for (index, layer) in merged.children.iter_mut().enumerate() {
            let mut places = BTreeMap::new();
            let mut elements: Vec<(&Markup, Vec<bool>)> = Vec::new();
            for (moment, (_, drawing)) in drawings.iter().enumerate() {
                for element in &drawing.children[index].children {
                    let place = *places.entry(xml::write(element)).or_insert(elements.len());
                    if place == elements.len() {
                        elements.push((element, vec![false; drawings.len()]));
                    }
                    elements[place].1[moment] = true;
                }
            }
            let switched = elements.into_iter().map(|(element, is_shown)| {
                let states =
                    is_shown.iter().map(|&is_shown| if is_shown { "inline" } else { "none" });
                let mut keys: Vec<(u32, &str)> =
                    drawings.iter().map(|(start, _)| *start).zip(states).collect();
                keys.dedup_by_key(|(_, state)| *state);
                let switch = (keys.len() > 1).then(|| {
                    self.animation("animate", "display", &keys).set("calcMode", "discrete")
                });
                tag("g", "").set("display", keys[0].1).child(element.clone()).maybe(switch)
            });
            layer.children = switched.collect();
        }
        Some(merged)
    }

    /// The disks of the first board, each gliding through its places on all the others.
    fn flying(&self, boards: &[(u32, Board)]) -> Vec<Markup> {
        let first = &boards[0].1;
        let animated = first.motion.target().largest().tower().rev().map(|disk| {
            let origin = first.centre(disk);
            let offset = |at: Point| [decimal(at.x - origin.x), decimal(at.y - origin.y)].join(" ");
            let path: Vec<_> =
                path_of(disk, boards).into_iter().map(|(time, at)| (time, offset(at))).collect();
            let mut keys: Vec<(u32, &str)> =
                path.iter().map(|(time, offset)| (*time, offset.as_str())).collect();
            keys.push((self.total, keys[keys.len() - 1].1));
            let mut drawn = first.disk(disk);
            // These two hold for one moment only.
            drawn.attributes.retain(|(name, _)| *name != "data-peg");
            drawn.attributes.iter_mut().for_each(|(_, value)| *value = value.replace(" moved", ""));
            drawn.child(
                self.animation("animateTransform", "transform", &keys).set("type", "translate"),
            )
        });
        animated.collect()
    }
}

/// The times at which `disk` is somewhere new, and where.
fn path_of(disk: Disk, boards: &[(u32, Board)]) -> Vec<(u32, Point)> {
    let mut path = vec![(0, boards[0].1.centre(disk))];
    for (start, board) in boards {
        let (since, last) = path[path.len() - 1];
        if last != board.centre(disk) {
            // A disk that was at rest stays there until just before it is seen elsewhere.
            if start - since > LONGEST_GLIDE_MILLIS {
                path.push((start - LEAD_MILLIS, last));
            }
            path.push((*start, board.centre(disk)));
        }
    }
    path
}
