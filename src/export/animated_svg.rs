//! An SVG that plays by itself inside an `<img>`, where scripts do not run and SMIL does.

use super::{Frame, Picture, xml};
use crate::scene::{Markup, tag};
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
        let mut board = picture.board(frame)?;
        board.children.truncate(1);
        Some(board)
    });
    let disks = timed().filter_map(|(start, frame)| Some((start, disks_of(picture.board(frame)?))));
    let board = stand.map(|stand| stand.children(clock.flying(disks)));
    let tree = each_move(&|frame| picture.tree(frame.step));
    let caption = each_move(&|frame| Some(tag("g", "").child(picture.caption(frame.step))));
    Ok(picture.document(picture.size(), [board, tree, caption].into_iter().flatten().collect()))
}

fn disks_of(mut board: Markup) -> Vec<Markup> {
    let is_disks = |layer: &&mut Markup| {
        layer.children.first().is_some_and(|child| child.get("data-disk").is_some())
    };
    board
        .children
        .iter_mut()
        .find(is_disks)
        .map(|layer| std::mem::take(&mut layer.children))
        .unwrap_or_default()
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

    /// The disks of the first frame, each gliding through its places in all the others.
    fn flying(&self, mut frames: impl Iterator<Item = (u32, Vec<Markup>)>) -> Vec<Markup> {
        let place = |disk: &Markup| {
            disk.get("transform").unwrap_or_default().replace("translate(", "").replace(')', "")
        };
        let Some((_, disks)) = frames.next() else { return Vec::new() };
        let mut paths: Vec<Vec<(u32, String)>> =
            disks.iter().map(|disk| vec![(0, place(disk))]).collect();
        for (start, frame) in frames {
            for (path, disk) in paths.iter_mut().zip(&frame) {
                let (since, last) = path[path.len() - 1].clone();
                if last != place(disk) {
                    // A disk that was at rest stays there until just before it is seen elsewhere.
                    let leaves = start.saturating_sub(LEAD_MILLIS);
                    path.extend(
                        (leaves > since && start - since > LONGEST_GLIDE_MILLIS)
                            .then_some((leaves, last)),
                    );
                    path.push((start, place(disk)));
                }
            }
        }
        let animated = disks.into_iter().zip(paths).map(|(mut disk, path)| {
            let mut keys: Vec<(u32, &str)> =
                path.iter().map(|(time, place)| (*time, place.as_str())).collect();
            keys.push((self.total, keys[keys.len() - 1].1));
            // These two hold for one moment only.
            disk.attributes.retain(|(name, _)| *name != "data-peg");
            disk.attributes.iter_mut().for_each(|(_, value)| *value = value.replace(" moved", ""));
            disk.child(
                self.animation("animateTransform", "transform", &keys).set("type", "translate"),
            )
        });
        animated.collect()
    }
}
