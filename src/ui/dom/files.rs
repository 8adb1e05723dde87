//! Text and files, to and from the reader. Nothing leaves the browser.

use crate::transcript::encoding_of;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlDocument, HtmlElement, TextDecoder, Url};

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
        || copy_by_command(text)
}

/// Plain HTTP and frames without permission have no clipboard API, and still have this.
fn copy_by_command(text: &str) -> bool {
    let text = text.to_owned();
    let supply = move |event: web_sys::Event| {
        if let Some(data) = event.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data() {
            _ = data.set_data("text/plain", &text);
            event.prevent_default();
        }
    };
    let _listener = super::Listener::new(&document(), "copy", Box::new(supply));
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

/// An address for some bytes, until this is dropped.
#[derive(PartialEq)]
pub struct BlobUrl(pub String);

impl BlobUrl {
    pub fn new(media_type: &str, bytes: &[u8]) -> BlobUrl {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
        let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options);
        BlobUrl(blob.and_then(|blob| Url::create_object_url_with_blob(&blob)).unwrap_or_default())
    }

    pub fn download(&self, name: &str) {
        let Ok(link) = document().create_element("a") else { return };
        _ = link.set_attribute("href", &self.0);
        _ = link.set_attribute("download", name);
        link.unchecked_into::<HtmlElement>().click();
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        _ = Url::revoke_object_url(&self.0);
    }
}

/// Text in UTF-8, UTF-16 or CP949, whichever it is.
pub fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    TextDecoder::new_with_label(encoding_of(bytes))?.decode_with_u8_array(bytes)
}

pub async fn read_text(file: &Blob) -> Result<String, JsValue> {
    decode(&js_sys::Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec())
}
