//! Which puzzle it is.

use super::ModeName::{self, Countdown, Moves, Play, Watch, Worksheet};
use super::setting::declare;
use super::{Allowed, Settings, typed};
use crate::puzzle::{Disk, Peg};
use crate::solution::Solution;

const WITH_TOWER: &[ModeName] = &[Watch, Play, Countdown, Moves, Worksheet];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tower {
    /// The largest disk, which is also how many there are.
    pub disks: Disk,
    pub from: Peg,
    pub to: Peg,
}

impl Default for Tower {
    fn default() -> Tower {
        Tower { disks: const { Disk::new(3).unwrap() }, from: Peg::First, to: Peg::Third }
    }
}

impl Tower {
    pub fn solution(self) -> Solution {
        Solution::tower(self.disks, self.from, self.to)
    }

    /// Its from, via and to.
    pub fn pegs(self) -> [Peg; 3] {
        [self.from, self.from.spare(self.to), self.to]
    }
}

impl Settings {
    /// Starts again with another tower.
    pub fn set_disks(&mut self, disks: Disk) {
        if disks != self.tower.disks {
            self.tower.disks = disks;
            self.forget_progress();
        }
    }

    fn set_pegs(&mut self, from: Peg, to: Peg) {
        if (from, to) != (self.tower.from, self.tower.to) {
            (self.tower.from, self.tower.to, self.play.game) = (from, to, None);
        }
    }
}

declare! {
    DISKS "n" {
        read: |all, text| Disk::new(typed::number(text)?).map(|disks| all.set_disks(disks)),
        write: |all| all.tower.disks.number().to_string(),
        allowed: |_| Allowed::Number(1..=Disk::LARGEST.number().into()),
        modes: WITH_TOWER,
        picks_puzzle: true,
    }
    /// Naming the goal swaps the two.
    FROM "from" {
        read: |all, text| {
            let (peg, Tower { from, to, .. }) = (all.look.pegs.find(text)?, all.tower);
            all.set_pegs(peg, if peg == to { from } else { to });
            Some(())
        },
        write: |all| all.tower.from.number().to_string(),
        allowed: |_| Allowed::Peg,
        modes: WITH_TOWER,
    }
    /// Naming the start swaps the two.
    TO "to" {
        read: |all, text| {
            let (peg, Tower { from, to, .. }) = (all.look.pegs.find(text)?, all.tower);
            all.set_pegs(if peg == from { to } else { from }, peg);
            Some(())
        },
        write: |all| all.tower.to.number().to_string(),
        allowed: |_| Allowed::Peg,
        modes: WITH_TOWER,
    }
}
