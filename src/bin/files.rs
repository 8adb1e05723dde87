//! What only files need: the name of a text's encoding, and the GIF encoder.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::export::GifWriter;
    use hanoi_in_order::transcript::encoding_of;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn encoding(opening: &[u8]) -> String {
        encoding_of(opening).name().into()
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
