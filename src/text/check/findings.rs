//! The checker's report, in the order that it is read.

use super::{causes, remarks, trouble, verdict};
use crate::learner::Fix;
use crate::settings::Choice;
use crate::text::{Phrase, Words, grouped};
use crate::transcript::{
    BareCount, Digest, Findings, Foreign, Judge, Mistake, Remark, Trouble, Verdict,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Paragraph {
    Verdict {
        text: String,
        is_wrong: bool,
        /// As the functions of `embed.js` name it.
        verdict: &'static str,
    },
    Plain(String),
    Code(String),
    /// Moves to go to, each with its name.
    Jumps(Vec<(u64, String)>),
    /// With the faulty lines and the right ones, where they can be shown.
    Cause(String, Option<[(&'static Phrase, String); 2]>),
    /// A sentence, and each run of the text with whether it is the one shown.
    Runs(String, Vec<(String, bool)>),
    /// A wrong call beside a right one, to be shown on request.
    Calls([(&'static Phrase, String); 2]),
    Steps([String; 3]),
    Fix(Fix),
}

pub fn write(words: &Words, digest: &Digest) -> Vec<Paragraph> {
    let runs = verdict::runs(words, &digest.runs).map(|(lead, each)| {
        Paragraph::Runs(
            lead,
            each.into_iter().zip(digest.runs.iter().map(|run| run.is_shown)).collect(),
        )
    });
    let mut report = match &digest.result {
        Ok(found) => of_moves(words, found, digest.judge),
        Err(trouble) => of_trouble(words, trouble, digest.judge),
    };
    let is_reprinted = digest
        .result
        .iter()
        .flat_map(|found| &found.remarks)
        .any(|remark| matches!(remark, Remark::Reprinted(_)));
    report.splice(1..1, runs.filter(|_| !is_reprinted));
    report
}

fn of_trouble(words: &Words, trouble: &Trouble, judge: Judge) -> Vec<Paragraph> {
    let is_wrong = match *trouble {
        Trouble::Empty => false,
        Trouble::Count(BareCount::Right(disks)) => !trouble::suffices(disks, judge),
        _ => true,
    };
    let text = trouble::describe(words, trouble, judge);
    let mut report =
        vec![Paragraph::Verdict { text, is_wrong, verdict: Verdict::Unreadable.word() }];
    let may_be_list = matches!(judge, Judge::None | Judge::Programmers12946)
        && matches!(trouble, Trouble::Foreign(Foreign::Program) | Trouble::NoMoves);
    if may_be_list || *trouble == Trouble::Foreign(Foreign::Address) {
        report.push(Paragraph::Plain(words.say(trouble::PRINT_IT).into()));
        report.push(Paragraph::Code(trouble::PRINTING[words.code.index()].into()));
    }
    if matches!(trouble, Trouble::Crash(crash) if crash.is_overflow) {
        report.extend(guesses(words, &[Mistake::NoReturn]));
    }
    report
}

/// What is certain, and then what may explain it.
fn of_moves(words: &Words, found: &Findings, judge: Judge) -> Vec<Paragraph> {
    let is_optimal = found.verdict == Verdict::Optimal;
    let refusals = || found.remarks.iter().map(|remark| remark.is_refused_by(judge));
    let is_refused = match refusals().any(|refusal| refusal == Some(true)) {
        true => Some(true),
        false => refusals().all(|refusal| refusal.is_some()).then_some(false),
    };
    let mut text = verdict::headline(words, found);
    if is_optimal && judge != Judge::None {
        text = verdict::with_judge(words, &text, judge, is_refused);
    }
    let worst = verdict::worst(found);
    let is_wrong =
        !is_optimal || worst.is_some() || judge != Judge::None && is_refused == Some(true);
    let mut report = vec![
        Paragraph::Verdict { text, is_wrong, verdict: found.verdict.word() },
        jumps(words, found),
    ];
    let described = found
        .remarks
        .iter()
        .filter(|&remark| Some(remark) != worst)
        .map(|remark| remarks::describe(words, found, judge, remark));
    report.extend(described.map(|text| Paragraph::Cause(text, None)));
    let has_slip = found.remarks.iter().any(|remark| matches!(remark, Remark::Slip(_)));
    if found.mistakes.is_empty() && found.first_different.is_some() && !has_slip {
        report.push(Paragraph::Plain(words.say(causes::UNKNOWN).into()));
    }
    if !is_optimal || !found.mistakes.is_empty() {
        report.extend(guesses(words, &found.mistakes));
    } else if is_refused == Some(false) && !matches!(judge, Judge::None | Judge::Programmers12946) {
        report.push(Paragraph::Plain(words.say(remarks::BEYOND).into()));
    }
    report
}

fn guesses(words: &Words, mistakes: &[Mistake]) -> Vec<Paragraph> {
    let guesses = mistakes.iter().map(|&mistake| {
        let columns = causes::comparison(words, mistake)
            .map(|[wrong, right]| [(causes::WITH, wrong), (causes::WITHOUT, right)]);
        Paragraph::Cause(causes::guess(words, mistake), columns)
    });
    guesses.chain([Paragraph::Plain(words.say(causes::INVITATION).into())]).collect()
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
