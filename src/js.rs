//! Rust's values as JavaScript's, and back.

use crate::learner::Review;
use crate::mode::check::Request;
#[cfg(feature = "ui")]
use crate::puzzle::Move;
use crate::settings::Choice;
use crate::text::Words;
use crate::text::check::{review, submission};
use js_sys::{Function, JsString, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(encoder: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(encoded: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(encoded: &Encoded) -> usize;
}

/// For long texts. `String::from` copies ASCII one character at a time.
pub fn utf8(text: &JsString) -> Result<String, JsError> {
    let (mut bytes, mut rest) = (Vec::new(), text.clone());
    while rest.length() > 0 {
        let used = bytes.len();
        bytes.resize(used + rest.length() as usize + char::MAX_LEN_UTF8, 0);
        let encoded = TextEncoder::new().encode_into(&rest, &mut bytes[used..]);
        bytes.truncate(used + encoded.written());
        rest = rest.slice(encoded.read(), rest.length());
    }
    Ok(String::from_utf8(bytes)?)
}

pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        _ = js_sys::Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

/// `disk`, `from` and `to`; all null where there is no move.
#[cfg(feature = "ui")]
pub fn move_fields(made: Option<Move>) -> [(&'static str, JsValue); 3] {
    let field = |number: fn(Move) -> u8| made.map_or(JsValue::NULL, |made| number(made).into());
    [
        ("disk", field(|made| made.disk.number())),
        ("from", field(|made| made.from.number())),
        ("to", field(|made| made.to.number())),
    ]
}

pub fn or_null(value: Option<impl Into<JsValue>>) -> JsValue {
    value.map_or(JsValue::NULL, Into::into)
}

/// A script's callback for the share of a task that is done.
pub fn telling(progress: &Function) -> impl Fn(f32) + use<> {
    let progress = progress.clone();
    move |share| _ = progress.call1(&JsValue::NULL, &share.into())
}

/// The values for the worker's task `answer`. `text` is the request's own, as the browser holds it.
pub fn task_values(text: JsValue, request: &Request) -> Option<Vec<JsValue>> {
    let question = postcard::to_allocvec(&request.question).ok()?;
    let language = or_null(request.language().map(Choice::word));
    Some(vec![text, Uint8Array::from(&question[..]).into(), language])
}

/// The judge's ruling; null with no judge.
pub fn submission_object(words: &Words, review: &Review) -> JsValue {
    or_null(review.submission.as_ref().map(|submitted| {
        let notes =
            submission::notes(words, submitted, review.language).into_iter().map(JsValue::from);
        object(&[
            ("verdict", review::ruling(submitted).into()),
            ("n", or_null(submitted.disks)),
            ("line", or_null(review.submission_line())),
            ("message", review::of_submission(words, review).into()),
            ("notes", notes.collect::<js_sys::Array>().into()),
        ])
    }))
}
