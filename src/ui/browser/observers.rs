use super::keep;
use crate::scene::Size;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

/// The inner size of an element. It is zero until the element has been laid out.
pub fn measure(node: NodeRef<Div>) -> Derived<Size> {
    let size = RwSignal::new(Size::default());
    effect(move || {
        let Some(element) = node.get() else { return };
        let measured = element.clone();
        let update = move || {
            size.set(Size {
                width: measured.client_width() as f32,
                height: measured.client_height() as f32,
            });
        };
        update();
        let callback = Closure::<dyn FnMut()>::new(update);
        if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
            observer.observe(&element);
            let observer = StoredValue::new_local(observer);
            on_cleanup(move || observer.with_value(ResizeObserver::disconnect));
            keep(callback);
        }
    });
    memo(move || size.get())
}

pub fn is_on_screen(node: NodeRef<Div>) -> Derived<bool> {
    let is_seen = RwSignal::new(false);
    effect(move || {
        let Some(element) = node.get() else { return };
        let callback = Closure::<dyn FnMut(js_sys::Array)>::new(move |entries: js_sys::Array| {
            is_seen.set(
                entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting(),
            );
        });
        if let Ok(observer) = IntersectionObserver::new(callback.as_ref().unchecked_ref()) {
            observer.observe(&element);
            let observer = StoredValue::new_local(observer);
            on_cleanup(move || observer.with_value(IntersectionObserver::disconnect));
            keep(callback);
        }
    });
    memo(move || is_seen.get())
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
