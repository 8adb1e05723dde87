//! The functions of `embed.js` and the page's long tasks, as far as they run no program. Numbers
//! arrive as text, which is exact for any of them.

use crate::js::{object, utf8};
use crate::mode::check::Answer;
use crate::puzzle::{Disk, Move, Peg};
use crate::settings::{Choice, PegNames, typed};
use crate::solution::{Solver, iterative};
use crate::text::check::{causes, remarks, trouble, verdict};
use crate::text::{Words, grouped, output};
use crate::transcript::race::Lap;
use crate::transcript::{
    self, Corrections, Digest, Format, Judge, MOST_BYTES, MOST_COUNTED, MOST_WRITTEN, Output,
    TooLarge, Trouble, move_count,
};
use wasm_bindgen::prelude::*;

pub(super) fn out_of_range(name: &str, value: &str, most: u64) -> JsError {
    JsError::new(&format!(
        "{name} must be a whole number from 1 to {}, not “{value}”.",
        grouped(most)
    ))
}

fn disks(n: &str) -> Result<Disk, JsError> {
    typed::number(n)
        .and_then(Disk::new)
        .ok_or_else(|| out_of_range("n", n, Disk::LARGEST.number().into()))
}

pub(super) fn one_of<T: Choice>(name: &str, value: &str, allowed: &[T]) -> Result<T, JsError> {
    T::read(value).filter(|choice| allowed.contains(choice)).ok_or_else(|| {
        let allowed: Vec<&str> = allowed.iter().map(|choice| choice.word()).collect();
        JsError::new(&format!("{name} must be one of {}, not “{value}”.", allowed.join(", ")))
    })
}

/// The disk, the start and the goal in a byte each, from the lowest. An object would cost far more than the move.
pub fn move_at(n: &str, k: &str) -> Result<u32, JsError> {
    let largest = disks(n)?;
    let made =
        typed::number(k).and_then(|k| iterative::move_at(largest, Peg::First, Peg::Third, k));
    made.map(packed).ok_or_else(|| out_of_range("k", k, largest.tower_moves()))
}

/// As `move_at`, for numbers that need no reading. It is 0 where that would fail.
pub fn move_at_numbers(n: u64, k: u64) -> u32 {
    Disk::new(n).and_then(|n| iterative::move_at(n, Peg::First, Peg::Third, k)).map_or(0, packed)
}

fn packed(made: Move) -> u32 {
    u32::from_le_bytes([made.disk.number(), made.from.number(), made.to.number(), 0])
}

pub fn output(n: &str, format: &str, solver: &str) -> Result<Vec<u8>, JsError> {
    let format =
        one_of("format", format, &[Format::Pairs, Format::Array, Format::Disks, Format::Count])?;
    let solver = one_of("solver", solver, Solver::ALL)?;
    let count = typed::number(n).and_then(move_count);
    if format == Format::Count {
        return Ok(format!(
            "{}\n",
            count.ok_or_else(|| out_of_range("n", n, MOST_COUNTED.into()))?
        )
        .into_bytes());
    }
    let largest = disks(n).map_err(|_| out_of_range("n", n, MOST_WRITTEN.into()))?;
    let refuse = |refused: TooLarge| JsError::new(&output::refusal(&Words::default(), refused));
    Output::new(largest, Peg::First, Peg::Third, format).write(solver).map_err(refuse)
}

/// `n` is empty where it is to be inferred.
pub fn check(text: &JsValue, n: &str, progress: &dyn Fn(f32)) -> Result<JsValue, JsError> {
    let given = if n.is_empty() { None } else { Some(disks(n)?) };
    let corrections = Corrections { disks: given, ..Corrections::default() };
    let report = transcript::check_with_progress(text_of(text)?, corrections, progress);
    let (verdict, digest) = (report.verdict(), Digest::from(report));
    let found = digest.result.as_ref().ok();
    let pegs = found.and_then(|found| PegNames::read(&found.names.join(","))).unwrap_or_default();
    let words = Words { pegs, ..Words::default() };
    let (message, notes) = match &digest.result {
        Err(Trouble::TooLarge) => return Err(too_large()),
        Err(trouble) => (trouble::describe(&words, trouble, Judge::None), js_sys::Array::new()),
        Ok(found) => {
            let runs =
                verdict::runs(&words, &digest.runs).map(|(lead, each)| [vec![lead], each].concat());
            let remarks = found.remarks.iter();
            let remarks =
                remarks.map(|remark| remarks::describe(&words, found, Judge::None, remark));
            let guesses = found.mistakes.iter().map(|&mistake| causes::guess(&words, mistake));
            let notes = runs.into_iter().flatten().chain(remarks).chain(guesses);
            (verdict::headline(&words, found), notes.map(JsValue::from).collect())
        }
    };
    let number =
        |number: Option<u64>| number.map_or(JsValue::NULL, |number| (number as f64).into());
    Ok(object(&[
        ("verdict", verdict.word().into()),
        ("n", number(found.map(|found| found.disks).or(given).map(|disks| disks.number().into()))),
        ("moves", number(Some(found.map_or(0, |found| found.moves)))),
        ("firstIllegal", number(found.and_then(|found| found.replay.first_illegal()))),
        ("firstDifferent", number(found.and_then(|found| found.first_different))),
        ("message", message.into()),
        ("notes", notes.into()),
    ]))
}

/// For the Check tab, as `programs::answer`. `None` if the text is a program after all.
pub fn answer_output(
    text: &JsValue,
    question: &[u8],
    progress: &dyn Fn(f32),
) -> Result<Option<Vec<u8>>, JsError> {
    let text = text_of(text)?;
    // They come first in a `Question`, and reading the rest would take the code for a program's review.
    let corrections: Corrections = postcard::from_bytes(question)?;
    if engine::language_of(&text, None).is_some() {
        return Ok(None);
    }
    Ok(Some(postcard::to_allocvec(&Answer::of_output(text, corrections, progress))?))
}

/// A wasm's memory never shrinks. If this one has more than so many bytes, the next call is made to
/// a new instance.
pub fn renew_if_over(bytes: usize) -> bool {
    let is_over = core::arch::wasm32::memory_size(0) << 16 > bytes;
    if is_over {
        wasm_bindgen::handler::schedule_reinit();
    }
    is_over
}

/// For the race, in postcard's format.
pub fn lap(n: &str, solver: &str, clock: &dyn Fn() -> f64) -> Result<Vec<u8>, JsError> {
    Ok(postcard::to_allocvec(&Lap::run(one_of("solver", solver, Solver::ALL)?, disks(n)?, clock))?)
}

fn too_large() -> JsError {
    JsError::new(&trouble::too_large(&Words::default()))
}

/// Looks at the size before the input is copied into the wasm.
pub(super) fn text_of(input: &JsValue) -> Result<String, JsError> {
    match input.dyn_ref::<js_sys::JsString>() {
        Some(text) if text.length() as usize <= MOST_BYTES => utf8(text),
        Some(_) => Err(too_large()),
        None => Err(JsError::new("text must be a string or a Uint8Array.")),
    }
}
