//! The solvers, for `moveAt`, `output` and the race. It is apart from the worker so as to be small.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::functions;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    #[wasm_bindgen(js_name = moveAt)]
    pub fn move_at(n: &str, k: &str) -> Result<u32, JsError> {
        functions::move_at(n, k)
    }

    #[wasm_bindgen(js_name = moveAtNumbers)]
    pub fn move_at_numbers(n: u8, k: u64) -> u32 {
        functions::move_at_numbers(n.into(), k)
    }

    #[wasm_bindgen]
    pub fn output(n: &str, format: &str, solver: &str) -> Result<Vec<u8>, JsError> {
        functions::output(n, format, solver)
    }

    #[wasm_bindgen]
    pub fn lap(n: &str, solver: &str) -> Result<Vec<u8>, JsError> {
        functions::lap(n, solver, &now)
    }
}
