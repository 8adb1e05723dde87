use super::{PegNames, typed};
use crate::puzzle::Disk;
use std::sync::Arc;

/// What the disks are called, smallest first. Any further disk goes by its number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiskNames {
    names: Arc<[String]>,
}

impl DiskNames {
    /// `None` unless the names differ. A lone number is more likely meant for `n`.
    pub fn read(text: &str) -> Option<DiskNames> {
        let names = typed::names(text, PegNames::MAX_CHARS)?;
        let is_count = names.len() == 1 && typed::number(&names[0]).is_some();
        (!is_count && names.len() <= Disk::LARGEST.number().into())
            .then(|| DiskNames { names: names.into() })
    }

    pub fn of(&self, disk: Disk) -> Option<&str> {
        self.names.get(usize::from(disk.number()) - 1).map(String::as_str)
    }

    /// The largest disk that has a name.
    pub fn largest(&self) -> Option<Disk> {
        Disk::new(self.names.len() as u64)
    }

    pub fn joined(&self) -> String {
        // Without a comma, the spaces in a lone name would part it.
        self.names.join(",") + if self.names.len() == 1 { "," } else { "" }
    }
}
