//! The long tasks and the functions of `embed.js`. It has no Leptos, and runs in a worker or, where
//! none can start, on the page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::export::GifWriter;
    use hanoi_in_order::host::{functions, programs};
    use js_sys::Function;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    fn telling(progress: &Function) -> impl Fn(f32) {
        |share| _ = progress.call1(&JsValue::NULL, &share.into())
    }

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(n: &str, k: &str) -> Result<JsValue, JsError> {
        functions::move_at(n, k)
    }

    #[wasm_bindgen]
    pub fn output(n: &str, format: &str, solver: &str) -> Result<Vec<u8>, JsError> {
        functions::output(n, format, solver)
    }

    #[wasm_bindgen]
    pub fn check(text: &JsValue, n: &str, progress: &Function) -> Result<JsValue, JsError> {
        functions::check(text, n, &telling(progress))
    }

    #[wasm_bindgen]
    pub fn run(
        source: &JsValue,
        input: &str,
        language: &str,
        parser: &Function,
        progress: &Function,
    ) -> Result<JsValue, JsError> {
        programs::run(source, input, language, parser, progress)
    }

    #[wasm_bindgen]
    pub fn trace(
        source: &JsValue,
        n: &str,
        judge: &str,
        language: &str,
        parser: &Function,
        progress: &Function,
    ) -> Result<JsValue, JsError> {
        programs::trace(source, n, judge, language, parser, progress)
    }

    #[wasm_bindgen]
    pub fn answer(
        text: &JsValue,
        question: &[u8],
        parser: &Function,
        progress: &Function,
    ) -> Result<Vec<u8>, JsError> {
        programs::answer(text, question, parser, progress)
    }

    #[wasm_bindgen]
    pub fn lap(n: &str, solver: &str) -> Result<Vec<u8>, JsError> {
        functions::lap(n, solver, &now)
    }

    #[wasm_bindgen]
    pub struct Gif(GifWriter);

    #[wasm_bindgen]
    impl Gif {
        #[wasm_bindgen(constructor)]
        pub fn new(width: u16, height: u16) -> Result<Gif, JsError> {
            Ok(Gif(GifWriter::new(width, height)?))
        }

        pub fn add(&mut self, rgba: &[u8], millis: u32) -> Result<(), JsError> {
            Ok(self.0.add(rgba, millis)?)
        }

        pub fn finish(self) -> Result<Vec<u8>, JsError> {
            Ok(self.0.finish()?)
        }
    }
}
