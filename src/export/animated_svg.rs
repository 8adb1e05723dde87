//! An SVG that plays by itself inside an `<img>`, where scripts do not run and SMIL does.

use super::{Picture, Shot, xml};
use crate::mode::Marks;
use crate::puzzle::Disk;
use crate::scene::board::Board;
use crate::scene::sheet::Block;
use crate::scene::{Markup, Point, decimal, layer, tag};
use std::collections::BTreeMap;

const LEAD_MILLIS: u32 = 40;
/// No two frames of one flight are further apart.
const LONGEST_GLIDE_MILLIS: u32 = 400;

pub fn write(picture: &Picture, flight_parts: u8) -> String {
    let shots = picture.shots(flight_parts);
    let mut starts = vec![0];
    shots.iter().for_each(|shot| starts.push(starts[starts.len() - 1] + shot.millis));
    let clock = Clock { total: starts[shots.len()] };
    let timed = || starts.iter().copied().zip(&shots);
    let each_step = |draw: &dyn Fn(&Shot) -> Option<Markup>| {
        let steps = timed().filter(|(_, shot)| !shot.is_board_only);
        clock.merged(steps.map(|(start, shot)| (start, draw(shot))).collect())
    };
    let animated = |block| {
        if block != Block::Board {
            return each_step(&|shot| picture.sheet.draw_block(block, &shot.frame));
        }
        let stand = each_step(&|shot| {
            let mut board = picture.board(shot)?.draw();
            board.children.retain(|layer| layer.layer_name() != Some("disks"));
            Some(board)
        });
        let boards: Vec<_> =
            timed().filter_map(|(start, shot)| Some((start, picture.board(shot)?))).collect();
        Some(
            stand?
                .child(layer("disks", clock.flying(&boards)))
                .at(0.0, picture.sheet.place(block)?.0),
        )
    };
    picture.document(
        picture.canvas(picture.size(), picture.sheet.blocks().filter_map(animated).collect()),
    )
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
    fn merged(&self, drawings: Vec<(u32, Option<Markup>)>) -> Option<Markup> {
        let mut merged = drawings.iter().find_map(|(_, drawing)| drawing.clone())?;
        for layer in &mut merged.children {
            let name = layer.layer_name()?;
            let mut places = BTreeMap::new();
            let mut elements: Vec<(&Markup, Vec<bool>)> = Vec::new();
            for (moment, (_, drawing)) in drawings.iter().enumerate() {
                let found = drawing.as_ref().and_then(|drawing| drawing.layer(name));
                for element in found.iter().flat_map(|layer| &layer.children) {
                    let place = *places.entry(xml::write(element)).or_insert(elements.len());
                    if place == elements.len() {
                        elements.push((element, vec![false; drawings.len()]));
                    }
                    let (_, is_shown) = &mut elements[place];
                    is_shown[moment] = true;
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
                let (_, at_first) = keys[0];
                tag("g", "").set("display", at_first).child(element.clone()).maybe(switch)
            });
            layer.children = switched.collect();
        }
        Some(merged)
    }

    /// The disks of the first board, each gliding through its places on all the others.
    fn flying(&self, boards: &[(u32, Board)]) -> Vec<Markup> {
        // Marks hold for one moment only.
        let (_, Board { layout, words, motion, .. }) = &boards[0];
        let plain = Board {
            layout: *layout,
            words: words.clone(),
            motion: motion.clone(),
            marks: Marks::default(),
        };
        let animated = plain.disks().map(|disk| {
            let spell = |at: Point| [decimal(at.x), decimal(at.y)].join(" ");
            let path: Vec<_> =
                path_of(disk, boards).into_iter().map(|(time, at)| (time, spell(at))).collect();
            let mut keys: Vec<(u32, &str)> =
                path.iter().map(|(time, at)| (*time, at.as_str())).collect();
            let (_, resting) = keys[keys.len() - 1];
            keys.push((self.total, resting));
            let Point { x, y } = plain.centre(disk);
            let glide =
                self.animation("animateTransform", "transform", &keys).set("type", "translate");
            plain.disk(disk).without("data-peg").moved(x, y).child(glide)
        });
        animated.collect()
    }
}

/// The times at which `disk` is somewhere new, and where.
fn path_of(disk: Disk, boards: &[(u32, Board)]) -> Vec<(u32, Point)> {
    let (_, first) = &boards[0];
    let mut path = vec![(0, first.centre(disk))];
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
