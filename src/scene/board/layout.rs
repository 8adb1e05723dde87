use crate::puzzle::{Disk, Peg, Position};
use crate::scene::motion::Flight;
use crate::scene::{Point, Size};

/// Thinner disks have no room for their number.
const THINNEST_NUMBERED: f32 = 12.0;
/// So few are told apart by their widths, and need no list under the pegs.
const MOST_UNLISTED: u8 = 6;
const THICKEST: f32 = 44.0;
const WIDEST_COLUMN: f32 = 260.0;
/// Keeps every width positive while the board has no size yet.
const NARROWEST_COLUMN: f32 = 20.0;
const MARGIN: f32 = 6.0;
const ROLES_HEIGHT: f32 = 16.0;
/// For the arrow over the pegs, and its label.
const LEAST_HEADROOM: f32 = 18.0;
/// The height that a board needs for each disk before it is enlarged.
const THINNEST_ENLARGED: f32 = 32.0;

/// A larger panel shows a board of this size enlarged, so that its labels grow with it.
const LARGEST: Size = Size { width: 480.0, height: 250.0 };

/// Where the running call's roles may stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RolePlace {
    Nowhere,
    UnderNames,
    /// The pegs' names are short, so a low board can spare the row.
    BesideNames,
}

/// Where things stand on a board of a given size, in units of `scale` pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    pub pixels: Size,
    pub scale: f32,
    pub size: Size,
    largest: Disk,
    pub column: f32,
    pub thickness: f32,
    pub peg_top: f32,
    /// The top of the base.
    pub floor: f32,
    /// The centre of the row of roles.
    pub roles_y: f32,
    pub role_place: RolePlace,
}

impl BoardLayout {
    pub fn new(pixels: Size, largest: Disk, allowed: RolePlace) -> BoardLayout {
        // Thin disks have more use for the pixels.
        let room = (pixels.width / LARGEST.width).min(pixels.height / LARGEST.height);
        let room = room.min(pixels.height / (THINNEST_ENLARGED * f32::from(largest.number())));
        let scale = room.max(1.0);
        let size = Size { width: pixels.width / scale, height: pixels.height / scale };
        let column = ((size.width - 2.0 * MARGIN) / 3.0).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
        // Room for the tower, a tip of bare peg, and a disk that crosses above it.
        let peg_length = f32::from(largest.number().max(3)) + 0.5;
        let thickness_above = |labels: f32| {
            let room = size.height - labels - 2.0 * MARGIN;
            (room / (peg_length + 1.3)).min((room - LEAST_HEADROOM) / peg_length)
        };
        let has_few_disks = largest.number() <= MOST_UNLISTED;
        let is_low = thickness_above(24.0 + ROLES_HEIGHT) < THINNEST_NUMBERED;
        let role_place = match allowed {
            RolePlace::BesideNames if !(is_low && has_few_disks) => RolePlace::UnderNames,
            place => place,
        };
        let roles = if role_place == RolePlace::UnderNames { ROLES_HEIGHT } else { 0.0 };
        let lists_disks = !has_few_disks && thickness_above(24.0 + roles) < THINNEST_NUMBERED;
        let names = if lists_disks { 38.0 } else { 24.0 };
        let labels = names + roles;
        let thickness = thickness_above(labels).min(THICKEST).min(column / 4.4).max(0.5);
        let figure = thickness * peg_length + (thickness * 1.3).max(LEAST_HEADROOM) + labels;
        let floor = (size.height + figure) / 2.0 - labels;
        BoardLayout {
            pixels,
            scale,
            size,
            largest,
            column,
            thickness,
            floor,
            roles_y: floor + labels - ROLES_HEIGHT / 2.0 + if roles > 0.0 { 3.0 } else { 0.0 },
            role_place,
            peg_top: floor - thickness * peg_length,
        }
    }

    pub fn numbers_disks(&self) -> bool {
        self.thickness >= THINNEST_NUMBERED
    }

    /// Whether each peg says which disks it holds.
    pub fn lists_disks(&self) -> bool {
        !self.numbers_disks() && self.largest.number() > MOST_UNLISTED
    }

    pub fn peg_x(&self, peg: Peg) -> f32 {
        self.size.width / 2.0 + (peg.index() as f32 - 1.0) * self.column
    }

    pub fn disk_width(&self, disk: Disk) -> f32 {
        let widest = self.column - 8.0;
        let narrowest = (self.thickness * 1.7).max(10.0).min(widest);
        let steps = f32::from(self.largest.number().max(3) - 1);
        narrowest + (widest - narrowest) * f32::from(disk.number() - 1) / steps
    }

    /// The centre of `disk` if it rested on `peg`.
    pub fn resting(&self, position: Position, disk: Disk, peg: Peg) -> Point {
        let level = f32::from(position.height_on(disk, peg)) + 0.5;
        Point { x: self.peg_x(peg), y: self.floor - level * self.thickness }
    }

    /// The height at which a disk clears the pegs.
    pub fn cruising_y(&self) -> f32 {
        self.peg_top - self.thickness * 0.8
    }

    /// The centre of a disk while all fly at once. Each takes one arc, so those that stay together keep their order.
    pub fn in_flock(&self, from: Position, to: Position, disk: Disk, progress: f32) -> Point {
        let [start, end] =
            [from, to].map(|position| self.resting(position, disk, position.peg_of(disk)));
        let along = progress * progress * (3.0 - 2.0 * progress);
        let height = if start.x == end.x {
            0.0
        } else {
            self.peg_top - self.cruising_y().min(self.peg_top - LEAST_HEADROOM)
        };
        let lift = 4.0 * along * (1.0 - along) * height;
        Point {
            x: start.x + (end.x - start.x) * along,
            y: start.y + (end.y - start.y) * along - lift,
        }
    }

    /// The centre of a disk that lifts, crosses and drops. The reverse move retraces it.
    pub fn flying(&self, position: Position, flight: Flight) -> Point {
        let Flight { made, progress, is_pile } = flight;
        let start = self.resting(position, made.disk, made.from);
        let end = self.resting(position, made.disk, made.to);
        // A pile rises only as far as keeps its top in the picture.
        let carried = if is_pile { f32::from(made.disk.number()) - 0.5 } else { 0.0 };
        let top = self.cruising_y().max(carried * self.thickness).min(start.y).min(end.y);
        let (lift, cross, drop) = (start.y - top, (end.x - start.x).abs(), end.y - top);
        let travelled = progress * progress * (3.0 - 2.0 * progress) * (lift + cross + drop);
        let crossed = (travelled - lift).max(0.0).min(cross);
        let below_top = (lift - travelled).max(travelled - lift - cross).max(0.0);
        Point { x: start.x + crossed.copysign(end.x - start.x), y: top + below_top }
    }
}
