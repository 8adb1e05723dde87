use crate::scene::Size;
use crate::ui::reactive::{State, effect, keep};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

struct Resizing {
    observer: ResizeObserver,
    _closure: Closure<dyn FnMut()>,
}

impl Drop for Resizing {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The inner size of an element. It is zero until the element has been laid out.
pub fn measure(node: NodeRef<Div>) -> State<Size> {
    let size = State::new(Size::default());
    effect(move || {
        let Some(element) = node.get() else { return };
        let measured = element.clone();
        let update = move || {
            let now = Size {
                width: measured.client_width() as f32,
                height: measured.client_height() as f32,
            };
            size.set(now);
        };
        update();
        let closure = Closure::<dyn FnMut()>::new(update);
        if let Ok(observer) = ResizeObserver::new(closure.as_ref().unchecked_ref()) {
            observer.observe(&element);
            keep(Resizing { observer, _closure: closure });
        }
    });
    size
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
