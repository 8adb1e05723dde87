//! The wasm with every part, and the functions of `embed.js`.

fn main() {
    #[cfg(target_arch = "wasm32")]
    hanoi_in_order::host::start(Some(hanoi_in_order::ui::on_demand::build_part));
}

/// Exported here and not from the library, where the small build would carry them too.
#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::functions;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(n: &str, k: &str) -> Result<JsValue, JsError> {
        functions::move_at(n, k)
    }

    #[wasm_bindgen]
    pub fn output(n: &str, format: &str, solver: &str) -> Result<Vec<u8>, JsError> {
        functions::output(n, format, solver)
    }

    #[wasm_bindgen]
    pub fn check(text: &JsValue, n: &str) -> Result<JsValue, JsError> {
        functions::check(&functions::text_of(text)?, n)
    }

    /// Solves without copying the result out of wasm, so that the benchmark can time the solver alone.
    #[wasm_bindgen(js_name = outputLength)]
    pub fn output_length(n: &str, format: &str, solver: &str) -> Result<usize, JsError> {
        Ok(std::hint::black_box(functions::output(n, format, solver)?).len())
    }
}
