//! The browser's own animations. They are planned once, and run with no script.

use crate::scene::{Point, decimal};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object) -> Running;

    type Running;

    #[wasm_bindgen(method)]
    fn cancel(this: &Running);
}

/// Dropping it puts its element back as it was drawn.
pub struct Animation {
    running: Running,
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.running.cancel();
    }
}

/// Takes `element` through `points` and through `opacities`, each at even intervals.
pub fn animate(
    element: &Element,
    points: &[Point],
    opacities: &[f32],
    millis: f64,
    easing: &str,
) -> Animation {
    let place = |at: &Point| {
        JsValue::from(["translate(", &decimal(at.x), "px,", &decimal(at.y), "px)"].concat())
    };
    let (keyframes, options) = (Object::new(), Object::new());
    let set = |object: &Object, name: &str, value: &JsValue| {
        _ = Reflect::set(object, &name.into(), value)
    };
    set(&keyframes, "transform", &points.iter().map(place).collect::<Array>());
    set(&keyframes, "opacity", &opacities.iter().copied().map(JsValue::from).collect::<Array>());
    set(&options, "duration", &millis.into());
    set(&options, "easing", &easing.into());
    Animation { running: element.unchecked_ref::<Animatable>().animate(&keyframes, &options) }
}
