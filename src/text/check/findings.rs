//! The checker's report, in the order that it is read.

use super::{causes, remarks, verdict};
use crate::learner::Fix;
use crate::settings::Choice;
use crate::text::{Phrase, Words, grouped};
use crate::transcript::{Digest, Findings, Judge, Remark, Trouble, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    Verdict {
        text: String,
        is_wrong: bool,
    },
    Plain(&'static str),
    Code(&'static str),
    /// Moves to go to, each with its name.
    Jumps(Vec<(u64, String)>),
    /// With the faulty lines and the right ones, where they can be shown.
    Cause(String, Option<[(&'static Phrase, String); 2]>),
    Steps([String; 3]),
    Fix(Fix),
}

pub fn write(words: &Words, digest: &Digest, judge: Judge) -> Vec<Paragraph> {
    match &digest.result {
        Ok(found) => of_moves(words, found, judge),
        Err(trouble) => of_trouble(words, trouble, judge),
    }
}

fn of_trouble(words: &Words, trouble: &Trouble, judge: Judge) -> Vec<Paragraph> {
    let is_wrong = !matches!(trouble, Trouble::Empty | Trouble::CountOnly(Some(_)));
    let mut report = vec![Paragraph::Verdict { text: verdict::trouble(words, trouble), is_wrong }];
    let may_be_list = matches!(judge, Judge::None | Judge::Programmers12946)
        && matches!(trouble, Trouble::Empty | Trouble::Program | Trouble::NoMoves);
    if may_be_list || *trouble == Trouble::Address {
        report.push(Paragraph::Plain(words.say(verdict::PRINT_IT)));
        report.push(Paragraph::Code(verdict::PRINTING[words.code.index()]));
    }
    report
}

fn of_moves(words: &Words, found: &Findings, judge: Judge) -> Vec<Paragraph> {
    let (noted, is_optimal) = (found.remarks(judge), found.verdict == Verdict::Optimal);
    let is_refused = judge != Judge::None && noted.iter().any(Remark::is_refusal);
    let mut text = verdict::headline(words, found);
    if is_optimal && judge != Judge::None {
        text = verdict::with_judge(words, &text, judge, is_refused);
    }
    let is_wrong = !is_optimal || is_refused;
    let mut report = vec![Paragraph::Verdict { text, is_wrong }, jumps(words, found)];
    report.extend(match found.mistakes.len() {
        0 if found.first_different.is_some() => Some(Paragraph::Plain(words.say(causes::UNKNOWN))),
        0 | 1 => None,
        _ => Some(Paragraph::Plain(words.say(causes::SEVERAL))),
    });
    report.extend(found.mistakes.iter().map(|&mistake| {
        let columns = causes::comparison(words, mistake)
            .map(|[own, right]| [(causes::YOURS, own), (causes::RIGHT, right)]);
        Paragraph::Cause(causes::name(words, found, mistake), columns)
    }));
    // The wrong goal is named once, as a cause.
    let is_new = |remark: &&Remark| **remark != Remark::WrongPegs || found.mistakes.is_empty();
    let described =
        noted.iter().filter(is_new).map(|remark| remarks::describe(words, found, remark));
    report.extend(described.map(|text| Paragraph::Cause(text, None)));
    report.extend(
        (is_optimal && noted.is_empty()).then(|| Paragraph::Plain(words.say(remarks::BEYOND))),
    );
    report
}

fn jumps(words: &Words, found: &Findings) -> Paragraph {
    let illegal = found.replay.first_illegal();
    let different = found.first_different.filter(|&number| Some(number) != illegal);
    let moves = [(verdict::FIRST_DIFFERENT, different), (verdict::FIRST_ILLEGAL, illegal)];
    let named = moves.into_iter().filter_map(|(phrase, number)| {
        let (number, line) = (number?, found.lines.of(number?)?);
        Some((number, words.fill(phrase, &[("move", &grouped(number)), ("line", &grouped(line))])))
    });
    Paragraph::Jumps(named.collect())
}
