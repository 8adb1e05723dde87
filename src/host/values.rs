//! Rust's values as JavaScript's.

use crate::puzzle::Move;
use wasm_bindgen::JsValue;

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
