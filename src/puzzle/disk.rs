use serde::{Deserialize, Serialize};

/// A disk, from 1 (the smallest) to 64. It also names the tower that stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Disk {
    number: u8,
}

impl Disk {
    pub const SMALLEST: Disk = Disk { number: 1 };
    pub const LARGEST: Disk = Disk { number: 64 };

    /// `None` outside 1 to 64.
    pub const fn new(number: u64) -> Option<Disk> {
        match number {
            1..=64 => Some(Disk { number: number as u8 }),
            _ => None,
        }
    }

    pub fn number(self) -> u8 {
        self.number
    }

    #[inline(always)]
    pub fn smaller(self) -> Option<Disk> {
        if self.number > 1 { Some(Disk { number: self.number - 1 }) } else { None }
    }

    pub fn larger(self) -> Option<Disk> {
        Disk::new(u64::from(self.number) + 1)
    }

    /// This disk and all smaller ones, smallest first.
    pub fn tower(self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..self.number + 1).map(|number| Disk { number })
    }

    /// 2^n - 1, written so that it does not overflow at 64.
    pub fn tower_moves(self) -> u64 {
        u64::MAX >> (64 - self.number)
    }

    /// The moves that shift all the smaller disks.
    pub fn smaller_moves(self) -> u64 {
        self.tower_moves() >> 1
    }

    pub fn bit(self) -> u64 {
        1 << (self.number - 1)
    }

    /// The disk of the lowest set bit.
    pub fn lowest_bit(bits: u64) -> Option<Disk> {
        Disk::new(u64::from(bits.trailing_zeros()) + 1)
    }

    /// The disk of the highest set bit.
    pub fn highest_bit(bits: u64) -> Option<Disk> {
        Disk::new(u64::from(64 - bits.leading_zeros()))
    }
}
