//! The page and the element. What JavaScript calls is exported here and not from the library, where
//! the worker would carry it too.

fn main() {
    #[cfg(target_arch = "wasm32")]
    console_error_panic_hook::set_once();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use hanoi_in_order::host::{element, page};
    use hanoi_in_order::mode::attributed::{self, Change};
    use hanoi_in_order::ui::browser::services::{self, Services};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn install(services: Services) {
        services::install(services);
    }

    #[wasm_bindgen(js_name = mountPage)]
    pub fn mount_page(root: web_sys::Node) {
        page::mount(root);
    }

    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(attributes: &str) -> u64 {
        element::step_of(attributes)
    }

    #[wasm_bindgen(js_name = canChangeStep)]
    pub fn can_change_step(names: &str) -> bool {
        attributed::can_change_step(names)
    }

    #[wasm_bindgen]
    pub struct Figure {
        inner: element::Figure,
    }

    #[wasm_bindgen]
    impl Figure {
        #[wasm_bindgen(constructor)]
        pub fn mount(parent: &web_sys::HtmlElement, attributes: &str, page_lang: &str) -> Figure {
            Figure { inner: element::Figure::mount(parent, attributes, page_lang) }
        }

        pub fn state(&self) -> String {
            self.inner.state()
        }

        pub fn work(&self) -> Option<String> {
            self.inner.work()
        }

        pub fn resume(&self, work: &str) {
            self.inner.resume(work);
        }

        pub fn step(&self) -> u64 {
            self.inner.step()
        }

        #[wasm_bindgen(js_name = isPlaying)]
        pub fn is_playing(&self) -> bool {
            self.inner.is_playing()
        }

        pub fn seek(&self, step: &str) {
            self.inner.seek(step);
        }

        #[wasm_bindgen(js_name = takeStep)]
        pub fn take_step(&self, is_forward: bool) -> bool {
            self.inner.take_step(is_forward)
        }

        #[wasm_bindgen(js_name = setPlaying)]
        pub fn set_playing(&self, is_playing: bool) {
            self.inner.set_playing(is_playing);
        }

        #[wasm_bindgen(js_name = attributesChanged)]
        pub fn attributes_changed(
            &self,
            before: &str,
            after: &str,
            names: &str,
            assigned_step: Option<String>,
        ) {
            self.inner.follow(&Change {
                before,
                after,
                names,
                assigned_step: assigned_step.as_deref(),
            });
        }
    }
}
