//! Finds what is wrong with the count, and what a judge would refuse in output whose moves may be right.

use super::counts::{Count, Lone};
use super::{Judge, Judged, Layout, LineSet, MOST_LISTED_BY_1914, Remark, Source, Verdict};
use crate::puzzle::Peg;

impl Judged {
    /// The whole number that was printed as the count. One that is n is what the learner typed.
    pub(super) fn count(&self) -> Option<u128> {
        let is_typed = |count: u128| {
            count == self.disks.number().into() && count != self.reading.moves.len() as u128
        };
        match self.surroundings.count {
            Count::First(Lone::Whole(count)) if is_typed(count) => None,
            Count::First(Lone::Whole(count)) | Count::Last(Lone::Whole(count)) => Some(count),
            Count::Joined(count) | Count::Labelled(count) => Some(count),
            _ => None,
        }
    }

    /// Without a judge, only what is wrong by any standard.
    pub(super) fn on_format(&self, source: &Source, judge: Judge) -> Vec<Remark> {
        let (reading, count) = (&self.reading, &self.surroundings.count);
        let is_right = |&count: &u128| {
            count == u128::from(self.disks.tower_moves())
                || self.verdict == Verdict::Longer && count == reading.moves.len() as u128
        };
        let of_count = match count {
            _ if judge == Judge::Programmers12946 => [None, None],
            Count::First(Lone::Float(text)) | Count::Last(Lone::Float(text)) => {
                [Some(Remark::CountFloat(text.clone())), None]
            }
            _ => [
                self.count().filter(|count| !is_right(count)).map(Remark::CountWrong),
                self.count().filter(|_| matches!(count, Count::Joined(_))).map(Remark::CountJoined),
            ],
        };
        let mut remarks: Vec<Remark> = of_count.into_iter().flatten().collect();
        let is_unbroken = matches!(reading.layout, Layout::RunTogether | Layout::Separated)
            && !source.text[self.surroundings.within.clone()].trim_start().starts_with('[');
        let is_lone = matches!(count, Count::First(Lone::Float(_)) | Count::Last(_));
        let wants_lines = !matches!(judge, Judge::None | Judge::Programmers12946);
        let checks = [
            (is_unbroken && judge != Judge::Programmers12946, Remark::NoLineBreaks),
            (
                wants_lines && !is_lone && *count != Count::InSentence && self.count().is_none(),
                Remark::CountMissing,
            ),
            (wants_lines && matches!(count, Count::Last(_)), Remark::CountLast),
            (judge != Judge::None && reading.names != ["1", "2", "3"], Remark::PegNumbers),
            (judge != Judge::None && self.aim != (Peg::First, Peg::Third), Remark::WrongPegs),
            (
                judge == Judge::Boj1914 && self.disks.number() > MOST_LISTED_BY_1914,
                Remark::CountOnlyWanted,
            ),
        ];
        remarks.extend(checks.into_iter().filter_map(|(holds, remark)| holds.then_some(remark)));
        match judge {
            Judge::Programmers12946 => remarks.extend(self.on_list(source)),
            _ if wants_lines && !is_unbroken => remarks.extend(self.on_lines(source)),
            _ => {}
        }
        remarks
    }

    /// Spaces at a line's end, and blank lines at the very end, do no harm.
    fn on_lines(&self, source: &Source) -> impl Iterator<Item = Remark> {
        let within = self.surroundings.within.clone();
        let (mut faults, mut is_counted) = ([None::<LineSet>; 3], false);
        let has_count = self.count().is_some()
            || matches!(self.surroundings.count, Count::First(Lone::Float(_)) | Count::Last(_));
        let lines = source.text[within.clone()].trim_end().lines().map(str::trim_ascii_end);
        let is_joined = matches!(self.surroundings.count, Count::Joined(_));
        for (number, line) in (source.line_number(within.start)..).zip(lines).skip(is_joined.into())
        {
            let mut fields = line.split_ascii_whitespace();
            let is_peg =
                |field: &str| field.len() == 1 && field.as_bytes()[0].is_ascii_alphanumeric();
            let fault = match (fields.next(), fields.next(), fields.next()) {
                (None, ..) => 1,
                (Some(from), Some(to), None) if is_peg(from) && is_peg(to) => match line.as_bytes()
                {
                    [_, b' ', _] => continue,
                    _ => 2,
                },
                (Some(lone), None, _) if has_count && !is_counted && Lone::of(lone).is_some() => {
                    is_counted = true;
                    if lone == line { continue } else { 2 }
                }
                _ => 0,
            };
            let set = faults[fault].get_or_insert(LineSet { first: number, last: 0, count: 0 });
            (set.last, set.count) = (number, set.count + 1);
        }
        let kinds = [Remark::OtherFormat, Remark::BlankLines, Remark::Spacing];
        faults.into_iter().zip(kinds).filter_map(|(lines, kind)| lines.map(kind))
    }

    fn on_list(&self, source: &Source) -> Option<Remark> {
        let (reading, text) = (&self.reading, &source.text);
        let last = reading.starts[reading.starts.len() - 1] as usize;
        let end = text[last..].find([']', ')', '}', '\n']).map_or(text.len(), |end| last + end);
        let list = &text[reading.starts[0] as usize..end];
        let is_list = (reading.layout == Layout::Brackets || list.trim().starts_with(['[', '(']))
            && reading.fields.len() == 2
            && list
                .bytes()
                .all(|byte| byte.is_ascii_alphanumeric() || b"[](){},'\" \t\n".contains(&byte))
            && !list.contains(char::is_lowercase);
        match is_list {
            true => list.contains(['\'', '"']).then_some(Remark::QuotedPegs),
            false => Some(Remark::ListWanted),
        }
    }
}
