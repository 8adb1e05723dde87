//! What the learner says of an output, in place of what would be inferred.

use super::Judge;
use crate::puzzle::{Disk, Peg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corrections {
    pub disks: Option<Disk>,
    pub start: Option<Peg>,
    /// An index into the report's alternatives.
    pub reading: Option<usize>,
    /// An index into its runs.
    pub run: Option<usize>,
    /// A judge's tower starts on the first peg.
    pub judge: Judge,
}
