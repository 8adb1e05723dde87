//! What a judge would refuse in output whose moves may well be right.

use super::surroundings::{Count, Lone};
use super::{Judged, Layout, Source, Verdict};
use crate::puzzle::Peg;
use serde::{Deserialize, Serialize};

/// BOJ 1914 wants the moves only up to this many disks.
const MOST_LISTED_BY_1914: u8 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Judge {
    #[default]
    None,
    Boj11729,
    Boj1914,
    Programmers12946,
    Cses2165,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    CountMissing,
    CountLast,
    CountFloat(String),
    CountWrong(u128),
    CountOnlyWanted,
    ExtraText,
    NoLineBreaks,
    PegNumbers,
    WrongPegs,
    ListWanted,
    /// Node left this many items out.
    Omitted(u64),
    /// This move's line names another disk than the one on top.
    OtherDisk(u64),
    /// The tower is solved before this move, where another run seems to begin.
    SecondRun(u64),
}

impl Remark {
    /// Whether a judge would refuse the output for it. The others are about how it was read.
    pub fn is_refusal(&self) -> bool {
        !matches!(self, Remark::Omitted(_) | Remark::OtherDisk(_) | Remark::SecondRun(_))
    }
}

impl Judged {
    /// Without a judge, only what is wrong by any standard and what the judges commonly refuse.
    pub fn remarks(&self, source: &Source, judge: Judge) -> Vec<Remark> {
        let reading = &self.reading;
        let example = source.text[reading.example.clone()].trim();
        let is_bare = example.split_ascii_whitespace().count() == 2
            && example.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace());
        let wants_lines = !matches!(judge, Judge::None | Judge::Programmers12946);
        let aims_at_lines = wants_lines || judge == Judge::None && is_bare;
        let is_input = |count: u128| {
            count == u128::from(self.disks.number()) && count != reading.moves.len() as u128
        };
        let is_right = |count: u128| {
            count == u128::from(self.disks.tower_moves())
                || self.verdict == Verdict::Longer && count == reading.moves.len() as u128
        };

        let mut remarks = self.findings.clone();
        let count = &self.surroundings.count;
        match count {
            _ if judge == Judge::Programmers12946 => {}
            Count::First(Lone::Float(text)) | Count::Last(Lone::Float(text)) => {
                remarks.push(Remark::CountFloat(text.clone()))
            }
            Count::First(Lone::Whole(count)) if is_input(*count) => {
                remarks.extend(aims_at_lines.then_some(Remark::CountMissing))
            }
            Count::First(Lone::Whole(count)) | Count::Last(Lone::Whole(count))
                if !is_right(*count) =>
            {
                remarks.push(Remark::CountWrong(*count))
            }
            Count::Missing if aims_at_lines => remarks.push(Remark::CountMissing),
            _ => {}
        }
        let count_lines = u64::from(
            matches!(count, Count::First(_) | Count::Last(_))
                && !remarks.contains(&Remark::CountMissing),
        );
        let is_in_brackets = reading.layout == Layout::Brackets || example.starts_with(['[', '(']);
        let is_list =
            is_in_brackets && reading.fields.len() == 2 && !example.contains(char::is_alphabetic);
        let checks = [
            (aims_at_lines && matches!(count, Count::Last(_)), Remark::CountLast),
            (
                aims_at_lines && matches!(reading.layout, Layout::RunTogether | Layout::Separated),
                Remark::NoLineBreaks,
            ),
            (
                wants_lines
                    && (!is_bare
                        || reading.layout == Layout::Brackets
                        || self.surroundings.skipped > count_lines),
                Remark::ExtraText,
            ),
            (judge == Judge::Programmers12946 && !is_list, Remark::ListWanted),
            (judge != Judge::None && reading.names != ["1", "2", "3"], Remark::PegNumbers),
            (
                (judge != Judge::None || is_bare) && self.aim != (Peg::First, Peg::Third),
                Remark::WrongPegs,
            ),
            (
                judge == Judge::Boj1914 && self.disks.number() > MOST_LISTED_BY_1914,
                Remark::CountOnlyWanted,
            ),
        ];
        remarks
            .extend(checks.into_iter().filter(|(applies, _)| *applies).map(|(_, remark)| remark));
        remarks
    }
}
