//! Finds in a frame what `highlight` names.

use super::{Frame, Level, Spotlight};
use crate::settings::highlight::Target;
use crate::solution::{Node, Stride, Tree};
use crate::text::Words;

impl Spotlight {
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
    node.is_recorded() && node.traced.is_some_and(|call| call.body == 0)
}

fn numbered_call(tree: &Tree, number: u64) -> Option<Node> {
    let root = tree.root()?;
    let is_puzzle = !root.is_recorded() && (root.pegs.is_some() || root.traced.is_some());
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
