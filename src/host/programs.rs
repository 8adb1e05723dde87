//! The worker's tasks that run a program: `run`, `trace`, and the Check tab's.

use super::functions::{one_of, out_of_range, text_of};
use super::parser::parse;
use crate::js::{object, or_null, submission_object, telling};
use crate::learner::{Asked, LARGEST_DRAWN, Review, Tools};
use crate::mode::check::Answer;
use crate::puzzle::Disk;
use crate::settings::{Choice, typed};
use crate::text::Words;
use crate::text::check::{problem, review};
use crate::transcript::Judge;
use engine::languages::Needs;
use engine::machine::Stage;
use engine::syntax::Language;
use js_sys::{Array, Function};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// The script learns of a language by being asked to parse it. It then loads it, and calls again.
fn unloaded(parser: &Function, Needs(language): Needs) -> JsError {
    parse(parser, language, "");
    JsError::new(&["The grammar of ", language.name(), " is not loaded."].concat())
}

fn with_tools<T>(
    parser: &Function,
    progress: &Function,
    work: impl FnOnce(&Tools) -> Result<T, Needs>,
) -> Result<T, JsError> {
    work(&Tools {
        parser: &|language, text| parse(parser, language, text),
        progress: Rc::new(telling(progress)),
    })
    .map_err(|needs| unloaded(parser, needs))
}

/// An empty one is guessed.
fn language(name: &str) -> Result<Option<Language>, JsError> {
    (!name.is_empty())
        .then(|| Language::named(name).map_or_else(|| one_of("language", name, Language::ALL), Ok))
        .transpose()
}

pub fn run(
    source: &JsValue,
    input: &str,
    chosen: &str,
    parser: &Function,
    progress: &Function,
) -> Result<JsValue, JsError> {
    let (text, chosen) = (text_of(source)?, language(chosen)?);
    let ran = with_tools(parser, progress, |tools| {
        let progress = tools.progress.clone();
        engine::run(&text, input, chosen, tools.parser, Some(Rc::new(move |_| progress(0.0))))
    })?;
    let failure = ran.problem.as_ref();
    let ended = match failure.map(|problem| problem.stage) {
        None => "normally",
        Some(Stage::Compile) => "compile-error",
        Some(Stage::Runtime | Stage::Undefined) => "runtime-error",
        Some(Stage::Limit) if failure.is_some_and(|problem| problem.is_exhaustion()) => {
            "out-of-fuel"
        }
        Some(Stage::Refused | Stage::Limit) => "refused",
    };
    let message = failure.map(|stopped| {
        problem::in_full(problem::headline(&Words::default(), stopped, None), failure)
    });
    Ok(object(&[
        ("ended", ended.into()),
        ("stdout", ran.stdout.as_str().into()),
        ("line", or_null(failure.map(|problem| problem.line).filter(|&line| line > 0))),
        ("message", message.unwrap_or_default().into()),
    ]))
}

pub fn trace(
    source: &JsValue,
    n: &str,
    judge: &str,
    chosen: &str,
    input: &str,
    parser: &Function,
    progress: &Function,
) -> Result<JsValue, JsError> {
    let disks = typed::number(n).filter(|&n| n <= LARGEST_DRAWN.into()).and_then(Disk::new);
    let disks = disks.ok_or_else(|| out_of_range("n", n, LARGEST_DRAWN.into()))?;
    let asked = Asked {
        disks,
        insists: true,
        judge: one_of("judge", judge, Judge::ALL)?,
        language: language(chosen)?,
        input: Some(input).filter(|input| !input.is_empty()),
        wants_calls: true,
    };
    let text = text_of(source)?;
    let review = with_tools(parser, progress, |tools| Review::whole(&text, asked, tools))?
        .unwrap_or_else(|| Review::of_no_program(asked));
    let (trace, moves) = (review.trace(), Array::new());
    let words = trace.map_or(Words::default(), |trace| Words::default().following(trace));
    if let Some(run) = trace.map(|trace| &trace.run).filter(|run| run.root().returns) {
        let name = |label: u8| JsValue::from(&run.names[usize::from(label)]);
        run.moves().for_each(|(from, to)| {
            _ = moves.push(&object(&[("from", name(from)), ("to", name(to))]))
        });
    }
    let recorded = review.run.as_ref().map(|run| run.calls()).unwrap_or_default();
    let calls = trace
        .filter(|trace| trace.run.signature.is_recursive)
        .map_or(recorded.len() as u128 * u128::from(trace.is_none()), |trace| {
            trace.run.call_count()
        });
    let tree = recorded.iter().map(|record| {
        object(&[
            ("call", record.call().into()),
            ("returned", or_null(record.returned.as_deref())),
            ("parent", or_null(record.parent)),
        ])
    });
    Ok(object(&[
        ("verdict", review.verdict().word().into()),
        ("n", trace.map_or(disks, |trace| trace.disks).number().into()),
        ("calls", (calls as f64).into()),
        ("moves", moves.into()),
        ("tree", tree.collect::<Array>().into()),
        ("fix", or_null(review.blame.fix.as_ref().map(|fix| &*fix.text))),
        (
            "faultyLines",
            review.faulty_lines().into_iter().map(JsValue::from).collect::<Array>().into(),
        ),
        (
            "provenForAll",
            (review.error().is_none() && trace.is_some_and(|trace| trace.is_proven())).into(),
        ),
        ("message", review::message(&words, &review).into()),
        ("submission", submission_object(&words, &review)),
    ]))
}

/// For the Check tab. The question and the answer are in postcard's format.
pub fn answer(
    text: &JsValue,
    question: &[u8],
    parser: &Function,
    progress: &Function,
) -> Result<Vec<u8>, JsError> {
    let (text, question) = (text_of(text)?, postcard::from_bytes(question)?);
    Ok(postcard::to_allocvec(&with_tools(parser, progress, |tools| {
        Answer::of(text, question, tools)
    })?)?)
}
