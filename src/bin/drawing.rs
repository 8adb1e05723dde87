//! Pictures from settings, for `picture()` and the command. It has neither Leptos nor the engine.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::export;
    use hanoi_in_order::host::drawing::{self, drawn, part_name, refused, screen};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub struct Commission {
        inner: export::Commission,
    }

    #[wasm_bindgen]
    impl Commission {
        #[wasm_bindgen(js_name = ofQuery)]
        pub fn of_query(query: &str) -> Result<Commission, JsError> {
            Ok(Commission { inner: export::Commission::of_query(query).map_err(refused)? })
        }

        #[wasm_bindgen(js_name = ofElement)]
        pub fn of_element(attributes: &str, page_lang: &str) -> Result<Commission, JsError> {
            Ok(Commission {
                inner: export::Commission::of_element(attributes, page_lang).map_err(refused)?,
            })
        }

        pub fn request(&self) -> Option<Vec<JsValue>> {
            drawing::request(&self.inner)
        }

        pub fn receive(&mut self, answer: &[u8]) -> Result<(), JsError> {
            self.inner.receive(postcard::from_bytes(answer)?);
            Ok(())
        }

        pub fn verify(&self) -> Result<(), JsError> {
            self.inner.verify().map_err(refused)
        }

        pub fn picture(&self) -> Result<JsValue, JsError> {
            self.inner.picture().map(drawn).map_err(refused)
        }

        pub fn height(&self, is_phone: bool, is_followed: bool) -> f32 {
            self.inner.height(screen(is_phone), is_followed)
        }

        pub fn poster(&self, is_phone: bool, is_followed: bool, height: f32) -> JsValue {
            drawn(self.inner.poster(screen(is_phone), is_followed, height))
        }

        pub fn parts(&self) -> Vec<String> {
            self.inner.parts().into_iter().map(part_name).collect()
        }
    }
}
