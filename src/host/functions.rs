//! The functions of `embed.js`. Arguments arrive as text, which is exact for any number.

use crate::puzzle::{Disk, Move, Peg};
use crate::settings::{Choice, Lang, PegNames, typed};
use crate::solution::{Solution, Solver};
use crate::text::check::{causes, remarks, verdict};
use crate::text::{Words, grouped, output};
use crate::transcript::{
    self, Corrections, Format, Judge, Judged, MOST_BYTES, MOST_COUNTED, MOST_WRITTEN, Output,
    TooLarge, Trouble, move_count,
};
use crate::ui::dom::decode;
use wasm_bindgen::prelude::*;

fn english() -> Words {
    Words { lang: Lang::English, pegs: PegNames::default() }
}

fn out_of_range(name: &str, value: &str, most: u64) -> JsError {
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

fn choice<T: Choice>(name: &str, value: &str, allowed: &[T]) -> Result<T, JsError> {
    T::read(value).filter(|choice| allowed.contains(choice)).ok_or_else(|| {
        let allowed: Vec<&str> = allowed.iter().map(|choice| choice.word()).collect();
        JsError::new(&format!("{name} must be one of {}, not “{value}”.", allowed.join(", ")))
    })
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        _ = js_sys::Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

/// `disk`, `from` and `to`; all null where there is no move.
pub fn move_fields(made: Option<Move>) -> [(&'static str, JsValue); 3] {
    let field = |number: fn(Move) -> u8| made.map_or(JsValue::NULL, |made| number(made).into());
    [
        ("disk", field(|made| made.disk.number())),
        ("from", field(|made| made.from.number())),
        ("to", field(|made| made.to.number())),
    ]
}

pub fn move_at(n: &str, k: &str) -> Result<JsValue, JsError> {
    let solution = Solution::tower(disks(n)?, Peg::First, Peg::Third);
    let call = typed::number(k)
        .and_then(|k| solution.call(k))
        .ok_or_else(|| out_of_range("k", k, solution.total()))?;
    Ok(object(&move_fields(Some(call.own_move()))))
}

pub fn output(n: &str, format: &str, solver: &str) -> Result<Vec<u8>, JsError> {
    let format =
        choice("format", format, &[Format::Pairs, Format::Array, Format::Disks, Format::Count])?;
    let solver = choice("solver", solver, Solver::ALL)?;
    let count = typed::number(n).and_then(move_count);
    if format == Format::Count {
        return Ok(format!(
            "{}\n",
            count.ok_or_else(|| out_of_range("n", n, MOST_COUNTED.into()))?
        )
        .into_bytes());
    }
    let largest = disks(n).map_err(|_| out_of_range("n", n, MOST_WRITTEN.into()))?;
    let refuse = |refused: TooLarge| JsError::new(&output::refusal(&english(), refused));
    Output::new(largest, Peg::First, Peg::Third, format).write(solver).map_err(refuse)
}

/// `n` is empty where it is to be inferred.
pub fn check(text: &str, n: &str) -> Result<JsValue, JsError> {
    let given = if n.is_empty() { None } else { Some(disks(n)?) };
    let report = transcript::check(text, Corrections { disks: given, ..Corrections::default() });
    let judged = report.result.as_ref().ok();
    let pegs = judged.and_then(|judged| PegNames::of_reading(&judged.reading)).unwrap_or_default();
    let words = Words { pegs, ..english() };
    let (message, notes) = match &report.result {
        Err(Trouble::TooLarge) => return Err(too_large()),
        Err(trouble) => (verdict::trouble(&words, &report.source, trouble), js_sys::Array::new()),
        Ok(judged) => {
            let causes =
                judged.mistakes.iter().map(|&mistake| causes::name(&words, judged, mistake));
            let remarks = judged
                .remarks(&report.source, Judge::None)
                .into_iter()
                .map(|remark| remarks::describe(&words, &report.source, judged, &remark));
            (verdict::headline(&words, judged), causes.chain(remarks).map(JsValue::from).collect())
        }
    };
    let number =
        |number: Option<u64>| number.map_or(JsValue::NULL, |number| (number as f64).into());
    Ok(object(&[
        (
            "verdict",
            ["optimal", "longer", "unfinished", "illegal", "unreadable"][report.verdict() as usize]
                .into(),
        ),
        (
            "n",
            number(judged.map(|judged| judged.disks).or(given).map(|disks| disks.number().into())),
        ),
        ("moves", number(Some(judged.map_or(0, |judged| judged.reading.moves.len() as u64)))),
        ("firstIllegal", number(judged.and_then(Judged::first_illegal))),
        ("firstDifferent", number(judged.and_then(|judged| judged.first_different))),
        ("message", message.into()),
        ("notes", notes.into()),
    ]))
}

fn too_large() -> JsError {
    JsError::new(&verdict::too_large(&english()))
}

/// Looks at the size before the input is copied into the wasm.
pub fn text_of(input: &JsValue) -> Result<String, JsError> {
    let (text, bytes) =
        (input.dyn_ref::<js_sys::JsString>(), input.dyn_ref::<js_sys::Uint8Array>());
    match (text, bytes) {
        (Some(text), _) if text.length() as usize <= MOST_BYTES => Ok(text.into()),
        (_, Some(bytes)) if bytes.length() as usize <= MOST_BYTES => {
            decode(&bytes.to_vec()).map_err(|_| JsError::new("The bytes could not be decoded."))
        }
        (None, None) => Err(JsError::new("text must be a string or a Uint8Array.")),
        _ => Err(too_large()),
    }
}
