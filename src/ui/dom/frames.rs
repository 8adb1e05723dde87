use crate::ui::reactive::{Derived, effect, keep};
use leptos::prelude::*;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Milliseconds on the page's clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Calls `tick` once a frame with the milliseconds since the last, only while `active` holds.
pub fn every_frame(active: Derived<bool>, tick: Box<dyn FnMut(f64)>) {
    let tick = Rc::new(RefCell::new(tick));
    effect(move || {
        if active.get() {
            keep(Frames::start(tick.clone()));
        }
    });
}

type Tick = Rc<RefCell<Box<dyn FnMut(f64)>>>;

#[derive(Default)]
struct Frames {
    request: Cell<i32>,
    closure: OnceCell<Closure<dyn FnMut(f64)>>,
}

impl Frames {
    fn start(tick: Tick) -> Rc<Frames> {
        let frames = Rc::new(Frames::default());
        let (weak, mut previous) = (Rc::downgrade(&frames), now());
        frames.closure.get_or_init(|| {
            Closure::new(move |time: f64| {
                let Some(frames) = weak.upgrade() else { return };
                frames.request_next();
                tick.borrow_mut()((time - previous).max(0.0));
                previous = time;
            })
        });
        frames.request_next();
        frames
    }

    fn request_next(&self) {
        if let Some(closure) = self.closure.get() {
            self.request.set(
                window().request_animation_frame(closure.as_ref().unchecked_ref()).unwrap_or(0),
            );
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        _ = window().cancel_animation_frame(self.request.get());
    }
}

/// A timeout that is cancelled when this is dropped.
pub struct Timer {
    handle: i32,
    _closure: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn new(millis: f64, run: Box<dyn FnMut()>) -> Timer {
        let closure = Closure::wrap(run);
        let function = closure.as_ref().unchecked_ref();
        let handle =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(function, millis as i32);
        Timer { handle: handle.unwrap_or(0), _closure: closure }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        window().clear_timeout_with_handle(self.handle);
    }
}
