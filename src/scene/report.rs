//! The checker's findings, and how it read the text.

use super::{Markup, tag};
use crate::settings::{Choice, Settings};
use crate::text::check::{causes, form, remarks, verdict};
use crate::text::{Words, grouped};
use crate::transcript::{Judge, Judged, Mistake, Remark, Report, Source, Trouble, Verdict};

pub fn findings(report: &Report, settings: &Settings, words: &Words) -> Vec<Markup> {
    let paragraph = |class, text: &str| tag("p", class).text(text);
    let judged = match &report.result {
        Ok(judged) => judged,
        Err(trouble) => {
            let is_fine = matches!(trouble, Trouble::Empty | Trouble::CountOnly(Some(_)));
            let mut parts = vec![paragraph(
                if is_fine { "verdict" } else { "verdict wrong" },
                &verdict::trouble(words, &report.source, trouble),
            )];
            let may_be_list = matches!(settings.judge, Judge::None | Judge::Programmers12946);
            if *trouble == Trouble::Address
                || may_be_list
                    && matches!(trouble, Trouble::Empty | Trouble::Program | Trouble::NoMoves)
            {
                parts.extend([
                    paragraph("", words.say(verdict::PRINT_IT)),
                    tag("pre", "formula").text(verdict::PRINTING[settings.code.index()]),
                ]);
            }
            return parts;
        }
    };
    let mut found = judged.remarks(&report.source, settings.judge);
    let is_optimal = judged.verdict == Verdict::Optimal;
    let is_right = is_optimal && found.is_empty();
    let is_refused = settings.judge != Judge::None && found.iter().any(Remark::is_refusal);
    // The wrong goal is named once, as a cause.
    found.retain(|remark| *remark != Remark::WrongPegs || judged.mistakes.is_empty());
    let mut headline = verdict::headline(words, judged);
    if is_optimal && settings.judge != Judge::None {
        headline = verdict::with_judge(words, &headline, settings.judge, is_refused);
    }
    let headline = paragraph("verdict", &headline).class_if(!is_optimal || is_refused, "wrong");
    let mut parts = vec![headline, jumps(&report.source, judged, words)];
    match judged.mistakes.len() {
        0 if judged.first_different.is_some() => {
            parts.push(paragraph("", words.say(causes::UNKNOWN)))
        }
        0 | 1 => {}
        _ => parts.push(paragraph("", words.say(causes::SEVERAL))),
    }
    parts.extend(judged.mistakes.iter().map(|&mistake| cause(judged, mistake, settings, words)));
    parts.extend(found.iter().map(|remark| {
        paragraph("cause", &remarks::describe(words, &report.source, judged, remark))
    }));
    parts.extend(is_right.then(|| paragraph("", words.say(remarks::BEYOND))));
    parts
}

fn jumps(source: &Source, judged: &Judged, words: &Words) -> Markup {
    let moves = [
        (
            verdict::FIRST_DIFFERENT,
            judged.first_different.filter(|&number| {
                number <= judged.steps() && Some(number) != judged.first_illegal()
            }),
        ),
        (verdict::FIRST_ILLEGAL, judged.first_illegal()),
    ];
    let buttons =
        moves.into_iter().filter_map(|(phrase, number)| {
            let line = source.line_number(judged.place_of(number?)?);
            Some(tag("button", "").number("data-seek", number?).text(
                &words.fill(phrase, &[("move", &grouped(number?)), ("line", &grouped(line))]),
            ))
        });
    tag("div", "jumps").children(buttons.collect())
}

fn cause(judged: &Judged, mistake: Mistake, settings: &Settings, words: &Words) -> Markup {
    let comparison = causes::comparison(settings, mistake).map(|listings| {
        let column = |(name, code): (_, String)| {
            tag("div", "")
                .child(tag("small", "").text(words.say(name)))
                .child(tag("pre", "formula").text(&code))
        };
        tag("div", "comparison").children(
            [causes::YOURS, causes::RIGHT].into_iter().zip(listings).map(column).collect(),
        )
    });
    tag("div", "cause")
        .child(tag("p", "").text(&causes::name(words, judged, mistake)))
        .maybe(comparison)
}

/// A move as it stands in the text with its fields labelled, and what was skipped.
pub fn reading(source: &Source, judged: &Judged, words: &Words) -> Vec<Markup> {
    const MOST_BETWEEN_FIELDS: usize = 60;
    let plain = |from: usize, to: usize| {
        tag("span", "")
            .text(&source.text[from..to].chars().take(MOST_BETWEEN_FIELDS).collect::<String>())
    };
    let (mut at, mut example) = (judged.reading.example.start, tag("p", "example"));
    for (span, field) in &judged.reading.fields {
        let labelled = tag("ruby", "")
            .child(plain(span.start, span.end))
            .child(tag("rt", "").text(words.say(form::FIELD_NAMES[*field as usize])));
        example = example.child(plain(at, span.start)).child(labelled);
        at = span.end;
    }
    let example = (!judged.reading.fields.is_empty())
        .then(|| example.child(plain(at, judged.reading.example.end)));
    let skipped = form::skipped(words, source, judged).map(|text| tag("p", "").text(&text));
    [Some(tag("p", "").text(&form::summary(words, judged))), example, skipped]
        .into_iter()
        .flatten()
        .collect()
}
