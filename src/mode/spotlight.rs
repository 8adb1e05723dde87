//! What is pointed at in a frame, and what is dimmed for it.

use crate::puzzle::{Disk, Peg, Position};
use crate::solution::Node;

/// How one thing in a figure is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Light {
    /// Nothing is pointed at, or this belongs to what is, as a pile does to its call.
    #[default]
    Usual,
    Named,
    Dimmed,
}

/// A level of the tree that is pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    /// As the author named it.
    pub number: u64,
    pub depth: u16,
    pub calls: u128,
}

/// All that is pointed at. Nothing is dimmed while it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spotlight {
    pub(super) calls: Vec<Node>,
    pub levels: Vec<Level>,
    pub(super) disks: Vec<Disk>,
    pub(super) pegs: Vec<Peg>,
    /// From 1.
    pub lines: Vec<u64>,
}

/// The board's share of a spotlight. Each set of disks has a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardLight {
    named_disks: u64,
    dimmed_disks: u64,
    pegs: [Light; 3],
}

impl BoardLight {
    pub fn on_disk(self, disk: Disk) -> Light {
        match () {
            _ if self.named_disks & disk.bit() != 0 => Light::Named,
            _ if self.dimmed_disks & disk.bit() != 0 => Light::Dimmed,
            _ => Light::Usual,
        }
    }

    /// On the block that stands for `largest` and the smaller disks.
    pub fn on_pile(self, largest: Disk) -> Light {
        match self.on_disk(largest) {
            Light::Dimmed if !self.dimmed_disks & largest.tower_moves() != 0 => Light::Usual,
            light => light,
        }
    }

    pub fn on_peg(self, peg: Peg) -> Light {
        self.pegs[peg.index()]
    }
}

impl Spotlight {
    pub fn is_on(&self) -> bool {
        *self != Spotlight::default()
    }

    fn light(&self, is_named: bool, belongs: bool) -> Light {
        match () {
            _ if is_named => Light::Named,
            _ if belongs || !self.is_on() => Light::Usual,
            _ => Light::Dimmed,
        }
    }

    /// A call that `is_closed` stands for all that is inside it.
    pub fn on_call(&self, call: &Node, is_closed: bool) -> Light {
        let is_named = self.calls.iter().any(|named| named.contains(call))
            || self.levels.iter().any(|level| level.depth == call.depth);
        let moves_disk = call.job().is_some_and(|job| self.disks.contains(&job.disk));
        let holds_named = is_closed && self.calls.iter().any(|named| call.contains(named));
        self.light(is_named, moves_disk || holds_named)
    }

    pub fn on_line(&self, number: u64) -> Light {
        self.light(self.lines.contains(&number), false)
    }

    pub fn on_disk(&self, disk: Disk) -> Light {
        self.light(self.disks.contains(&disk), false)
    }

    /// On a move of a tower's solution, which its number alone places in the tree.
    pub fn on_move(&self, number: u64, tower: Disk) -> Light {
        let is_made_there = self.calls.iter().any(|call| call.makes_move(number));
        let moves_disk = Disk::lowest_bit(number).is_some_and(|disk| self.is_about(disk, tower));
        self.light(false, is_made_there || moves_disk)
    }

    /// Whether a disk is named, or is the one that a named level moves.
    fn is_about(&self, disk: Disk, tower: Disk) -> bool {
        let depth = u16::from(tower.number().saturating_sub(disk.number()));
        self.disks.contains(&disk) || self.levels.iter().any(|level| level.depth == depth)
    }

    pub(super) fn on_board(&self, position: Position) -> BoardLight {
        let mut board = BoardLight::default();
        for disk in position.largest().tower() {
            let is_in_pile = self.calls.iter().any(|call| call.n >= disk.number().into());
            let is_on_peg = self.pegs.contains(&position.peg_of(disk));
            let belongs = is_in_pile || is_on_peg || self.is_about(disk, position.largest());
            match self.light(self.disks.contains(&disk), belongs) {
                Light::Named => board.named_disks |= disk.bit(),
                Light::Dimmed => board.dimmed_disks |= disk.bit(),
                Light::Usual => {}
            }
        }
        // Without its pegs a board cannot be read, so only another peg dims one.
        board.pegs = Peg::ALL.map(|peg| self.light(self.pegs.contains(&peg), self.pegs.is_empty()));
        board
    }
}
