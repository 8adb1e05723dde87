use crate::scene::Point;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{
    CustomEvent, CustomEventInit, Element, Event, EventTarget, FocusOptions, HtmlElement,
    MouseEvent, ScrollIntoViewOptions, ScrollLogicalPosition, ShadowRoot,
};

/// For a target that `view!` does not hold.
pub fn listen(target: &EventTarget, name: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions::enable_prevent_default();
    super::keep(EventListener::new_with_options(target, name, options, handle));
}

/// An event for the post around the widget.
pub fn announce(target: &EventTarget, name: &str, detail: &JsValue) {
    let options = CustomEventInit::new();
    options.set_bubbles(true);
    options.set_composed(true);
    options.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &options) {
        // What the post's listeners read is no concern of the running effect's.
        _ = leptos::prelude::untrack(|| target.dispatch_event(&event));
    }
}

/// Where a pointer is in `element`, in that element's own pixels, however the page scales it.
pub fn local_point(event: &MouseEvent, element: &Element) -> Point {
    let frame = element.get_bounding_client_rect();
    let scale = frame.width() as f32 / element.client_width().max(1) as f32;
    Point {
        x: (event.client_x() as f32 - frame.left() as f32) / scale,
        y: (event.client_y() as f32 - frame.top() as f32) / scale,
    }
}

/// The element that an event started at, even inside a shadow root.
fn target_of(event: &Event) -> Option<Element> {
    // `instanceof` would fail for an element that was moved into another window.
    let target: Element = event.composed_path().get(0).unchecked_into();
    (!target.is_undefined() && js_sys::Reflect::has(&target, &"closest".into()).ok()?)
        .then_some(target)
}

/// The nearest match from an event's target outwards.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target_of(event)?.closest(selector).ok()?
}

/// The number in the nearest `attribute` from an event's target outwards.
pub fn data_number(event: &Event, attribute: &str) -> Option<u64> {
    closest(event, &["[", attribute, "]"].concat())?.get_attribute(attribute)?.parse().ok()
}

/// The number in `attribute` of the topmost part of `area` under a pointer that has one.
pub fn data_number_under(event: &MouseEvent, area: &Element, attribute: &str) -> Option<u64> {
    let root: ShadowRoot = area.get_root_node().unchecked_into();
    let under = root.elements_from_point(event.client_x() as f32, event.client_y() as f32);
    let parts =
        under.iter().map(Element::unchecked_from_js).filter(|part| area.contains(Some(part)));
    parts.filter_map(|part| part.get_attribute(attribute)).next()?.parse().ok()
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
