//! What a report can say beside its verdict.

use super::Judge;
use super::crash::Crash;
use super::shortest::Slip;
use crate::puzzle::Disk;
use serde::{Deserialize, Serialize};

/// Some lines of the text, from the first of them to the last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineSet {
    pub first: u64,
    pub last: u64,
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    Crash(Crash),
    /// Node left this many items out.
    Omitted(u64),
    RightSoFar,
    /// The same list stands in the text this many times.
    Reprinted(u64),
    TargetFirst,
    SolvesFewer(Disk),
    Slip(Slip),
    /// This move's line names another disk than the one on top.
    OtherDisk(u64),
    CountFloat(String),
    CountWrong(u128),
    CountJoined(u128),
    NoLineBreaks,
    // The rest are made only for a judge.
    CountMissing,
    CountLast,
    CountOnlyWanted,
    OtherFormat(LineSet),
    BlankLines(LineSet),
    Spacing(LineSet),
    PegNumbers,
    WrongPegs,
    ListWanted,
    QuotedPegs,
}

impl Remark {
    /// Whether a judge would refuse the output for it. `None` where that is not known.
    pub fn is_refused_by(&self, judge: Judge) -> Option<bool> {
        match self {
            Remark::Omitted(_) | Remark::OtherDisk(_) | Remark::TargetFirst => Some(false),
            Remark::BlankLines(_) | Remark::Spacing(_) if judge == Judge::Cses2165 => None,
            _ => Some(true),
        }
    }
}
