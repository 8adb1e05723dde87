//! What `picture()` and the command draw with. `shim/pictures.js` is the other side.

use crate::export::{Commission, Drawn, Part, Screen};
use crate::js::{object, or_null};
use crate::mode::check::Input;
use crate::settings::Choice;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

pub fn refused(message: String) -> JsError {
    JsError::new(&message)
}

/// The values for the worker's task `answer`, if that has one to give.
pub fn request(commission: &Commission) -> Option<Array> {
    let request = commission.request()?;
    let Input::Text(text) = &request.input else { return None };
    let question = postcard::to_allocvec(&request.question).ok()?;
    let language = or_null(request.language().map(Choice::word));
    Some(Array::of3(&JsValue::from_str(text), &Uint8Array::from(&question[..]), &language))
}

pub fn drawn(Drawn { svg, alt, size }: Drawn) -> JsValue {
    object(&[
        ("svg", svg.into()),
        ("alt", alt.into()),
        ("width", size.width.ceil().into()),
        ("height", size.height.ceil().into()),
    ])
}

pub fn screen(is_phone: bool) -> Screen {
    if is_phone { Screen::Phone } else { Screen::Laptop }
}

/// As `command/release.js` knows them.
pub fn part_name(part: Part) -> String {
    match part {
        Part::Screen(mode) => mode.word().into(),
        Part::Strip => "strip".into(),
        Part::Engine => "engine".into(),
        Part::Grammar(language) => ["grammar-", language.word()].concat(),
        Part::Editor => "editor".into(),
    }
}
