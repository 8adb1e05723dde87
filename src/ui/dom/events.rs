use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

/// An event listener that is removed when this is dropped.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    closure: Closure<dyn FnMut(Event)>,
}

impl Listener {
    pub fn new(
        target: &EventTarget,
        name: &'static str,
        handle: Box<dyn FnMut(Event)>,
    ) -> Listener {
        let closure = Closure::wrap(handle);
        _ = target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
        Listener { target: target.clone(), name, closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        _ = self
            .target
            .remove_event_listener_with_callback(self.name, self.closure.as_ref().unchecked_ref());
    }
}

/// The element that an event started at, even inside a shadow root.
fn target_of(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

/// The nearest match from an event's target outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target_of(event)?.closest(selector).ok()?
}

/// The number in the nearest `attribute` from an event's target outwards.
pub fn data_number(event: &Event, attribute: &str) -> Option<u64> {
    closest(event, &["[", attribute, "]"].concat())?.get_attribute(attribute)?.parse().ok()
}

/// Focuses an HTML or SVG element without scrolling the page.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Scrolls the page as little as will show `element`.
pub fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
