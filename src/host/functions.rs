//! The functions of `embed.js`. Arguments arrive as text, which is exact for any number.

use crate::puzzle::{Disk, Move, Peg};
use crate::settings::{Choice, Lang, PegNames, typed};
use crate::solution::{Solution, Solver};
use crate::text::{Words, grouped, output};
use crate::transcript::{Format, MOST_COUNTED, MOST_WRITTEN, Output, TooLarge, move_count};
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
