//! The names of the disks and the pegs, which later settings can use.

use super::setting::{declare, store};
use super::{Allowed, DiskNames, PegNames};

declare! {
    DISK_NAMES "disks" {
        read: |all, text| store(&mut all.look.disks, DiskNames::read(text)),
        write: |all| all.look.disks.joined(),
        allowed: |_| Allowed::DiskNames,
    }
    PEGS "pegs" {
        read: |all, text| store(&mut all.look.pegs, PegNames::read(text)),
        write: |all| all.look.pegs.joined(),
        allowed: |_| Allowed::Names,
    }
}
