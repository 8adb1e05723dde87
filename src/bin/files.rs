//! What only files need: the name of a text's encoding, a notebook's code, and the GIF encoder.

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

    #[wasm_bindgen(js_name = notebookCode)]
    pub fn notebook_code(text: &str) -> Option<String> {
        hanoi_in_order::transcript::notebook_code(text)
    }

    #[wasm_bindgen]
    pub struct Gif {
        writer: GifWriter,
    }

    #[wasm_bindgen]
    impl Gif {
        #[wasm_bindgen(constructor)]
        pub fn new(width: u16, height: u16) -> Result<Gif, JsError> {
            Ok(Gif { writer: GifWriter::new(width, height)? })
        }

        pub fn paint(&mut self, rgba: &[u8], left: u16, top: u16, width: u16) {
            self.writer.paint(rgba, left, top, width);
        }

        #[wasm_bindgen(js_name = endFrame)]
        pub fn end_frame(&mut self, millis: u32) -> Result<(), JsError> {
            Ok(self.writer.end_frame(millis)?)
        }

        pub fn finish(self) -> Result<Vec<u8>, JsError> {
            Ok(self.writer.finish()?)
        }
    }
}
