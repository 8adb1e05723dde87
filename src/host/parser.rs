//! Syntax trees from the browser's tree-sitter. `parser.js` is the other side.

use crate::settings::Choice;
use engine::syntax::{Language, Row, Tree};
use js_sys::{Array, Function, Uint32Array};
use wasm_bindgen::prelude::*;

pub fn parse(parser: &Function, language: Language, text: &str) -> Option<Tree> {
    let parsed: Array = parser
        .call2(&JsValue::NULL, &language.word().into(), &text.into())
        .ok()?
        .dyn_into()
        .ok()?;
    let names = parsed.get(0).as_string()?.split('\0').map(String::from).collect();
    // JavaScript counts UTF-16 units.
    let bytes: Vec<_> = text
        .char_indices()
        .flat_map(|(at, one)| std::iter::repeat_n(at as u32, one.len_utf16()))
        .collect();
    let byte = |unit: u32| bytes.get(unit as usize).copied().unwrap_or(text.len() as u32);
    let row = |&[depth, kind, field, flags, start, end]: &[u32; 6]| Row {
        depth,
        kind,
        field,
        is_named: flags & 1 != 0,
        is_missing: flags & 2 != 0,
        start: byte(start),
        end: byte(end),
    };
    let numbers = Uint32Array::from(parsed.get(1)).to_vec();
    let (rows, _) = numbers.as_chunks();
    Some(Tree::new(text, names, rows.iter().map(row).collect()))
}
