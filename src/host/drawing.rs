//! What `picture()` and the command draw with. `shim/pictures.js` is the other side.

use crate::export::{Commission, Drawn, Part, Screen};
use crate::js::{object, task_values};
use crate::mode::check::Input;
use crate::settings::Choice;
use wasm_bindgen::prelude::*;

pub fn refused(message: String) -> JsError {
    JsError::new(&message)
}

/// The values for the worker's task `answer`, if that has one to give.
pub fn request(commission: &Commission) -> Option<Vec<JsValue>> {
    let request = commission.request()?;
    let Input::Text(text) = &request.input else { return None };
    task_values(JsValue::from_str(text), request)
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
