//! From a picture to pixels. host/shim/raster.js is the other side.

use super::{Painter, services};
use crate::scene::{Markup, Size};
use wasm_bindgen::prelude::*;
use web_sys::Element;

pub fn svg_url(svg: &str) -> String {
    ["data:image/svg+xml,", &String::from(js_sys::encode_uri_component(svg))].concat()
}

#[wasm_bindgen]
extern "C" {
    type Canvas;

    #[wasm_bindgen(method, getter)]
    fn stage(this: &Canvas) -> Element;

    #[wasm_bindgen(method, catch)]
    fn paint(this: &Canvas) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    fn changes(this: &Canvas) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn png(this: &Canvas) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = close)]
    fn remove(this: &Canvas);
}

pub struct Raster {
    canvas: Canvas,
    painter: Painter,
}

impl Raster {
    /// `density` is the pixels to a CSS pixel, and `rules` the picture's style sheet.
    pub async fn open(size: Size, density: f32, rules: &str) -> Result<Raster, JsValue> {
        Ok(Raster {
            canvas: services::open_raster(size, density, rules).await?.unchecked_into(),
            painter: Painter::default(),
        })
    }

    /// Draws over what is there.
    pub fn draw(&mut self, picture: Markup) -> Result<(), JsValue> {
        self.painter.show(&self.canvas.stage(), &[picture]);
        self.canvas.paint()
    }

    /// What the last drawing has changed, as the task `addToGif` takes it.
    pub fn changes(&self) -> Result<JsValue, JsValue> {
        self.canvas.changes()
    }

    pub async fn png(&self) -> Result<Vec<u8>, JsValue> {
        Ok(js_sys::Uint8Array::new(&self.canvas.png().await?).to_vec())
    }
}

impl Drop for Raster {
    fn drop(&mut self) {
        self.canvas.remove();
    }
}
