//! The board as the screen shows it: clear films of one size, laid over each other.
//!
//! A browser lays the page out in every frame in which a part of an SVG moves, but it slides a whole
//! SVG for nothing. So each thing that moves is on a film of its own.

use super::Board;
use crate::scene::{Markup, Point, tag};

pub const DISKS: &str = "disks";
pub const ROLES: &str = "roles";

impl Board {
    pub fn draw_on_films(&self) -> Markup {
        let blank = tag("svg", "").sized(self.layout.pixels, self.layout.size);
        let stack = |layer: &Markup| {
            let mut stacked = layer.clone();
            if !matches!(layer.layer_name(), Some(DISKS | ROLES)) {
                stacked.name = blank.name;
                stacked.attributes.extend(blank.attributes.iter().cloned());
                return stacked;
            }
            stacked.name = "div";
            for part in &mut stacked.children {
                *part = blank.clone().child(part.clone());
            }
            stacked
        };
        self.framed(tag("div", "films")).children(self.layers().iter().map(stack).collect())
    }

    /// How far a film has to slide, in pixels, to show at `place` what is drawn at `drawn`.
    pub fn slide(&self, drawn: Point, place: Point) -> Point {
        let scale = self.layout.scale;
        Point { x: (place.x - drawn.x) * scale, y: (place.y - drawn.y) * scale }
    }
}
