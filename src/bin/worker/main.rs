//! Running programs. It has no Leptos, and runs in a worker or, where
//! none can start, on the page.

#[cfg(feature = "split")]
mod front_ends;

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::{functions, programs};
    use js_sys::Function;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(js_name = renewIfOver)]
    pub fn renew_if_over(bytes: usize) -> bool {
        functions::renew_if_over(bytes)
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
