//! What `highlight` names in a frame, and what is dimmed for it.

use super::Frame;
use crate::puzzle::{Disk, Peg, Position};
use crate::settings::highlight::Target;
use crate::solution::{Node, Stride, Tree};
use crate::text::Words;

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
    calls: Vec<Node>,
    pub levels: Vec<Level>,
    disks: Vec<Disk>,
    pegs: Vec<Peg>,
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

    fn on_board(&self, position: Position) -> BoardLight {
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

    /// Takes in `target`. `None` if the frame has no such thing.
    fn add(&mut self, target: &Target, frame: &Frame, words: &Words) -> Option<()> {
        let tree = frame.tree.as_ref().map(|shown| &shown.tree);
        match *target {
            Target::Call(number) => self.calls.push(numbered_call(tree?, number)?),
            Target::Level(number) => self.levels.push(level(tree?, number)?),
            Target::Disk(disk) => {
                self.disks.push((disk <= frame.board?.position.largest()).then_some(disk)?)
            }
            Target::Peg(ref name) => self.pegs.push(frame.board.and(words.pegs.find(name))?),
            Target::Line(number) => self.lines.push(frame.program.as_ref().and(Some(number))?),
        }
        Some(())
    }
}

/// Whether it is no call, but what several outermost calls hang from.
fn is_program(node: &Node) -> bool {
    node.is_recorded() && node.own.is_some_and(|call| call.body == 0)
}

fn numbered_call(tree: &Tree, number: u64) -> Option<Node> {
    let root = tree.root()?;
    let is_puzzle = !root.is_recorded() && (root.pegs.is_some() || root.own.is_some());
    if is_puzzle {
        let call = tree.moment(Stride::Move, number.into()).stack.pop()?;
        return call.makes_move(number).then_some(call);
    }
    let (mut to_begin, mut begun) = (vec![root], 0);
    while let Some(call) = to_begin.pop() {
        begun += u64::from(!is_program(&call));
        if begun == number {
            return Some(call);
        }
        let inner: Vec<Node> = tree.children(Some(&call)).collect();
        to_begin.extend(inner.into_iter().rev());
    }
    None
}

/// One call stands for all those of its shape, so 64 levels take a few hundred steps to count.
fn level(tree: &Tree, number: u64) -> Option<Level> {
    let root = tree.root()?;
    let depth = u16::try_from(number - u64::from(!is_program(&root))).ok()?;
    let mut row: Vec<(Node, u128)> = vec![(root, 1)];
    for _ in 0..depth.min(root.height) {
        for (parent, times) in std::mem::take(&mut row) {
            for call in tree.children(Some(&parent)) {
                let mut candidates = row.iter_mut().take_while(|_| !call.is_recorded());
                match candidates.find(|(other, _)| other.shape() == call.shape()) {
                    Some((_, count)) => *count = count.saturating_add(times),
                    None => row.push((call, times)),
                }
            }
        }
    }
    let calls = row.iter().fold(0u128, |sum, &(_, count)| sum.saturating_add(count));
    (calls > 0).then_some(Level { number, depth, calls })
}

impl Frame {
    /// With all dimmed but `targets`.
    pub fn highlighted(mut self, targets: &[Target], words: &Words) -> Frame {
        let mut spotlight = Spotlight::default();
        targets.iter().for_each(|target| _ = spotlight.add(target, &self, words));
        if spotlight.is_on() {
            self.board
                .iter_mut()
                .for_each(|board| board.marks.light = spotlight.on_board(board.position));
            self.tree.iter_mut().for_each(|tree| tree.spotlight = spotlight.clone());
            self.program.iter_mut().for_each(|program| program.spotlight = spotlight.clone());
            self.spotlight = spotlight;
        }
        self
    }

    pub fn has(&self, target: &Target, words: &Words) -> bool {
        let is_listed = match (target, &self.program) {
            (&Target::Line(number), Some(program)) => {
                number <= program.listing(words).lines.len() as u64
            }
            _ => true,
        };
        is_listed && Spotlight::default().add(target, self, words).is_some()
    }
}
