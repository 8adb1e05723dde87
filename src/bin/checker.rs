//! Checking a program's output. It is apart from the worker, which is three times its size.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::functions;
    use hanoi_in_order::js::telling;
    use js_sys::Function;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = renewIfOver)]
    pub fn renew_if_over(bytes: usize) -> bool {
        functions::renew_if_over(bytes)
    }

    #[wasm_bindgen]
    pub fn check(text: &JsValue, n: &str, progress: &Function) -> Result<JsValue, JsError> {
        functions::check(text, n, &telling(progress))
    }

    #[wasm_bindgen]
    pub fn answer(
        text: &JsValue,
        question: &[u8],
        progress: &Function,
    ) -> Result<Option<Vec<u8>>, JsError> {
        functions::answer_output(text, question, &telling(progress))
    }
}
