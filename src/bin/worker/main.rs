//! Checking output and running programs. It has no Leptos, and runs in a worker or, where
//! none can start, on the page.

#[cfg(feature = "split")]
mod front_ends;

/// A program's run is mostly small allocations, at which this is quicker than Rust's default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::{functions, programs};
    use js_sys::Function;
    use wasm_bindgen::prelude::*;

    fn telling(progress: &Function) -> impl Fn(f32) {
        |share| _ = progress.call1(&JsValue::NULL, &share.into())
    }

    /// A wasm's memory never shrinks. If this one has more than so many bytes, the next call is
    /// made to a new instance.
    #[wasm_bindgen(js_name = renewIfOver)]
    pub fn renew_if_over(bytes: usize) -> bool {
        let is_over = core::arch::wasm32::memory_size(0) << 16 > bytes;
        if is_over {
            wasm_bindgen::handler::schedule_reinit();
        }
        is_over
    }

    /// In a build that is not split, every language is there from the start.
    #[wasm_bindgen(js_name = provideFrontEnd)]
    pub fn provide_front_end(_language: &str) {
        #[cfg(feature = "split")]
        if let Some(language) = hanoi_in_order::settings::Choice::read(_language) {
            super::front_ends::provide(language);
        }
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
        input: &str,
        parser: &Function,
        progress: &Function,
    ) -> Result<JsValue, JsError> {
        programs::trace(source, n, judge, language, input, parser, progress)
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
}
